from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from gridwalk.programs.languages.c import checks
from gridwalk.programs.languages.c.kinds import C_SOURCES, HEADERS
from gridwalk.programs.languages.c.uses import included, with_exact_includes
from gridwalk.programs.languages.shared.build import COPIES, Build
from gridwalk.programs.languages.shared.linking import MICROSOFT_STACK, stack_flags
from gridwalk.programs.launch import Launch
from gridwalk.programs.runner import CompileError
from gridwalk.programs.tools import find_tool

_PACKAGE = "GCC or Clang (Windows: MSYS2; macOS: xcode-select --install; Debian: apt install g++)"
# The likeliest come first. Older compilers know C++20 and C++23 only by their draft names.
_C_STANDARDS = ("gnu11", "gnu2x", "gnu90")
_CPP_STANDARDS = ("gnu++17", "gnu++2a", "gnu++14", "gnu++2b", "gnu++11", "gnu++98")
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
# A function that is only `inline` has no code of its own unless the compiler optimises.
_UNLINKED = re.compile(r"undefined (reference|symbol)", re.IGNORECASE)
_HEADERS = """
    algorithm any array bit bitset cassert cctype cfloat charconv chrono cinttypes climits cmath
    compare complex concepts cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque
    forward_list fstream functional initializer_list iomanip ios iostream istream iterator limits
    list map memory numbers numeric optional ostream queue random ranges regex set span sstream
    stack stdexcept string string_view tuple type_traits unordered_map unordered_set utility
    valarray variant vector
"""
# These compile in half the time that bits/stdc++.h takes, and most solutions need no others.
_USUAL_HEADERS = """
    algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring deque
    iostream list map numeric queue set stack string tuple unordered_map unordered_set vector
"""
_EVERYTHING = "bits/stdc++.h"


def ask(compilers: Sequence[str], *question: str) -> tuple[str, str]:
    return find_tool(compilers, _PACKAGE, *question)


def launch_c(build: Build, compilers: Sequence[str]) -> Launch:
    return _compile(build, compilers, "solution.c", _C_STANDARDS, *_LENIENT_C)


def launch_cpp(build: Build, compilers: Sequence[str]) -> Launch:
    # Only GCC's library has this header. Ours is found last, so it serves where that is missing.
    build.write(f"include/{_EVERYTHING}", _including(_HEADERS))
    build.write(f"usual/{_EVERYTHING}", _including(_USUAL_HEADERS))
    compile_as = partial(_compile, build, compilers, "solution.cpp")
    likeliest = _CPP_STANDARDS[0]
    # A verdict needs the real header. The checked build finds out whether other copies do.
    if build.checked and _EVERYTHING in build.source.text:
        with suppress(CompileError):
            launch = compile_as([likeliest], "-Iusual")
            build.learned["usual headers"] = likeliest
            return launch
    is_enough = build.learned.get("usual headers") == build.learned.get("standard", likeliest)
    if build.is_instrumented and is_enough:
        return compile_as([likeliest], "-Iusual")
    return compile_as(_CPP_STANDARDS, "-idirafter", "include")


def _including(headers: str) -> str:
    return "#pragma once\n" + "".join(
        f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in headers.split()
    )


def _compile(
    build: Build, compilers: Sequence[str], name: str, standards: Sequence[str], *own_flags: str
) -> Launch:
    compiler, version = ask(compilers, "--version")
    linking = [f"-Wl,{MICROSOFT_STACK}"] if "msvc" in version else [*stack_flags(), "-lm"]
    main = build.copy(
        name, lambda path, text: with_exact_includes(path, text, build.main, build.files)
    )
    sources, objects = _other_sources(build, compiler, is_c=name.endswith(".c"))
    to_binary = [*objects, "-o", build.binary.name, *linking]

    def compile_with(*more: str) -> None:
        flags = (*_JUDGE_MACROS, *own_flags, *more)
        build.compile_any({each: [compiler, f"-std={each}", *flags] for each in standards})

    if build.is_instrumented:
        try:
            compile_with(main, *sources, "-O0", *to_binary)
        except CompileError as error:
            if not _UNLINKED.search(str(error)):
                raise
            compile_with(main, *sources, "-O2", *to_binary)
    elif not build.checked:
        compile_with(main, *sources, "-O2", *to_binary)
    elif _has_sanitizers(build, compiler):
        compile_with(main, *sources, *checks.FULL, *to_binary)
    else:
        # Linking is a step of its own, or the compiler would ask for the missing library.
        made = {f"checked-{number}.o": each for number, each in enumerate([main, *sources])}
        for target, source in made.items():
            compile_with(source, *checks.BASIC, "-c", "-o", target)
        handlers = build.write("handlers.c", checks.HANDLERS.read_text(encoding="utf-8"))
        build.compile(compiler, *made, "-x", "c", handlers, "-x", "none", *to_binary)
    return Launch([str(build.binary)], checks.VARIABLES if build.checked else {})


def _other_sources(build: Build, compiler: str, *, is_c: bool) -> tuple[list[str], list[str]]:
    """Those to compile with the main file, and the objects of C files that C++ calls as C."""
    inlined = {each for path in build.texts for each in included(path, build.main, build.files)}
    calls_c = not is_c and any('extern "C"' in text for text in build.texts.values())
    sources, objects = [], []
    for number, path in enumerate(build.helpers):
        if path in inlined or path.suffix.lower() in HEADERS:
            continue
        unit = f"{COPIES}/{path}"
        if not path.suffix.islower():  # a compiler takes `.C` for C++, and `.CPP` for an object
            unit = build.write(f"part-{number}{path.suffix.lower()}", f'#include "{unit}"\n')
        if calls_c and path.suffix.lower() in C_SOURCES:
            objects.append(f"part-{number}.o")
            build.compile(
                compiler, *_JUDGE_MACROS, "-w", "-O2", "-x", "c", "-c", unit, "-o", objects[-1]
            )
        else:
            sources.append(unit)
    return sources, objects


def _has_sanitizers(build: Build, compiler: str) -> bool:
    empty = build.write("empty.c", "int main(void) { return 0; }\n")
    try:
        build.compile(compiler, *checks.FULL, "-x", "c", empty, "-o", "empty.exe")
    except CompileError:
        return False
    return True
