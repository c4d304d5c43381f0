"""A problem written out for other judges and test runners. One module a format."""
