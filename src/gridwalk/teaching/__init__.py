"""What a class needs: starters, grading, packages for other judges, and `check`."""
