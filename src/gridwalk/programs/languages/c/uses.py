"""The headers that a program includes, and the sources that define what it lacks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from gridwalk.programs.languages.c.kinds import C_SOURCES, CPP_SOURCES, HEADERS
from gridwalk.programs.languages.c.symbols import has_main, symbols
from gridwalk.programs.languages.shared.files import Files, folded, reached, way_between
from gridwalk.programs.source import Source

_INCLUDE = re.compile(r'^([ \t]*#[ \t]*include[ \t]*)(?:"([^"\n]+)"|<([^>\n]+)>)', re.M)
_HEADER_FOLDERS = ("include", "../include", "inc", "../inc", "headers", "../headers")
_SOURCE_FOLDERS = (".", "src", "../src", "lib", "../lib")
_ANY = (*C_SOURCES, *CPP_SOURCES, *HEADERS)


def helpers(main: PurePosixPath, files: Files) -> list[PurePosixPath]:
    found = [main]
    while True:
        found = reached(found, lambda path: included(path, main, files))
        if (source := next(_needed(found, files), None)) is None:
            return found[1:]
        found.append(source)


def included(path: PurePosixPath, main: PurePosixPath, files: Files) -> Iterator[PurePosixPath]:
    code = Source(text=files.text(path)).code(keep_strings=True)
    return filter(None, (_target(each, path, main, files) for each in _INCLUDE.finditer(code)))


def with_exact_includes(path: PurePosixPath, text: str, main: PurePosixPath, files: Files) -> str:
    """The compiler then needs no search path, and the system's rules for case do not matter."""

    def exact(include: re.Match[str]) -> str:
        target = _target(include, path, main, files)
        return f'{include[1]}"{way_between(path, target)}"' if target else include[0]

    return _INCLUDE.sub(exact, text)


def _target(
    include: re.Match[str], path: PurePosixPath, main: PurePosixPath, files: Files
) -> PurePosixPath | None:
    _, quoted, bracketed = include.groups()
    if bracketed == "bits/stdc++.h":
        return None
    places = [(path.parent, "."), (main.parent, ".")] if quoted else []
    places += [(main.parent, way) for way in (*_HEADER_FOLDERS, *(["src"] if quoted else []))]
    for folder, way in places:
        if way != "." and files.find(folder, f"{way}/stdio.h", HEADERS):
            continue  # these are the compiler's own, as for a program in C:\MinGW\bin
        found = files.find(folder, f"{way}/{quoted or bracketed}", _ANY, any_case=True)
        if found and found != main:
            return (
                found
                if found.suffix.lower() in HEADERS or not has_main(files.text(found))
                else None
            )
    return None


def _needed(found: list[PurePosixPath], files: Files) -> Iterator[PurePosixPath]:
    """A source with the name of a header comes first, since an old draft may define the same."""
    main, known = found[0], [symbols(files.text(path)) for path in found]
    is_c = main.suffix.lower() in C_SOURCES
    lacking = {name for each in known for name in each.declared | (each.called if is_c else set())}
    lacking -= {name for each in known for name in each.defined}
    if not lacking and len(found) == 1:
        return
    ways = (files.follow(main.parent, way, any_case=True) for way in _SOURCE_FOLDERS)
    folders = dict.fromkeys([*(path.parent for path in found), *filter(None, ways)])
    others = [
        path
        for folder in folders
        for path in files.inside(folder, C_SOURCES if is_c else C_SOURCES + CPP_SOURCES)
        if path not in found and not has_main(files.text(path))
    ]
    stems = {folded(path.stem) for path in found}
    for path in sorted(others, key=lambda path: folded(path.stem) not in stems):
        own_headers = (
            each for each in included(path, main, files) if folded(each.stem) == folded(path.stem)
        )
        if symbols(files.text(path)).exported & lacking or any(h in found for h in own_headers):
            yield path
