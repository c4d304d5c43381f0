"""The answer to an input: from the kernel where there is one, else from the rules."""

from __future__ import annotations

from gridwalk.kit.loading import registry
from gridwalk.kit.reading.streaming import StreamingReader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from gridwalk.kit.problem.definition import RuledProblem
    from gridwalk.kit.reading.reader import Reader
    from gridwalk.kit.rules.steps import Step


def steps(problem: RuledProblem, reader: Reader) -> Iterator[Step[Any]]:
    yield from problem.run(problem.read(reader))
    reader.finish()


def output_by_rules(problem: RuledProblem, reader: Reader) -> Iterator[bytes]:
    from gridwalk.kit.rules.simulation import printed_lines

    for line in printed_lines(problem.rules(problem.read(reader))):
        yield f"{line}\n".encode()
    reader.finish()


def output(name: str, reader: Reader) -> Iterator[bytes]:
    """The answer, piece by piece. It holds only if the last piece comes without an error."""
    kernel = registry.kernel(name)
    return kernel(reader) if kernel else output_by_rules(registry.load(name).with_rules(), reader)


def answer(problem: RuledProblem, text: str) -> str:
    """The answer to an input that must lie within the problem's limits."""
    reader = StreamingReader([text.encode()], within_limits=True)
    kernel = _kernel_of(problem)
    return b"".join(kernel(reader) if kernel else output_by_rules(problem, reader)).decode()


_kernels: dict[RuledProblem, Callable[[Reader], Iterator[bytes]] | None] = {}


def _kernel_of(problem: RuledProblem) -> Callable[[Reader], Iterator[bytes]] | None:
    if problem not in _kernels:
        _kernels[problem] = registry.kernel(problem.name) if registry.is_ours(problem) else None
    return _kernels[problem]
