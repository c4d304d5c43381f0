"""Read Node's report of an uncaught error."""

from __future__ import annotations

import json
import re
from dataclasses import replace

from gridwalk.programs.languages.shared.crashes import words
from gridwalk.programs.languages.shared.crashes.crash import Crash, Crashed, own_lines
from gridwalk.programs.languages.shared.crashes.subscripts import CHAIN, STEP
from gridwalk.text import Text

_ERROR = re.compile(r"^(\w*Error\b.*)\n(?:(?! +at ).*\n)*?((?: +at .*\n)+)", re.M)
_NOTHING = re.compile(
    r"TypeError: (?:Cannot (?:read|set) propert(?:ies|y '.*') of (undefined|null)"
    r"|(undefined) is not iterable|Cannot destructure .* as it is (undefined|null))"
)
_TOKEN = re.compile(
    r"""//.*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`|""" + CHAIN.pattern
)
_DESTRUCTURING = re.compile(r"[\]}]\s*=\s*$")
_ENDS_THE_EXPRESSION = re.compile(r"\s*($|[;,])")
_SEEN = re.compile(r"^gridwalk-subscript (\[.*\])$", re.M)
# A function is hoisted, so it can go last and leave every line its number.
_PROBE = """
;function gridwalkItem(name, container, key) {
  const item = container[key];
  if (item === undefined) {
    const isSized = Array.isArray(container) || typeof container === "string";
    const size = isSized ? container.length : null;
    const shown = typeof key === "string" ? JSON.stringify(key) : String(key);
    process.stderr.write("\\ngridwalk-subscript " + JSON.stringify([name, shown, size]) + "\\n");
  }
  return item;
}
"""


def explain(crashed: Crashed) -> Crash | None:
    error, lines = _uncaught(crashed.stderr, crashed.source.name)
    if not lines:
        return None
    if found := _NOTHING.match(error):
        null = found[found.lastindex or 0]
        missing = _missing_item(crashed, lines[0]) if null == "undefined" else None
        return Crash(lines, missing or words.nothing(null))
    is_too_deep = error.startswith("RangeError: Maximum call stack")
    return Crash(lines, words.TOO_DEEP if is_too_deep else words.stops_with(error))


def _uncaught(stderr: str, name: str) -> tuple[str, tuple[int, ...]]:
    error, stack = (_ERROR.findall(stderr) or [("", "")])[-1]
    own = rf"(?:at (?:async )?|\(){re.escape(name)}:(\d+):\d+\)?(?: \{{)?$"
    return error, own_lines(re.findall(own, stack, re.M))


def _missing_item(crashed: Crashed, line: int) -> Text | None:
    lines = crashed.source.text.split("\n")
    if line > len(lines) or (watched := _watching(lines[line - 1])) == lines[line - 1]:
        return None
    lines[line - 1] = watched
    stderr = crashed.stderr_of(replace(crashed.change, text="\n".join(lines) + _PROBE))
    seen = _SEEN.findall(stderr)
    if not seen or line not in _uncaught(stderr, crashed.source.name)[1]:
        return None
    name, key, size = json.loads(seen[-1])
    if size is None:
        return words.no_key(words.quoted(name), key)
    if key.strip('"').isdecimal() and int(key.strip('"')) < size:
        return words.nothing("undefined", words.quoted(f"{name}[{key}]"))
    return words.out_of_range(words.quoted(name), key, size)


def _watching(code: str) -> str:
    """Pass through the probe each `a[i]` that is used in a way that `undefined` cannot be."""

    def rewritten(chain: re.Match[str]) -> str:
        if not chain[1]:
            return chain[0]
        is_unpacked = _DESTRUCTURING.search(code, 0, chain.start()) and _ENDS_THE_EXPRESSION.match(
            code, chain.end()
        )
        name = result = chain[1]
        steps = STEP.findall(chain[2])
        for count, step in enumerate(steps, 1):
            if not step.startswith("["):
                result += step
            elif count < len(steps) or is_unpacked:
                result = f"gridwalkItem({json.dumps(name)}, {result}, ({_watching(step[1:-1])}))"
            else:
                result += f"[{_watching(step[1:-1])}]"
            name += step
        return result

    return _TOKEN.sub(rewritten, code)
