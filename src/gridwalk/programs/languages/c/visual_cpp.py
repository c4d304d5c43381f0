"""What only Microsoft's compiler accepts, and the standard way to write it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridwalk.programs.languages.shared.brace_habits import replaced
from gridwalk.programs.languages.shared.habits import Site
from gridwalk.programs.languages.shared.splices import line_at, replacing
from gridwalk.programs.languages.shared.syntax import children, field, line, text
from gridwalk.text import tr

_HEADER = re.compile(
    r"""^[ \t]*#[ \t]*include[ \t]*["<]((?:stdafx|pch|tchar|conio|windows|crtdbg)\.h)[">]""",
    re.MULTILINE | re.IGNORECASE,
)
_VOID_MAIN = re.compile(r"^[ \t]*void(?=\s+main\s*\()", re.MULTILINE)
_WORDS = {
    "__int64": "long long",
    "_tmain": "main",
    "_TCHAR": "char",
    "printf_s": "printf",
}
_SIZED_SECOND = {"strcpy_s", "strcat_s", "memcpy_s"}
_WITH_SIZES, _QUOTE = 3, '"'
_CONVERSION = re.compile(r"%(?!%)(\*?)\d*[hlL]*(.)")

_NO_HEADER = tr(
    "Line {line}: `{name}` comes with Visual C++ or Windows, and this compiler does not have it. "
    "Include only standard headers."
)
_OWN_WORD = tr(
    "Line {line}: Visual C++ accepts `{name}`, but this compiler does not. Write `{standard}`."
)
# A precompiled header usually brings these in.
_USUAL_HEADER = "#include <stdio.h>"


def extensions(source: str, found: list[Node], message: str) -> Iterator[Site]:
    """Nothing, unless the compiler's message names one of them."""
    sites = list(_named_sites(source, found, message))
    if any(name in message for name, _ in sites):
        yield from sorted((site for _, site in sites), key=lambda site: site.line)


def _named_sites(source: str, found: list[Node], message: str) -> Iterator[tuple[str, Site]]:
    for header in _HEADER.finditer(source):
        at = line_at(source, header)
        words = _NO_HEADER.format(line=at, name=header[1])
        yield header[1], Site(at, words, [replacing(source, header, _USUAL_HEADER)])
    # C compilers let this pass, so it is blamed only where it was refused.
    for void in _VOID_MAIN.finditer(source) if re.search("main.* must return", message) else ():
        at = line_at(source, void)
        words = _OWN_WORD.format(line=at, name="void main", standard="int main")
        yield "must return", Site(at, words, [replacing(source, void, "int")])
    for node in found:
        name, standard = text(node), None
        if node.type.endswith("identifier"):
            standard = _WORDS.get(name)
        elif node.type == "call_expression":
            name = text(field(node, "function"))
            standard = _standard_call(name, list(map(text, children(field(node, "arguments")))))
        if standard:
            words = _OWN_WORD.format(line=line(node), name=name, standard=standard)
            yield name, Site(line(node), words, [replaced(node, standard)])


def _standard_call(name: str, given: list[str]) -> str | None:
    """Microsoft's functions take the size of each buffer too."""
    if name == "scanf_s" and given:
        kept, rest = given[:1], iter(given[1:])
        for is_skipped, kind in _CONVERSION.findall(given[0]):
            if not is_skipped:
                kept.append(next(rest, ""))
                if kind in "cs[" and len(given) - 1 > len(_CONVERSION.findall(given[0])):
                    next(rest, None)
        return f"scanf({', '.join(filter(None, kept))})"
    if name == "sprintf_s" and given[1:]:
        return f"{'sprintf' if given[1].startswith(_QUOTE) else 'snprintf'}({', '.join(given)})"
    if name in _SIZED_SECOND:
        kept = given[:1] + given[2:] if len(given) >= _WITH_SIZES else given
        return f"{name.removesuffix('_s')}({', '.join(kept)})"
    return None
