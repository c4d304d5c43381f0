"""Files as people bring them, turned into text with plain spaces and line feeds.

Every odd space becomes exactly one plain space, so columns stay true.
"""

from __future__ import annotations

import codecs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

# A stream's encoding is chosen on a fixed span, so that it cannot depend on the chunks.
_SPAN = 1 << 16
_ASCII, _NOT_ASCII = bytes(range(128)), bytes(range(128, 256))
_RARE_SIGNS = "¤¦¨¬¯\xb8"
_ODD_SPACES = "\xa0\u1680\u180e\u202f\u205f\u2060\u3000\ufeff" + "".join(
    map(chr, range(0x2000, 0x2010))
)
_ODD_BREAKS = "\x85\u2028\u2029"


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, CP949, UTF-16 or UTF-32, without its byte-order mark."""
    return data.decode(detect_encoding(data), "replace").removeprefix("\ufeff")


def detect_encoding(data: bytes) -> str:
    candidates = ["utf-8", "cp949", "latin-1"]  # the last never fails, so no guesser is asked
    if b"\0" in data:
        if data[1::2].count(0) > len(data) // 4 > data[::2].count(0):
            candidates.insert(0, "utf-16-le")
        elif data[::2].count(0) > len(data) // 4 > data[1::2].count(0):
            candidates.insert(0, "utf-16-be")
    elif (text := data.decode(errors="ignore")).encode() == data:
        return "cp949" if _is_misread_hangul(text) else "utf-8"
    from bs4.dammit import UnicodeDammit  # it takes longer to import than a whole `solve` takes

    # Without the spaces, it logs a warning for a file that is only a byte-order mark.
    found = UnicodeDammit(data + b"    ", user_encodings=candidates)
    encoding = found.detector.sniffed_encoding or found.original_encoding or "utf-8"
    # Non-breaking spaces may come in a Western code page. Other stray bytes are damage.
    is_damaged = encoding == "latin-1" and not data.replace(b"\xa0", b"").isascii()
    return "utf-8" if is_damaged else encoding


def hangul_twin(char: str) -> str | None:
    """The syllable that has in CP949 the bytes that `char` has in UTF-8, as 짝 has those of ¦."""
    twin = char.encode(errors="replace").decode("euc_kr", "replace")
    return twin if len(twin) == 1 and "가" <= twin <= "힣" else None


def _is_misread_hangul(text: str) -> bool:
    """A few short Korean words in CP949 are valid UTF-8 too, for signs that hardly anyone types."""
    if text.isascii() or max(text) > "\u023f":
        return False
    odd = {char for char in set(text) if not char.isascii()}
    has_rare = any(char in _RARE_SIGNS or char >= "\u01c0" for char in odd)
    return has_rare and all(map(hangul_twin, odd))


def plain(text: str) -> str:
    if not text.isascii():
        for space in _ODD_SPACES:
            text = text.replace(space, " ")
        for line_break in _ODD_BREAKS:
            text = text.replace(line_break, "\n")
    return text


def tidy(text: str) -> str:
    """A whole text as a judge would give it, with a line feed after every line."""
    text = plain(text.replace("\r\n", "\n").replace("\r", "\n"))
    return text if text.endswith("\n") or not text else f"{text}\n"


def clean(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """A stream as plain UTF-8, in constant memory."""
    after_return = False
    for chunk in _as_utf8(iter(chunks)):
        if not chunk:
            continue
        if after_return and chunk.startswith(b"\n"):
            chunk = chunk[1:]
        after_return = chunk.endswith(b"\r")
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        yield chunk


def _as_utf8(chunks: Iterator[bytes]) -> Iterator[bytes]:
    held = _filled(b"", chunks)
    is_wide, is_at_start = b"\0" in held[:_SPAN], not held[:1].isascii()
    if not is_wide:
        while held.isascii():
            yield held
            if (following := next(chunks, None)) is None:
                return
            held = following
        rest = held.lstrip(_ASCII)
        yield held[: len(held) - len(rest)]
        held = _filled(rest, chunks)
    span = held[:_SPAN]
    if len(span) == _SPAN and not is_wide:
        span = span.rstrip(_NOT_ASCII) or span  # it may end in the middle of a character
    is_at_start |= is_wide
    encoding = detect_encoding(span if is_at_start else b" " + span)
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    text = decoder.decode(held)
    yield plain(text.removeprefix("\ufeff") if is_at_start else text).encode()
    for chunk in chunks:
        yield plain(decoder.decode(chunk)).encode()
    yield plain(decoder.decode(b"", final=True)).encode()


def _filled(start: bytes, chunks: Iterator[bytes]) -> bytes:
    pieces, size = [start], len(start)
    while size < _SPAN and (chunk := next(chunks, None)) is not None:
        pieces.append(chunk)
        size += len(chunk)
    return b"".join(pieces)
