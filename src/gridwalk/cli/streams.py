"""Standard input and output, files named on the command line, and the language to speak."""

from __future__ import annotations

import codecs
import errno
import io
import os
import sys

from gridwalk.text import Text, printable, tr, unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Small enough to stay in the processor's cache between the passes over it.
_CHUNK = 1 << 17
_NOTE = tr("note: ")
_TYPE_IT = tr("reading the input from the keyboard; end it with {keys}")
_ASCII = {
    **dict(zip("•×−–·→←↑↓─━│", ".x--.><^v--|", strict=True)),
    **dict(zip("↖↗↙↘▁▂▄▆", r"\//\_.:+", strict=True)),
    **{"↻": ">", "↺": "<"},
    **dict.fromkeys("┌┐└┘╭╮├┤┬┴┼", "+"),
    **{"≤": "<=", "≥": ">=", "²": "^2", "…": "...", "°": " degrees", "█": "#", "●": "o", "≠": "!="},
}


def prepare() -> None:
    """Write bare line feeds everywhere, and survive an encoding that lacks a character."""
    codecs.register_error("gridwalk", _nearest_ascii)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # it was closed, as by `>&-`
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="gridwalk", newline="\n")


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end]
    return "".join(_ASCII.get(char, "?") for char in missing), error.end


def default_language() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if locale := os.environ.get(variable):
            return "ko" if locale.lower().split(".")[0].split("_")[0] in ("ko", "korean") else "en"
    if sys.platform == "win32":
        import ctypes

        korean = 0x12
        return "ko" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == korean else "en"
    return "en"


def tell(text: Text, language: str | None) -> None:
    message = printable(text.say(language or default_language()))
    print(f"gridwalk: {message}", file=sys.stderr)


def note(text: Text, language: str | None) -> None:
    tell(_NOTE + text, language)


def chunks(path: str, language: str | None = None) -> Iterator[bytes]:
    """The file's bytes, or standard input's for `-`."""
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            if typed := file.isatty():
                keys = "Ctrl-Z, Enter" if os.name == "nt" else "Ctrl-D"
                note(_TYPE_IT.format(keys=keys), language)
            while chunk := file.readline() if typed else file.read(_CHUNK):
                yield chunk
    except OSError as error:
        raise unreadable(path, error) from error


def is_closed_pipe(error: Exception) -> bool:
    if isinstance(error, BrokenPipeError):
        return True
    on_windows = os.name == "nt" and isinstance(error, OSError) and error.filename is None
    return on_windows and getattr(error, "errno", None) == errno.EINVAL
