"""Edit a Java class so that it can share a JVM with its earlier runs.

Everything that a class uses is named in its constant pool, so nothing else has to be read.
"""

from __future__ import annotations

import re
import struct

from gridwalk.programs.scratch import INPUT_FROM_A_RUN

_POOL_START = 8
_TEXT, _LONG, _DOUBLE, _CLASS, _STRING, _FIELD, _METHOD = 1, 5, 6, 7, 8, 9, 10
_TAGS_BY_SIZE = {2: (7, 8, 16, 19, 20), 3: (15,), 4: (3, 4, 9, 10, 11, 12, 17, 18), 8: (5, 6)}
_SIZES = {tag: size for size, tags in _TAGS_BY_SIZE.items() for tag in tags}

_SERVER, _MACHINE = b"gridwalk/WarmServer", b"gridwalk/WarmServer$Machine"
_RUNTIME = re.compile(rb"java/lang/Runtime(?=;|\Z)")
_REDIRECTED = re.compile(rb"java/lang/System\.exit|java/io/FileDescriptor\.(in|out|err)")
# These reach the process itself, or state in the library that would outlive a run.
_UNSHAREABLE = re.compile(
    rb"java/lang/Runtime\.(?!(getRuntime|exit|halt|(add|remove)ShutdownHook|availableProcessors|gc)$)"
    rb"|java/lang/System\.(console|inheritedChannel|setSecurityManager|load)"
    rb"|java/lang/(Process|IO\.|ClassLoader|management/|foreign/|Thread\.(activeCount|getAll))"
    rb"|java/lang/Thread\.(ofVirtual|startVirtual)|java/io/IO\.|java/util/logging/"
    rb"|java/util/\w+\.setDefault|sun/|jdk/"
)
_STDIN = b"/dev/stdin"
_DEVICE = re.compile(rb"/(dev|proc)(/|$)")


class UnshareableError(Exception):
    """The class does something that only a JVM of its own would get right."""


def for_a_warm_jvm(data: bytes) -> bytes:
    pool, rest = _read(data)

    def text(index: int) -> bytes:
        """The name that an entry holds, or that its first field leads to."""
        tag, body = pool[index]
        return body if tag == _TEXT else text(int.from_bytes(body[:2]))

    def added(tag: int, body: bytes) -> bytes:
        pool.append((tag, body))
        return (len(pool) - 1).to_bytes(2)

    for index, (tag, body) in enumerate(list(pool)):
        if tag in (_FIELD, _METHOD):
            member = b"%s.%s" % (text(index), text(int.from_bytes(body[2:])))
            if _UNSHAREABLE.match(member):
                raise UnshareableError(member)
            if _REDIRECTED.fullmatch(member):
                pool[index] = tag, added(_CLASS, added(_TEXT, _SERVER)) + body[2:]
        elif tag == _STRING and text(index) == _STDIN:
            pool[index] = tag, added(_TEXT, INPUT_FROM_A_RUN.encode())
        elif tag == _STRING and _DEVICE.match(text(index)):
            raise UnshareableError(text(index))
    entries = b"".join(_written(tag, body) for tag, body in pool if tag)
    return data[:_POOL_START] + len(pool).to_bytes(2) + entries + rest


def _read(data: bytes) -> tuple[list[tuple[int, bytes]], bytes]:
    """The pool's tags and bodies, and what follows it. A slot that is not used has the tag 0."""
    (count,) = struct.unpack_from(">H", data, _POOL_START)
    pool, at = [(0, b"")], _POOL_START + 2
    while len(pool) < count:
        tag, at = data[at], at + 1
        if tag == _TEXT:
            size, at = int.from_bytes(data[at : at + 2]), at + 2
        elif (size := _SIZES.get(tag, 0)) == 0:
            raise UnshareableError(tag)
        pool.append((tag, data[at : at + size]))
        pool += [(0, b"")] * (tag in (_LONG, _DOUBLE))
        at += size
    return pool, data[at:]


def _written(tag: int, body: bytes) -> bytes:
    if tag == _TEXT:
        body = _RUNTIME.sub(_MACHINE, body)
        body = len(body).to_bytes(2) + body
    return bytes([tag]) + body
