"""Compiler options that stop a C or C++ program where it does something undefined."""

from __future__ import annotations

from pathlib import Path

# Left out are checks of what some standard or compiler defines, such as `1 << 31` and `int a[0]`.
_WITHOUT_A_RUNTIME = "bounds,integer-divide-by-zero,return"
_WITH_A_RUNTIME = f"address,{_WITHOUT_A_RUNTIME},signed-integer-overflow,shift-exponent,null"
# Optimising would move lines, and drop accesses whose result is not used.
_COMMON = ("-O0", "-g1", "-fno-omit-frame-pointer", "-fno-sanitize-recover=all")
_LIBRARY = ("-D_GLIBCXX_DEBUG", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE")

FULL = (*_COMMON, *_LIBRARY, f"-fsanitize={_WITH_A_RUNTIME}")
BASIC = (*_COMMON, f"-fsanitize={_WITHOUT_A_RUNTIME}")
"""For a compiler that lacks the sanitizers' libraries. `HANDLERS` takes their place."""
HANDLERS = Path(__file__).with_name("check_handlers.c")

_ADDRESS_OPTIONS = (
    *("detect_leaks=0", "alloc_dealloc_mismatch=0", "new_delete_type_mismatch=0"),
    *("allocator_may_return_null=1", "detect_odr_violation=0", "detect_container_overflow=0"),
    # A library's failed assertion ends in one of these signals, whose stack has the learner's line.
    *("handle_abort=1", "handle_sigill=1", "handle_sigtrap=1"),
    *("abort_on_error=0", "print_legend=0"),
)
VARIABLES = {"ASAN_OPTIONS": ":".join(_ADDRESS_OPTIONS), "UBSAN_OPTIONS": "print_stacktrace=1"}
