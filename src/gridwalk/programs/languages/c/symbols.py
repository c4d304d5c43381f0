"""What a file defines, and what it needs another to define. No compiler is asked."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gridwalk.programs.source import Source

_DIRECTIVE = re.compile(r"^[ \t]*#(?:\\\r?\n|.)*", re.M)
_SCOPE = re.compile(r"\b(?:namespace|class|struct)\b\s*(\w*)[^()=]*$|\bextern$")
_FUNCTION = re.compile(r"(?:\b(\w+)\s*::\s*)?(\boperator\b[^(]*|~?\b\w+)\s*\(")
_VARIABLE = re.compile(r"\b(\w+)\s*(?:\[[^]]*\]\s*)*(?:=[^,]*|,|$)")
_CALL = re.compile(r"(?<![\w.>])(\w+)\s*\(")
# C may call these without declaring them, and a neighbour may be an exercise in writing one.
_C_LIBRARY = re.compile(
    r"(str|mem)n?(len|cpy|cmp|cat|chr|str|set|move|tok|dup)|[fs]?n?(print|scan)f|f?(put|get)(s|c|char)"
    r"|l*f?abs|[mc]alloc|realloc|free|qsort|bsearch|ato[ifl]+|s?rand|exit|pow|sqrt|floor|ceil|round"
    r"|(is|to)(alpha|digit|space|upper|lower)|read|write|time|if|for|while|switch|return|sizeof"
)


class Symbols(NamedTuple):
    defined: frozenset[str]
    exported: frozenset[str]
    declared: frozenset[str]
    called: frozenset[str]


@lru_cache(maxsize=1024)  # each program in a folder looks at all its neighbours
def has_main(text: str) -> bool:
    return bool(re.search(r"(?<![\w.>:])main\s*\(", Source(text=text).code(keep_strings=False)))


@lru_cache(maxsize=1024)
def symbols(text: str) -> Symbols:
    code = Source(text=text).code(keep_strings=False)
    defined = set(re.findall(r"#\s*define\s+(\w+)", code))
    exported, declared = set[str](), set[str]()
    code = _DIRECTIVE.sub("", code)
    for owner, head, has_body in _declarations(code):
        words = head.split()
        if (function := _FUNCTION.search(head)) and "=" not in head[: function.start()]:
            owner = function[1] or ("" if "friend" in words else owner)
            names, is_definition = [function[2].replace(" ", "")], has_body
        else:
            names, is_definition = _VARIABLE.findall(head), "extern" not in words
        keys = {f"{owner}::{name}" if owner else name for name in names}
        (defined if is_definition else declared).update(keys)
        if is_definition and "static" not in words:
            exported.update(keys)
    called = (name for name in _CALL.findall(code) if not _C_LIBRARY.fullmatch(name))
    return Symbols(*map(frozenset, (defined, exported, declared, called)))


def _declarations(code: str) -> Iterator[tuple[str, str, bool]]:
    """Outside functions: the class or namespace, the text, and whether a body follows."""
    owners, start, depth = [""], 0, 0
    for mark in re.finditer(r"[{};]", code):
        head, start = code[start : mark.start()].strip(), mark.end()
        if depth:
            depth += {"{": 1, "}": -1}.get(mark[0], 0)
        elif mark[0] == "}":
            owners = owners[:-1] or [""]
        elif mark[0] == "{" and (scope := _SCOPE.search(head)):
            owners.append(scope[1] or "")
        else:
            depth = int(mark[0] == "{")
            yield owners[-1], head, bool(depth)
