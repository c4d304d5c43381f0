"""The third oracle, beside a problem's rules and a folder of test pairs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from gridwalk.judging.against.inputs import Inputs
from gridwalk.judging.against.samples import checked, sample_of
from gridwalk.judging.oracles import Note, Oracle
from gridwalk.judging.testcase import Test


class ByProgram(Oracle):
    """There is no suite, so its tests are the samples and what a search has chosen."""

    def __init__(self, inputs: Inputs, tests: Sequence[Test], *, is_searched: bool) -> None:
        """`is_searched`: the program has passed a whole search, so none need follow."""
        self.inputs, self._chosen = inputs, tests
        self.maker = None if is_searched else inputs

    def _tests(self) -> Sequence[Test]:
        return self._chosen

    def read_input(self, name: str, chunks: Iterable[bytes], note: Note) -> Test:
        (sample,) = checked([sample_of(name, b"".join(chunks))], self.inputs.right)
        return self.inputs.test(*sample)

    def read_files(self, folder: Path, inputs: Sequence[Path], note: Note) -> list[Test]:
        return [self.read_input(path.name, [path.read_bytes()], note) for path in inputs]
