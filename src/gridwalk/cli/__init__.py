"""The `gridwalk` command: one module a command, each of which parses, calls and prints."""

from __future__ import annotations

import gc
import os
import sys

from gridwalk.cli import streams
from gridwalk.text import Text, UserError, printable, tr

_INTERRUPTED = tr("interrupted")
# Debugging makes millions of small objects with no cycles, and looking for some is wasted time.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    streams.prepare()
    language = None
    try:
        if plain := _plain_solve(words):
            from gridwalk.cli.solve import solve

            language = plain[2]
            status = solve(*plain)
        else:
            from gridwalk.cli.parser import parse

            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            arguments = parse(words)
            language = arguments.lang
            status = arguments.run(arguments)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        streams.tell(_INTERRUPTED, language)
        return 130
    except UserError as error:
        streams.tell(error.text, language)
    except Exception as error:
        if streams.is_closed_pipe(error):
            # Python flushes once more at exit, and would complain of the same pipe.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        streams.tell(explain_error(error), language)
    return 2


def _plain_solve(words: list[str]) -> tuple[str, str, str | None] | None:
    """Recognise the usual `solve` without argparse, whose import takes longer than solving."""
    language = None
    if len(words) > 3 and words[-2] == "--lang" and words[-1] in ("en", "ko"):
        *words, _, language = words
    if words[:1] != ["solve"] or len(words) not in (2, 3):
        return None
    if any(word.startswith("-") and word != "-" for word in words) or os.path.isdir(words[1]):
        return None
    return words[1], words[2] if len(words) == 3 else "-", language


def explain_error(error: Exception) -> Text:
    """A message for a fault of the system or of a problem. Our own bugs keep their traceback."""
    from gridwalk.kit.loading.blame import blame

    if blamed := blame(error):
        return blamed.text
    if isinstance(error, OSError):
        place = f"{printable(str(error.filename))}: " if error.filename else ""
        return Text(f"{place}{error.strerror or error}")
    raise error
