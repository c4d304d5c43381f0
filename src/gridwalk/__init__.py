"""Solve, judge and debug grid simulation problems, offline."""

__version__ = "0.2.0"

# Importing `typing` would cost the `solve` command more time than solving does.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from gridwalk.api import debug, debug_against, judge, solve, trace
    from gridwalk.kit.boards import Board, Die, Heading, Zigzag
    from gridwalk.kit.reading.errors import IllegalInputError, InputError, MalformedInputError
    from gridwalk.kit.rules.steps import Step

__all__ = [
    "Board",
    "Die",
    "Heading",
    "IllegalInputError",
    "InputError",
    "MalformedInputError",
    "Step",
    "Zigzag",
    "debug",
    "debug_against",
    "judge",
    "solve",
    "trace",
]

_HOMES = {
    "api": "debug debug_against judge solve trace",
    "kit.boards": "Board Die Heading Zigzag",
    "kit.rules.steps": "Step",
    "kit.reading.errors": "IllegalInputError InputError MalformedInputError",
}

if not TYPE_CHECKING:
    from gridwalk.kit.lazy import exports

    __getattr__, __dir__ = exports(__name__, _HOMES)
