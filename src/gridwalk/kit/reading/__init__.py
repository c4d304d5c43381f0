"""Bytes to tokens, and the one place that words an input error."""
