"""The Python that a browser gets: gridwalk, what it imports there, and a teacher's problems."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

import gridwalk
from gridwalk.judging.stored import SHIPPED, stored_tests
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.problem.pairs import Pairs, pair_files
from gridwalk.programs.projects import project_at
from gridwalk.site.building.tools import in_pyodide
from gridwalk.site.engine.problems import FOLDERS

DEPENDENCIES = (
    *("beautifulsoup4", "jinja2", "markdown-it-py", "markupsafe", "mdurl", "platformdirs"),
    *("rich", "soupsieve", "typing-extensions"),
)
_OURS = Path(gridwalk.__file__).parent
_SUFFIXES = (".py", ".md", ".json", ".in", ".mo", ".jinja", ".css", ".js")
_UNUSED = ("cli", "site/building", "reports/web/site", "teaching/grading", "teaching/export")

File = tuple[str, bytes]


class Archives(NamedTuple):
    """Their members are not compressed, since compressing the whole does better."""

    library: bytes
    """Python's standard library."""
    packages: bytes


def archives(folders: Sequence[AnyProblem]) -> Archives:
    files = [*_our_files(), *_dependencies()]
    for problem in folders:
        files += [(f"{FOLDERS}/{problem.name}/{name}", data) for name, data in _needed(problem)]
    with TemporaryDirectory() as scratch:
        root = Path(scratch, "packages")
        for name, data in files:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        in_pyodide(root.parent, Path(__file__).with_name("precompile.py"))
        return Archives(Path(scratch, "library.zip").read_bytes(), _zipped(root))


def _our_files() -> Iterator[File]:
    for path in _OURS.rglob("*"):
        inner = path.relative_to(_OURS)
        is_unused = any(map(inner.is_relative_to, _UNUSED)) or inner.match("problems/*/solution.py")
        if path.suffix in _SUFFIXES and not is_unused:
            yield f"gridwalk/{inner.as_posix()}", path.read_bytes()


def _dependencies() -> Iterator[File]:
    for name in DEPENDENCIES:
        for path in distribution(name).files or ():
            if path.suffix == ".py" and ".." not in path.parts:
                yield path.as_posix(), path.read_binary()


def _needed(problem: AnyProblem) -> Iterator[File]:
    """Anyone can read a site's files, so solution.py and whatever else is there stay behind."""
    if isinstance(problem, Pairs):
        folder, paths = problem.path, pair_files(problem.path)
    else:
        assert problem.folder
        folder = problem.folder.path
        paths = list(folder.glob("tests/*.in"))
        used = project_at(folder / "problem.py").files
        yield from ((str(path), data) for path, data in used)
        tests = stored_tests(problem.with_rules())
        entries = [test.entry._replace(answer=test.answer)._asdict() for test in tests]
        yield SHIPPED, json.dumps({"tests": entries}).encode()
    for path in filter(Path.is_file, [*paths, folder / "text.md"]):
        yield path.relative_to(folder).as_posix(), path.read_bytes()


def _zipped(root: Path) -> bytes:
    """It has no dates, so the same files always make the same archive."""
    with ZipFile(made := BytesIO(), "w") as archive:
        for path in sorted(filter(Path.is_file, root.rglob("*"))):
            entry = ZipInfo(path.relative_to(root).as_posix())
            archive.writestr(entry, path.read_bytes())
    return made.getvalue()
