from gridwalk.problem.statement import Example, Statement
from gridwalk.problems.turns.reader import COUNT, TOTAL
from gridwalk.text import Text

STATEMENT = Statement(
    story=Text(
        "A walker stands at (0, 0) on a plane, facing the +x direction. It walks straight on at "
        "one unit a second, and never rests.\n\n"
        "It turns N times. Each turn is a quarter turn to its own left or right, takes no time, "
        "and happens at a given second, counted from the start of the walk. A left turn from +x "
        "faces +y.\n\n"
        "Find where the walker is at second T.",
        "평면의 (0, 0)에 산책자가 +x 방향을 보고 서 있습니다. 산책자는 쉬지 않고 1초에 1만큼 "
        "앞으로 걷습니다.\n\n"
        "산책자는 N번 회전합니다. 회전은 자신의 왼쪽이나 오른쪽으로 90도이며 시간이 걸리지 "
        "않습니다. 회전하는 시각은 출발한 때부터 셉니다. +x 방향에서 왼쪽으로 돌면 +y 방향을 "
        "봅니다.\n\n"
        "T초에 산책자가 있는 곳을 구하세요.",
    ),
    input=Text(
        "The first line holds N and T. Each of the next N lines holds a time t and a side, "
        "`left` or `right`.",
        "첫 줄에 N과 T가 주어집니다. 다음 N개의 줄에 시각 t와 방향(`left` 또는 `right`)이 "
        "주어집니다.",
    ),
    output=Text(
        "Print x and y on one line, with a space between them.",
        "x와 y를 공백으로 구분해 한 줄에 출력합니다.",
    ),
    limits=(
        COUNT,
        TOTAL,
        Text(
            "0 ≤ t ≤ T, and each t is greater than the one before",
            "0 ≤ t ≤ T이고, 각 t는 앞의 t보다 큽니다",
        ),
    ),
    examples=(
        Example(
            "3 20\n4 left\n9 right\n15 right\n",
            Text(
                "The walker turns at (4, 0), (4, 5) and (10, 5), then walks 5 units toward −y.",
                "(4, 0), (4, 5), (10, 5)에서 회전한 뒤 −y 방향으로 5만큼 걷습니다.",
            ),
        ),
        Example(
            "2 7\n0 right\n7 left\n",
            Text(
                "It turns before its first step. The turn at second 7 comes too late to move it.",
                "첫걸음을 떼기 전에 회전합니다. 7초의 회전은 위치를 바꾸지 못합니다.",
            ),
        ),
    ),
)
