"""A file that the program opens, left over from testing on its author's machine."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations

from gridwalk.judging.hints import Hint, Remedy
from gridwalk.judging.outcomes import Outcome
from gridwalk.programs.crashes.rerun import source_of
from gridwalk.programs.runner import Change, Run, Solution
from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import tr

_MOST_TRIED = 3
_MISSING = re.compile(
    r"^FileNotFoundError: \[Errno.*?: '(?P<python>.+)'\r?$"
    r"|FileNotFoundException: (?P<java>.+) \(.*\)\r?$"
    r"|NoSuchFileException: (?P<nio>.+?)\r?$"
    r"|ENOENT: no such file or directory, open '(?P<node>.+)'",
    re.MULTILINE,
)
_PATH = re.compile(r"[^\0\n%*?<>|\"]{0,180}\w")
_WITH_EXTENSION = re.compile(r"\.(txt|in|inp|out|dat)$", re.IGNORECASE)
_OPENING = r"(?:open|[Ff]ile\w*|stream\s*\w*|Path|read_to_string)\s*[({]\s*[rR]?"

_OPENS_ONE = tr('The program opens the file "{one}". ')
_OPENS_TWO = tr('The program opens the files "{one}" and "{other}". ')
_REMOVE_IT = tr(
    "A judge gives the input on standard input and takes the answer from standard output: remove "
    "the open() or freopen() left over from testing."
)


def leftover_files(solution: Solution, change: Change, failure: Outcome) -> Iterator[Remedy]:
    run = failure.run

    def remedy(paths: Sequence[str], confirms: Callable[[Outcome], bool]) -> Remedy:
        words = _OPENS_ONE if len(paths) == 1 else _OPENS_TWO
        hint = Hint("leftover-file", words.format(one=paths[0], other=paths[-1]) + _REMOVE_IT)
        supplied: Change | None = change
        for path in paths:
            supplied = supplied and _supplying(path, solution, supplied)
        return Remedy(hint, confirms, supplied)

    def behaves_otherwise(again: Outcome) -> bool:
        has_new_output = again.run.stdout.strip() and again.run.stdout != run.stdout
        return bool(has_new_output) or again.run.status != run.status

    if missing := _missing_file(run):
        if missing not in change.files:
            supplied = remedy([missing], lambda again: _missing_file(again.run) != missing)
            yield supplied
            # The open was seen, so the hint stands even if the file cannot be supplied.
            yield Remedy(supplied.hint, lambda _: True)
        return
    if run.exceeded is Verdict.OLE:
        return
    # In C a failed open is silent, and on its author's machine the file may really be there.
    suspects = _named_files(source_of(solution, change)) if run.read_input is False else []
    if not run.stdout.strip() and not run.status:
        suspects += run.written_files
    untried = [path for path in dict.fromkeys(suspects) if path not in change.files]
    untried = untried[:_MOST_TRIED]
    # With both streams sent to files, supplying either alone may change nothing that we see.
    for paths in chain(combinations(untried, 1), combinations(untried, 2)):
        yield remedy(paths, behaves_otherwise)


def _missing_file(run: Run) -> str | None:
    """The file that the program died for want of."""
    if not run.status or not (missing := _MISSING.search(run.stderr)):
        return None
    path = missing[str(missing.lastgroup)]
    path = _unescaped(path) if missing["python"] else path
    return path if _PATH.fullmatch(path) else None


def _named_files(source: Source) -> list[str]:
    code = re.sub(r"(?m)^\s*#\s*include.*", "", source.code(keep_strings=True))
    paths = (
        _unescaped(literal[1:-1])
        for literal in source.strings()
        if _WITH_EXTENSION.search(literal[1:-1]) or re.search(_OPENING + re.escape(literal), code)
    )
    return [path for path in paths if _PATH.fullmatch(path) and not path.startswith("/dev/")]


def _supplying(path: str, solution: Solution, change: Change) -> Change | None:
    if solution.can_supply(path):
        return replace(change, files=(*change.files, path))
    stand_in = f"supplied-{len(change.files)}.txt"
    source = source_of(solution, change)
    text = source.text
    for literal in source.strings():
        if path in (literal[1:-1], _unescaped(literal[1:-1])):
            text = text.replace(literal, f'"{stand_in}"')
    if text == source.text:
        return None
    return replace(change, text=text, files=(*change.files, stand_in))


def _unescaped(spelling: str) -> str:
    return spelling.replace("\\\\", "\\")
