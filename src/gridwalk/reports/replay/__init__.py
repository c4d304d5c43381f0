"""A run as something to look at. Nothing here knows a problem by name."""
