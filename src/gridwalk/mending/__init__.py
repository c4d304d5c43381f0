"""Find a line where one small change makes a program right on the inputs at hand."""

from gridwalk.mending.edits import Edit
from gridwalk.mending.patient import Patient
from gridwalk.mending.search import find_mends

__all__ = ["Edit", "Patient", "find_mends"]
