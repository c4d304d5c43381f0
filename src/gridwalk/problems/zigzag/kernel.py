"""The rules of `zigzag` at the speed of reading. Cython compiles this as `_kernel`.

With d = row + column, and `lean` = row − column on odd diagonals, column − row on even,
twice a cell's number is

    (d + 1)² + 1 + lean                  up to the longest diagonal,
    2N² + 1 − (2N − 1 − d)² + lean       from it on.

So a stretch of moves needs only the sums of 1, δ and δ² in each half, where δ is d less its
value at the start of the stretch. Those fit 64 bits whatever N is, and Python's integers
do the rest.
"""

from __future__ import annotations

import cython
from cython.cimports.gridwalk.problems.words import i64, is_space, load_word, size, u64
from cython.cimports.gridwalk.problems.zigzag.sums import Sums

from gridwalk.problems.zigzag.format import HEAD, MOVES, SHIFTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from gridwalk.authoring import Reader


STRETCH = cython.declare(size, 1 << 20)  # keeps the sum of δ² under 2^60
LONGEST_DASH = cython.declare(size, 1 << 15)  # keeps each part of a tally within its 20 bits

LONGEST_CAREFUL_DASH = cython.declare(size, 128)

DOWN = cython.declare(i64[256])
ACROSS = cython.declare(i64[256])

# What each block of four moves does, from a start at δ = 0.
LETTERS = cython.declare(cython.uint[256])
SHIFT = cython.declare(i64[256])
LINEAR = cython.declare(i64[256])
TALLY = cython.declare(u64[256])  # Σδ² | (lean + 2) << 20 | (rows + 4) << 40
# The room to the four walls is kept in one word, 16 bits each. See `lanes`.
ROOM_NEEDED = cython.declare(u64[256])
ROOM_GAINED = cython.declare(u64[256])
# Σ max(0, d − N + 1)² over a block, for starts from 4 before the longest diagonal to 4 past it.
CUT_OFF = cython.declare(cython.int[2304])


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def lanes(up: i64, left: i64, down: i64, right: i64) -> u64:
    return cython.cast(u64, up) + (
        cython.cast(u64, left) + (cython.cast(u64, down) + (cython.cast(u64, right) << 16) << 16)
        << 16
    )


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def cut_off(past_middle: i64, block: size) -> i64:
    beyond: i64 = max(past_middle - 4, 0)
    near: i64 = CUT_OFF[256 * (max(past_middle - beyond, -4) + 4) + block]
    return near + beyond * (4 * beyond + 32 + 2 * LINEAR[block])


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def block_index(letters: cython.uint) -> size:
    """Two bits tell U, D, L and R apart, and one multiplication gathers four such pairs."""
    pairs: cython.uint = (letters >> 3 & 0x03030303) | (letters & 0x01010101)
    return cython.cast(cython.uint, pairs * 0x01041040) >> 24


def _fill_tables() -> None:
    for letter, (down, across) in SHIFTS.items():
        for spelling in (ord(letter), ord(letter.lower())):
            DOWN[spelling], ACROSS[spelling] = down, across
    alphabet: cython.p_const_uchar = b"UDLR"
    choice: size
    place: size
    start: i64
    for choice in range(256):
        letters: cython.uint = 0
        for place in range(4):
            letters |= cython.cast(cython.uint, alphabet[choice >> 2 * place & 3]) << 8 * place
        index: size = block_index(letters)
        row: i64 = 0
        column: i64 = 0
        reach = cython.declare(i64[4], [0, 0, 0, 0])
        linear: i64 = 0
        square: i64 = 0
        lean: i64 = 0
        for place in range(4):
            move: cython.uint = letters >> 8 * place & 255
            row, column = row + DOWN[move], column + ACROSS[move]
            linear += row + column
            square += (row + column) * (row + column)
            lean += column - row if place & 1 else row - column
            reach[0], reach[1] = max(reach[0], -row), max(reach[1], -column)
            reach[2], reach[3] = max(reach[2], row), max(reach[3], column)
            for start in range(-4, 5):
                past_middle: i64 = max(start + row + column, 0)
                CUT_OFF[256 * (start + 4) + index] += past_middle * past_middle
        ROOM_NEEDED[index] = lanes(reach[0], reach[1], reach[2], reach[3])
        ROOM_GAINED[index] = lanes(row, column, -row, -column)
        LETTERS[index], SHIFT[index], LINEAR[index] = letters, row + column, linear
        TALLY[index] = square | lean + 2 << 20 | row + 4 << 40


