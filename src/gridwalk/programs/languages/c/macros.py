"""Spells out the macros that stand for statements, such as `rep(i, n)`, so that they parse."""

from __future__ import annotations

import re

_DEFINITION = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)\(([\w\s,]*)\)((?:.*\\\r?\n)*.*)", re.M)
_HAS_EFFECT = re.compile(r"\b(for|while|if|scanf|memset|cin|swap)\b|[;{]|\+\+|--|[^=!<>]=[^=]")
_COMMENT = r"//.*|/\*[\s\S]*?\*/"
_LITERAL = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_TOKEN = re.compile(rf"^[ \t]*#(?:.*\\\r?\n)*.*|{_COMMENT}|{_LITERAL}|\w+|\S", re.M)
_MOST_NESTING = 4


def expanded(source: str) -> str:
    definitions = list(_DEFINITION.finditer(source))
    names = [match[1] for match in definitions]
    macros = {}
    for match in definitions:
        body = re.sub(_COMMENT, " ", re.sub(r"\\\r?\n", " ", match[3])).strip()
        # One that is defined twice depends on an `#if`.
        is_certain = names.count(match[1]) == 1 and f"undef {match[1]}" not in source
        if is_certain and "#" not in body and _HAS_EFFECT.search(body):
            macros[match[1]] = (re.findall(r"\w+", match[2]), body)
    for _ in range(_MOST_NESTING if macros else 0):
        source = _expand_once(source, macros)
    return source


def _expand_once(source: str, macros: dict[str, tuple[list[str], str]]) -> str:
    pieces, done = [], 0
    for token in _TOKEN.finditer(source):
        if token.start() < done or token[0] not in macros:
            continue
        arguments, end = _arguments(source, token.end())
        parameters, body = macros[token[0]]
        if end and len(arguments) == max(len(parameters), 1):
            filled = _filled(body, dict(zip(parameters, arguments, strict=False)))
            pieces += [source[done : token.start()], filled]
            pieces.append("\n" * source.count("\n", token.start(), end))
            done = end
    return "".join([*pieces, source[done:]])


def _filled(body: str, values: dict[str, str]) -> str:
    return _TOKEN.sub(lambda word: f" {values[word[0]]} " if word[0] in values else word[0], body)


def _arguments(source: str, start: int) -> tuple[list[str], int]:
    """The arguments of the call that opens here, and where it ends: 0 if there is none."""
    arguments, depth = [], 0
    for token in _TOKEN.finditer(source, start):
        depth += (token[0] == "(") - (token[0] == ")")
        if depth == 1 and token[0] == "(":
            start = token.end()
        elif (depth, token[0]) in ((1, ","), (0, ")")):
            argument = re.sub(_COMMENT, " ", source[start : token.start()])
            arguments.append(argument.replace("\r", "").replace("\n", " "))
            start = token.end()
        if depth <= 0:
            return arguments, token.end() if arguments else 0
    return [], 0
