"""A snake that grows as it eats."""

NUMBER = 3190
