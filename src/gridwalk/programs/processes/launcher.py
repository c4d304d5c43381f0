"""Runs inside the sandbox, and starts each run there. It uses the standard library alone.

Building a sandbox takes longer than most runs do, so one serves them all. It keeps them from the
user's files and network. To keep them from each other and from this process, each run gets new
namespaces inside it: for users, processes, shared memory and the network.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import _socket
import ctypes
import marshal
import os
import resource

_NEW_IPC, _NEW_USER, _NEW_PID, _NEW_NET = 0x08000000, 0x10000000, 0x20000000, 0x40000000
_LONGEST_REQUEST, _STREAMS, _SIGNALLED = 1 << 20, 3, 128
_CLONE3 = 435
_syscall = ctypes.PyDLL(None).syscall


def serve() -> None:
    """Replies with what the run used, or else ends. Descriptor 0 is a socket to the worker."""
    # The first process of a namespace gets only the signals that it handles.
    for number in (_signal.SIGINT, _signal.SIGPIPE, _signal.SIGXFSZ):
        _signal.signal(number, _signal.SIG_DFL)
    worker = _socket.socket(fileno=0)
    while True:
        request, attached, _, _ = worker.recvmsg(_LONGEST_REQUEST, _socket.CMSG_SPACE(4 * _STREAMS))
        if not request:
            return
        streams = list(memoryview(attached[0][2]).cast("i"))
        writes = _writes()
        if (pid := _fork_apart()) < 0:
            return
        if not pid:
            try:
                _supervise(worker, streams, request)
            finally:
                os._exit(1)
        for stream in streams:
            os.close(stream)
        _, status, used = os.wait4(pid, 0)
        seconds = used.ru_utime + used.ru_stime
        worker.send(b"%d %f %d %d" % (_code(status), seconds, used.ru_maxrss, _writes() - writes))


def _fork_apart() -> int:
    """A fork that is already in new namespaces. `unshare` would need a second fork."""
    flags = _NEW_USER | _NEW_PID | _NEW_IPC | _NEW_NET
    arguments = (ctypes.c_uint64 * 8)(flags, 0, 0, 0, _signal.SIGCHLD)
    return int(
        _syscall(ctypes.c_long(_CLONE3), arguments, ctypes.c_size_t(ctypes.sizeof(arguments)))
    )


def _supervise(worker: _socket.socket, streams: list[int], request: bytes) -> None:
    try:
        program = _start(streams, *marshal.loads(request))
    except OSError:
        worker.send(b"refused")
        raise
    # This is the namespace's first process, so its end is that of every other.
    while (ended := os.wait())[0] != program:
        pass
    os._exit(_code(ended[1]))


def _start(
    streams: list[int], command: list[str], variables: dict[str, str], folder: str, seconds: int
) -> int:
    """The program has no capabilities, since no user is root in the new namespace."""
    os.setsid()
    os.chdir(folder)
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, resource.getrlimit(resource.RLIMIT_CPU)[1]))
    actions: list[tuple[int, ...]] = []
    for number, stream in enumerate(streams):
        actions += [(os.POSIX_SPAWN_DUP2, stream, number), (os.POSIX_SPAWN_CLOSE, stream)]
    return os.posix_spawn(command[0], command, variables, file_actions=actions)


def _code(status: int) -> int:
    """As a shell gives it."""
    code = os.waitstatus_to_exitcode(status)
    return code if code >= 0 else _SIGNALLED - code


def _writes() -> int:
    try:
        with open("/proc/self/io", "rb", buffering=0) as file:
            return int(file.read().partition(b"syscw:")[2].split()[0])
    except (OSError, IndexError):
        return 0


if __name__ == "__main__":
    serve()
