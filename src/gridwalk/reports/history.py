"""What a line was seen to do, in words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from rich.cells import cell_len

from gridwalk.debugging.history.facts import (
    Assigned,
    Busy,
    Decided,
    Fact,
    Left,
    Looped,
    Moved,
    Overwrote,
    Read,
    Requeued,
)
from gridwalk.debugging.history.loops import Loop
from gridwalk.debugging.history.places import Field, Place
from gridwalk.programs.trace import Access, Items, Value
from gridwalk.reports.blocks import Lines
from gridwalk.reports.values import spelt
from gridwalk.text import Text, join, printable, tr

_MOST_VALUES, _LONGEST_TEST, _WIDEST_TABLE = 8, 40, 96
_STEP = re.compile(r"\[(?:[^][]|\[(?:[^][]|\[[^][]*\])*\])*\]|(?:\.|->)[\w$#]+")

_RAN = tr("ran")
_RAN_WITH = tr("ran with {reads}")
_SET = tr("set {values}")
_LEFT = tr("after it, {values}")
_LEFT_LONG = tr("after it, `{name}` had {length} items")
_OVERWROTE = tr("set {values}, over the {old} that this line had put there")
_ADDED = tr("added {item} to `{name}`")
_TOOK = tr("took {item} from `{name}`")
_WITH = tr("{did}, with {reads}")
_FROM = tr("{did}, from {reads}")
_TEST = tr("`{test}` was {outcome}")
_LONG_TEST = tr("the test was {outcome}")
_OUTCOMES = {True: tr("true"), False: tr("false")}
_SKIPPED = tr("; line {line} then did not run")
_SKIPPED_WRITE = tr("; line {line}, which changes `{name}`, then did not run")
_SINCE = tr(" (since line {line})")
_SAME_PASS = tr(" (already changed by line {line})")
_ONE_ROUND = tr("went round once, with {name} = {first}")
_ROUNDS = tr("went round {count} times, with `{name}` from {first} to {last}")
_TIMES = tr("ran {times} times")
_ON_ALL = tr(", once when `{name}` had {length} items")
_ONCE_WITH = tr(", once with {reads}")
_REQUEUED = tr("added {item} to `{name}` again, which then held it {copies} times")
_GOING_ROUND = tr("When it was stopped, it was going round the loop at line {line}.")
_EVERY_ROUND = tr("Each of the last {rounds} rounds began with {state}.")
_SOME_ROUNDS = tr("Every {period} rounds it was back at {state}.")
_COUNTERS = tr("What kept changing, though no test in the loop reads it: {names}.")


class NotedLines(Lines):
    """A long note goes under its code, since a terminal would wrap it in mid-column."""

    def table(self, name: str, language: str) -> str:
        table = super().table(name, language)
        if max(map(cell_len, table.split("\n"))) <= _WIDEST_TABLE:
            return table
        rows = []
        for number, code, note in self.lines:
            rows.append(f"{name}:{number}    {code}")
            rows += [f"    {note.say(language)}"] if note else []
        return "\n".join(map(printable, rows))


def fact_words(fact: Fact) -> Text:
    reads = join(", ", [_read(each) for each in fact.reads])
    if isinstance(fact, Busy):
        said = _TIMES.format(times=f"{fact.times:,}")
        if fact.container:
            return said + _ON_ALL.format(name=_place(fact.container), length=f"{fact.length:,}")
        return said + _ONCE_WITH.format(reads=reads) if fact.reads else said
    if (did := _deed(fact)) is None:
        return _RAN_WITH.format(reads=reads) if fact.reads else _RAN
    words = _FROM if isinstance(fact, Assigned | Moved) else _WITH
    said = words.format(did=did, reads=reads) if fact.reads else did
    if isinstance(fact, Decided) and (skip := fact.skip):
        said += (_SKIPPED_WRITE if skip.name else _SKIPPED).format(line=skip.line, name=skip.name)
    return said


def _deed(fact: Fact) -> Text | None:
    match fact:
        case Decided(condition=condition):
            test = " ".join(condition.text.split())
            words = _LONG_TEST if condition.is_whole and len(test) > _LONGEST_TEST else _TEST
            return words.format(test=test, outcome=_OUTCOMES[condition.is_true])
        case Assigned(writes=writes):
            return _SET.format(values=_values((_cell(each), each.value) for each in writes))
        case Left(values=[(place, Items(length=length) as value)]) if "..." in spelt(value):
            return _LEFT_LONG.format(name=_place(place), length=length)
        case Left(values=values):
            return _LEFT.format(values=_values((_place(place), v) for place, v in values))
        case Overwrote(place=place, old=old, new=new):
            return _OVERWROTE.format(values=_values([(_place(place), new)]), old=spelt(old))
        case Moved(container=container, item=item, is_added=is_added):
            return (_ADDED if is_added else _TOOK).format(item=spelt(item), name=_place(container))
        case Requeued(container=container, item=item, copies=copies):
            return _REQUEUED.format(item=spelt(item), name=_place(container), copies=copies)
        case Looped(counter=counter, rounds=rounds):
            words = _ONE_ROUND if len(rounds) == 1 else _ROUNDS
            first, last = rounds[0][1], rounds[-1][1]
            return words.format(name=_place(counter), first=first, last=last, count=len(rounds))
    return None


def loop_words(loop: Loop) -> Iterator[Text]:
    yield _GOING_ROUND.format(line=loop.line)
    numbers = [(each.name, value) for each, value in loop.state if isinstance(value, int | str)]
    if loop.period and numbers:
        words = _EVERY_ROUND if loop.period == 1 else _SOME_ROUNDS
        state = _values(numbers[:_MOST_VALUES])
        yield words.format(state=state, period=loop.period, rounds=len(loop.rounds))
        if loop.counters:
            yield _COUNTERS.format(names=", ".join(each.name for each in loop.counters))


def _values(values: Iterable[tuple[str, Value]]) -> str:
    return ", ".join(f"{name} = {spelt(value)}" for name, value in values)


def _read(read: Read) -> Text:
    said = Text(_values([(_cell(read.access), read.access.value)]))
    if origin := read.origin:
        said += (_SAME_PASS if origin.is_same_pass else _SINCE).format(line=origin.line)
    return said


def _cell(access: Access) -> str:
    """As the source spells it, with the indices filled in."""
    text, keys = " ".join(access.text.split()), iter(access.path)
    if len(_STEP.findall(text)) != len(access.path) or "(" in _STEP.sub("", text):
        return text

    def filled(step: re.Match[str]) -> str:
        key = next(keys)
        return _subscript(key) if step[0].startswith("[") and key is not None else step[0]

    return _STEP.sub(filled, text)


def _place(place: Place) -> str:
    parts = (f".{key}" if isinstance(key, Field) else _subscript(key) for key in place.path)
    return place.variable.name + "".join(parts)


def _subscript(key: Value) -> str:
    """A key that is a tuple is spelt as in `moved[1, 2]`."""
    return spelt(key) if isinstance(key, Items) else f"[{spelt(key)}]"
