"""What went wrong, in words that every language shares."""

from __future__ import annotations

from gridwalk.text import Text, printable, tr

_LONGEST_QUOTE = 120

DIVISION_BY_ZERO = tr("This line divides by zero.")
EMPTY = tr("This line asks for an item of a queue or list that is empty.")
NO_MORE_INPUT = tr("This line reads past the end of the input.")
TOO_DEEP = tr("The calls nest too deeply, and the stack runs out.")
ARRAY = tr("An array on this line")
CONTAINER = tr("A container on this line")
LIST = tr("A list on this line")
STRING = tr("A string on this line")

_SIZED = tr("{what} has {size} {items}, and the index is {index}.")
_NOTHING_IN_IT = tr("{what} is empty, and the index is {index}.")
_UNSIZED = tr("An index on this line is {index}, which is out of range.")
OUT_OF_RANGE = tr("An index on this line is out of range.")
_WRAPPED = tr("{index} (as a signed number)")
_NO_KEY = tr("{what} has no key {key}.")
_NOT_A_NUMBER = tr("This line reads {text} as an integer, which it cannot be.")
_NOTHING = tr("This line uses a value that is {null}.")
_NAMED_NOTHING = tr("{what} is {null} on this line.")
_STOPS = tr("This line stops with {error}.")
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
