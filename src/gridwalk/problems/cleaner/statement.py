from gridwalk.problem.statement import Example, Statement
from gridwalk.problems.cleaner.reader import HEADING, HEIGHT, WIDTH
from gridwalk.text import Text

STATEMENT = Statement(
    story=Text(
        "A room has N rows and M columns, counted from 0 at the north-west corner. Each cell is "
        "wall or dirty floor. A robot starts on row r, column c, and does the following until it "
        "stops.\n\n"
        "It cleans its cell, if that is still dirty. Then it looks at the four cells beside it.\n\n"
        "If any of them is dirty, it makes a quarter turn anticlockwise. It then steps forward if "
        "the cell now ahead is dirty, and otherwise stays.\n\n"
        "If none is dirty, it steps backward without turning. If a wall is behind it, it stops "
        "instead.\n\n"
        "Find how many cells it cleans.",
        "N행 M열의 방이 있고, 행과 열은 북서쪽 모서리에서 0부터 셉니다. 각 칸은 벽이거나 더러운 "
        "바닥입니다. 로봇은 r행 c열에서 출발해 멈출 때까지 다음을 되풀이합니다.\n\n"
        "서 있는 칸이 아직 더러우면 청소합니다. 그리고 맞닿은 네 칸을 살핍니다.\n\n"
        "더러운 칸이 하나라도 있으면 반시계 방향으로 90도 돕니다. 돌고 난 뒤 앞 칸이 더러우면 한 "
        "칸 전진하고, 아니면 제자리에 있습니다.\n\n"
        "더러운 칸이 없으면 방향을 바꾸지 않고 한 칸 후진합니다. 뒤가 벽이면 후진하지 않고 "
        "멈춥니다.\n\n"
        "로봇이 청소하는 칸의 수를 구하세요.",
    ),
    input=Text(
        "The first line holds N and M. The second holds r, c and the heading d: `0` north, `1` "
        "east, `2` south, `3` west. The next N lines hold M values each: `0` for dirty floor, `1` "
        "for wall.",
        "첫 줄에 N과 M이 주어집니다. 둘째 줄에 r, c와 방향 d(`0` 북, `1` 동, `2` 남, `3` 서)가 "
        "주어집니다. 다음 N개의 줄에 M개의 값이 주어집니다. `0`은 더러운 바닥, `1`은 벽입니다.",
    ),
    output=Text("Print the number of cells cleaned.", "청소한 칸의 수를 출력합니다."),
    limits=(
        HEIGHT,
        WIDTH,
        HEADING,
        Text(
            "Every cell on the border is wall, and the start is floor",
            "가장자리의 칸은 모두 벽이고, 시작 칸은 바닥입니다",
        ),
    ),
    examples=(
        Example(
            "4 5\n2 1 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1\n",
            Text(
                "The robot follows the arch to (2, 3), backs up to (1, 3), and stops there.",
                "아치를 따라 (2, 3)까지 간 뒤 (1, 3)으로 후진하고 거기서 멈춥니다.",
            ),
        ),
        Example(
            "3 6\n1 2 0\n1 1 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 1 1\n",
            Text(
                "It cleans westward, then backs up to (1, 2), where it finds the dirt to the east.",
                "서쪽을 청소하고 (1, 2)로 후진한 뒤, 거기서 동쪽의 더러운 칸을 발견합니다.",
            ),
        ),
    ),
)
