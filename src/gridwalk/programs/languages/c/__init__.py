"""C and C++."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from gridwalk.programs.languages.c import kinds
from gridwalk.programs.languages.shared.language import Language
from gridwalk.text import tr

if TYPE_CHECKING:
    from gridwalk.programs.languages.shared.build import Build
    from gridwalk.programs.languages.shared.crashes.crash import Crash, Crashed
    from gridwalk.programs.languages.shared.edits import Compiled
    from gridwalk.programs.languages.shared.files import Files
    from gridwalk.programs.languages.shared.habits import Habit, Print
    from gridwalk.programs.languages.shared.tracing.copies import Copy
    from gridwalk.programs.launch import Launch
    from gridwalk.programs.options import Options
    from gridwalk.programs.runner import Run
    from gridwalk.programs.source import Source


class C(Language):
    name = "C"
    suffixes = kinds.C_SOURCES
    headers = kinds.HEADERS
    control = '#include <stdio.h>\nint main(void) { puts("42"); return 0; }\n'
    is_compiled = True
    has_checks = True
    compilers: Sequence[str] = ("gcc", "clang", "cc")
    has_undefined_behaviour = True
    can_trace = True
    needs_ascii = True
    many_writes = tr("Drop fflush() and setbuf().")
    starter = Path(__file__).with_name("starter.jinja")
    reserved = """
        asm auto bool case char const default do double enum extern false float goto inline int
        linux long register short signed sizeof static struct switch true typedef typeof union unix
        unsigned void volatile EOF NULL i j main scanf
    """

    def build(self, build: Build) -> Launch:
        from gridwalk.programs.languages.c.build import launch_c

        return launch_c(build, self.compilers)

    def toolchain(self, options: Options) -> str:
        from gridwalk.programs.languages.c.build import ask

        return " ".join(ask(self.compilers, "-v"))

    def helpers(self, main: PurePosixPath, files: Files) -> Sequence[PurePosixPath]:
        from gridwalk.programs.languages.c.uses import helpers

        return helpers(main, files)

    def can_run_alone(self, text: str) -> bool:
        from gridwalk.programs.languages.c.symbols import has_main

        return has_main(text)

    def has_32_bit_long(self) -> bool:
        from gridwalk.programs.languages.c.build import ask

        return "#define __SIZEOF_LONG__ 4" in ask(self.compilers, "-dM", "-E", "-x", "c", "-")[1]

    def clashing_names(self, message: str) -> list[str]:
        from gridwalk.programs.languages.c.clashes import clashing_names

        return clashing_names(message)

    def habits(self, source: Source, run: Run) -> Iterable[Habit]:
        from gridwalk.programs.languages.c.habits import habits

        return habits(source.text)

    def refused_habit(self, source: Source, message: str) -> Habit | None:
        from gridwalk.programs.languages.c.habits import refused_habit

        return refused_habit(source.text, message)

    def prints(self, source: Source) -> Iterable[Print]:
        from gridwalk.programs.languages.c.habits import prints

        return prints(source.text)

    def clearing(self, name: str, dimensions: int) -> str | None:
        return f"__builtin_memset({name}, 0, sizeof {name});"

    def crash(self, crashed: Crashed) -> Crash | None:
        from gridwalk.programs.languages.c.crash import explain

        return explain(crashed)

    def undefined(self, source: Source, stderr: str) -> Crash | None:
        from gridwalk.programs.languages.c.crash import undefined

        return undefined(source, stderr)

    def trace(self, source: Source) -> Copy:
        from gridwalk.programs.languages.c.trace_c import CDialect
        from gridwalk.programs.languages.shared.tracing.braces.copy import RewrittenCopy

        return RewrittenCopy(CDialect(source.text))

    def edits(self) -> Compiled:
        from gridwalk.programs.languages.c.edits import C_EDITS

        return C_EDITS


class Cpp(C):
    name = "C++"
    suffixes = kinds.CPP_SOURCES
    control = '#include <cstdio>\nint main() { std::printf("%d", *new int(42)); }\n'
    compilers = ("g++", "clang++", "c++")
    many_writes = tr("Print '\\n' instead of endl, and call cin.tie(nullptr).")
    starter = Path(__file__).with_name("starter_cpp.jinja")
    reserved = """
        catch delete explicit friend namespace new operator override private protected public
        template this throw using virtual cin string vector
    """

    def build(self, build: Build) -> Launch:
        from gridwalk.programs.languages.c.build import launch_cpp

        return launch_cpp(build, self.compilers)

    def clearing(self, name: str, dimensions: int) -> str | None:
        # This serves a vector too, which memset would destroy.
        arrays = [name, *(f"gridwalk{n}" for n in range(dimensions))]
        loops = "".join(f"for (auto&& {inner} : {outer}) " for outer, inner in pairwise(arrays))
        return f"{loops}{arrays[-1]} = 0;"

    def trace(self, source: Source) -> Copy:
        from gridwalk.programs.languages.c.trace_cpp import CppDialect
        from gridwalk.programs.languages.shared.tracing.braces.copy import RewrittenCopy

        return RewrittenCopy(CppDialect(source.text))

    def edits(self) -> Compiled:
        from gridwalk.programs.languages.c.edits import CPP_EDITS

        return CPP_EDITS
