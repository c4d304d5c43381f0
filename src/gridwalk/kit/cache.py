"""The user's cache. Whatever is missing or damaged is made again, so it is safe to delete."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

_DIGEST_LENGTH = 16
_PACKAGE = Path(__file__).parents[1]


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:_DIGEST_LENGTH]


@cache
def code_digest() -> str:
    """Of gridwalk's own files. Two checkouts can differ and still have one version number."""
    files = (path for path in _PACKAGE.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return digest("".join(sha256(path.read_bytes()).hexdigest() for path in sorted(files)))


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("GRIDWALK_CACHE") or user_cache_path("gridwalk", appauthor=False))


def remember(path: Path, text: str) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(f"{digest(text)}\n{text}".encode())


def recall(path: Path) -> str | None:
    """None if the file is missing or damaged."""
    with suppress(OSError, ValueError):
        check, _, text = path.read_bytes().decode().partition("\n")
        if check == digest(text):
            return text
    return None
