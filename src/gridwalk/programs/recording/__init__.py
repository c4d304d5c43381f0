"""Everything that one run did, in order, for a person to question.

A trace keeps a whole value for each write, which suits a search of a short run. A recording keeps
only what changed, so it can hold millions of events, and it adds calls and output.

event      one thing that happened, such as a read; its kind says all but the values
step       an event that starts a line, or goes on with one after a call
change     an event that alters what a variable holds, found by comparing its values
write      an event in which the program stores a value, whether or not that changes anything
"""

from gridwalk.programs.recording.events import Kind, Recording
from gridwalk.programs.recording.recorder import LONG, SHORT, record

__all__ = ["LONG", "SHORT", "Kind", "Recording", "record"]
