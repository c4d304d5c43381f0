"""Starting, measuring and ending a program. Calls that only some systems have stay in here."""

from __future__ import annotations

import os
import sys

from gridwalk.judging.processes.base import Launcher
from gridwalk.judging.processes.portable import PortableLauncher


def launcher() -> Launcher:
    if sys.platform == "linux" and not os.environ.get("GRIDWALK_PORTABLE"):
        from gridwalk.judging.processes import linux

        if linux.is_supported():
            return linux.LinuxLauncher()
    return PortableLauncher()
