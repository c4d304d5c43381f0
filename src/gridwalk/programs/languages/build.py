"""One source file on its way to a command. Only a copy in the workspace is ever touched."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from gridwalk.programs.budget import Budget
from gridwalk.programs.options import Options
from gridwalk.programs.runner import CompileError, Limits, UnfinishedBuildError
from gridwalk.programs.source import Source
from gridwalk.programs.workspace import Launch, Workspace

VIRTUAL_STACK_MEGABYTES = 256
# No source has this name in it, so a message can be rewritten without changing a quoted line.
_COPIES = "gridwalk-copy"
_ERROR = re.compile(r"\berror\b")


class Build:
    def __init__(
        self,
        space: Workspace,
        path: Path,
        source: Source,
        limits: Limits,
        options: Options,
        seconds: float,
        *,
        checked: bool = False,
    ) -> None:
        self.path, self.source, self.limits, self.options = path, source, limits, options
        self.folder = space.new_build_folder()
        self.binary = self.folder / "solution.exe"
        self.checked = checked
        self._space, self._seconds = space, seconds
        self._copy = ""
        self.renew_budget()

    def renew_budget(self) -> None:
        """For a step that is put off until it is needed."""
        self._budget = Budget().share(self._seconds)

    def copy(self, name: str) -> str:
        """Returns the path within `folder`: compilers on Windows stumble on Hangul in the rest."""
        self._copy = name
        return self.write(f"{_COPIES}/{name}", self.source.text)

    def beside_the_copy(self, names: Iterable[str]) -> list[str]:
        """Where a script finds these files if it looks in its own folder, not the present one."""
        paths = (os.path.normpath(self.folder / _COPIES / name) for name in names)
        return [path for path in paths if self._copy and self._space.can_hold_a_file(path)]

    def write(self, name: str, text: str) -> str:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text.encode())
        return name

    def compile(self, *command: str, variables: Mapping[str, str] | None = None) -> None:
        run = self._space.run_tool(command, self.folder, self._budget.left, variables or {})
        if run.exceeded:
            raise UnfinishedBuildError
        if run.status:
            raise CompileError(self.as_the_learners(run.stderr + run.stdout))

    def compile_any(self, commands: Iterable[Sequence[str]]) -> None:
        """Each standard refuses programs that another takes, and judges offer them all."""
        errors = []
        for command in commands:
            try:
                return self.compile(*command)
            except CompileError as error:
                errors.append(error)
        # The standard that the learner meant finds no fault with the rest of the program.
        # One that the compiler does not know fails without naming the source.
        first, *others = errors
        errors = [first, *(error for error in others if self.source.name in str(error))]
        raise min(errors, key=lambda error: len(_ERROR.findall(str(error))))

    def as_the_learners(self, message: str) -> str:
        """The message with the learner's name for the file in place of our copy's."""
        if not self._copy:
            return message
        folder, copy = re.escape(str(self.folder)), re.escape(self._copy)
        as_path = rf"(?:(?:file://)?{folder}[/\\])?{_COPIES}[/\\]{copy}"
        in_java_stack = rf"(?<=\(){copy}(?=:\d+\)\r?$)"
        from_the_linker = rf"^{copy}(?=:\(\.)"
        in_macos_stack = rf"(?<= ){copy}(?=:\d+$)"
        mentions = f"{as_path}|{in_java_stack}|{from_the_linker}|{in_macos_stack}"
        message = re.sub(mentions, lambda _: self.source.name, message, flags=re.M)
        # Any other path into this folder was made from the script's own, so it is shown from there.
        here = r"[/\\]+".join(map(re.escape, re.split(r"[/\\]", str(self.folder))))
        inside = rf"{here}[/\\]+({_COPIES}[/\\]+)?"
        return re.sub(inside, lambda match: "" if match[1] else "../", message)


@dataclass(frozen=True)
class Language:
    name: str
    suffixes: tuple[str, ...]
    build: Callable[[Build], Launch]
    allowance: Callable[[Limits, Options], Limits] = lambda limits, options: limits
    has_checks: bool = False
