"""Run shrinking passes to a fixed point, then look further afield."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain, count, islice, zip_longest
from typing import Any

from gridwalk.debugging.text_passes import TEXT_PASSES
from gridwalk.judging.oracles import InputMaker
from gridwalk.judging.suite import Test
from gridwalk.kit.problem.shrinking import Shrinker
from gridwalk.kit.reading.errors import InputError
from gridwalk.kit.rules.rng import Rng

_SAMPLES = 600
_PATIENCE = 400  # so many samples with nothing new mean that the short inputs have run out
_BLIND_TRIES = 160
_GUESSES, _LONGEST_START = 600, 3  # times the length to beat
_LONGEST_EXPLORED = 120
_LONGEST_POLISHED = 1000


class Reduction(Shrinker[Any]):
    """`fails` runs the program. `may_fail` is a free guess at it, once a mistake is named.

    Where runs are slow, `least_gain` is the share of the input that a candidate must save.
    """

    def __init__(
        self,
        maker: InputMaker,
        test: Test,
        fails: Callable[[Test], bool],
        may_fail: Callable[[Any, Test], bool] | None = None,
        least_gain: float = 0,
    ) -> None:
        self.test = test
        self.best = test.case
        self._maker = maker
        self._fails = fails
        self._may_fail = may_fail
        self._least_gain = least_gain
        self._refused: set[int] = set()
        self._polishing = False

    def run(self, seed: int) -> None:
        self._settle()
        while self._explore(Rng(f"explore {seed} {self.test.input}")):
            self._settle()
        # Lower values come last, since zeros hide a failure from the cuts above.
        self._polishing = len(self.text) <= _LONGEST_POLISHED and not self._least_gain
        self._settle()

    def attempt(self, candidate: Any) -> bool:
        if candidate is None or not self._is_smaller(text := str(candidate)):
            return False
        if hash(text) in self._refused:
            return False
        self._refused.add(hash(text))
        if isinstance(candidate, str):
            try:
                candidate, text = self._maker.parse(text)
            except InputError:
                return False
        test = self._maker.test("shrunk", text)
        if not (self._is_smaller(text) and test.is_valid()):
            return False
        if (self._may_fail and not self._may_fail(candidate, test)) or not self._fails(test):
            return False
        self.best, self.test = candidate, test
        return True

    @property
    def text(self) -> str:
        return self.test.input

    def _is_smaller(self, text: str) -> bool:
        if len(text) == len(self.text):
            return self._polishing and text < self.text
        return len(text) < len(self.text) * (1 - self._least_gain)

    def _settle(self) -> None:
        before = None
        while before is not self.test:
            before = self.test
            for shrink in self._maker.passes or TEXT_PASSES:
                shrink(self)
            if len(self.text) > max(_LONGEST_POLISHED, 0.98 * len(before.input)):
                return  # a long input can be nibbled at for ever

    def _explore(self, rng: Rng) -> bool:
        """Passes stop at a local minimum. A smaller failure may look nothing like it."""
        if len(self.text) > _LONGEST_EXPLORED or self._maker.answer_seconds:
            return False
        if self._may_fail:
            return any(map(self.attempt, self._fresh_starts(self._may_fail, rng)))
        return any(map(self.attempt, islice(self._neighbours_in_size(rng), _BLIND_TRIES)))

    def _fresh_starts(self, may_fail: Callable[[Any, Test], bool], rng: Rng) -> Iterator[Any]:
        """Other inputs that the guide says fail, each shrunk by the guide alone, with no runs."""
        length, guesses = len(self.text), count()

        def guess(case: Any, test: Test) -> bool:
            return next(guesses) < _GUESSES and may_fail(case, test)

        while next(guesses) < _GUESSES:
            case = self._maker.generate(rng, rng.integer(1, length))
            test = self._maker.test("random", str(case))
            if len(test.input) <= _LONGEST_START * length and may_fail(case, test):
                other = Reduction(self._maker, test, lambda test: True, guess)
                other._settle()
                yield other.best

    def _neighbours_in_size(self, rng: Rng) -> Iterator[Any]:
        """Shorter random inputs: by turns a fifth shorter, and only just.

        Those with the most varied answers come first, as they fail most often.
        """
        length = largest = len(self.text)
        shorter, last_new = {}, 0
        for sample in range(_SAMPLES):
            if sample - last_new > _PATIENCE:
                break
            size = rng.integer(1, largest)
            text = str(case := self._maker.generate(rng, size))
            if len(text) < length and text not in shorter:
                shorter[text], last_new = case, sample
            elif len(text) > 3 * length:
                largest = max(2, largest - 1, size // 2)

        def promise(text: str) -> tuple[int, int]:
            printed = self._maker.test("random", text).answer
            return -len(set(printed.split())), -len(text)

        ranked = sorted(shorter, key=promise)
        well_under = [text for text in ranked if len(text) * 1.25 < length]
        for text in dict.fromkeys(chain.from_iterable(zip_longest(well_under, ranked))):
            if text is not None:
                yield shorter[text]
