"""A loaded problem, as the tools see it."""
