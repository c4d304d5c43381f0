"""A program that reads a problem's input and does no more. Each language has a template."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.languages import LANGUAGES
from gridwalk.teaching.practice.reads import plan
from gridwalk.text import Text, UserError, say

_NO_LANGUAGE = Text(
    "cannot tell the language of {path}; end its name with one of {suffixes}",
    "언어를 알 수 없습니다: {path}. 확장자는 다음 중 하나여야 합니다: {suffixes}",
)
_SOLVE = Text("Solve it here, and print the answer.", "여기에 풀이를 쓰고 답을 출력하세요.")
_READ_ON = Text("Read the rest of the input here.", "나머지 입력을 여기서 읽으세요.")
_READ = Text("Read the input here.", "여기서 입력을 읽으세요.")
_COUNTED = Text("Rows and columns count from {first}.", "행과 열은 {first}부터 셉니다.")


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
