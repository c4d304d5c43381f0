"""One source file on its way to a command. Only a copy in the workspace is ever touched."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from gridwalk.programs.options import Options
from gridwalk.programs.workspace import Launch, Workspace
from gridwalk.running.budget import Budget
from gridwalk.running.runner import CompileError, Limits, UnfinishedBuildError
from gridwalk.running.source import Source

VIRTUAL_STACK_MEGABYTES = 256
# No source has this name in it, so a message can be rewritten without changing a quoted line.
_COPIES = "gridwalk-copy"


class Build:
    def __init__(
        self,
        space: Workspace,
        path: Path,
        source: Source,
        limits: Limits,
        options: Options,
        budget: Budget,
    ) -> None:
        self.path, self.source, self.limits, self.options = path, source, limits, options
        self.folder = space.new_build_folder()
        self.binary = self.folder / "solution.exe"
        self._space, self._budget = space, budget
        self._copy = ""

    def copy(self, name: str) -> str:
        """Returns the path within `folder`: compilers on Windows stumble on Hangul in the rest."""
        self._copy = name
        return self.write(f"{_COPIES}/{name}", self.source.text)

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
        raise errors[0]

    def as_the_learners(self, message: str) -> str:
        """The message with the learner's name for the file in place of our copy's."""
        if not self._copy:
            return message
        folder, copy = re.escape(str(self.folder)), re.escape(self._copy)
        as_path = rf"(?:(?:file://)?{folder}[/\\])?{_COPIES}[/\\]{copy}"
        in_java_stack = rf"(?<=\(){copy}(?=:\d+\)\r?$)"
        return re.sub(f"{as_path}|{in_java_stack}", lambda _: self.source.name, message, flags=re.M)


@dataclass(frozen=True)
class Language:
    name: str
    suffixes: tuple[str, ...]
    build: Callable[[Build], Launch]
    allowance: Callable[[Limits, Options], Limits] = lambda limits, options: limits
