"""Problems that ask for the best over all choices."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from math import inf
from typing import Any, ClassVar

from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.steps import Event

Play = tuple[Any, ...]
"""The move of each turn."""


class TooWideError(Exception):
    """A search has tried more moves than its survey can afford."""


class Search(Simulation):
    """Each turn's command is one of `moves()`. The run is a shortest play with the best `score()`.

    `answer` is asked at the end of that play, or at the start if no play has a score.
    """

    most_moves = 1
    first_is_best: ClassVar[bool] = False
    """The first play with a score is the best, as when the fewest moves are asked for."""

    _moves_tried = 0
    _most_moves_tried = inf
    _events_tried: list[Event] | None = None
    """A survey puts a list here, to get the events of every play that is tried."""

    def moves(self) -> Iterable[Any]:
        """What may be chosen in the present state."""
        raise NotImplementedError

    def score(self) -> int | None:
        """How good it is to end in the present state. None if the play cannot end here."""
        raise NotImplementedError

    def memory(self) -> Hashable:
        """States that are equal in this are searched from only once."""
        state: Hashable = self._snapshot()
        return state

    def turns(self) -> tuple[int, Iterable[Any]]:
        at_start, was_watched, start = self._events, self.is_watched, self._saved()
        self.is_watched = self._events_tried is not None
        self._events = [] if self._events_tried is None else self._events_tried
        play = self._best_play(start)
        self._restore(start, 0)
        self._events: list[Event] = at_start
        self.is_watched = was_watched
        return len(play), play

    def _best_play(self, start: dict[str, Any]) -> Play:
        best: Play = ()
        best_score = self.score()
        for play in filter(None, self._plays(start, self.most_moves)):
            score = self.score()
            if score is not None and (best_score is None or score > best_score):
                best, best_score = play, score
                if self.first_is_best:
                    break
        return best

    def _plays(self, start: dict[str, Any], most_moves: float) -> Iterator[Play | None]:
        """Take on each state, breadth first. Yield the play after a move, and None inside one."""
        seen = {self.memory()}
        frontier: list[tuple[dict[str, Any], Play]] = [(start, ())]
        for state, play in frontier:
            self._restore(state, len(play))
            for move in list(self.moves()):
                self.command = move
                yield from self._try(state, len(play) + 1)
                yield (*play, move)
                may_go_on = not self._is_over and self.now < most_moves
                if may_go_on and (memory := self.memory()) not in seen:
                    seen.add(memory)
                    frontier.append((self._saved(), (*play, move)))

    def _try(self, state: dict[str, Any], turn: int) -> Iterator[None]:
        self._restore(state, turn)
        self._moves_tried += 1
        if self._moves_tried > self._most_moves_tried:
            raise TooWideError
        for index, name in enumerate(self.phases):
            if self._is_over:
                return
            if index:
                yield None
            getattr(self, name)()

    def _saved(self) -> dict[str, Any]:
        return {name: _copied(getattr(self, name)) for name in self.State._fields}

    def _restore(self, state: dict[str, Any], turn: int) -> None:
        vars(self).update({name: _copied(value) for name, value in state.items()})
        self.now, self._is_over = turn, False


def reachable_moves(search: Search) -> Iterator[tuple[Any, Any, tuple[Event, ...]]]:
    """For each phase of every move: the state before the move, the state now, and its events."""
    search.start()
    search.is_watched, search._events = True, []
    states: dict[Play, Any] = {(): search._snapshot()}
    phases = []
    # A program that looks for the fewest moves may go on past the limit, and check it at the end.
    for play in search._plays(search._saved(), inf if search.first_is_best else search.most_moves):
        phases.append((search._snapshot(), tuple(search._events)))
        if play is not None:
            states[play] = phases[-1][0]
            yield from ((states[play[:-1]], *each) for each in phases)
            phases, search._events = [], []


def _copied(value: Any) -> Any:
    return value.copy() if hasattr(value, "copy") else value
