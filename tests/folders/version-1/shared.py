"""A folder as teachers keep them. Never edit it: every release must open it as it is."""

from gridwalk import Heading

SIDES = len(Heading)
