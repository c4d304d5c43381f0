"""One folder a problem. The registry finds them by their `definition` module."""
