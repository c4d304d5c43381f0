"""Tell a broken machine from a broken program, by running one that is known to be right."""

from __future__ import annotations

from dataclasses import replace
from pathlib import PurePosixPath

from gridwalk.programs.languages.shared.build import Build
from gridwalk.programs.languages.shared.language import CONTROL_OUTPUT, Language
from gridwalk.programs.machine import tight_limits
from gridwalk.programs.options import Options
from gridwalk.programs.runner import CompileError, Limits
from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict
from gridwalk.programs.workspace import Workspace
from gridwalk.text import Text, UserError, tr

_SECONDS, _KEPT_LINES = 10, 6

_HERE = tr(
    "{language} does not work on this machine: even a program that only prints a number fails."
)
_IN_SANDBOX = tr(
    "{language} does not work inside the sandbox: even a program that only prints a number fails."
)
_OVER_MEMORY = tr("It needs more than the limit of {megabytes} MB.")
_STATUS = tr("It ended with status {status}.")


def check_machine(
    language: Language, space: Workspace, limits: Limits, options: Options, build_seconds: float
) -> None:
    """Raises UserError if the language's control program fails under these conditions."""
    main = PurePosixPath(f"control{language.suffixes[0]}")
    source = Source(main.name, language.control, language.name, language.comment)
    build = Build(space, main, source, {}, limits, options, build_seconds)
    try:
        launch = replace(language.build(build), fork_server=None)
    except CompileError as error:
        cause = _excerpt(str(error))
    else:
        run = space.run(launch, "", replace(limits, seconds=_SECONDS))
        if run.verdict(CONTROL_OUTPUT) is Verdict.AC:
            return
        if run.exceeded is Verdict.MLE:
            cause = _OVER_MEMORY.format(megabytes=f"{limits.megabytes:g}")
        elif said := build.as_the_learners(run.stderr + run.stdout).strip():
            cause = _excerpt(said)
        else:
            cause = _STATUS.format(status=run.status)
    text = (_IN_SANDBOX if space.sandbox else _HERE).format(language=language.name)
    for part in filter(None, (cause, tight_limits(limits.seconds))):
        text += Text("\n") + part
    raise UserError(text)


def _excerpt(output: str) -> Text:
    return Text("\n".join(output.strip().splitlines()[:_KEPT_LINES]))
