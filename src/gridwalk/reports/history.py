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
    Read,
    Requeued,
)
from gridwalk.debugging.history.loops import Loop
from gridwalk.debugging.history.places import Field, Place
from gridwalk.programs.trace import Access, Items, Value
from gridwalk.reports.blocks import Lines
from gridwalk.reports.values import spelt
from gridwalk.text import Text, join, printable

_MOST_VALUES, _LONGEST_TEST, _WIDEST_TABLE = 8, 40, 96
_STEP = re.compile(r"\[(?:[^][]|\[(?:[^][]|\[[^][]*\])*\])*\]|(?:\.|->)[\w$#]+")

_RAN = Text("ran", "실행됨")
_RAN_WITH = Text("ran with {reads}", "{reads}일 때 실행됨")
_SET = Text("set {values}", "{values} 대입")
_LEFT = Text("after it, {values}", "실행 후 {values}")
_LEFT_LONG = Text("after it, `{name}` had {length} items", "실행 후 `{name}`의 길이는 {length}")
_ADDED = Text("added {item} to `{name}`", "`{name}`에 {item} 추가")
_TOOK = Text("took {item} from `{name}`", "`{name}`에서 {item} 꺼냄")
_WITH = Text("{did}, with {reads}", "{reads}일 때 {did}")
_FROM = Text("{did}, from {reads}", "{reads}일 때 {did}")
_TEST = Text("`{test}` was {outcome}", "`{test}`의 결과는 {outcome}")
_LONG_TEST = Text("the test was {outcome}", "조건의 결과는 {outcome}")
_OUTCOMES = {True: Text("true", "참"), False: Text("false", "거짓")}
_SKIPPED = Text("; line {line} then did not run", ". 이때 {line}번째 줄은 실행되지 않음")
_SKIPPED_WRITE = Text(
    "; line {line}, which changes `{name}`, then did not run",
    ". 이때 `{name}` 값을 바꾸는 {line}번째 줄은 실행되지 않음",
)
_SINCE = Text(" (since line {line})", "({line}번째 줄 이후 그대로)")
_SAME_PASS = Text(" (already changed by line {line})", "({line}번째 줄이 먼저 바꾼 값)")
_ONE_ROUND = Text("went round once, with {name} = {first}", "{name} = {first}일 때 한 번 반복")
_ROUNDS = Text(
    "went round {count} times, with `{name}` from {first} to {last}",
    "`{name}` 값 {first}부터 {last}까지 {count}번 반복",
)
_TIMES = Text("ran {times} times", "{times}번 실행됨")
_ON_ALL = Text(
    ", once when `{name}` had {length} items", ". 그중 한 번은 `{name}`의 길이가 {length}"
)
_ONCE_WITH = Text(", once with {reads}", ". 그중 한 번은 {reads}")
_REQUEUED = Text(
    "added {item} to `{name}` again, which then held it {copies} times",
    "`{name}`에 {item} 다시 추가. 같은 값이 {copies}개가 됨",
)
_GOING_ROUND = Text(
    "When it was stopped, it was going round the loop at line {line}.",
    "중단했을 때 프로그램은 {line}번째 줄의 반복문을 돌고 있었습니다.",
)
_EVERY_ROUND = Text(
    "Each of the last {rounds} rounds began with {state}.",
    "마지막 {rounds}바퀴는 모두 같은 상태로 시작했습니다: {state}.",
)
_SOME_ROUNDS = Text(
    "Every {period} rounds it was back at {state}.",
    "{period}바퀴마다 같은 상태로 돌아왔습니다: {state}.",
)
_COUNTERS = Text(
    "What kept changing, though no test in the loop reads it: {names}.",
    "계속 바뀌었지만 반복문의 어느 조건도 읽지 않는 값: {names}.",
)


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
        return f"[{spelt(key)}]" if step[0].startswith("[") and key is not None else step[0]

    return _STEP.sub(filled, text)


def _place(place: Place) -> str:
    parts = (f".{key}" if isinstance(key, Field) else f"[{spelt(key)}]" for key in place.path)
    return place.variable.name + "".join(parts)
