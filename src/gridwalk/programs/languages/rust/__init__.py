from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from gridwalk.programs.languages.shared.language import Language
from gridwalk.programs.source import Source

if TYPE_CHECKING:
    from gridwalk.programs.languages.shared.build import Build
    from gridwalk.programs.languages.shared.files import Files
    from gridwalk.programs.launch import Launch
    from gridwalk.programs.options import Options


class Rust(Language):
    name = "Rust"
    suffixes = (".rs",)
    control = 'fn main() { println!("42"); }\n'
    has_checks = True

    def build(self, build: Build) -> Launch:
        from gridwalk.programs.languages.rust.build import launch

        return launch(build)

    def toolchain(self, options: Options) -> str:
        from gridwalk.programs.languages.rust.build import compiler

        return " ".join(compiler())

    def helpers(self, main: PurePosixPath, files: Files) -> Sequence[PurePosixPath]:
        from gridwalk.programs.languages.rust.uses import helpers

        return helpers(main, files)

    def can_run_alone(self, text: str) -> bool:
        return bool(re.search(r"\bfn\s+main\s*\(", Source(text=text).code(keep_strings=False)))
