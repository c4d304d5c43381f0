"""A program that reads a problem's input and does no more. Each language has a template."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.languages import LANGUAGES
from gridwalk.teaching.practice.reads import plan
from gridwalk.text import UserError, say, tr

_NO_LANGUAGE = tr("cannot tell the language of {path}; end its name with one of {suffixes}")
_SOLVE = tr("Solve it here, and print the answer.")
_READ_ON = tr("Read the rest of the input here.")
_READ = tr("Read the input here.")
_COUNTED = tr("Rows and columns count from {first}.")


def starter(problem: AnyProblem, path: Path, language: str) -> str:
    """In the programming language of `path`, with comments in `language` where that is safe."""
    if (kind := LANGUAGES.get(path.suffix.lower())) is None or kind.starter is None:
        known = (suffix for suffix, each in LANGUAGES.items() if each.starter)
        raise UserError(_NO_LANGUAGE.format(path=path, suffixes=" ".join(known)))
    is_ascii = kind.needs_ascii
    language = "en" if is_ascii else language
    format = getattr(problem.folder.rules, "format", None) if problem.folder else None
    # A variable has the same name in every language.
    reserved = {word for each in LANGUAGES.values() for word in each.reserved.split()}
    planned = plan(format, reserved)
    taken = reserved | {read.record for read in planned.reads}
    unread = [] if planned.is_whole else [_READ_ON if planned.reads else _READ]
    environment = Environment(
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=partial(say, language=language),
    )
    return environment.from_string(kind.starter.read_text(encoding="utf-8")).render(
        heading=_heading(problem, language, is_ascii),
        reads=planned.reads,
        sizing={name for read in planned.reads for size in read.sizes for name in size.uses},
        kinds={variable.kind for read in planned.reads for variable in read.variables},
        counted=_COUNTED,
        to_do=[*unread, _SOLVE],
        path=path,
        stem_is_free=re.fullmatch(r"[A-Za-z]\w*", path.stem, re.ASCII) and path.stem not in taken,
    )


def _heading(problem: AnyProblem, language: str, is_ascii: bool) -> str:
    """Only what is harmless in a comment: a backslash or a line break could end one."""
    number = f" ({problem.number})" if problem.number else ""
    title = f", {problem.title.say(language)}" if problem.title else ""
    flags = re.ASCII if is_ascii else re.UNICODE
    return re.sub(r"[^\w .,!'()-]", "", problem.name + number + title, flags=flags).strip(" ,")
