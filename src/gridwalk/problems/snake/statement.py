from gridwalk.problem.statement import Example, Statement
from gridwalk.problems.snake.reader import APPLES, SIZE, TIME, TURNS
from gridwalk.text import Text

STATEMENT = Statement(
    story=Text(
        "A snake one cell long lies on the top left cell of an N × N board, facing east. Rows and "
        "columns count from 1. Some other cells hold an apple. Three things happen in each second, "
        "in this order.\n\n"
        "First, the head enters the next cell. If that is off the board or part of the snake, the "
        "game ends. The tail has not moved yet, so its cell counts.\n\n"
        "Next, if the cell holds an apple, the snake eats it and the tail stays where it is. "
        "Otherwise the tail leaves its cell.\n\n"
        "Last, if a turn is listed for this second, the snake makes a quarter turn.\n\n"
        "Find the second in which the game ends. The first is second 1.",
        "N × N 판의 왼쪽 위 칸에 길이 1인 뱀이 동쪽을 보고 있습니다. 행과 열은 1부터 셉니다. 다른 "
        "몇몇 칸에는 사과가 있습니다. 매초 세 가지 일이 차례로 일어납니다.\n\n"
        "먼저 머리가 다음 칸으로 들어갑니다. 그곳이 판 밖이거나 뱀의 몸이면 게임이 끝납니다. "
        "꼬리는 아직 움직이지 않았으므로 꼬리가 있는 칸도 몸입니다.\n\n"
        "다음으로, 그 칸에 사과가 있으면 뱀이 사과를 먹고 꼬리는 제자리에 남습니다. 없으면 꼬리가 "
        "있던 칸을 비웁니다.\n\n"
        "마지막으로, 이 초에 예정된 회전이 있으면 90도 회전합니다.\n\n"
        "게임이 몇 초째에 끝나는지 구하세요. 첫 초는 1초째입니다.",
    ),
    input=Text(
        "The first line holds N and the second K. The next K lines each hold an apple's row and "
        "column. The next line holds L. The last L lines each hold a second X and a letter C: `L` "
        "for a turn to the snake's left, `D` for a turn to its right.",
        "첫 줄에 N, 둘째 줄에 K가 주어집니다. 다음 K개의 줄에 사과의 행과 열이 주어집니다. 그다음 "
        "줄에 L이 주어집니다. 마지막 L개의 줄에 시각 X와 문자 C가 주어집니다. `L`은 뱀의 왼쪽, "
        "`D`는 오른쪽으로 도는 회전입니다.",
    ),
    output=Text("Print the second in which the game ends.", "게임이 끝나는 초를 출력합니다."),
    limits=(
        SIZE,
        APPLES,
        TURNS,
        TIME,
        Text("Each X is greater than the one before", "각 X는 앞의 X보다 큽니다"),
        Text(
            "Apples lie on different cells of the board, and none on (1, 1)",
            "사과는 판의 서로 다른 칸에 있고, (1, 1)에는 없습니다",
        ),
    ),
    examples=(
        Example(
            "5\n2\n1 3\n3 3\n2\n2 D\n5 L\n",
            Text(
                "The snake eats both apples, turns east on (4, 3), and reaches the wall.",
                "사과 두 개를 먹고 (4, 3)에서 동쪽으로 돈 뒤 벽에 부딪힙니다.",
            ),
        ),
        Example(
            "4\n3\n1 2\n1 3\n2 3\n3\n2 D\n3 D\n4 D\n",
            Text(
                "In second 5 the head enters (1, 2), which the tail has not left yet.",
                "5초째에 머리가 (1, 2)에 들어가는데, 꼬리가 아직 그 칸에 있습니다.",
            ),
        ),
    ),
)
