from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from gridwalk.programs.languages.shared.language import Language
from gridwalk.programs.source import Source
from gridwalk.text import tr

if TYPE_CHECKING:
    from gridwalk.programs.languages.shared.build import Build
    from gridwalk.programs.languages.shared.crashes.crash import Crash, Crashed
    from gridwalk.programs.languages.shared.files import Files
    from gridwalk.programs.launch import Launch
    from gridwalk.programs.options import Options


class Rust(Language):
    name = "Rust"
    suffixes = (".rs",)
    control = 'fn main() { println!("42"); }\n'
    has_checks = True
    many_writes = tr("Write through a BufWriter instead of println!.")
    starter = Path(__file__).with_name("starter.jinja")
    reserved = """
        box crate dyn fn impl let loop macro match mod move mut pub ref self super trait type
        unsafe use where Self String
    """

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

    def crash(self, crashed: Crashed) -> Crash | None:
        from gridwalk.programs.languages.rust.crash import explain

        return explain(crashed)
