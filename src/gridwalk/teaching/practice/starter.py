"""A program that reads a problem's input and does no more. Each language has a template."""

from __future__ import annotations

import keyword
import re
from functools import partial
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.languages import LANGUAGES
from gridwalk.teaching.practice.reads import plan
from gridwalk.text import Text, UserError, say

_TEMPLATES = {
    "Python": "python",
    "C": "c",
    "C++": "cpp",
    "Java": "java",
    "JavaScript": "javascript",
    "Rust": "rust",
}
# On Korean Windows their compilers take a source for CP949, and stumble on Hangul in UTF-8.
_ASCII_ONLY = ("C", "C++", "Java")
# The keywords of all these languages, and the names that the templates use.
_KEYWORDS = """
    abstract arguments asm auto bool boolean box byte case catch char const crate debugger default
    delete do double dyn enum eval explicit export exports extends extern false final float fn
    friend function goto impl implements inline instanceof int interface let linux long loop macro
    match mod module move mut namespace native new null operator override package private
    protected pub public ref register require self short signed sizeof static struct super switch
    template this throw throws trait true type typedef typeof union unix unsafe unsigned use using
    var virtual void volatile where Self String EOF NULL
    args cin each fs i j input list main map next nextInt nextLong range reader scanf string
    sys tokens tuple vector words zip Array BigInt Exception Integer Long Main Number System
"""
_RESERVED = frozenset([*keyword.kwlist, *_KEYWORDS.split()])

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
    if (kind := LANGUAGES.get(path.suffix.lower())) is None:
        raise UserError(_NO_LANGUAGE.format(path=path, suffixes=" ".join(LANGUAGES)))
    is_ascii = kind.name in _ASCII_ONLY
    language = "en" if is_ascii else language
    format = getattr(problem.rules, "format", None) if problem.folder else None
    planned = plan(format, _RESERVED)
    unread = [] if planned.is_whole else [_READ_ON if planned.reads else _READ]
    environment = Environment(
        loader=PackageLoader(__package__, "starters"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=partial(say, language=language),
    )
    return environment.get_template(f"{_TEMPLATES[kind.name]}.jinja").render(
        heading=_heading(problem, language, is_ascii),
        reads=planned.reads,
        sizing={name for read in planned.reads for size in read.sizes for name in size.uses},
        kinds={variable.kind for read in planned.reads for variable in read.variables},
        counted=_COUNTED,
        to_do=[*unread, _SOLVE],
        java_class=_java_class(path.stem, {read.record for read in planned.reads}),
        is_module=path.suffix.lower() == ".mjs",
    )


def _heading(problem: AnyProblem, language: str, is_ascii: bool) -> str:
    """Only what is harmless in a comment: a backslash or a line break could end one."""
    number = f" ({problem.number})" if problem.number else ""
    title = f", {problem.title.say(language)}" if problem.title else ""
    flags = re.ASCII if is_ascii else re.UNICODE
    return re.sub(r"[^\w .,!'()-]", "", problem.name + number + title, flags=flags).strip(" ,")


def _java_class(stem: str, records: set[str]) -> str:
    """A public class must be named for its file. One that is not public may be in any."""
    can_be_a_name = re.fullmatch(r"[A-Za-z]\w*", stem, re.ASCII) and stem not in _RESERVED | records
    return f"public class {stem}" if can_be_a_name or stem == "Main" else "class Main"
