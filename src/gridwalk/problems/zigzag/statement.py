from textwrap import indent

from gridwalk.lattice import Zigzag
from gridwalk.problem.statement import Example, Statement
from gridwalk.problems.zigzag.reader import COUNT, SIZE
from gridwalk.text import Text

STATEMENT = Statement(
    story=Text(
        "An N × N matrix holds the numbers 1 to N². They start at the top left and run along the "
        "diagonals that rise to the right, changing direction on each. For N = 4:\n\n{matrix}\n\n"
        "A rabbit starts on the 1 and makes K moves of one cell: `U` up, `D` down, `L` left, "
        "`R` right.\n\n"
        "Add up the numbers of all K + 1 visits. The start counts, and a cell counts again each "
        "time the rabbit comes back to it.",
        "N × N 행렬에 1부터 N²까지의 수가 적혀 있습니다. 수는 왼쪽 위에서 시작해 오른쪽 위로 "
        "기운 대각선을 따라가며, 대각선마다 방향을 바꿉니다. N = 4이면 다음과 같습니다.\n\n"
        "{matrix}\n\n"
        "토끼가 1에서 출발해 한 칸씩 K번 움직입니다. `U`는 위, `D`는 아래, `L`은 왼쪽, `R`은 "
        "오른쪽입니다.\n\n"
        "K + 1번의 방문에서 만난 수를 모두 더하세요. 시작 칸도 더하고, 다시 찾은 칸은 그때마다 "
        "또 더합니다.",
    ).format(matrix=indent(str(Zigzag(4)), "    ")),
    input=Text(
        "The first line holds N and K. The second holds K letters, with no spaces.",
        "첫 줄에 N과 K가 주어집니다. 둘째 줄에 K개의 문자가 공백 없이 주어집니다.",
    ),
    output=Text("Print the sum.", "합을 출력합니다."),
    limits=(
        SIZE,
        COUNT,
        Text("The rabbit never leaves the matrix", "토끼는 행렬을 벗어나지 않습니다"),
    ),
    examples=(
        Example(
            "3 4\nRRDD\n",
            Text("The rabbit visits 1, 2, 6, 7 and 9.", "토끼는 1, 2, 6, 7, 9를 지납니다."),
        ),
        Example(
            "4 5\nDRRLU\n",
            Text(
                "The rabbit visits 1, 3, 5, 8, 5 and 2. The 5 counts twice.",
                "토끼는 1, 3, 5, 8, 5, 2를 지납니다. 5는 두 번 더합니다.",
            ),
        ),
    ),
)
