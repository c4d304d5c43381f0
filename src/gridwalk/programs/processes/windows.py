"""For Windows: a job object holds a program and all it starts, even if we are killed."""

from __future__ import annotations

import ctypes
import subprocess
import sys
from contextlib import suppress
from ctypes import wintypes
from typing import BinaryIO

from gridwalk.programs.processes.base import Child, Exit, Usage, measure, poll
from gridwalk.programs.processes.job import Job

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
_system = ctypes.WinDLL("ntdll")

_PROCESS_LIST, _EXTENDED_LIMITS = 3, 9
_KILL_ON_CLOSE, _NO_CRASH_DIALOG = 0x2000, 0x400
_ALL_ACCESS = 0x1FFFFF
_SUSPENDED = 0x4
_TICKS_IN_A_SECOND = 10**7
_MOST_PROCESSES = 256
_DYING_SECONDS = 2


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are used."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
        ("io", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class _Members(ctypes.Structure):
    """JOBOBJECT_BASIC_PROCESS_ID_LIST."""

    _fields_ = (
        ("assigned", wintypes.DWORD),
        ("listed", wintypes.DWORD),
        ("pids", ctypes.c_size_t * _MOST_PROCESSES),
    )


class _Memory(ctypes.Structure):
    """PROCESS_MEMORY_COUNTERS."""

    _fields_ = (
        ("size_and_faults", wintypes.DWORD * 2),
        ("peak", ctypes.c_size_t),
        ("others", ctypes.c_size_t * 7),
    )


def start(job: Job, stdin: BinaryIO) -> Child:
    return _Child(job, stdin)


class _Child(Child):
    def __init__(self, job: Job, stdin: BinaryIO) -> None:
        with open(job.stdout, "ab") as out, open(job.stderr, "ab") as err:
            # It starts suspended, so that it has no child before it is in the job object.
            self._process = subprocess.Popen(
                job.command,
                cwd=job.folder,
                env=job.environment,
                stdin=stdin,
                stdout=out,
                stderr=err,
                creationflags=subprocess.CREATE_NEW_PROCESS_GROUP | _SUSPENDED,
            )
        self._handle = wintypes.HANDLE(_kernel.OpenProcess(_ALL_ACCESS, False, self._process.pid))
        self._job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
        limits = _Limits(flags=_KILL_ON_CLOSE | _NO_CRASH_DIALOG)
        _kernel.SetInformationJobObject(
            self._job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        _kernel.AssignProcessToJobObject(self._job, self._handle)
        _system.NtResumeProcess(self._handle)

    def wait(self, seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        return self._process.returncode is not None

    def sample(self) -> Usage:
        return measure({self._process.pid, *self._members()})

    def finish(self) -> Exit:
        _kernel.TerminateJobObject(self._job, 1)
        self._process.kill()
        status = self._process.wait()
        # Windows cannot delete a folder until its users are really gone.
        poll(lambda: not self._members(), _DYING_SECONDS)
        usage = self._totals()
        _kernel.CloseHandle(self._job)
        _kernel.CloseHandle(self._handle)
        return Exit(status, usage)

    def _members(self) -> list[int]:
        members = _Members()
        _kernel.QueryInformationJobObject(
            self._job, _PROCESS_LIST, ctypes.byref(members), ctypes.sizeof(members), None
        )
        return list(members.pids[: members.listed])

    def _totals(self) -> Usage:
        """The system's own totals catch a peak that came between two samples."""
        created, ended, system, user = (ctypes.c_uint64() for _ in range(4))
        _kernel.GetProcessTimes(self._handle, *map(ctypes.byref, (created, ended, system, user)))
        memory = _Memory()
        _kernel.K32GetProcessMemoryInfo(self._handle, ctypes.byref(memory), ctypes.sizeof(memory))
        return Usage((system.value + user.value) / _TICKS_IN_A_SECOND, memory.peak / 2**20)
