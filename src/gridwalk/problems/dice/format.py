"""The format, on its own because the kernel reads through it and must import little."""

from gridwalk.authoring import Format, Int, Line, Place, Table, Text, Values

LARGEST, MOST_COMMANDS, HUGE = 20, 1000, 10**18

HEAD = Line(
    N=Int(1, LARGEST, relaxed=(1, 10**7)),
    M=Int(1, LARGEST, relaxed=(1, 10**7)),
    cell=Place("N", "M"),
    K=Int(1, MOST_COMMANDS, relaxed=(0, HUGE)),
)
BOARD = Table("board", "N", "M", Int(0, 9, relaxed=(0, HUGE)), start=("cell", 0))
COMMANDS = Values("commands", "K", Int(1, 4), noun=Text("command", "명령"))
FORMAT = Format(HEAD, BOARD, COMMANDS, turns="commands")
