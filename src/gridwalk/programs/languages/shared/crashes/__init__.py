"""What the readers of crashes have in common."""
