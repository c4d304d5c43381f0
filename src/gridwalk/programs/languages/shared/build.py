"""A program's files on their way to a command. Only copies in the workspace are ever touched."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

from gridwalk.programs.budget import Budget
from gridwalk.programs.languages.shared.files import Files, HeldFiles, folded
from gridwalk.programs.machine import doubt
from gridwalk.programs.options import Options
from gridwalk.programs.runner import CompileError, Limits, Run, UnfinishedBuildError
from gridwalk.programs.source import Source
from gridwalk.programs.workspace import Workspace
from gridwalk.text import UserError, tr

VIRTUAL_STACK_MEGABYTES = 256
# No source has this name in it, so a message can be rewritten without changing a quoted line.
COPIES = "gridwalk-copy"
_ERROR = re.compile(r"\berror\b")

_UNFINISHED = tr("{tool} could not finish: {cause}")
_BAD_PATH = tr("cannot use a file with the path {path}")


@dataclass
class Build:
    space: Workspace
    main: PurePosixPath
    source: Source
    """The main file, with any change."""
    helpers: Mapping[PurePosixPath, str]
    limits: Limits
    options: Options
    seconds: float
    checked: bool = False
    recursion_limit: int | None = None
    learned: dict[str, str] = field(default_factory=dict)
    """What earlier builds of this solution found out, such as the standard that it needs."""
    is_instrumented: bool = False

    def __post_init__(self) -> None:
        self.folder = self.space.scratch.new_build_folder()
        self.binary = self.folder / "solution.exe"
        self._copy: PurePosixPath | None = None
        self.renew_budget()

    @cached_property
    def texts(self) -> dict[PurePosixPath, str]:
        return {self.main: self.source.text, **self.helpers}

    @cached_property
    def files(self) -> Files:
        return HeldFiles({path: text.encode() for path, text in self.texts.items()})

    def renew_budget(self) -> None:
        """For a step that is put off until it is needed."""
        self._budget = Budget().share(self.seconds)

    def copy(
        self, name: str, edit: Callable[[PurePosixPath, str], str] = lambda path, text: text
    ) -> str:
        """Copy every file, and call the main one `name` unless a helper has that name.

        Returns its path within `folder`: compilers on Windows stumble on Hangul in the rest.
        """
        copy, taken = self.main.with_name(name), {folded(str(path)) for path in self.helpers}
        while folded(str(copy)) in taken:
            copy = copy.with_stem(f"{copy.stem}_")
        for path, text in self.helpers.items():
            self.write(f"{COPIES}/{path}", edit(path, text))
        self._copy = copy
        return self.write(f"{COPIES}/{copy}", edit(self.main, self.source.text))

    def beside_the_copy(self, names: Iterable[str]) -> list[str]:
        """Where a script finds these files if it looks in its own folder, not the present one."""
        paths = (os.path.normpath(self.folder / COPIES / self.main.parent / name) for name in names)
        return [path for path in paths if self._copy and self.space.scratch.can_hold_a_file(path)]

    def write(self, name: str, text: str) -> str:
        if not (path := Path(os.path.abspath(self.folder / name))).is_relative_to(self.folder):
            raise UserError(_BAD_PATH.format(path=name.removeprefix(f"{COPIES}/")))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return name

    def compile(self, *command: str, variables: Mapping[str, str] | None = None) -> None:
        run = self.space.run_tool(command, self.folder, self._budget.left, variables or {})
        self._check(run, command)

    def compile_warm(self, jvm: Sequence[str], request: str, variables: Mapping[str, str]) -> None:
        """That JVM serves other builds too, so it runs above their folders."""
        run = self.space.run_tool(jvm, self.folder.parent, self._budget.left, variables, request)
        self._check(run, jvm)

    def _check(self, run: Run, command: Sequence[str]) -> None:
        if run.exceeded:
            raise UnfinishedBuildError
        if not run.status:
            return
        message = self.as_the_learners(run.stderr + run.stdout)
        # A message about a line may quote anything, so it is no evidence against the machine.
        if not re.search(r":\d+:|line \d+", message) and (cause := doubt(run, 0)):
            raise UserError(_UNFINISHED.format(tool=command[0], cause=cause))
        raise CompileError(message)

    def compile_any(self, commands: Mapping[str, Sequence[str]]) -> None:
        """Each standard refuses programs that another takes, and judges offer them all.

        The commands are listed by standard. An instrumented copy needs that of its original.
        """
        errors, known = [], self.learned.get("standard", "")
        for standard in [known] if known in commands and self.is_instrumented else commands:
            try:
                self.compile(*commands[standard])
            except CompileError as error:
                errors.append(error)
            else:
                if not self.checked:
                    self.learned.setdefault("standard", standard)
                return
        # The standard that the learner meant finds no fault with the rest of the program.
        # One that the compiler does not know fails without naming the source.
        first, *others = errors
        errors = [first, *(error for error in others if self.source.name in str(error))]
        raise min(errors, key=lambda error: len(_ERROR.findall(str(error))))

    def as_the_learners(self, message: str) -> str:
        """The message with the learner's name for the file in place of our copy's."""
        if not (self._copy and message):
            return message
        folder, copy = re.escape(str(self.folder)), re.escape(self._copy.name)
        within = "".join(rf"{re.escape(part)}[/\\]" for part in (COPIES, *self._copy.parts[:-1]))
        as_path = rf"(?:(?:file://)?{folder}[/\\])?{within}{copy}(?!\w)"
        in_java_stack = rf"(?<=\(){copy}(?=:\d+\)\r?$)"
        from_the_linker = rf"^{copy}(?=:\(\.)"
        in_macos_stack = rf"(?<= ){copy}(?=:\d+$)"
        mentions = f"{as_path}|{in_java_stack}|{from_the_linker}|{in_macos_stack}"
        message = re.sub(mentions, lambda _: self.source.name, message, flags=re.M)
        # Any other path into this folder was made from the script's own, so it is shown from there.
        here = r"[/\\]+".join(map(re.escape, re.split(r"[/\\]", str(self.folder))))
        inside = rf"{here}[/\\]+({COPIES}[/\\]+)?"
        message = re.sub(inside, lambda match: "" if match[1] else "../", message)
        return re.sub(rf"{COPIES}[/\\]", "", message)
