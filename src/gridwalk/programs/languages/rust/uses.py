"""The files of a crate's modules."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from gridwalk.programs.languages.shared.files import Files, reached
from gridwalk.programs.source import Source

_SUFFIXES = (".rs",)
_MARK = re.compile(
    r'(?:#\[path\s*=\s*"(?P<path>[^"]+)"\][^;{]*?)?\bmod\s+(?:r#)?(?P<name>\w+)\s*(?P<end>[;{])'
    r'|\binclude!\s*\(\s*"(?P<included>[^"]+)"'
    r"""|"(?:\\.|[^"\\])*"|'\\?.'|[{}]"""
)


def helpers(main: PurePosixPath, files: Files) -> list[PurePosixPath]:
    def modules(path: PurePosixPath) -> Iterator[PurePosixPath | None]:
        inside = ["." if path == main or path.name == "mod.rs" else path.stem]
        for mark in _MARK.finditer(Source(text=files.text(path)).code(keep_strings=True)):
            if way := mark["path"] or mark["included"]:
                yield files.find(path.parent, way, _SUFFIXES)
            elif mark["end"] == ";":
                for way in (f"{mark['name']}.rs", f"{mark['name']}/mod.rs"):
                    yield files.find(path.parent, "/".join([*inside, way]), _SUFFIXES)
            elif mark[0].endswith("{"):
                inside.append(mark["name"] or ".")
            elif mark[0] == "}":
                inside = inside[:-1] or inside

    return reached([main], modules)[1:]
