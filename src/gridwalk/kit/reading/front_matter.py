"""The facts at the top of a problem's text.md. `list` and `solve` need no more than these."""

from __future__ import annotations

import os

from gridwalk.kit.reading.decoding import decode
from gridwalk.text import Text, UserError, tr, unreadable

VERSION = 1
"""Of the problem folder. A release opens every version up to its own."""

# In the order in which to practise them.
TOPICS = {
    "walking": tr("walking"),
    "lines": tr("lines"),
    "actors": tr("actors"),
    "regions": tr("regions"),
    "paths": tr("paths"),
    "search": tr("search"),
}
LEVELS = ("1", "2", "3", "4", "5")
"""From easy to hard."""

# These are UTF-8, which spares `solve` the import that finds out.
_OUR_FILES = os.path.normpath(os.path.join(__file__, "../../..")) + os.sep
_FENCE = "---"
_LONGEST_FRONT = 1024  # in bytes
_KEYS = (
    *("version", "title", "title-ko", "aliases", "number", "topic", "level"),
    *("seconds", "python-seconds", "megabytes"),
)
_PLACE = tr("{path}, line {line}: ")
_NO_FRONT = tr("it must begin with `---`, `version: {version}` and `---`, each on a line")
_TOO_NEW = tr(
    "this folder has version {found}, and this gridwalk reads up to {version}; upgrade gridwalk"
)
_UNKNOWN_KEY = tr("expected `key: value`, with one of the keys {keys}")
_NOT_A_NUMBER = tr("{key} must be a number above 0")
_NOT_A_CHOICE = tr("{key} must be one of {choices}")


class FrontMatter:
    def __init__(self, path: str, lines: list[tuple[int, str]]) -> None:
        self._path = path
        self._found = {}
        for number, line in lines:
            key, _, value = line.partition(":")
            self._found[key.strip()] = number, value.strip().strip('"')
        # A later version may have keys that this one does not know, so its number comes first.
        if (version := self._number("version", 0)) > VERSION:
            raise fault(path, 1, _TOO_NEW.format(found=f"{version:g}", version=VERSION))
        if not version:
            raise fault(path, 1, _NO_FRONT.format(version=VERSION))
        for key, (number, _) in self._found.items():
            if key and key not in _KEYS:
                raise fault(path, number, _UNKNOWN_KEY.format(keys=", ".join(_KEYS)))
        en, ko = self._word("title"), self._word("title-ko")
        self.title = Text(en or ko, ko or en) if en or ko else None
        self.has_both_titles = bool(en and ko)
        self.number = int(self._number("number", 0)) or None
        aliases = (alias.strip().strip('"') for alias in self._word("aliases").split(","))
        self.aliases = tuple(filter(None, aliases))
        self.topic = self._choice("topic", tuple(TOPICS)) or None
        self.level = int(self._choice("level", LEVELS) or 0) or None
        self.seconds = self._number("seconds", 1)
        self.python_seconds = self._number("python-seconds", 0) or None
        self.megabytes = int(self._number("megabytes", 256))

    def _word(self, key: str) -> str:
        return self._found.get(key, (0, ""))[1]

    def _choice(self, key: str, choices: tuple[str, ...]) -> str:
        if key in self._found and self._word(key) not in choices:
            reason = _NOT_A_CHOICE.format(key=key, choices=", ".join(choices))
            raise fault(self._path, self._found[key][0], reason)
        return self._word(key)

    def _number(self, key: str, default: float) -> float:
        if key not in self._found:
            return default
        line, word = self._found[key]
        if not word.replace(".", "", 1).isdecimal() or not float(word):
            raise fault(self._path, line, _NOT_A_NUMBER.format(key=key))
        return float(word)


def read_page(path: str) -> tuple[FrontMatter, list[tuple[int, str]]]:
    """The front matter, and the numbered lines that follow it."""
    try:
        with open(path, "rb") as file:
            data = file.read()
    except OSError as error:
        raise unreadable(path, error) from error
    text = data.decode() if path.startswith(_OUR_FILES) else decode(data)
    lines = list(enumerate(map(str.rstrip, text.splitlines()), 1))
    fences = [index for index, (_, line) in enumerate(lines) if line == _FENCE][:2]
    if len(fences) < 2 or any(line for _, line in lines[: fences[0]]):
        raise fault(path, 1, _NO_FRONT.format(version=VERSION))
    return FrontMatter(path, lines[fences[0] + 1 : fences[1]]), lines[fences[1] + 1 :]


def read_built_in(path: str) -> FrontMatter:
    lines = _top_of(path).decode().splitlines()
    return FrontMatter(path, list(enumerate(lines[1:], 2)))


def has_number(path: str, number: str) -> bool:
    """For a built-in problem. Only a page that mentions the number is worth parsing."""
    return number.encode() in _top_of(path) and number == str(read_built_in(path).number)


def _top_of(path: str) -> bytes:
    """Our own pages are UTF-8 and begin with the fence, so little of them need be read."""
    with open(path, "rb", buffering=0) as file:
        return file.read(_LONGEST_FRONT).split(_FENCE.encode(), 2)[1]


def fault(path: str, line: int, reason: Text) -> UserError:
    return UserError(_PLACE.format(path=path, line=line) + reason)
