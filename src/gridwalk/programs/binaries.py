"""A compiled program that is too large to start."""

from __future__ import annotations

import struct
from pathlib import Path


def cannot_be_loaded(binary: Path) -> bool:
    """Whether its global arrays are larger than the machine's memory."""
    import psutil

    return _static_bytes(binary) > psutil.virtual_memory().total


def _static_bytes(binary: Path) -> int:
    """The largest segment of a 64-bit ELF file. One too large to map dies without a word."""
    data = binary.read_bytes() if binary.exists() else b""
    if not data.startswith(b"\x7fELF\x02\x01"):
        return 0
    table, entry_size, entries = struct.unpack_from("<Q14xHH", data, 32)
    sizes = (struct.unpack_from("<Q", data, table + i * entry_size + 40) for i in range(entries))
    return int(max(sizes)[0])
