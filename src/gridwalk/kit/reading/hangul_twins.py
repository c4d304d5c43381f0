"""Korean words whose CP949 bytes are valid UTF-8 too, as those of `짝` spell `¦`."""

from __future__ import annotations

_RARE_SIGNS = "¤¦¨¬¯\xb8"
_RARE_LETTERS = range(0x01C0, 0x0240)


def hangul_twin(char: str) -> str | None:
    """The syllable that has in CP949 the bytes that `char` has in UTF-8."""
    twin = char.encode(errors="replace").decode("euc_kr", "replace")
    return twin if len(twin) == 1 and "가" <= twin <= "힣" else None


def as_meant(text: str) -> str:
    """In Hangul, if all its odd characters can be, and one is a sign that hardly anyone types."""
    odd = "" if text.isascii() else "".join(char for char in set(text) if not char.isascii())
    has_rare = any(char in _RARE_SIGNS or ord(char) in _RARE_LETTERS for char in odd)
    return text.encode().decode("cp949") if has_rare and all(map(hangul_twin, odd)) else text
