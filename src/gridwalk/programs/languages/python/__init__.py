from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from gridwalk.programs.languages.shared.language import Language
from gridwalk.programs.source import HASH_COMMENT

if TYPE_CHECKING:
    from gridwalk.programs.languages.shared.build import Build
    from gridwalk.programs.languages.shared.files import Files
    from gridwalk.programs.launch import Launch
    from gridwalk.programs.options import Options
    from gridwalk.programs.runner import Limits


class Python(Language):
    name = "Python"
    suffixes = (".py",)
    comment = HASH_COMMENT
    control = "print(42)\n"

    def build(self, build: Build) -> Launch:
        from gridwalk.programs.languages.python.build import launch

        return launch(build)

    def toolchain(self, options: Options) -> str:
        from gridwalk.programs.languages.python.build import interpreter

        return " ".join(interpreter(options.python))

    def allowance(self, limits: Limits, options: Options) -> Limits:
        from gridwalk.programs.languages.python.build import allowance

        return allowance(limits, options)

    def variables(self, build: Build) -> dict[str, str]:
        from gridwalk.programs.languages.python.build import with_recursion_limit

        return with_recursion_limit(build, build.recursion_limit) if build.recursion_limit else {}

    def helpers(self, main: PurePosixPath, files: Files) -> Sequence[PurePosixPath]:
        from gridwalk.programs.languages.python.uses import helpers

        return helpers(main, files)

    def can_run_alone(self, text: str) -> bool:
        from gridwalk.programs.languages.python.uses import can_run_alone

        return can_run_alone(text)

    def missing_module(self, stderr: str, helpers: Sequence[PurePosixPath]) -> str | None:
        found = re.search(
            r"^ModuleNotFoundError: No module named '(\w+)([\w.]*)'.*\s*\Z", stderr, re.M
        )
        if not found or (found[2] and found[1] in sys.stdlib_module_names):
            return None
        own = {path.parts[0].removesuffix(".py") for path in helpers}
        return None if found[1] in own else found[1] + found[2]
