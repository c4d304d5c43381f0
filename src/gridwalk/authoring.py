"""Everything needed to write a problem. See docs/plugins.md.

A name is imported when it is first used, since kernels and exported validators need few of them.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gridwalk.kit.boards.area import Area
    from gridwalk.kit.boards.board import Board
    from gridwalk.kit.boards.die import Die
    from gridwalk.kit.boards.draft import Draft
    from gridwalk.kit.boards.heading import Bearing, Cell, Heading
    from gridwalk.kit.boards.regions import Regions
    from gridwalk.kit.boards.zigzag import Zigzag
    from gridwalk.kit.formats.blocks import Line, Rows, Table, Values
    from gridwalk.kit.formats.format import Case, Format, Guarantee
    from gridwalk.kit.formats.items import Code, Int, Letter, Permutation, Place, String, Word
    from gridwalk.kit.reading.field import Field
    from gridwalk.kit.reading.reader import Reader
    from gridwalk.kit.rules.legend import Legend
    from gridwalk.kit.rules.mistake import Mistake
    from gridwalk.kit.rules.picture import Picture
    from gridwalk.kit.rules.rng import Rng
    from gridwalk.kit.rules.search import Search
    from gridwalk.kit.rules.simulation import Simulation
    from gridwalk.kit.rules.steps import Event, Step
    from gridwalk.kit.rules.walker import BACK, LEFT, RIGHT, Walker
    from gridwalk.kit.shapes.shapes import Actor, Frame, Gauge, Grid, Tile
    from gridwalk.text import Text

__all__ = [
    "BACK",
    "LEFT",
    "RIGHT",
    "Actor",
    "Area",
    "Bearing",
    "Board",
    "Case",
    "Cell",
    "Code",
    "Die",
    "Draft",
    "Event",
    "Field",
    "Format",
    "Frame",
    "Gauge",
    "Grid",
    "Guarantee",
    "Heading",
    "Int",
    "Legend",
    "Letter",
    "Line",
    "Mistake",
    "Permutation",
    "Picture",
    "Place",
    "Reader",
    "Regions",
    "Rng",
    "Rows",
    "Search",
    "Simulation",
    "Step",
    "String",
    "Table",
    "Text",
    "Tile",
    "Values",
    "Walker",
    "Word",
    "Zigzag",
]

_HOMES = {
    "kit.formats.blocks": "Line Rows Table Values",
    "kit.formats.format": "Case Format Guarantee",
    "kit.formats.items": "Code Int Letter Permutation Place String Word",
    "kit.rules.legend": "Legend",
    "kit.rules.search": "Search",
    "kit.rules.simulation": "Simulation",
    "kit.rules.walker": "BACK LEFT RIGHT Walker",
    "kit.boards.area": "Area",
    "kit.boards.board": "Board",
    "kit.boards.die": "Die",
    "kit.boards.draft": "Draft",
    "kit.boards.heading": "Bearing Cell Heading",
    "kit.boards.regions": "Regions",
    "kit.boards.zigzag": "Zigzag",
    "kit.rules.mistake": "Mistake",
    "kit.rules.picture": "Picture",
    "kit.rules.rng": "Rng",
    "kit.rules.steps": "Event Step",
    "kit.reading.field": "Field",
    "kit.reading.reader": "Reader",
    "kit.shapes.shapes": "Actor Frame Gauge Grid Tile",
    "text": "Text",
}

if not TYPE_CHECKING:
    from gridwalk.kit.lazy import exports

    __getattr__, __dir__ = exports(__name__, _HOMES)