_fill_tables()


@cython.final
@cython.cclass
class Rabbit:
    last: i64  # N − 1: the last row, the last column and the longest diagonal
    row: i64
    column: i64
    twice_sum: int
    # The stretch under way.
    base: i64
    halves = cython.declare(Sums[2])
    lean: i64
    cut: i64  # owed by visits past the middle that were counted with the upper half
    stop: size
    line_breaks: size

    def scan(self, buffer: bytes, start: size, wanted: i64) -> tuple[int, int, int]:
        text: cython.p_const_uchar = buffer
        end: size = len(buffer)
        taken: i64 = 0
        self.stop, self.line_breaks = start, 0
        while True:
            stretch: i64 = self.take_stretch(text, end, min(wanted - taken, STRETCH))
            self.settle()
            taken += stretch
            if stretch < STRETCH:
                return self.stop, taken, self.line_breaks

    @cython.cfunc
    @cython.exceptval(check=False)
    def take_stretch(self, text: cython.p_const_uchar, end: size, wanted: i64) -> i64:
        self.base, self.lean, self.cut = self.row + self.column, 0, 0
        self.halves[0] = self.halves[1] = Sums(0, 0, 0)
        left: i64 = wanted
        while left:
            to_wall: i64 = min(self.row, self.column, self.last - max(self.row, self.column))
            to_middle: i64 = max(
                self.row + self.column - self.last, self.last - self.row - self.column
            )
            clear: i64 = min(to_wall, to_middle, LONGEST_DASH)
            careful: cython.bint = clear < 48
            moves: i64 = min(LONGEST_CAREFUL_DASH if careful else clear, left, end - self.stop)
            taken: i64 = self.dash(text, moves // 8, careful, careful and to_middle < moves)
            if not taken:
                taken = self.tread(text, end, min(left, 32))
            if not taken:
                break
            left -= taken
        return wanted - left

    @cython.cfunc
    @cython.exceptval(check=False)
    def dash(
        self, text: cython.p_const_uchar, words: size, careful: cython.bint, may_cross: cython.bint
    ) -> i64:
        """Take moves eight at a time. Unless `careful`, none can reach a wall or the middle."""
        guards: u64 = 0x8000800080008000  # each stays set while its lane is not negative
        far: i64 = 2 * LONGEST_CAREFUL_DASH
        room: u64 = guards + lanes(
            min(self.row, far),
            min(self.column, far),
            min(self.last - self.row, far),
            min(self.last - self.column, far),
        )
        cut: i64 = 0
        upper_case: u64 = 0xDFDFDFDFDFDFDFDF
        diagonal: i64 = self.row + self.column
        delta: i64 = diagonal - self.base
        linear: i64 = 0
        square: i64 = 0
        tally: u64 = 0
        at: cython.p_const_uchar = text + self.stop
        end: cython.p_const_uchar = at + 8 * words
        while at < end:
            word: u64 = load_word(at) & upper_case
            front: cython.uint = cython.cast(cython.uint, word)
            back: cython.uint = word >> 32
            first: size = block_index(front)
            second: size = block_index(back)
            if LETTERS[first] != front or LETTERS[second] != back:
                break
            middle: i64 = SHIFT[first]
            if careful:
                halfway: u64 = room + ROOM_GAINED[first]
                if ~((room - ROOM_NEEDED[first]) & (halfway - ROOM_NEEDED[second])) & guards:
                    break
                room = halfway + ROOM_GAINED[second]
                if may_cross:
                    past_middle: i64 = self.base + delta - self.last
                    cut += cut_off(past_middle, first) + cut_off(past_middle + middle, second)
            # Σ(δ + a)² over the eight offsets a is δ(8δ + 2Σa) + Σa².
            offsets: i64 = LINEAR[first] + LINEAR[second] + 4 * middle
            linear += 8 * delta + offsets
            square += delta * (8 * delta + 2 * offsets) + middle * (4 * middle + 2 * LINEAR[second])
            delta += middle + SHIFT[second]
            tally += TALLY[first] + TALLY[second]
            at += 8
        moves: i64 = at - text - self.stop
        sums: cython.pointer[Sums] = cython.address(
            self.halves[diagonal > self.last and not may_cross]
        )
        self.cut += cut
        sums.count += moves
        sums.linear += linear
        sums.square += square + cython.cast(i64, tally & 0xFFFFF)
        # The start's own lean cancels over an even number of moves.
        lean: i64 = cython.cast(i64, tally >> 20 & 0xFFFFF) - moves // 2
        self.lean += -lean if diagonal & 1 else lean
        self.row += cython.cast(i64, tally >> 40) - moves
        self.column = self.base + delta - self.row
        self.stop += moves
        return moves

    @cython.cfunc
    @cython.exceptval(check=False)
    def tread(self, text: cython.p_const_uchar, end: size, wanted: i64) -> i64:
        """Take moves one at a time, with any spacing, up to the first that is not sound."""
        row: i64 = self.row
        column: i64 = self.column
        last: u64 = self.last
        base: i64 = self.base
        lean: i64 = 0
        both: Sums = Sums(0, 0, 0)
        lower: Sums = Sums(0, 0, 0)
        line_breaks: size = 0
        at: size = self.stop
        while both.count < wanted and at < end:
            down: i64 = DOWN[text[at]]
            across: i64 = ACROSS[text[at]]
            if not down | across:
                if not is_space(text[at]):
                    break
                line_breaks += text[at] == 10
            elif cython.cast(u64, row + down) > last or cython.cast(u64, column + across) > last:
                break
            else:
                row, column = row + down, column + across
                delta: i64 = row + column - base
                is_lower: i64 = -cython.cast(i64, cython.cast(u64, row + column) > last)
                both.count += 1
                both.linear += delta
                both.square += delta * delta
                lower.count -= is_lower
                lower.linear += delta & is_lower
                lower.square += delta * delta & is_lower
                lean = row - column - lean  # signs alternate, and the latest is plus
            at += 1
        while at > self.stop and is_space(text[at - 1]):
            at -= 1
            line_breaks -= text[at] == 10
        self.halves[0].count += both.count - lower.count
        self.halves[0].linear += both.linear - lower.linear
        self.halves[0].square += both.square - lower.square
        self.halves[1].count += lower.count
        self.halves[1].linear += lower.linear
        self.halves[1].square += lower.square
        self.lean += lean if row + column & 1 else -lean
        self.row, self.column, self.stop = row, column, at
        self.line_breaks += line_breaks
        return both.count

    def settle(self) -> None:
        """Add the finished stretch to the sum, in integers that cannot overflow."""
        upper: Sums = self.halves[0]
        lower: Sums = self.halves[1]
        side: int = self.last + 1
        base: int = self.base
        self.twice_sum += (
            _sum_of_squares(base + 1, upper.count, upper.linear, upper.square)
            + upper.count
            + (2 * side * side + 1) * lower.count
            - _sum_of_squares(base + 1 - 2 * side, lower.count, lower.linear, lower.square)
            + self.lean
            - 2 * self.cut
        )


def _sum_of_squares(start: int, count: int, linear: int, square: int) -> int:
    """Σ(start + δ)², from Σ1, Σδ and Σδ²."""
    return count * start * start + 2 * start * linear + square


def solve(reader: Reader) -> Iterator[bytes]:
    known: dict[str, Any] = {}
    HEAD.read(reader, known)
    rabbit: Rabbit = Rabbit()
    rabbit.last, rabbit.twice_sum = known["N"] - 1, 2
    for _ in reader.leftovers(MOVES.noun, known["K"], rabbit.scan):
        known["rabbit"] = (rabbit.row, rabbit.column)
        rabbit.scan(MOVES.read_one(reader, known).encode(), 0, 1)
    reader.finish()
    yield b"%d\n" % (rabbit.twice_sum // 2)
