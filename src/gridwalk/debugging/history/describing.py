"""From a step to the facts that could be told of it, the most telling first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gridwalk.debugging.history.facts import (
    Assigned,
    Decided,
    Fact,
    Left,
    Looped,
    Moved,
    Origin,
    Overwrote,
    Read,
    Skip,
)
from gridwalk.debugging.history.graph import Edge
from gridwalk.debugging.history.places import Place, is_container, members, size
from gridwalk.debugging.history.steps import ADDING, TAKING, Steps
from gridwalk.programs.trace import Access, Condition, Value

_MOST_VALUES = 4


def describe(steps: Steps, edge: Edge) -> Fact | None:
    """The first fact about the edge's step that holds."""
    return next((fact for fact in _facts(steps, edge) if fact.holds(steps.trace)), None)


def _facts(steps: Steps, edge: Edge) -> Iterator[Fact]:
    step, statement = edge.step, steps.statement(edge.step)
    line, end = steps.lines[step], steps.end(step)
    writes = _distinct(steps.writes(step))
    if statement.kind == "loop":
        yield from _looped(steps, step)
    if lost := overwritten(steps, step):
        yield lost
    for with_origins in (True, False):
        reads = _reads(steps, step, steps.reads(step), with_origins)
        is_test = statement.kind in ("branch", "loop")
        if is_test or not (writes or statement.writes):
            for condition, given in _deciding(steps, step):
                tested = _reads(steps, step, given, with_origins)
                yield Decided(line, step, tested, condition, _skip(steps, edge))
        # What a test or a range read is not where a value on its line came from.
        reads = () if is_test and statement.writes else reads
        yield from _moved(steps, step, reads)
        if writes:
            wanted = [each for each in writes if Place(each.variable, each.path) == edge.place]
            shown = writes if len(writes) <= _MOST_VALUES else wanted or writes[:_MOST_VALUES]
            yield Assigned(line, step, reads, tuple(shown))
        if values := _left(steps, edge):
            yield Left(line, end, reads, values)
        if reads or statement.kind == "jump":
            yield Fact(line, step, reads)


def _distinct(accesses: Sequence[Access]) -> list[Access]:
    """Numbers and strings, but not those that change within the step, as in a comprehension."""
    by_text = defaultdict(list)
    for each in accesses:
        by_text[each.text].append(each)
    steady = (same for same in by_text.values() if len({(e.path, e.value) for e in same}) == 1)
    return [same[0] for same in steady if same[0].value is not None]


def _reads(
    steps: Steps, step: int, accesses: Sequence[Access], with_origins: bool
) -> tuple[Read, ...]:
    found = _distinct(accesses)
    # A cell is shown with its indices filled in, so they need no words of their own.
    cells = [each.text for each in (*found, *steps.writes(step)) if each.path]
    found = [each for each in found if not any(f"[{each.text}]" in text for text in cells)]
    kept = sorted(found, key=lambda each: not each.path)[:_MOST_VALUES]
    reads = [Read(each) for each in found if each in kept]
    origins = [_origin(steps, step, each.access) if with_origins else None for each in reads]
    dated = [(each.is_same_pass, at) for at, each in enumerate(origins) if each]
    if dated:
        _, at = max(dated)
        reads[at] = Read(reads[at].access, origins[at])
    return tuple(reads)


def _origin(steps: Steps, step: int, read: Access) -> Origin | None:
    """Only for a cell of something that changes: the line that made a table tells nothing."""
    place = Place(read.variable, read.path)
    if not read.path or (writer := steps.writer(place, max(step, read.tick))) is None:
        return None
    is_constant = len(steps.memory.history(Place(read.variable))[0]) == 1
    lines = (each for each in steps.outline.values() if read.variable.name in each.writes)
    statement = steps.statement(writer)
    # A loop or a call only gives a new name to a value that was made elsewhere.
    is_own = read.variable.name in statement.writes and statement.kind != "loop"
    is_own = is_own and not statement.reads_input
    if not is_own or writer in steps.callers or is_constant or sum(1 for _ in lines) == 1:
        return None
    return Origin(steps.end(writer), steps.lines[writer], is_same_pass(steps, step, writer, place))


def is_same_pass(steps: Steps, step: int, writer: int, place: Place) -> bool:
    """Whether a step works one cell out from another that the same stretch of code has changed."""
    own = (each for each in steps.writes(step) if each.variable == place.variable)
    if not any(each.path and each.path != place.path for each in own):
        return False
    has_changed = steps.memory.last_change(place, steps.end(writer) + 1) == steps.end(writer)
    statement, other = steps.statement(step), steps.statement(writer)
    if not has_changed or (statement.scope, statement.guards) != (other.scope, other.guards):
        return False
    # A pass ends with a call, or with a round of a main loop that does not go over the cells.
    loops = [each for each in statement.guards if steps.outline[each].kind == "loop"]
    start = steps.headers.get(statement.scope, 0)
    if loops and len(steps.visits.get(start, ())) <= 1:
        start = loops[-1] if statement.reads.isdisjoint(steps.outline[loops[-1]].writes) else start
    return not steps.between(start, writer + 1, step)


