"""Options that give a compiled program its stack, where the system does not."""

from __future__ import annotations

import sys

from gridwalk.programs.processes.job import STACK_MEGABYTES

MICROSOFT_STACK = f"/STACK:{STACK_MEGABYTES << 20}"


def stack_flags() -> list[str]:
    flags = {"win32": "-Wl,--stack,{}", "darwin": "-Wl,-stack_size,{:#x}"}
    return [flags[sys.platform].format(STACK_MEGABYTES << 20)] if sys.platform in flags else []
