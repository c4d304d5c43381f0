"""Everything needed to write a problem in another package. See docs/plugins.md."""

from gridwalk.problem.definition import Problem
from gridwalk.problem.mistake import Mistake
from gridwalk.problem.picture import Picture
from gridwalk.problem.rng import Rng
from gridwalk.problem.rules import Rules, Step
from gridwalk.reading.field import Field
from gridwalk.reading.reader import Reader
from gridwalk.scene.shapes import Frame, Grid, Tile
from gridwalk.text import Text

__all__ = [
    "Field",
    "Frame",
    "Grid",
    "Mistake",
    "Picture",
    "Problem",
    "Reader",
    "Rng",
    "Rules",
    "Step",
    "Text",
    "Tile",
]
