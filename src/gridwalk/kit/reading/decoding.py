"""Files as people bring them, turned into UTF-8 with plain spaces and line feeds.

Every odd space becomes exactly one plain space, so columns stay true.
"""

from __future__ import annotations

import codecs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

# The encoding is judged on a fixed span, so that it cannot depend on how input is chunked.
_SNIFFED = 1 << 16
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ODD_SPACES = "\xa0\u1680\u180e\u202f\u205f\u2060\u3000\ufeff" + "".join(
    map(chr, range(0x2000, 0x2010))
)
_ODD_BREAKS = "\x85\u2028\u2029"


def detect_encoding(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if head[1::2].count(0) > len(head) // 4 > head[::2].count(0):
        return "utf-16-le"
    if head[::2].count(0) > len(head) // 4 > head[1::2].count(0):
        return "utf-16-be"
    if head.isascii():
        return "utf-8"
    if head.replace(b"\xa0", b"").isascii():
        return "latin-1"  # non-breaking spaces saved in a Western code page
    for encoding in ("utf-8", "cp949"):
        try:
            codecs.getincrementaldecoder(encoding)().decode(head)
        except UnicodeDecodeError:
            continue
        return encoding
    return "utf-8"


def clean(chunks: Iterable[bytes]) -> Iterator[bytes]:
    after_return = False
    for chunk in _decode(iter(chunks)):
        if not chunk:
            continue
        if after_return and chunk.startswith(b"\n"):
            chunk = chunk[1:]
        after_return = chunk.endswith(b"\r")
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        yield chunk


def _decode(chunks: Iterator[bytes]) -> Iterator[bytes]:
    first, size = [], 0
    for chunk in chunks:
        first.append(chunk)
        size += len(chunk)
        if size >= _SNIFFED:
            break
    encoding = detect_encoding(b"".join(first)[:_SNIFFED])
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    keeps_ascii = not encoding.startswith(("utf-16", "utf-32"))
    at_start = True
    for source in (first, chunks):
        for chunk in source:
            if keeps_ascii and chunk.isascii() and not decoder.getstate()[0]:
                at_start = at_start and not chunk
                yield chunk
            elif text := decoder.decode(chunk):
                yield _plain(text.removeprefix("\ufeff") if at_start else text)
                at_start = False
    yield _plain(decoder.decode(b"", final=True))


def _plain(text: str) -> bytes:
    if not text.isascii():
        for space in _ODD_SPACES:
            text = text.replace(space, " ")
        for line_break in _ODD_BREAKS:
            text = text.replace(line_break, "\n")
    return text.encode()