def overwritten(steps: Steps, step: int) -> Overwrote | None:
    """A cell that the step's own line had filled, and that it fills again before it is read."""
    line, end, memory = steps.lines[step], steps.end(step), steps.memory
    for write in (each for each in steps.writes(step) if each.path):
        place = Place(write.variable, write.path)
        earlier = steps.last_assignment(place, step)
        if not earlier or earlier.line != line or steps.is_read(place, earlier.tick, end):
            continue
        old, new = memory.after(place, step - 1), memory.after(place, end)
        if old and old != new and memory.last_change(place, step) == earlier.tick:
            return Overwrote(line, end, (), memory.with_fields(place, end), old, new, earlier.tick)
    return None


def _deciding(steps: Steps, step: int) -> Iterator[tuple[Condition, list[Access]]]:
    """The operand that settled the test, with what it read, or else the whole test."""
    details = steps.details(step)
    tests = [(at, each) for at, each in enumerate(details) if isinstance(each, Condition)]
    if (last := next((at for at, each in tests if each.is_whole), None)) is None:
        return
    reads = [each for each in details[:last] if isinstance(each, Access) and not each.is_write]
    whole = next(each for at, each in tests if at == last)
    operands = [each for at, each in tests if at < last]
    # If they all came out alike, no one of them settled it.
    if operands and (len(operands) == 1 or len({each.is_true for each in operands}) > 1):
        yield operands[-1], [each for each in reads if each.text in operands[-1].text]
    yield whole, reads


def _skip(steps: Steps, edge: Edge) -> Skip | None:
    step, line = edge.step, edge.skipped
    if line is None or line == steps.lines[step]:
        return None
    later = steps.between(steps.lines[step], step + 1, len(steps.lines))
    ticks = range(step + 1, later[0] if later else len(steps.lines))
    names = steps.outline[line].writes
    path = (edge.place.variable.name, *edge.place.path) if edge.place else ()
    return Skip(
        line, ticks, next((each for each in path if isinstance(each, str) and each in names), None)
    )


def _looped(steps: Steps, step: int) -> Iterator[Looped]:
    line, statement = steps.lines[step], steps.statement(step)
    named = [steps.memory.variable(name, statement.scope) for name in statement.writes]
    if len(named) != 1 or named[0] is None or not (rounds := steps.rounds(step)):
        return
    counter = Place(named[0])
    values = [(tick, steps.memory.after(counter, tick - 1)) for tick in rounds]
    numbers = [value for _, value in values if isinstance(value, int)]
    strides = {after - before for before, after in pairwise(numbers)}
    if len(numbers) == len(values) and strides in (set(), {1}, {-1}):
        yield Looped(line, step, (), counter, tuple(values))


def _changed(steps: Steps, step: int) -> Iterator[Place]:
    """The containers that the step names, and that changed in it."""
    statement, end = steps.statement(step), steps.end(step)
    named = (steps.memory.variable(name, statement.scope) for name in sorted(statement.writes))
    accessed = (
        Place(each.variable, each.path) for each in steps.details(step) if isinstance(each, Access)
    )
    for place in dict.fromkeys([*accessed, *(Place(each) for each in named if each)]):
        is_named = place.variable.name in statement.writes
        if is_named and steps.memory.last_change(place, end + 1) == end:
            yield steps.memory.with_fields(place, end)


def _moved(steps: Steps, step: int, reads: tuple[Read, ...]) -> Iterator[Moved]:
    end, calls = steps.end(step), steps.statement(step).calls
    for place in _changed(steps, step):
        old, new = (members(steps.memory.after(place, end - ago)) for ago in (1, 0))
        for verbs, items in ((ADDING, new - old), (TAKING, old - new)):
            if calls & verbs and items.total() == 1:
                shown = reads if verbs is ADDING else ()
                yield Moved(
                    steps.lines[step], end, shown, place, next(iter(items)), verbs is ADDING
                )


def _left(steps: Steps, edge: Edge) -> tuple[tuple[Place, Value], ...]:
    step, statement = edge.step, steps.statement(edge.step)
    named = (steps.memory.variable(name, statement.scope) for name in sorted(statement.writes))
    places = [Place(each) for each in named if each]
    if edge.place and edge.place.variable.name in statement.writes and step not in steps.callers:
        row = edge.place.parent
        is_short = size(steps.memory.after(row, steps.end(step))) <= _MOST_VALUES
        places = [row if is_short else edge.place]
    memory, end = steps.memory, steps.end(step)
    # A step that crashed, or whose call never came back, has left nothing.
    if statement.calls or end + 1 == len(steps.lines):
        places = [each for each in places if (memory.last_change(each, end + 1) or -1) >= step]
    values = [(memory.with_fields(each, end), memory.after(each, end)) for each in places]
    known = [each for each in values if each[1] is not None]
    return tuple(([e for e in known if not is_container(e[1])] or known[:1])[:_MOST_VALUES])
