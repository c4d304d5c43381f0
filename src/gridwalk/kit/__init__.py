"""The kit: from a format, rules in phases and one page of text, everything that the tools need."""
