"""A rabbit on a zigzag-numbered matrix."""

NUMBER = 3101
