"""A class's solutions, judged into one table of person by problem."""
