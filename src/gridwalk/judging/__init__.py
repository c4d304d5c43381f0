"""A verdict for a program, and the causes of a failure that lie outside its logic."""
