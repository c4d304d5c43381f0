"""The format, on its own because the kernel reads through it and must import little."""

from __future__ import annotations

from gridwalk.authoring import Format, Int, Letter, Line, Text, Values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LARGEST, MOST, HUGE = 100_000, 300_000, 10**18
SHIFTS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

_LEAVES = Text(
    "'{letter}', which takes the rabbit off the matrix from ({row}, {column})",
    "({row}, {column})에서 토끼를 행렬 밖으로 보내는 '{letter}'",
)
_STAYS = Text("a move that stays inside", "행렬 안에 머무는 이동")


def _follow_the_rabbit(known: dict[str, Any], letter: str) -> tuple[Text, Text] | None:
    (row, column), (down, across) = known.get("rabbit", (0, 0)), SHIFTS[letter]
    if not (0 <= row + down < known["N"] and 0 <= column + across < known["N"]):
        return _LEAVES.format(letter=letter, row=row, column=column), _STAYS
    known["rabbit"] = (row + down, column + across)
    return None


HEAD = Line(N=Int(2, LARGEST, relaxed=(1, HUGE)), K=Int(1, MOST, relaxed=(0, HUGE)))
MOVES = Values("moves", "K", Letter("UDLR"), noun=Text("move", "이동"), check=_follow_the_rabbit)
FORMAT = Format(HEAD, MOVES, turns="moves")
