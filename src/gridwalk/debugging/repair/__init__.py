"""Find a line where one small change makes a program right on the inputs at hand."""

from gridwalk.debugging.repair.edits import Edit
from gridwalk.debugging.repair.failing import FailingProgram
from gridwalk.debugging.repair.search import find_fixes, inputs_to_pass

__all__ = ["Edit", "FailingProgram", "find_fixes", "inputs_to_pass"]
