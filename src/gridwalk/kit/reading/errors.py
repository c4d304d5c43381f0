from __future__ import annotations

from gridwalk.text import Text, UserError, printable

END = Text("the end of the input", "입력의 끝")
LINE_END = Text("the end of the line", "줄의 끝")
SPACE = Text("a space", "공백")

_MESSAGE = Text(
    "line {line}, column {column}: found {found}; expected {expected}",
    "{line}행 {column}열: 읽은 것: {found}; 필요한 것: {expected}",
)
_BINARY = Text("binary data", "이진 데이터")
_UNSEEN = {
    b"\n": LINE_END,
    b" ": SPACE,
    b"\t": Text("a tab", "탭"),
    b"\r": Text("a carriage return (Windows line ending)", "캐리지 리턴(Windows 줄바꿈)"),
    b"\xef\xbb\xbf": Text("a UTF-8 byte-order mark", "UTF-8 BOM"),
    b"\xff\xfe": Text("a UTF-16 byte-order mark", "UTF-16 BOM"),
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
        return Text("{name} to be {low}", "{name} = {low}").format(name=name, low=low)
    return Text("{name} from {low} to {high}", "{low} 이상 {high} 이하의 {name}").format(
        name=name, low=low, high="10^18" if high == 10**18 else high
    )


def one_of(name: Text, words: list[str]) -> Text:
    return Text("{name}: one of {words}", "{name}: {words} 중 하나").format(
        name=name, words=", ".join(words)
    )


def nth(expected: Text, noun: Text, index: int, count: int) -> Text:
    return Text(
        "{expected} ({noun} {index} of {count})", "{expected} ({noun} {count}개 중 {index}번째)"
    ).format(expected=expected, noun=noun, index=index, count=count)
