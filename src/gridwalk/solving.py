"""The answer to an input: from the kernel where there is one, else from the rules."""

from __future__ import annotations

from gridwalk import registry
from gridwalk.reading.streaming import StreamingReader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from gridwalk.problem.definition import AnyProblem
    from gridwalk.problem.rules import Step
    from gridwalk.reading.reader import Reader


def steps(problem: AnyProblem, reader: Reader) -> Iterator[Step[Any]]:
    yield from problem.run(problem.read(reader))
    reader.finish()


def output_by_rules(problem: AnyProblem, reader: Reader) -> Iterator[bytes]:
    for step in steps(problem, reader):
        if step.output is not None:
            yield f"{step.output}\n".encode()


def output(name: str, reader: Reader) -> Iterator[bytes]:
    """The answer, piece by piece. It holds only if the last piece comes without an error."""
    kernel = registry.kernel(name)
    return kernel(reader) if kernel else output_by_rules(registry.load(name), reader)


def answer(problem: AnyProblem, text: str) -> str:
    """The answer to an input that must lie within the problem's limits."""
    reader = StreamingReader([text.encode()], within_limits=True)
    kernel = registry.kernel(problem.name)
    return b"".join(kernel(reader) if kernel else output_by_rules(problem, reader)).decode()
