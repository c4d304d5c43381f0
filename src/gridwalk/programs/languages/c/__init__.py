"""C and C++."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from gridwalk.programs.languages.c import kinds
from gridwalk.programs.languages.shared.language import Language

if TYPE_CHECKING:
    from gridwalk.programs.languages.shared.build import Build
    from gridwalk.programs.languages.shared.files import Files
    from gridwalk.programs.launch import Launch
    from gridwalk.programs.options import Options


class C(Language):
    name = "C"
    suffixes = kinds.C_SOURCES
    headers = kinds.HEADERS
    control = '#include <stdio.h>\nint main(void) { puts("42"); return 0; }\n'
    has_checks = True
    compilers: Sequence[str] = ("gcc", "clang", "cc")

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


class Cpp(C):
    name = "C++"
    suffixes = kinds.CPP_SOURCES
    control = '#include <cstdio>\nint main() { std::printf("%d", *new int(42)); }\n'
    compilers = ("g++", "clang++", "c++")

    def build(self, build: Build) -> Launch:
        from gridwalk.programs.languages.c.build import launch_cpp

        return launch_cpp(build, self.compilers)
