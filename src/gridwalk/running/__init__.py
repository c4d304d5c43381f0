"""What judging and debugging know of a program: how to run it, and what came of a run."""
