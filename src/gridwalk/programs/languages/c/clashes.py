"""Read which names a compiler found to be taken."""

import re

_QUOTED = r"'[^'\n]*?(\w+)(?:\s*\[\d*\]|\([^'\n]*\))*'"
_PLAIN_QUOTES = str.maketrans("\u2018\u2019", "''")
_CLASH = re.compile(
    rf"{_QUOTED} redeclared as different kind"
    rf"|(?:reference to|redefinition of|conflicting types for|conflicting declaration) {_QUOTED}"
)


def clashing_names(message: str) -> list[str]:
    clashes = _CLASH.finditer(message.translate(_PLAIN_QUOTES))
    return list(dict.fromkeys(match[1] or match[2] for match in clashes))
