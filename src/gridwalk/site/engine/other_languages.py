"""Telling a source in another language from Python with a syntax error."""

from __future__ import annotations

import ast
import re
import warnings

_SIGNS = {
    ".java": r"^\s*(import java\.|(public\s+)?class \w+\s*\{|public static void main)",
    ".cpp": r"^\s*(#\s*include\s*<[\w/+]+>|#\s*include\s*<bits/|using namespace\b)|\bstd::\w",
    ".c": r"^\s*(#\s*include\s*<\w+\.h>|(int|void) main\s*\()",
    ".rs": r"^\s*fn main\s*\(",
    ".js": r"^\s*(const|let|var) .*=\s*require\(|^\s*console\.log\(.*;",
}


def foreign_suffix(text: str) -> str | None:
    """None for whatever is valid Python, since `#include` is only a comment there."""
    suffix = next((each for each, sign in _SIGNS.items() if re.search(sign, text, re.M)), None)
    return suffix if suffix and not _is_python(text) else None


def _is_python(text: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
