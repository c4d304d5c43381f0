"""Public names that are imported when they are first used.

`python -m gridwalk` loads this while the present folder is still on the path, so it imports nothing
that a file there could stand in for, not even `__future__`.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def exports(
    module: str, homes: dict[str, str]
) -> "tuple[Callable[[str], object], Callable[[], list[str]]]":
    """A `__getattr__` and a `__dir__`. `homes` has each of our modules, and the names in it."""
    home_of = {name: f"gridwalk.{home}" for home, names in homes.items() for name in names.split()}

    def find(name: str) -> object:
        if name not in home_of:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        __import__(home_of[name])
        return getattr(sys.modules[home_of[name]], name)

    return find, lambda: [*home_of, *vars(sys.modules[module])]
