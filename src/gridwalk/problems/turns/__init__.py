"""A walker that turns at given times."""

NUMBER = 20493
