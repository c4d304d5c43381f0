"""The rules of `dice` at the speed of reading. Cython compiles this as `_kernel`."""

from __future__ import annotations

import cython
from cython.cimports.gridwalk.problems.words import is_space, load_word, size, u64

from gridwalk.problems.dice.format import BOARD, COMMANDS, FORMAT, HEAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from gridwalk.authoring import Reader


WALL = cython.declare(cython.uchar, 255)

# Values stay on their faces, and only the orientation changes. It is packed as
# east << 6 | north << 3 | bottom, where face f lies opposite face 5 − f.
ROLLED = cython.declare(cython.ushort[2048])  # by orientation, then command


def _fill_rolls() -> None:
    orientation: size
    for orientation in range(512):
        east, north, bottom = orientation >> 6, orientation >> 3 & 7, orientation & 7
        if max(east, north, bottom) < 6:
            ROLLED[4 * orientation + 0] = 5 - bottom << 6 | north << 3 | east
            ROLLED[4 * orientation + 1] = bottom << 6 | north << 3 | 5 - east
            ROLLED[4 * orientation + 2] = east << 6 | 5 - bottom << 3 | north
            ROLLED[4 * orientation + 3] = east << 6 | bottom << 3 | 5 - north


_fill_rolls()


@cython.final
@cython.cclass
class Table:
    cells: bytearray  # with a wall around, so that one test serves all four edges
    stride: size
    at: size
    orientation: size
    faces: u64  # a byte each
    printed: bytearray
    used: size

    def __init__(self, known: dict[str, Any], given: bytearray) -> None:
        height: size = known["N"]
        width: size = known["M"]
        self.stride = width + 1  # one wall serves as a row's east and the next row's west
        self.cells = bytearray(b"\xff") * ((height + 2) * self.stride)
        values: cython.p_const_uchar = given
        cells: cython.p_uchar = self.cells
        row: size
        column: size
        for row in range(height):
            for column in range(width):
                cells[(row + 1) * self.stride + column] = values[row * width + column]
        self.at = (known["cell"][0] + 1) * self.stride + known["cell"][1]
        self.orientation = 2 << 6 | 1 << 3 | 5
        self.printed = bytearray(2)

    def scan(self, buffer: bytes, start: size, wanted: cython.longlong) -> tuple[int, int, int]:
        text: cython.p_const_uchar = buffer
        end: size = len(buffer) - 1
        if len(self.printed) < self.used + end + 4:
            self.printed.extend(bytes(self.used + end + 4 - len(self.printed)))
        stop: size = start
        taken: cython.longlong = 0
        line_breaks: u64 = 0
        while taken < wanted:
            plain: size = count_plain(text + stop, min(wanted - taken, (end - stop) // 2))
            if plain:
                self.obey(text + stop + 1, plain)
            stop += 2 * plain
            taken += plain
            at: size = stop
            breaks: u64 = 0
            while at < end and is_space(text[at]):
                breaks += text[at] == 10
                at += 1
            if (
                taken == wanted
                or at >= end
                or not (49 <= text[at] <= 52 and is_space(text[at + 1]))
            ):
                break
            self.obey_one(text[at])
            stop = at + 1
            taken += 1
            line_breaks += breaks
        return stop, taken, line_breaks

    @cython.cfunc
    @cython.exceptval(check=False)
    def obey(self, commands: cython.p_const_uchar, count: size) -> cython.void:
        """Carry out `count` commands: the digits at every second byte, of which two more follow.

        Each shift is loaded a turn early, since a load can have to wait for the store before it.
        """
        shifts = cython.declare(size[4], [1, -1, -self.stride, self.stride])
        cells: cython.p_uchar = self.cells
        printed: cython.p_uchar = self.printed
        cell: cython.p_uchar = cells + self.at
        out: cython.p_uchar = printed + self.used
        faces: u64 = self.faces
        orientation: size = self.orientation
        command: size = commands[0] - 49
        following: size = commands[2] - 49
        shift: size = shifts[command]
        index: size
        for index in range(count):
            following_shift: size = shifts[following]
            after_that: size = commands[2 * index + 4] - 49
            value: u64 = cell[shift]
            if value != WALL:
                cell += shift
                orientation = ROLLED[4 * orientation + command]
                bottom: size = 8 * (orientation & 7)
                under: u64 = faces >> bottom & 255
                # Half of all cells are empty, so a branch here would often be mispredicted.
                stamped: u64 = under & -cython.cast(cython.longlong, value == 0)
                cell[0] = cython.cast(cython.uchar, stamped)
                faces ^= (under ^ (value | stamped)) << bottom
                out[0] = cython.cast(cython.uchar, 48 + (faces >> 40 - bottom))
                out[1] = 10
                out += 2
            command, following, shift = following, after_that, following_shift
        self.faces, self.orientation = faces, orientation
        self.at, self.used = cell - cells, out - printed

    @cython.cfunc
    @cython.exceptval(check=False)
    def obey_one(self, digit: cython.uchar) -> cython.void:
        padded = cython.declare(cython.uchar[5], [digit, 32, 49, 32, 49])
        self.obey(padded, 1)

    def take_output(self) -> bytes:
        printed: cython.p_char = self.printed
        used, self.used = self.used, 0
        output: bytes = printed[:used]
        return output


@cython.cfunc
@cython.exceptval(check=False)
def count_plain(text: cython.p_const_uchar, most: size) -> size:
    """How many commands stand at `text` with one space before each, taken four at a time."""
    ones: u64 = 0x3120312031203120  # " 1 1 1 1"
    others: u64 = 0xFCFFFCFFFCFFFCFF
    count: size = 0
    while count + 4 <= most and not (load_word(text + 2 * count) - ones) & others:
        count += 4
    return max(count - 2, 0)  # `obey` reads two ahead, and the last may start a longer word


def solve(reader: Reader) -> Iterator[bytes]:
    known: dict[str, Any] = {}
    HEAD.read(reader, known)
    cells = BOARD.read_cells(reader, known)
    if not isinstance(cells, bytearray) or cells.translate(None, bytes(range(10))):
        # Values of several digits are far past the limits, and not worth a second kernel.
        yield from _by_the_rules(reader, known, cells)
    else:
        table: Table = Table(known, cells)
        for _ in reader.leftovers(COMMANDS.noun, known["K"], table.scan):
            yield table.take_output()
            table.obey_one(48 + COMMANDS.read_one(reader, known))
        yield table.take_output()
    reader.finish()


def _by_the_rules(reader: Reader, known: dict[str, Any], cells: Sequence[int]) -> Iterator[bytes]:
    from gridwalk.authoring import Case
    from gridwalk.problems.dice.problem import Dice

    known["board"] = BOARD.board(cells, known)
    COMMANDS.read(reader, known)
    for step in Dice(Case(FORMAT, known)).run():
        if step.output is not None:
            yield f"{step.output}\n".encode()
