"""The files that declare the classes that a program names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from gridwalk.programs.languages.shared.files import Files, reached
from gridwalk.programs.source import Source

_TYPE = r"(?:class|interface|enum|record)\s+([\w$]+)"
_QUALIFIER = re.compile(r"(?<![\w.])[a-z_]\w*(?:\.[a-z_]\w*)*(?=\.[^a-z_])")


class Unit(NamedTuple):
    package: str
    public: str | None
    types: frozenset[str]
    """Those that it declares at the top level."""
    wanted: frozenset[str]
    """Every word that could be a class from another file."""
    packages: frozenset[str]
    """Every name that could be another package."""
    has_main: bool


@lru_cache(maxsize=1024)  # each program in a folder looks at all its neighbours
def unit(text: str) -> Unit:
    source = Source(text=text)
    code, outer = source.code(keep_strings=False), source.outermost()
    package = re.search(r"\bpackage\s+([\w.]+)", outer)
    public = re.search(rf"\bpublic\s+(?:[\w-]+\s+)*?{_TYPE}", outer)
    known = re.findall(rf"\b{_TYPE}", code) + re.findall(r"\bimport\s+javax?\.[\w.]+\.(\w+)", outer)
    return Unit(
        package[1] if package else "",
        public[1] if public else None,
        frozenset(re.findall(rf"\b{_TYPE}", outer)),
        frozenset(re.findall(r"[\w$]+", code)).difference(known),
        frozenset(_QUALIFIER.findall(code)),
        bool(re.search(r"\bvoid\s+main\s*\(", code)),
    )


def helpers(main: PurePosixPath, files: Files) -> list[PurePosixPath]:
    own = unit(files.text(main))
    roots = dict.fromkeys([main.parent, *main.parents[: own.package.count(".") + 2]])
    roots = roots if own.package else {main.parent: None}
    declared = {(own.package, name) for name in own.types}

    def named(path: PurePosixPath) -> Iterator[PurePosixPath]:
        user = unit(files.text(path))
        packages = sorted({user.package, *user.packages})
        ways = (files.follow(root, name.replace(".", "/")) for root in roots for name in packages)
        folders = dict.fromkeys([path.parent, main.parent, *filter(None, ways)])
        others = [each for folder in folders for each in files.inside(folder, (".java",))]
        # As for javac, a file that is named for the class comes first.
        for other in sorted(others, key=lambda each: each.stem not in user.wanted):
            offer = unit(files.text(other))
            names = {(offer.package, name) for name in offer.types}
            is_named = offer.package in packages and offer.types & user.wanted
            if is_named and not offer.has_main and declared.isdisjoint(names):
                declared.update(names)
                yield other

    return reached([main], named)[1:]
