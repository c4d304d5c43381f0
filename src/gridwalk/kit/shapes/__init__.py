"""Shapes that describe a picture, and their SVG."""
