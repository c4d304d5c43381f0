from __future__ import annotations

from gridwalk.text import Text, UserError, printable, tr

END = tr("the end of the input")
LINE_END = tr("the end of the line")
SPACE = tr("a space")

_MESSAGE = tr("line {line}, column {column}: found {found}; expected {expected}")
_BINARY = tr("binary data")
_UNSEEN = {
    b"\n": LINE_END,
    b" ": SPACE,
    b"\t": tr("a tab"),
    b"\r": tr("a carriage return (Windows line ending)"),
    b"\xef\xbb\xbf": tr("a UTF-8 byte-order mark"),
    b"\xff\xfe": tr("a UTF-16 byte-order mark"),
}
_LONGEST_QUOTE = 24


class InputError(UserError):
    """The input is not one of the problem's. `line` and `column` count from 1."""

    guarantee: str | None = None
    """The id of the guarantee that it breaks, if that is the fault."""

    def __init__(self, line: int, column: int, found: Text, expected: Text) -> None:
        super().__init__(_MESSAGE.format(line=line, column=column, found=found, expected=expected))
        self.args = (line, column, found, expected)
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return self.text.en


class MalformedInputError(InputError):
    """The input has the wrong shape: a missing or extra item, or an unknown word."""


class IllegalInputError(InputError):
    """The input is well formed, but breaks a limit or a rule."""


def describe(ahead: bytes, *, one_letter: bool = False) -> Text:
    """Name what stands at the front of `ahead`."""
    if not ahead:
        return END
    for start, name in _UNSEEN.items():
        if ahead.startswith(start):
            return name
    word = (ahead.split(None, 1) or [ahead])[0].decode("utf-8", "replace")
    if one_letter:
        word = word[0]
    if b"\0" in ahead or "\ufffd" in word[:_LONGEST_QUOTE]:
        return _BINARY
    more = "..." if len(word) > _LONGEST_QUOTE else ""
    return Text(f"'{printable(word[:_LONGEST_QUOTE])}{more}'")


def between(name: Text, low: int, high: int) -> Text:
    if low == high:
        return tr("{name} to be {low}").format(name=name, low=low)
    return tr("{name} from {low} to {high}").format(
        name=name, low=low, high="10^18" if high == 10**18 else high
    )


def one_of(name: Text, words: list[str]) -> Text:
    return tr("{name}: one of {words}").format(name=name, words=", ".join(words))


def nth(expected: Text, noun: Text, index: int, count: int) -> Text:
    return tr("{expected} ({noun} {index} of {count})").format(
        expected=expected, noun=noun, index=index, count=count
    )
