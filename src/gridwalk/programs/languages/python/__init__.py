from __future__ import annotations

import keyword
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from gridwalk.programs.languages.shared.edits import Interpreted
from gridwalk.programs.languages.shared.language import Language
from gridwalk.programs.source import HASH_COMMENT
from gridwalk.text import tr

if TYPE_CHECKING:
    from gridwalk.programs.languages.shared.build import Build
    from gridwalk.programs.languages.shared.crashes.crash import Crash, Crashed
    from gridwalk.programs.languages.shared.files import Files
    from gridwalk.programs.languages.shared.habits import Habit, Print
    from gridwalk.programs.languages.shared.splices import Splice
    from gridwalk.programs.languages.shared.tracing.copies import Copy
    from gridwalk.programs.launch import Launch
    from gridwalk.programs.options import Options
    from gridwalk.programs.runner import Limits, Run
    from gridwalk.programs.source import Source


class Python(Language):
    name = "Python"
    suffixes = (".py",)
    comment = HASH_COMMENT
    control = "print(42)\n"
    can_trace = True
    many_writes = tr('Drop flush=True, or collect the lines and print("\\n".join(lines)) once.')
    starter = Path(__file__).with_name("starter.jinja")
    reserved = " ".join(
        [*keyword.kwlist, "each input int list main map next range sys tokens tuple words zip"]
    )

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

    def habits(self, source: Source, run: Run) -> Iterable[Habit]:
        from gridwalk.programs.languages.python.habits import habits

        return habits(source.text, run, self.missing_module(run.stderr, ()))

    def prints(self, source: Source) -> Iterable[Print]:
        from gridwalk.programs.languages.python.habits import prints

        return prints(source.text)

    def switches_off(self, source: Source) -> Iterable[Splice]:
        from gridwalk.programs.languages.python.habits import switches_off

        return switches_off(source.text)

    def clearing(self, name: str, dimensions: int) -> str | None:
        rows = "".join(f" for _{n + 1} in _{n}" for n in range(dimensions - 1))
        row = f"_{dimensions - 1}"
        return f"[{row}.__setitem__(slice(None), [0] * len({row})) for _0 in [{name}]{rows}];"

    def crash(self, crashed: Crashed) -> Crash | None:
        from gridwalk.programs.languages.python.crash import explain

        return explain(crashed)

    def trace(self, source: Source) -> Copy:
        from gridwalk.programs.languages.python.trace import PythonCopy

        return PythonCopy(source.text)

    def edits(self) -> Interpreted:
        families = ("if while", "if elif", "pop popleft", "append appendleft", "// / % *")
        trial = Path(__file__).parent / "runtime/trial.py"
        return Interpreted(trial, "#", "not", families, seconds_for_rare=0.3)
