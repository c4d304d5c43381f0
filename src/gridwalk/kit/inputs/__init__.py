"""Making, changing and shrinking the cases of a format."""
