from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from gridwalk.programs.languages.shared.language import Language
from gridwalk.programs.runner import Limits

if TYPE_CHECKING:
    from gridwalk.programs.languages.shared.build import Build
    from gridwalk.programs.languages.shared.files import Files
    from gridwalk.programs.launch import Launch
    from gridwalk.programs.options import Options


class JavaScript(Language):
    name = "JavaScript"
    suffixes = (".js", ".mjs", ".cjs")
    control = "console.log(42);\n"

    def build(self, build: Build) -> Launch:
        from gridwalk.programs.languages.javascript.build import launch

        return launch(build)

    def toolchain(self, options: Options) -> str:
        from gridwalk.programs.languages.javascript.build import ask

        return ask("process.execPath + ' ' + process.version")

    def allowance(self, limits: Limits, options: Options) -> Limits:
        return Limits(3 * limits.seconds + 2, 2 * limits.megabytes)

    def helpers(self, main: PurePosixPath, files: Files) -> Sequence[PurePosixPath]:
        from gridwalk.programs.languages.javascript.uses import helpers

        return helpers(main, files)

    def can_run_alone(self, text: str) -> bool:
        from gridwalk.programs.languages.javascript.uses import can_run_alone

        return can_run_alone(text)

    def missing_module(self, stderr: str, helpers: Sequence[PurePosixPath]) -> str | None:
        # Node names a missing file by its path, which starts with a dot or ends with a suffix.
        found = re.search(
            r"^Error.*: Cannot find (?:module|package) '([@\w][\w@/.-]*)'(.*)", stderr, re.M
        )
        is_a_file = found and found[2] and "find module" in found[0]
        return found[1] if found and not is_a_file else None
