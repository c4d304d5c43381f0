"""Deriving a problem's tests from its format and rules."""
