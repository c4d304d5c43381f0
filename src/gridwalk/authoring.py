"""Everything needed to write a problem. See docs/plugins.md.

A name is imported when it is first used, since kernels and exported validators need few of them.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gridwalk.formats.blocks import Line, Rows, Table, Values
    from gridwalk.formats.format import Case, Format, Guarantee
    from gridwalk.formats.items import Code, Int, Letter, Place, String, Word
    from gridwalk.kit.legend import Legend
    from gridwalk.kit.search import Search
    from gridwalk.kit.simulation import Simulation
    from gridwalk.kit.walker import BACK, LEFT, RIGHT, Walker
    from gridwalk.lattice.area import Area
    from gridwalk.lattice.board import Board
    from gridwalk.lattice.die import Die
    from gridwalk.lattice.draft import Draft
    from gridwalk.lattice.heading import Bearing, Cell, Heading
    from gridwalk.lattice.regions import Regions
    from gridwalk.lattice.zigzag import Zigzag
    from gridwalk.problem.definition import Problem
    from gridwalk.problem.mistake import Mistake
    from gridwalk.problem.picture import Picture
    from gridwalk.problem.rng import Rng
    from gridwalk.problem.rules import Event, Rules, Step
    from gridwalk.reading.field import Field
    from gridwalk.reading.reader import Reader
    from gridwalk.scene.shapes import Actor, Frame, Gauge, Grid, Tile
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
    "Picture",
    "Place",
    "Problem",
    "Reader",
    "Regions",
    "Rng",
    "Rows",
    "Rules",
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
    "formats.blocks": "Line Rows Table Values",
    "formats.format": "Case Format Guarantee",
    "formats.items": "Code Int Letter Place String Word",
    "kit.legend": "Legend",
    "kit.search": "Search",
    "kit.simulation": "Simulation",
    "kit.walker": "BACK LEFT RIGHT Walker",
    "lattice.area": "Area",
    "lattice.board": "Board",
    "lattice.die": "Die",
    "lattice.draft": "Draft",
    "lattice.heading": "Bearing Cell Heading",
    "lattice.regions": "Regions",
    "lattice.zigzag": "Zigzag",
    "problem.definition": "Problem",
    "problem.mistake": "Mistake",
    "problem.picture": "Picture",
    "problem.rng": "Rng",
    "problem.rules": "Event Rules Step",
    "reading.field": "Field",
    "reading.reader": "Reader",
    "scene.shapes": "Actor Frame Gauge Grid Tile",
    "text": "Text",
}

if not TYPE_CHECKING:
    from gridwalk.lazy import exports

    __getattr__, __dir__ = exports(__name__, _HOMES)
