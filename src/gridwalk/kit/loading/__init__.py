"""From a name, a number, a title or a path to a problem."""
