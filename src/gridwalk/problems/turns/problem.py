"""A walker that turns at given times."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import Any

from gridwalk.authoring import LEFT, RIGHT, Case, Heading, Mistake, Walker

from . import cases
from .format import FORMAT
from .picture import AXES, TurnsPicture

# Near here 32-bit coordinates overflow, and others do not.
RISK_OF_OVERFLOW = 2**30


class Turns(Walker):
    format = FORMAT
    phases = ("walk", "turn")
    one_step_a_turn = True
    legend = TurnsPicture
    common_mistakes = ("turns-one-way",)
    generate = staticmethod(cases.generate)
    tests = staticmethod(cases.tests)

    time: int
    x: int
    y: int
    heading: Heading

    def start(self) -> None:
        self.time, self.x, self.y, self.heading = 0, 0, 0, self.first_heading(Heading.EAST)
        self.note("starts", axis=AXES[self.heading])

    def turns(self) -> tuple[int, Iterable[Any]]:
        """The last leg ends at second T, with no turn."""
        return self.case.N + 1, chain(self.case.turns, [None])

    def walk(self) -> None:
        until = self.command.t if self.command else self.case.T
        (dx, dy), length = self.heading.vector, until - self.time
        self.time, self.x, self.y = until, self.x + dx * length, self.y + dy * length
        self.note(
            "walks" if length else "stays",
            length=length,
            axis=AXES[self.heading],
            x=self.x,
            y=self.y,
        )

    def turn(self) -> None:
        if self.command:
            self.heading = self.turned(self.heading, LEFT if self.command.side == "left" else RIGHT)
            self.note(f"turns-{self.command.side}", axis=AXES[self.heading])

    def situations(self, phase: str) -> dict[str, bool]:
        if phase != "answer":
            return {}
        times = [turn.t for turn in self.case.turns]
        return {
            "no-turns": not times,
            "turns": bool(times),
            "second-turn": len(times) > 1,
            "turns-at-start": 0 in times,
            "turns-at-end": self.case.T in times,
            "last-leg": self.case.T not in times,
        }

    def answer(self) -> str:
        return f"{self.x} {self.y}"

    @classmethod
    def cut_short(cls, case: Case, turns: int) -> Case:
        if not 0 < turns <= case.N:
            return case if turns else case.replace(turns=())
        return case.replace(T=case.turns[turns - 1].t, turns=case.turns[:turns])

    @classmethod
    def simpler(cls, case: Case) -> Iterable[Case]:
        """The same turns, a second apart."""
        for first, last_leg in ((0, 1), (1, 1), (1, 0), (2, 3)):
            paced = [(first + index, side) for index, (_, side) in enumerate(case.turns)]
            yield cases.walk(first + case.N - 1 + last_leg, paced)


class NoFinalLeg(Mistake, Turns):
    def walk(self) -> None:
        if self.command:
            super().walk()


class Mirrored(Mistake, Turns):
    def turned(self, heading: Heading, quarters: int) -> Heading:
        return super().turned(heading, -quarters)


class StartsNorth(Mistake, Turns):
    def first_heading(self, heading: Heading) -> Heading:
        return Heading.NORTH


class TimesAsDurations(Mistake, Turns):
    walked = 0

    def walk(self) -> None:
        if self.command:
            self.time, self.walked = 0, self.walked + self.command.t
            if self.walked >= RISK_OF_OVERFLOW:
                self.undefined()
        elif self.choose("last leg from", ["last time", "sum of times"]) == "sum of times":
            if self.walked > self.case.T:  # programs walk backwards here, or not at all
                self.undefined()
            self.time = self.walked
        super().walk()


class TurnsBeforeWalking(Mistake, Turns):
    phases = ("turn", "walk")


class PrintsYX(Mistake, Turns):
    def answer(self) -> str:
        return f"{self.y} {self.x}"
