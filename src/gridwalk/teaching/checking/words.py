"""What text.md lacks."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from string import Formatter

from gridwalk.debugging.rules.events import true_run
from gridwalk.kit.formats.format import Case, Guarantee
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.prose import PASSAGES, Prose
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.teaching.checking.faults import Fault
from gridwalk.text import LANGUAGES, Text, tr

_MISSING = tr("text.md has no words for {place}.")
_WRITE = tr("Write them, in English and Korean.")
_UNTRANSLATED = tr("{place} is in only one language.")
_TRANSLATE = tr("Give it both `en` and `ko`.")
_GAP = tr("Nothing fills the gap {gap} in {place}.")
_FILL = tr("Correct its name, or have the rules give a value of that name.")
_MISQUOTED = tr("The sentence under {place} is not in the statement.")
_QUOTE = tr("Copy it word for word from Problem, Input or Output, in both languages.")
_NO_EVENT = tr("{place} is neither an event nor a situation.")
_RENAME = tr("Use an id from Events, or one that `situations` returns.")


def missing_words(
    problem: RuledProblem,
    rules: type[Simulation],
    prose: Prose,
    events: Iterable[str],
    views: Iterable[str],
) -> Iterator[Fault]:
    wanted = {
        "Limits": dict.fromkeys(b.id for b in rules.format.blocks if isinstance(b, Guarantee)),
        "Phases": rules.phases,
        "Events": sorted(events),
        "Views": views,
    }
    places = [name for name in PASSAGES if name not in prose.passages]
    places += ["Example"] * (not prose.examples) + ["title"] * (not prose.front.title)
    places += [
        f"{part} {id}"
        for part, ids in wanted.items()
        for id in ids
        if id not in prose.entries[part]
    ]
    places += [f"Mistakes {each.id}" for each in problem.mistakes if not each.explanation.en]
    for place in places:
        yield Fault("missing-words", _MISSING.format(place=f"`{place}`"), _WRITE)
    is_title_single = bool(prose.front.title and not prose.front.has_both_titles)
    for place in ["title"] * is_title_single + list(prose.untranslated):
        yield Fault("missing-translation", _UNTRANSLATED.format(place=f"`{place}`"), _TRANSLATE)


def misquoted_rules(prose: Prose) -> Iterator[Fault]:
    for id, (_, quotation) in prose.rules.items():
        if (quotation.en or quotation.ko) and not all(
            _is_quoted(quotation.say(language), prose, language) for language in LANGUAGES
        ):
            yield Fault("misquoted-rule", _MISQUOTED.format(place=f"`Rules {id}`"), _QUOTE)


def _is_quoted(sentence: str, prose: Prose, language: str) -> bool:
    passages = (" ".join(text.say(language).split()) for text in prose.passages.values())
    return bool(sentence) and any(" ".join(sentence.split()) in each for each in passages)


def unknown_rules(rules: type[Simulation], prose: Prose, cases: Iterable[Case]) -> Iterator[Fault]:
    unknown = prose.rules.keys() - prose.entries["Events"].keys()
    for case in cases:
        if unknown and (run := true_run(rules, case, math.inf)):
            unknown -= run.considered
    for id in sorted(unknown):
        yield Fault("unknown-rule", _NO_EVENT.format(place=f"`Rules {id}`"), _RENAME)


def unfilled_gaps(
    rules: type[Simulation],
    prose: Prose,
    event_values: Mapping[str, set[str]],
    choices: Mapping[str, set[str]],
) -> Iterator[Fault]:
    """`event_values` and `choices` have the names that each event and mistake was seen to give."""
    given = {"Events": event_values, "Mistakes": choices, "Words": {"turn": {"turn"}}}
    found = [
        (f"{part} {id}", _gaps(text) - given[part][id])
        for part in given
        for id, text in prose.entries[part].items()
        if id in given[part]
    ]
    for name, text in prose.passages.items():
        found.append(
            (name, set(re.findall(r"\{(\w+)\}", text.en + text.ko)) - set(rules.figures()))
        )
    for place, gaps in found:
        for gap in sorted(gaps):
            yield Fault("unfilled-gap", _GAP.format(gap=f"{{{gap}}}", place=f"`{place}`"), _FILL)


def _gaps(text: Text) -> set[str]:
    try:
        parts = [*Formatter().parse(text.en), *Formatter().parse(text.ko)]
    except ValueError:  # a brace without its partner
        return {"…"}
    return {name for _, name, _, _ in parts if name is not None}
