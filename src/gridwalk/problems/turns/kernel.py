"""The rules of `turns` at the speed of reading. Cython compiles this as `_kernel`."""

from __future__ import annotations

import cython
from cython.cimports.gridwalk.problems.words import is_space, load_word, size, u64

from gridwalk.problems.turns.format import HEAD, TURNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from gridwalk.authoring import Reader


# The longest line of the fast path, and the word that is loaded after its digits.
REACH = cython.declare(size, 32)

# A line's ending as a little-endian word, and the bytes of the word that it fills.
ENDING = cython.declare(u64[2], [int.from_bytes(w, "little") for w in (b" left\n", b" right\n")])
ENDING_MASK = cython.declare(u64[2], [(1 << 48) - 1, (1 << 56) - 1])
# The last n bytes of a word.
TAIL_MASK = cython.declare(u64[9], [(1 << 64) - (1 << 64 - 8 * n) for n in range(9)])


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def digits_before(end: cython.p_const_uchar, mask: u64) -> u64:
    """Those of the eight bytes before `end` that `mask` keeps, less '0' each."""
    zeros: u64 = 0x3030303030303030
    return (load_word(end - 8) ^ zeros) & mask


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def has_non_digit(digits: u64) -> cython.bint:
    over_nine: u64 = 0x7676767676767676
    high_bits: u64 = 0x8080808080808080
    return (digits | (digits + over_nine)) & high_bits != 0


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def value_of(digits: u64) -> u64:
    """Eight digits to a number, by merging neighbours: 8 × 1, 4 × 2, 2 × 4, 1 × 8."""
    pairs: u64 = 0x00FF00FF00FF00FF
    fours: u64 = 0x0000FFFF0000FFFF
    shift_four: u64 = 0x0000271000000001
    digits = (digits * 0x0A01 >> 8) & pairs
    digits = (digits * 0x640001 >> 16) & fours
    return digits * shift_four >> 32


@cython.final
@cython.cclass
class Walker:
    total: u64
    now: u64
    earliest: u64
    heading: cython.uint  # quarter turns anticlockwise from +x
    walked = cython.declare(u64[4])
    width: size  # digits in the latest time; the next nearly always has as many

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def turn(self, time: u64, right: cython.uint) -> cython.void:
        self.walked[self.heading & 3] += time - self.now
        self.now, self.earliest = time, time + 1
        self.heading += 1 + 2 * right

    def scan(self, buffer: bytes, start: size, wanted: u64) -> tuple[int, int, int]:
        text: cython.p_const_uchar = buffer
        at: size = start
        end: size = len(buffer) - REACH
        taken: u64 = 0
        line_breaks: u64 = 0
        while taken < wanted and at < end:
            plain: u64 = self.take_plain_lines(text, cython.address(at), end, wanted - taken)
            taken += plain
            line_breaks += plain
            if taken == wanted:
                break
            if not self.take_any_turn(text, cython.address(at), end, cython.address(line_breaks)):
                break
            taken += 1
        return at, taken, line_breaks

    @cython.cfunc
    @cython.exceptval(check=False)
    def take_plain_lines(
        self, text: cython.p_const_uchar, place: cython.pointer[size], end: size, wanted: u64
    ) -> u64:
        """Take lines in the exact format whose times have `width` digits, a word at a time."""
        at: size = place[0]
        width: size = self.width
        if at < 24 or width == 0 or text[at] != 10:
            return 0
        now: u64 = self.now
        total: u64 = self.total
        heading: cython.uint = self.heading
        low_mask: u64 = TAIL_MASK[min(width, 8)]
        high_mask: u64 = TAIL_MASK[min(max(width - 8, 0), 8)]
        high_digits: u64 = 0
        high_value: u64 = 0
        taken: u64 = 0
        while taken < wanted and at < end:
            after: cython.p_const_uchar = text + at + 1 + width
            # Times increase, so all but the last eight digits are usually as they were.
            digits: u64 = digits_before(after - 8, high_mask)
            if digits != high_digits or width > 16:
                highest: u64 = digits_before(after - 16, TAIL_MASK[max(width - 16, 0)])
                if has_non_digit(digits) or has_non_digit(highest):
                    break
                high_digits = digits
                high_value = (value_of(highest) * 100_000_000 + value_of(digits)) * 100_000_000
            digits = digits_before(after, low_mask)
            time: u64 = high_value + value_of(digits)
            right: cython.uint = after[1] >> 1 & 1  # the bit in which 'r' differs from 'l'
            wrong: u64 = (load_word(after) ^ ENDING[right]) & ENDING_MASK[right]
            if wrong or has_non_digit(digits) or time <= now or time > total:
                break
            self.walked[heading & 3] += time - now
            now = time
            heading += 1 + 2 * right
            at += width + 6 + right
            taken += 1
        self.now, self.earliest, self.heading = now, now + 1, heading
        place[0] = at
        return taken

    @cython.cfunc
    @cython.exceptval(check=False)
    def take_any_turn(
        self,
        text: cython.p_const_uchar,
        place: cython.pointer[size],
        end: size,
        line_breaks: cython.pointer[u64],
    ) -> cython.bint:
        """Take one turn with any spacing and letter case."""
        at: size = place[0]
        breaks: u64 = 0
        while at < end and is_space(text[at]):
            breaks += text[at] == 10
            at += 1
        time: u64 = 0
        width: size = 0
        while width < 19 and 48 <= text[at + width] <= 57:
            time = time * 10 + text[at + width] - 48
            width += 1
        at += width
        if width == 0 or not is_space(text[at]) or not self.earliest <= time <= self.total:
            return False
        while at < end and is_space(text[at]):
            breaks += text[at] == 10
            at += 1
        right: cython.uint = text[at] >> 1 & 1
        lower_case: u64 = 0x2020202020202020
        wrong: u64 = ((load_word(text + at) | lower_case) << 8 ^ ENDING[right]) >> 8
        at += 4 + right
        if wrong & ENDING_MASK[right] >> 16 or not is_space(text[at]):
            return False
        self.turn(time, right)
        self.width = width
        place[0] = at
        line_breaks[0] += breaks
        return True


def solve(reader: Reader) -> Iterator[bytes]:
    known: dict[str, Any] = {}
    HEAD.read(reader, known)
    walker: Walker = Walker()
    walker.total = known["T"]
    for _ in reader.leftovers(TURNS.noun, known["N"], walker.scan):
        if walker.earliest:
            known["t"] = walker.earliest - 1
        time, side = TURNS.read_one(reader, known)
        walker.turn(time, side == "right")
    reader.finish()
    walker.turn(walker.total, 0)
    east, north, west, south = list(walker.walked)
    yield b"%d %d\n" % (east - west, north - south)
