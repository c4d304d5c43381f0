"""Runs inside the learner's interpreter, so it uses the standard library alone.

On each line of input it forks a run of the script and prints the pid. On the next line it
reaps that run and prints what it used. The script itself never runs here, so no run can
leave state for the next.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys


def serve(script: str, folder: str, streams: list[str], imports: list[str]) -> None:
    sys.argv, sys.path[0] = [script], os.path.dirname(script)
    for name in imports:
        __import__(name)
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec", dont_inherit=True)
    if hasattr(gc, "freeze"):
        gc.freeze()  # so that a run's collections do not touch, and so copy, our pages
    while os.read(0, 1):
        pid = os.fork()
        if not pid:
            try:
                os.setsid()
                os.chdir(folder)
                reopen(streams)
                os._exit(run(code, script))
            finally:
                os._exit(70)
        os.write(1, b"%d" % pid)
        if not os.read(0, 1):
            os.kill(pid, 9)
        _, status, used = os.wait4(pid, 0)
        os.write(1, b"%d %f %d" % (status, used.ru_utime + used.ru_stime, used.ru_maxrss))


def reopen(streams: list[str]) -> None:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        opened = os.open(streams[number], os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY)
        os.dup2(opened, number)
        os.close(opened)
        old = getattr(sys, name)
        mode, buffering = "w" if number else "r", 1 if number == 2 else -1
        new = open(number, mode, buffering, old.encoding, old.errors, "\n", False)  # noqa: SIM115
        setattr(sys, name, new)
        setattr(sys, f"__{name}__", new)


def run(code: object, script: str) -> int:
    """Run the script, then the parts of an interpreter's shutdown that a program can notice."""
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=script, __builtins__=sys.modules["builtins"])
    status = 0
    try:
        exec(code, vars(main))  # type: ignore[arg-type]
    except SystemExit as stop:
        status = (stop.code or 0) if isinstance(stop.code, (int, type(None))) else 1
        if not isinstance(stop.code, (int, type(None))):
            print(stop.code, file=sys.stderr)
    except BaseException as error:
        status = 1
        sys.excepthook(type(error), error, error.__traceback__)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush(sys.stdout, sys.stderr)
    sys.stdout = sys.__stdout__
    # Dropping the script's objects closes the files it never flushed.
    for name in [name for name in vars(main) if name != "__builtins__"]:
        vars(main)[name] = None
    gc.collect()
    flush(sys.stdout, sys.stderr)
    return status & 255


def flush(*streams: object) -> None:
    for stream in streams:
        try:  # noqa: SIM105 - contextlib would be one more import for the script to inherit
            stream.flush()  # type: ignore[attr-defined]
        except (AttributeError, OSError, ValueError):
            pass


if __name__ == "__main__":
    # The script replaces us as `__main__`, and our globals must outlive that.
    server = sys.modules["__main__"]
    serve(sys.argv[1], sys.argv[2], sys.argv[3:6], sys.argv[6:])
