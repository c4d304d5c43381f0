from gridwalk.problem.statement import Example, Statement
from gridwalk.problems.dice.reader import COUNT, HEIGHT, VALUE, WIDTH
from gridwalk.text import Text

STATEMENT = Statement(
    story=Text(
        "A board has N rows and M columns, with a value in each cell. Rows count from 0 at the "
        "north edge, and columns from 0 at the west edge. A die rests on row r, column c, with 0 "
        "written on all six faces.\n\n"
        "Each command names a direction: `1` east, `2` west, `3` north, `4` south. If there is no "
        "cell that way, the command is ignored: nothing moves, changes or is printed. Otherwise "
        "the die tips over one edge onto that cell. Rolling east, for one, brings the west face "
        "to the top and the east face to the bottom.\n\n"
        "Then the die and the cell trade. A cell that holds 0 takes a copy of the bottom face's "
        "value, and the die keeps that value too. Any other cell gives its value to the bottom "
        "face, and is left with 0.",
        "N행 M열의 판이 있고, 칸마다 값이 하나씩 적혀 있습니다. 행은 북쪽 끝에서, 열은 서쪽 "
        "끝에서 0부터 셉니다. r행 c열에 여섯 면이 모두 0인 주사위가 놓여 있습니다.\n\n"
        "명령은 방향을 나타냅니다. `1`은 동쪽, `2`는 서쪽, `3`은 북쪽, `4`는 남쪽입니다. 그쪽에 "
        "칸이 없으면 명령을 무시하며, 아무것도 움직이거나 바뀌거나 출력되지 않습니다. 칸이 "
        "있으면 주사위가 한 번 굴러 그 칸으로 갑니다. 예를 들어 동쪽으로 구르면 서쪽 면이 위로, "
        "동쪽 면이 아래로 갑니다.\n\n"
        "그다음 주사위와 칸이 값을 주고받습니다. 칸의 값이 0이면 아랫면의 값을 칸에 베껴 적고, "
        "주사위의 값은 그대로 둡니다. 0이 아니면 칸의 값을 아랫면으로 옮기고 칸에는 0이 "
        "남습니다.",
    ),
    input=Text(
        "The first line holds N, M, r, c and K. The next N lines hold M values each, north to "
        "south and west to east. The last line holds the K commands.",
        "첫 줄에 N, M, r, c, K가 주어집니다. 다음 N개의 줄에 북쪽 행부터 M개의 값이 서쪽에서 "
        "동쪽 순서로 주어집니다. 마지막 줄에 K개의 명령이 주어집니다.",
    ),
    output=Text(
        "After each roll, print the top face's value on a line. The output may be empty.",
        "구를 때마다 윗면의 값을 한 줄에 출력합니다. 출력이 없을 수도 있습니다.",
    ),
    limits=(
        HEIGHT,
        WIDTH,
        COUNT,
        VALUE,
        Text("0 ≤ r < N and 0 ≤ c < M", "0 ≤ r < N, 0 ≤ c < M"),
        Text("The start cell holds 0", "시작 칸의 값은 0입니다"),
    ),
    examples=(
        Example(
            "1 4 0 1 7\n7 0 3 5\n2 2 1 1 1 2 2\n",
            Text(
                "The die rolls west and picks up the 7. The second command is ignored. Two rolls "
                "east bring the 7 to the top.",
                "서쪽으로 굴러 7을 가져옵니다. 둘째 명령은 무시됩니다. 동쪽으로 두 번 구르면 7이 "
                "위로 옵니다.",
            ),
        ),
        Example(
            "2 3 0 1 10\n4 0 8\n1 6 2\n1 4 2 2 3 1 3 4 1 3\n",
            Text(
                "The start is row 0, column 1. The seventh command is ignored, so nine lines are "
                "printed.",
                "시작 칸은 0행 1열입니다. 일곱째 명령이 무시되어 아홉 줄이 출력됩니다.",
            ),
        ),
    ),
)
