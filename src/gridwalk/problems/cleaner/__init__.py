"""A robot that cleans a room."""

NUMBER = 14503
