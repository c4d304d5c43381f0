"""The files that a script requires or imports by a relative path."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from gridwalk.programs.languages.shared.files import Files, reached, way_between
from gridwalk.programs.source import Source

_SUFFIXES = (".js", ".mjs", ".cjs")
_RELATIVE = re.compile(
    r"""(\b(?:require\s*\(|import\s*\(?|from)\s*(["'`]))(\.\.?(?:[/\\][^"'`\n]*)?)(?=\2)"""
)
_GUARD = re.compile(r"\brequire\.main\b|\bimport\.meta\.main\b|\bprocess\.argv\[1\]")
_CALL = re.compile(r"(?:^|;)\s*(?:await\s+)?(?!(?:if|for|while|switch)\b)[\w$.]*\s*\(", re.M)
_PRINTS = re.compile(r"\bconsole\.log\b|\bstdout\b|\bwriteSync\b")


def helpers(main: PurePosixPath, files: Files) -> list[PurePosixPath]:
    def required(path: PurePosixPath) -> Iterator[PurePosixPath | None]:
        code = Source(text=files.text(path)).code(keep_strings=True)
        return (_target(each[3], path, files) for each in _RELATIVE.finditer(code))

    return reached([main], required)[1:]


def can_run_alone(text: str) -> bool:
    source = Source(text=text)
    code = source.code(keep_strings=False)
    return bool(_GUARD.search(code) or (_PRINTS.search(code) and _CALL.search(source.outermost())))


def with_exact_paths(path: PurePosixPath, text: str, files: Files) -> str:
    """Then the system's rules for case do not matter."""

    def exact(mention: re.Match[str]) -> str:
        target = _target(mention[3], path, files)
        return f"{mention[1]}./{way_between(path, target)}" if target else mention[0]

    return _RELATIVE.sub(exact, text)


def _target(way: str, path: PurePosixPath, files: Files) -> PurePosixPath | None:
    ways = (way, f"{way}.js", f"{way}/index.js")
    found = (files.find(path.parent, each, _SUFFIXES, any_case=True) for each in ways)
    return next(filter(None, found), None)
