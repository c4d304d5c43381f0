"""The format, on its own because the kernel reads through it and must import little."""

from gridwalk.authoring import Format, Int, Line, Rows, Text, Word

MOST, LONGEST, HUGE = 100_000, 10**9, 10**18
SIDES = ("left", "right")

HEAD = Line(N=Int(0, MOST, relaxed=(0, HUGE)), T=Int(1, LONGEST, relaxed=(1, HUGE)))
TURNS = Rows("turns", "N", Text("turn", "회전"), t=Int(0, "T", increasing=True), side=Word(*SIDES))
FORMAT = Format(HEAD, TURNS, turns="turns")
