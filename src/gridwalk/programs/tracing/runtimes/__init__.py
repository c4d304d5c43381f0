"""Code that is copied into a watched program, and runs there."""
