from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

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
    from gridwalk.programs.runner import Limits, Run
    from gridwalk.programs.source import Source


class Java(Language):
    name = "Java"
    suffixes = (".java",)
    control = "class Main { public static void main(String[] a) { System.out.println(42); } }\n"
    is_compiled = True
    can_trace = True
    needs_ascii = True
    many_writes = tr("Collect the lines in a StringBuilder, and print that once.")
    starter = Path(__file__).with_name("starter.jinja")
    reserved = """
        abstract boolean byte extends final implements instanceof interface native null package
        throws args nextInt nextLong reader Exception Integer Long Main String System
    """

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

    def habits(self, source: Source, run: Run) -> Iterable[Habit]:
        from gridwalk.programs.languages.java.habits import habits

        return habits(source.text)

    def prints(self, source: Source) -> Iterable[Print]:
        from gridwalk.programs.languages.java.habits import prints

        return prints(source.text)

    def clearing(self, name: str, dimensions: int) -> str | None:
        arrays = [name, *(f"gridwalk{n}" for n in range(1, dimensions))]
        loops = "".join(
            f"for (Object {inner} : (Object[]) {outer}) " for outer, inner in pairwise(arrays)
        )
        row, reflect = arrays[-1], "java.lang.reflect.Array"
        length = f"{reflect}.getLength({row})"
        empty = f"{reflect}.newInstance({row}.getClass().getComponentType(), {length})"
        return f"{loops}System.arraycopy({empty}, 0, {row}, 0, {length});"

    def crash(self, crashed: Crashed) -> Crash | None:
        from gridwalk.programs.languages.java.crash import explain

        return explain(crashed)

    def trace(self, source: Source) -> Copy:
        from gridwalk.programs.languages.java.trace import JavaDialect
        from gridwalk.programs.languages.shared.tracing.braces.copy import RewrittenCopy

        return RewrittenCopy(JavaDialect(source.text))

    def edits(self) -> Compiled:
        from gridwalk.programs.languages.java.edits import EDITS

        return EDITS
