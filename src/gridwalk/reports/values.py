"""A program's values, spelt short."""

from __future__ import annotations

from gridwalk.programs.trace import Dictionary, Items, Record

_LONGEST = 40


def spelt(value: object, longest: int = _LONGEST) -> str:
    text = _whole(value)
    return text if len(text) <= longest else f"{text[:longest]}..."


def _whole(value: object) -> str:
    if isinstance(value, Items):
        more = ["..."] if value.length > len(value.values) else []
        return f"[{', '.join([*map(_whole, value.values[:_LONGEST]), *more])}]"
    if isinstance(value, Record):
        return "{" + ", ".join(f"{name}: {_whole(each)}" for name, each in value.fields) + "}"
    if isinstance(value, Dictionary):
        return "{" + ", ".join(f"{_whole(k)}: {_whole(v)}" for k, v in value.items[:_LONGEST]) + "}"
    if isinstance(value, frozenset):
        return "{" + ", ".join(sorted(map(_whole, value))) + "}"
    if isinstance(value, tuple):
        return f"({', '.join(map(_whole, value))})"
    return "?" if value is None else repr(value)
