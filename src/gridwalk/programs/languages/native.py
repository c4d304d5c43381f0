"""C, C++ and Rust."""

from __future__ import annotations

import struct
import sys
from collections.abc import Sequence
from pathlib import Path

from gridwalk.programs.languages import checks
from gridwalk.programs.languages.build import Build, Language
from gridwalk.programs.processes.job import STACK_MEGABYTES
from gridwalk.programs.runner import CompileError
from gridwalk.programs.tools import find_tool, locate
from gridwalk.programs.workspace import Launch

_PACKAGE = "GCC or Clang (Windows: MSYS2; macOS: xcode-select --install; Debian: apt install g++)"
_COMPILERS = {"C": ("gcc", "clang", "cc"), "C++": ("g++", "clang++", "c++")}
# The likeliest come first. Older compilers know C++20 and C++23 only by their draft names.
_C_STANDARDS = ("gnu11", "gnu2x", "gnu90")
_CPP_STANDARDS = ("gnu++17", "gnu++2a", "gnu++14", "gnu++2b", "gnu++11", "gnu++98")
_RUST_EDITIONS = ("2021", "2018", "2024", "2015")
# It must panic where the optimised build does, in which numbers wrap round.
_RUST_WITH_LINES = ("-g", "-Cdebug-assertions=off", "-Coverflow-checks=off")
# Solutions test these to tell a judge from their author's machine.
_JUDGE_MACROS = ("-DONLINE_JUDGE", "-DBOJ")
# GCC 14 and Clang 16 made errors of what judges' compilers only warn about.
_LENIENT_C = (
    "-w",
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-type",
)
_HEADERS = """
    algorithm any array bit bitset cassert cctype cfloat charconv chrono cinttypes climits cmath
    compare complex concepts cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque
    forward_list fstream functional initializer_list iomanip ios iostream istream iterator limits
    list map memory numbers numeric optional ostream queue random ranges regex set span sstream
    stack stdexcept string string_view tuple type_traits unordered_map unordered_set utility
    valarray variant vector
"""
_EVERY_HEADER = "#pragma once\n" + "".join(
    f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in _HEADERS.split()
)
_MICROSOFT_STACK = f"/STACK:{STACK_MEGABYTES << 20}"


def _stack_flags() -> list[str]:
    flags = {"win32": "-Wl,--stack,{}", "darwin": "-Wl,-stack_size,{:#x}"}
    return [flags[sys.platform].format(STACK_MEGABYTES << 20)] if sys.platform in flags else []


def _compile(build: Build, name: str, standards: Sequence[str], *own_flags: str) -> Launch:
    compiler, version = find_tool(_COMPILERS[str(build.source.language)], _PACKAGE, "--version")
    linking = [f"-Wl,{_MICROSOFT_STACK}"] if "msvc" in version else [*_stack_flags(), "-lm"]
    flags = [*_JUDGE_MACROS, "-iquote", str(build.path.absolute().parent), *own_flags]
    source, to_binary = build.copy(name), ["-o", build.binary.name, *linking]

    def compile_with(*more: str) -> None:
        build.compile_any([compiler, f"-std={each}", *flags, source, *more] for each in standards)

    if not build.checked:
        compile_with("-O2", *to_binary)
    elif _has_sanitizers(build, compiler):
        compile_with(*checks.FULL, *to_binary)
    else:
        # Linking is a step of its own, or the compiler would ask for the missing library.
        compile_with(*checks.BASIC, "-c", "-o", "checked.o")
        handlers = build.write("handlers.c", checks.HANDLERS.read_text(encoding="utf-8"))
        build.compile(compiler, "checked.o", "-x", "c", handlers, *to_binary)
    return Launch([str(build.binary)], checks.VARIABLES if build.checked else {})


def _has_sanitizers(build: Build, compiler: str) -> bool:
    empty = build.write("empty.c", "int main(void) { return 0; }\n")
    try:
        build.compile(compiler, *checks.FULL, "-x", "c", empty, "-o", "empty.exe")
    except CompileError:
        return False
    return True


def _c(build: Build) -> Launch:
    return _compile(build, "solution.c", _C_STANDARDS, *_LENIENT_C)


def _cpp(build: Build) -> Launch:
    # Only GCC's library has this header. Ours is found last, so it serves where that is missing.
    build.write("include/bits/stdc++.h", _EVERY_HEADER)
    return _compile(build, "solution.cpp", _CPP_STANDARDS, "-idirafter", "include")


def _rust(build: Build) -> Launch:
    rustc, version = find_tool(["rustc"], "Rust (rustup; Debian: apt install rustc)", "-vV")
    if build.options.sandbox:  # rustup's stand-in needs the home folder to find the real one
        sysroot = find_tool([rustc], "Rust", "--print", "sysroot")[1]
        rustc = locate("rustc", [f"{sysroot}/bin"]) or rustc
    linking = [_MICROSOFT_STACK] if "msvc" in version else _stack_flags()
    flags = [
        *(_RUST_WITH_LINES if build.checked else ["-O"]),
        *(f"-Clink-arg={flag}" for flag in linking),
    ]
    files = [build.copy("solution.rs"), "-o", build.binary.name]
    build.compile_any([rustc, f"--edition={each}", *flags, *files] for each in _RUST_EDITIONS)
    return Launch([str(build.binary)], {"RUST_BACKTRACE": "1"} if build.checked else {})


def has_32_bit_long(language: str | None) -> bool:
    if language not in _COMPILERS:
        return False
    macros = find_tool(_COMPILERS[language], _PACKAGE, "-dM", "-E", "-x", "c", "-")[1]
    return "#define __SIZEOF_LONG__ 4" in macros


def static_bytes(binary: Path) -> int:
    """The largest segment of a 64-bit ELF file. One too large to map dies without a word."""
    data = binary.read_bytes() if binary.exists() else b""
    if not data.startswith(b"\x7fELF\x02\x01"):
        return 0
    table, entry_size, entries = struct.unpack_from("<Q14xHH", data, 32)
    sizes = (struct.unpack_from("<Q", data, table + i * entry_size + 40) for i in range(entries))
    return int(max(sizes)[0])


C = Language("C", (".c",), _c, has_checks=True)
CPP = Language("C++", (".cpp", ".cc", ".cxx"), _cpp, has_checks=True)
RUST = Language("Rust", (".rs",), _rust, has_checks=True)
