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
_MARK = "\ufeff"
_PADDING = b"\0\1\0\0"  # which is valid in every encoding
_ODD_SPACES = "\xa0\u1680\u180e\u202f\u205f\u2060\u3000\ufeff" + "".join(
    map(chr, range(0x2000, 0x2010))
)
_ODD_BREAKS = "\x85\u2028\u2029"


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, CP949, UTF-16 or UTF-32, without its byte-order mark."""
    return data.decode("ascii" if data.isascii() else _encoding(data), "replace").lstrip(_MARK)


def _encoding(data: bytes) -> str:
    from bs4.dammit import UnicodeDammit  # it takes longer to import than a whole `solve` takes

    # Latin-1 never fails, so no guesser is asked. A mark is seen only if something follows it.
    found = UnicodeDammit(data + _PADDING, user_encodings=["utf-8", "cp949", "latin-1"])
    return str(found.original_encoding)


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
    """ASCII is passed on as it is, until the first byte that is something else."""
    before = b""
    for chunk in chunks:
        rest = b"" if chunk.isascii() else chunk.lstrip(_ASCII)
        yield (passed := chunk[: len(chunk) - len(rest)])
        before = passed[-1:] or before
        if rest:
            break
    else:
        return
    held = _filled(rest, chunks)
    span = held[:_SPAN]
    if len(span) == _SPAN and b"\0" not in span:  # it may end in the middle of a character
        span = span.rstrip(_NOT_ASCII) or span
    decoder = codecs.getincrementaldecoder(_encoding(before + span))("replace")
    text = decoder.decode(held)
    yield plain(text if before else text.lstrip(_MARK)).encode()
    for chunk in chunks:
        yield plain(decoder.decode(chunk)).encode()
    yield plain(decoder.decode(b"", final=True)).encode()


def _filled(start: bytes, chunks: Iterator[bytes]) -> bytes:
    pieces, size = [start], len(start)
    while size < _SPAN and (chunk := next(chunks, None)) is not None:
        pieces.append(chunk)
        size += len(chunk)
    return b"".join(pieces)
