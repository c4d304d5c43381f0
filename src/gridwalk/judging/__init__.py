"""Building a program, running it within limits, and giving a verdict."""
