"""The oracle of a problem that gridwalk does not know: a right program, and a few samples."""
