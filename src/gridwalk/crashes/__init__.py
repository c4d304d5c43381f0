"""Where a program crashed or did something undefined, and what went wrong there."""

from gridwalk.crashes.crash import Crash
from gridwalk.crashes.explain import explain_crash, undefined_behaviour

__all__ = ["Crash", "explain_crash", "undefined_behaviour"]
