"""Print the answer to an input."""

from __future__ import annotations

import sys

from gridwalk.cli import streams
from gridwalk.kit import solving
from gridwalk.kit.loading import registry
from gridwalk.kit.reading.streaming import StreamingReader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace

# Output is held back this far into the input, so that a small bad input prints nothing.
_HELD = 1 << 20
_BATCH = 1 << 15


def run(arguments: Namespace) -> int:
    return solve(arguments.problem, arguments.file, arguments.lang)


def solve(problem: str, path: str, language: str | None) -> int:
    name = registry.resolve(problem)
    reader = StreamingReader(
        streams.chunks(path, language), note=lambda text: streams.note(text, language)
    )
    held: list[bytes] = []
    size = 0
    for piece in solving.output(name, reader):
        held.append(piece)
        size += len(piece)
        if size > _BATCH and reader.offset > _HELD:
            sys.stdout.buffer.write(b"".join(held))
            held, size = [], 0
    sys.stdout.buffer.write(b"".join(held))
    return 0
