from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from gridwalk.programs.languages.shared.edits import Interpreted
from gridwalk.programs.languages.shared.language import Language
from gridwalk.programs.runner import Limits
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
    from gridwalk.programs.runner import Run
    from gridwalk.programs.source import Source


class JavaScript(Language):
    name = "JavaScript"
    suffixes = (".js", ".mjs", ".cjs")
    control = "console.log(42);\n"
    can_trace = True
    many_writes = tr('Collect the lines, and call console.log(lines.join("\\n")) once.')
    starter = Path(__file__).with_name("starter.jinja")
    reserved = """
        arguments debugger delete eval export exports function let module require typeof var fs
        Array BigInt Number
    """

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

    def habits(self, source: Source, run: Run) -> Iterable[Habit]:
        from gridwalk.programs.languages.javascript.habits import habits

        return habits(source.text, run)

    def prints(self, source: Source) -> Iterable[Print]:
        from gridwalk.programs.languages.javascript.habits import prints

        return prints(source.text)

    def switches_off(self, source: Source) -> Iterable[Splice]:
        from gridwalk.programs.languages.javascript.habits import nodes
        from gridwalk.programs.languages.shared.brace_habits import switches_off

        return switches_off(nodes(source.text))

    def clearing(self, name: str, dimensions: int) -> str | None:
        return f"Array.of({name}).flat({dimensions - 1}).forEach((row) => row.fill(false));"

    def crash(self, crashed: Crashed) -> Crash | None:
        from gridwalk.programs.languages.javascript.crash import explain

        return explain(crashed)

    def trace(self, source: Source) -> Copy:
        from gridwalk.programs.languages.javascript.trace import JavaScriptDialect
        from gridwalk.programs.languages.shared.tracing.braces.copy import RewrittenCopy

        return RewrittenCopy(JavaScriptDialect(source.text, source.name))

    def edits(self) -> Interpreted:
        families = ("if while", "pop shift", "push unshift")
        return Interpreted(Path(__file__).with_name("trial.js"), "//", "!", families)
