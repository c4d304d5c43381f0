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
from gridwalk.text import LANGUAGES, Text

_MISSING = Text("text.md has no words for {place}.", "text.md에 다음 항목이 없습니다: {place}.")
_WRITE = Text("Write them, in English and Korean.", "영어와 한국어로 작성하세요.")
_UNTRANSLATED = Text("{place} is in only one language.", "한 언어로만 되어 있습니다: {place}.")
_TRANSLATE = Text("Give it both `en` and `ko`.", "`en`과 `ko`를 모두 작성하세요.")
_GAP = Text(
    "Nothing fills the gap {gap} in {place}.", "{place}의 {gap} 자리를 채우는 값이 없습니다."
)
_FILL = Text(
    "Correct its name, or have the rules give a value of that name.",
    "이름을 고치거나, 규칙에서 그 이름의 값을 넘기세요.",
)
_MISQUOTED = Text(
    "The sentence under {place} is not in the statement.",
    "{place}에 인용한 문장이 문제 설명에 없습니다.",
)
_QUOTE = Text(
    "Copy it word for word from Problem, Input or Output, in both languages.",
    "Problem, Input, Output 중 한 곳의 문장을 두 언어 모두 그대로 옮겨 적으세요.",
)
_NO_EVENT = Text(
    "{place} is neither an event nor a situation.", "{place}에 해당하는 사건이나 상황이 없습니다."
)
_RENAME = Text(
    "Use an id from Events, or one that `situations` returns.",
    "Events에 있는 id나 `situations`가 돌려주는 id를 쓰세요.",
)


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
