"""A Python program run inside the test's own process, which spares starting one for each input."""

import io
import signal
import time
from contextlib import redirect_stdout
from unittest.mock import patch

from gridwalk.programs.runner import Run
from tests.fakes import QUICK, FakeSolution, crash


class _Stopped(BaseException):
    pass


def _stop(*_):
    raise _Stopped


def in_process(source, seconds=2):
    """It is stopped after `seconds` of processor time. It has no source to watch or to edit."""
    code = compile(source, "solution.py", "exec")

    def behave(change, text):
        stdin, stdout = io.TextIOWrapper(io.BytesIO(text.encode())), io.StringIO()
        before, start = signal.signal(signal.SIGVTALRM, _stop), time.process_time()
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
        try:
            with patch("sys.stdin", stdin), redirect_stdout(stdout):
                exec(code, {"__name__": "__main__"})
        except _Stopped:
            return Run(seconds=float("inf"))
        except SystemExit as stop:
            return crash("") if stop.code else stdout.getvalue()
        except Exception as error:
            return crash(f"{type(error).__name__}: {error}")
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGVTALRM, before)
        return Run(stdout.getvalue(), seconds=min(QUICK, time.process_time() - start))

    return FakeSolution(behave)
