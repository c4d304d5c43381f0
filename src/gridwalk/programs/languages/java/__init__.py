from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from gridwalk.programs.languages.shared.language import Language

if TYPE_CHECKING:
    from gridwalk.programs.languages.shared.build import Build
    from gridwalk.programs.languages.shared.files import Files
    from gridwalk.programs.launch import Launch
    from gridwalk.programs.options import Options
    from gridwalk.programs.runner import Limits


class Java(Language):
    name = "Java"
    suffixes = (".java",)
    control = "class Main { public static void main(String[] a) { System.out.println(42); } }\n"

    def build(self, build: Build) -> Launch:
        from gridwalk.programs.languages.java.build import launch

        return launch(build)

    def toolchain(self, options: Options) -> str:
        from gridwalk.programs.languages.java.build import toolchain

        return toolchain()

    def allowance(self, limits: Limits, options: Options) -> Limits:
        from gridwalk.programs.languages.java.build import allowance

        return allowance(limits)

    def helpers(self, main: PurePosixPath, files: Files) -> Sequence[PurePosixPath]:
        from gridwalk.programs.languages.java.uses import helpers

        return helpers(main, files)

    def can_run_alone(self, text: str) -> bool:
        from gridwalk.programs.languages.java.uses import unit

        return unit(text).has_main
