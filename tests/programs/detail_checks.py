"""Words for the details of a trace, and a check of them against its writes."""

from collections import defaultdict

from gridwalk.programs.trace import Access, Dictionary, Items, Record

UNKNOWN = object()


def worded(detail):
    """Such as `a[i]@1 -> 5` for a read, `x <- 5` for a write, and `if x: True`."""
    if not isinstance(detail, Access):
        return f"{'if' if detail.is_whole else 'part'} {detail.text}: {detail.is_true}"
    path = "@" + ",".join(map(str, detail.path)) if detail.path else ""
    return f"{detail.text}{path} {'<-' if detail.is_write else '->'} {detail.value}"


def part_of(value, path):
    for step in path:
        if isinstance(value, Items) and isinstance(step, int):
            at = step + value.length if step < 0 else step
            if len(value.values) <= at < value.length:
                return 0
            value = value.values[at] if 0 <= at < value.length else UNKNOWN
        elif isinstance(value, Record | Dictionary):
            value = dict(value[0]).get(step, UNKNOWN)
        elif isinstance(value, str) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return UNKNOWN
    return UNKNOWN if value is None else value


def disagreements(trace):
    """How many reads of cells could be checked, and those that `writes` contradicts.

    A read may see the value before its tick, the value after it, or one that the tick wrote.
    """
    by_tick = defaultdict(list)
    for write in trace.writes:
        by_tick[write.tick].append(write)
    state, done, written, checked, wrong = {}, 0, [], 0, []
    for detail in trace.details:
        if not isinstance(detail, Access):
            continue
        while done < detail.tick:
            state.update((write.variable, write.value) for write in by_tick.get(done, ()))
            done, written = done + 1, []
        if detail.is_write:
            written.append(detail.value)
        elif detail.path and detail.value is not None:
            later = [w.value for w in by_tick.get(done, ()) if w.variable == detail.variable]
            held = [part_of(each, detail.path) for each in (state.get(detail.variable), *later)]
            if UNKNOWN not in held:
                checked += 1
                if detail.value not in held + written:
                    wrong.append((detail, held))
    return checked, wrong
