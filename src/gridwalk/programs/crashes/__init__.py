"""Where a program crashed or did something undefined, and what went wrong there."""

from gridwalk.programs.crashes.explain import explain_crash, undefined_behaviour
from gridwalk.programs.languages.shared.crashes.crash import Crash

__all__ = ["Crash", "explain_crash", "undefined_behaviour"]
