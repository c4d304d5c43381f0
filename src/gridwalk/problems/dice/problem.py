"""A die that trades numbers with a board."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from gridwalk.authoring import (
    Board,
    Case,
    Cell,
    Die,
    Event,
    Heading,
    Legend,
    Mistake,
    Step,
    Walker,
)

from .format import FORMAT

HEADINGS = {1: Heading.EAST, 2: Heading.WEST, 3: Heading.NORTH, 4: Heading.SOUTH}
LONGEST_STORY = 5


class Dice(Walker):
    format = FORMAT
    phases = ("roll", "trade", "report")
    one_step_a_turn = True
    legend = Legend("board")
    common_mistakes = (
        "start-swapped",
        "bounds-swapped",
        "north-south-swapped",
        "east-west-swapped",
        "wrong-roll",
    )

    cell: Cell
    die: Die
    board: Board

    def start(self) -> None:
        self.board, self.die = self.case.board, Die()
        self.cell = self.first_cell(self.case.cell, self.board)
        self.has_rolled = False
        self.note("starts", self.cell)

    def roll(self) -> None:
        self.way = self.meant(HEADINGS[self.command])
        self.has_rolled = self.is_inside(self.way.step(self.cell), self.board)
        if self.has_rolled:
            self.cell, self.die = self.way.step(self.cell), self.rolled(self.die, self.way)
            self.note(f"rolls-{self.way}")
        else:
            self.note("ignores", blocked=self.way)

    def trade(self) -> None:
        if self.has_rolled and self.board[self.cell]:
            self.pick_up()
        elif self.has_rolled:
            self.stamp(self.die.bottom.value)

    def pick_up(self) -> None:
        value = self.board[self.cell]
        self.die, self.board = self.die.with_bottom(value), self.board.with_cell(self.cell, 0)
        self.note("picks-up", value=value)

    def stamp(self, value: int) -> None:
        self.board = self.board.with_cell(self.cell, value)
        self.note("stamps" if value else "trades-nothing", value=value)

    def report(self) -> None:
        if self.has_rolled:
            self.print(self.shown())

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            row, column = self.case.cell
            return {"oblong": self.case.N != self.case.M, "off-diagonal": row != column}
        if phase != "trade" or not self.has_rolled:
            return {}
        value, first = self.board[self.cell], self.case.board[self.cell]
        return {
            "emptied-cell-again": bool(first) and value != first,
            "overwrites-face": bool(value and self.die.bottom.value),
        }

    def shown(self) -> int:
        return self.die.top.value

    @classmethod
    def origin(cls, steps: Sequence[Step[Any]]) -> Sequence[Event]:
        """Follow the printed value back, from face to cell to face."""
        if steps[-1].output is None:
            return [Event("no-output", (), {})]
        label, value = steps[-1].state.die.top
        story: list[Event] = []
        cell: Cell | None = None  # where the value lies, when it is not on the face `label`
        for number in range(len(steps) - 1, 0, -1):
            state, events = steps[number].state, {event.name for event in steps[number].events}
            if cell is None and state.die.bottom.label == label and "picks-up" in events:
                cell, gaps = state.cell, {"value": value, "step": number}
                story.append(Event("came-from" if story else "left-cell", (state.cell,), gaps))
            elif cell == state.cell and "stamps" in events:
                cell, label = None, state.die.bottom.label
                story.append(Event("stamped-there", (), {"step": number}))
        return story[:LONGEST_STORY] or [Event("never-written", (), {})]

    @classmethod
    def simpler(cls, case: Case) -> Iterable[Case]:
        """Only the commands that are obeyed; one row and the moves along it; or one column."""
        board, (row, column) = case.board, case.cell
        steps = list(cls(case).run())[1:]
        yield case.replace(commands=[c for c, step in zip(case.commands, steps) if step.output])
        across = [code for code in case.commands if HEADINGS[code].vector[0]]
        down = [code for code in case.commands if HEADINGS[code].vector[1]]
        yield case.replace(board=Board([board.row(row)]), cell=(0, column), commands=across)
        yield case.replace(
            board=Board([r[column]] for r in board.rows), cell=(row, 0), commands=down
        )


class RollsOnIgnored(Mistake, Dice):
    def roll(self) -> None:
        super().roll()
        if not self.has_rolled:
            self.die = self.rolled(self.die, self.way)


class PrintsOnIgnored(Mistake, Dice):
    def report(self) -> None:
        self.print(self.shown())


class TradesOnIgnored(Mistake, Dice):
    def trade(self) -> None:
        has_rolled, self.has_rolled = self.has_rolled, True
        super().trade()
        self.has_rolled = has_rolled


class PrintsFaceLabel(Mistake, Dice):
    def shown(self) -> int:
        return self.die.top.label


class PrintsBottom(Mistake, Dice):
    def shown(self) -> int:
        return self.die.bottom.value


class CellNotCleared(Mistake, Dice):
    def pick_up(self) -> None:
        self.die = self.die.with_bottom(self.board[self.cell])


class DieCleared(Mistake, Dice):
    def stamp(self, value: int) -> None:
        super().stamp(value)
        self.die = self.die.with_bottom(0)


class CopiesTop(Mistake, Dice):
    def stamp(self, value: int) -> None:
        super().stamp(self.die.top.value)
