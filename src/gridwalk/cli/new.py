"""Write a starter, and the examples beside it."""

from __future__ import annotations

import os
from argparse import Namespace
from pathlib import Path

from gridwalk.cli import streams
from gridwalk.cli.files import Output
from gridwalk.cli.next_step import suggest
from gridwalk.kit.loading import registry
from gridwalk.teaching.practice.examples import examples
from gridwalk.teaching.practice.starter import starter
from gridwalk.text import UserError, tr

_EXISTS = tr("{path} exists; nothing was written")
_KEPT = tr("{path} exists and holds something else, so example {number} was not written")
_WROTE = tr("wrote {paths}")
_NEXT = tr("To run it on the examples")


def run(arguments: Namespace) -> int:
    problem, path, language = registry.load(arguments.problem), Path(arguments.file), arguments.lang
    files = {path: starter(problem, path, language)}
    if os.path.lexists(path):
        raise UserError(_EXISTS.format(path=path))
    for number, test in enumerate(examples(problem), 1):
        stem = f"{problem.name}-{number}"
        pair = {path.parent / f"{stem}.in": test.input, path.parent / f"{stem}.out": test.answer}
        if clashes := [name for name, text in pair.items() if _holds_other_than(name, text)]:
            streams.note(_KEPT.format(path=clashes[0], number=number), language)
        else:
            files |= {name: text for name, text in pair.items() if not name.exists()}
    _create(files)
    streams.tell(_WROTE.format(paths=", ".join(map(str, files))), language)
    suggest(_NEXT, "run", arguments.problem, arguments.file, language=language)
    return 0


def _holds_other_than(path: Path, text: str) -> bool:
    """An editor or git may have changed the ends of its lines."""
    if not os.path.lexists(path):
        return False
    return not path.is_file() or path.read_bytes().split() != text.encode().split()


def _create(files: dict[Path, str]) -> None:
    """All of them or none."""
    made = []
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            Output(str(path), force=False, add_seal=None).save(text)
            made.append(path)
    except BaseException:
        for path in made:
            path.unlink()
        raise
