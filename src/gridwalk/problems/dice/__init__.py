"""A die that trades numbers with a board."""

NUMBER = 14499
