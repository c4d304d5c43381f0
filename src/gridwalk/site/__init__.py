"""The static site: `building/` writes it, and `engine/` answers its page from inside a browser."""
