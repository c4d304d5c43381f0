"""A problem's text.md: all of its words, in both languages."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gridwalk.kit.problem.statement import Example
from gridwalk.kit.reading.front_matter import FrontMatter, fault, read_page
from gridwalk.text import LANGUAGES, Text, tr

PASSAGES = ("Problem", "Input", "Output")
LISTS = ("Limits", "Words", "Phases", "Events", "Rules", "Views", "Mistakes")

_UNKNOWN_SECTION = tr("unknown section '{name}'; use one of {names}")
_STRAY = tr(
    "this text belongs nowhere; put it under `### en` or `### ko`, or after `- en:` or `- ko:`"
)
_NO_INPUT = tr("this example has no input between ``` lines")
_TURN = tr("turn {turn}")


class Rule(NamedTuple):
    """What ties an event to the statement."""

    clause: Text
    """It follows "when" in English, and comes before "경우" in Korean."""
    quotation: Text
    """Empty in a language that has none."""


@dataclass(frozen=True)
class Prose:
    front: FrontMatter
    passages: Mapping[str, Text]
    examples: tuple[Example, ...]
    entries: Mapping[str, Mapping[str, Text]]
    """By section, then by id."""
    untranslated: tuple[str, ...]
    """The places that lack one of the languages."""

    def word(self, section: str, id: str) -> Text:
        """An id stands for itself until it has words."""
        return self.entries[section].get(id) or Text(id)

    @property
    def rules(self) -> dict[str, Rule]:
        """By the id of the event."""
        found = {}
        for id, text in self.entries["Rules"].items():
            (en, *quoted_en), (ko, *quoted_ko) = text.en.split("\n"), text.ko.split("\n")
            found[id] = Rule(Text(en, ko), Text(" ".join(quoted_en), " ".join(quoted_ko)))
        return found

    def moment(self, turn: int | None, phase: str | None) -> Text | None:
        """Such as "turn 3, splitting"."""
        if not turn:
            return None
        when = self.entries["Words"].get("turn", _TURN).format(turn=turn)
        return when + Text(", ") + self.word("Phases", phase) if phase else when


def read_prose(path: Path) -> Prose:
    front, lines = read_page(str(path))
    parser = _Parser()
    for number, line in lines:
        if problem := parser.take(line):
            raise fault(str(path), number, problem)
    texts = {place: _text(versions) for place, versions in parser.found.items()}
    examples = []
    for index, given in enumerate(parser.inputs, 1):
        if not given:
            raise fault(str(path), len(lines), _NO_INPUT)
        examples.append(Example("".join(given), texts.get(("Example", str(index)), Text(""))))
    return Prose(
        front,
        {name: texts[name, ""] for name in PASSAGES if (name, "") in texts},
        tuple(examples),
        {name: {id: text for (at, id), text in texts.items() if at == name} for name in LISTS},
        tuple(
            " ".join(place).strip()
            for place, versions in parser.found.items()
            if not all("".join(versions.get(language, ())).strip() for language in LANGUAGES)
        ),
    )


def _text(versions: Mapping[str, list[str]]) -> Text:
    en, ko = ("\n".join(versions.get(language, ())).strip("\n") for language in LANGUAGES)
    return Text(en or ko, ko or en)


class _Parser:
    def __init__(self) -> None:
        self.found: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(dict)
        self.inputs: list[list[str]] = []
        self._section = self._id = ""
        self._lines: list[str] | None = None
        self._in_fence = False

    def take(self, line: str) -> Text | None:
        """Returns what is wrong with the line, if anything is."""
        language, _, rest = line.removeprefix("- ").partition(":")
        if self._section == "Example" and line.startswith("```"):
            self._in_fence = not self._in_fence
        elif self._in_fence:
            self.inputs[-1].append(f"{line}\n")
        elif line.startswith("## "):
            return self._open_section(line[3:].strip())
        elif line.startswith("### "):
            self._open_part(line[4:].strip())
        elif self._section in LISTS and self._id and language in LANGUAGES:
            self._lines = self.found[self._section, self._id][language] = [rest.strip()]
        elif self._lines is None:
            return _STRAY if line.strip() else None
        elif self._section not in LISTS:
            self._lines.append(line)
        elif self._section == "Rules" and line.lstrip().startswith(">"):
            self._lines.append(line.lstrip()[1:].strip())
        elif line.strip():
            self._lines[-1] += f" {line.strip()}"
        return None

    def _open_section(self, name: str) -> Text | None:
        names = (*PASSAGES, "Example", *LISTS)
        self._section, self._id, self._lines = name, "", None
        if name == "Example":
            self.inputs.append([])
            self._id = str(len(self.inputs))
        return None if name in names else _UNKNOWN_SECTION.format(name=name, names=", ".join(names))

    def _open_part(self, name: str) -> None:
        self._lines = None
        if self._section in LISTS:
            self._id = name
            self.found[self._section, name] = {}
        elif name in LANGUAGES:
            self._lines = self.found[self._section, self._id][name] = []
