"""What went wrong, in words that every language shares."""

from __future__ import annotations

from gridwalk.text import Text, printable

_LONGEST_QUOTE = 120

DIVISION_BY_ZERO = Text("This line divides by zero.", "이 줄에서 0으로 나눕니다.")
EMPTY = Text(
    "This line asks for an item of a queue or list that is empty.",
    "이 줄에서 비어 있는 큐나 리스트의 원소를 꺼내려고 합니다.",
)
NO_MORE_INPUT = Text(
    "This line reads past the end of the input.", "입력이 끝났는데 이 줄에서 더 읽으려고 합니다."
)
TOO_DEEP = Text(
    "The calls nest too deeply, and the stack runs out.",
    "호출이 너무 깊어져서 스택이 넘칩니다.",
)
ARRAY = Text("An array on this line", "이 줄에서 쓰는 배열")
CONTAINER = Text("A container on this line", "이 줄에서 쓰는 컨테이너")
LIST = Text("A list on this line", "이 줄에서 쓰는 리스트")
STRING = Text("A string on this line", "이 줄에서 쓰는 문자열")

_SIZED = Text(
    "{what} has {size} {items}, and the index is {index}.",
    "{what}의 크기는 {size}인데, 인덱스는 {index}입니다.",
)
_NOTHING_IN_IT = Text(
    "{what} is empty, and the index is {index}.", "{what}에 원소가 없는데, 인덱스는 {index}입니다."
)
_UNSIZED = Text(
    "An index on this line is {index}, which is out of range.",
    "이 줄에서 인덱스가 범위를 벗어납니다. 그 값은 {index}입니다.",
)
OUT_OF_RANGE = Text(
    "An index on this line is out of range.", "이 줄에서 인덱스가 범위를 벗어납니다."
)
_WRAPPED = Text("{index} (as a signed number)", "{index}(부호 있는 수로 읽은 값)")
_NO_KEY = Text("{what} has no key {key}.", "{what}에 없는 키를 찾습니다: {key}.")
_NOT_A_NUMBER = Text(
    "This line reads {text} as an integer, which it cannot be.",
    "이 줄에서 정수로 바꿀 수 없는 문자열을 정수로 바꾸려고 합니다: {text}.",
)
_NOTHING = Text("This line uses a value that is {null}.", "이 줄에서 쓰는 값이 {null}입니다.")
_NAMED_NOTHING = Text("{what} is {null} on this line.", "이 줄에서 {what}의 값이 {null}입니다.")
_STOPS = Text("This line stops with {error}.", "이 줄에서 오류가 나서 멈춥니다: {error}.")
_WORD = 2**64


def quoted(code: str) -> Text:
    code = " ".join(code.split("\n"))
    cut = code if len(code) <= _LONGEST_QUOTE else code[:_LONGEST_QUOTE] + "..."
    return Text(f"`{printable(cut)}`")


def out_of_range(what: Text, index: int | str, size: int | None) -> Text:
    shown: object = index
    if isinstance(index, int) and index >= _WORD // 2:
        shown = _WRAPPED.format(index=index - _WORD)
    if size is None:
        return _UNSIZED.format(index=shown)
    words = _SIZED if size else _NOTHING_IN_IT
    return words.format(what=what, size=size, items="item" if size == 1 else "items", index=shown)


def no_key(what: Text, key: str) -> Text:
    return _NO_KEY.format(what=what, key=quoted(key))


def not_a_number(text: str) -> Text:
    return _NOT_A_NUMBER.format(text=quoted(text))


def nothing(null: str, what: Text | None = None) -> Text:
    """`null` is the language's word for no value."""
    return (_NAMED_NOTHING if what else _NOTHING).format(what=what, null=null)


def stops_with(error: str) -> Text:
    """For an error that has no plainer words."""
    return _STOPS.format(error=quoted(error))
