"""Solve, judge and debug grid simulation problems, offline."""

__version__ = "0.1.0"

# Importing `typing` would cost the `solve` command more time than solving does.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from gridwalk.api import debug, judge, solve, trace
    from gridwalk.lattice import Board, Die, Heading, Zigzag
    from gridwalk.problem.rules import Step
    from gridwalk.reading.errors import IllegalInputError, InputError, MalformedInputError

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
    "judge",
    "solve",
    "trace",
]

_HOMES = {
    "api": "debug judge solve trace",
    "lattice": "Board Die Heading Zigzag",
    "problem.rules": "Step",
    "reading.errors": "IllegalInputError InputError MalformedInputError",
}

if not TYPE_CHECKING:
    from gridwalk.lazy import exports

    __getattr__, __dir__ = exports(__name__, _HOMES)
