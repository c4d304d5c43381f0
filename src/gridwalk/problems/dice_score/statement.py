from gridwalk.problem.statement import Example, Statement
from gridwalk.problems.dice_score.reader import COUNT, HEIGHT, VALUE, WIDTH
from gridwalk.text import Text

STATEMENT = Statement(
    story=Text(
        "A board has N rows and M columns, with a value in each cell that never changes. A die "
        "rests on the north-west cell with 1 on top, 2 facing north and 3 facing east. Opposite "
        "faces add up to 7. Its heading is east. It does the following K times.\n\n"
        "It tips over one edge onto the next cell along its heading. If there is no cell that way, "
        "the heading is reversed first.\n\n"
        "It scores B × C. B is the value of its new cell. C is the number of cells, that one "
        "included, that can be reached from it by steps north, south, east or west over cells of "
        "value B.\n\n"
        "Let A be the bottom face. The heading makes a quarter turn clockwise if A > B, and "
        "anticlockwise if A < B. The die itself does not turn.\n\n"
        "Find the total score.",
        "N행 M열의 판이 있고, 칸마다 변하지 않는 값이 적혀 있습니다. 북서쪽 끝 칸에 주사위가 "
        "윗면 1, 북쪽 면 2, 동쪽 면 3으로 놓여 있습니다. 마주 보는 면의 합은 7입니다. 처음 진행 "
        "방향은 동쪽이며, 다음을 K번 되풀이합니다.\n\n"
        "진행 방향으로 한 칸 구릅니다. 그쪽에 칸이 없으면 먼저 진행 방향을 반대로 바꿉니다.\n\n"
        "B × C점을 얻습니다. B는 도착한 칸의 값입니다. C는 그 칸에서 값이 B인 칸만 밟아 "
        "동서남북으로 갈 수 있는 칸의 수이며, 그 칸도 포함합니다.\n\n"
        "아랫면을 A라 할 때, A > B이면 진행 방향이 시계 방향으로, A < B이면 반시계 방향으로 90도 "
        "돕니다. 주사위 자체는 돌지 않습니다.\n\n"
        "총점을 구하세요.",
    ),
    input=Text(
        "The first line holds N, M and K. The next N lines hold M values each, north to south and "
        "west to east.",
        "첫 줄에 N, M, K가 주어집니다. 다음 N개의 줄에 북쪽 행부터 M개의 값이 서쪽에서 동쪽 "
        "순서로 주어집니다.",
    ),
    output=Text("Print the total score.", "총점을 출력합니다."),
    limits=(HEIGHT, WIDTH, COUNT, VALUE),
    examples=(
        Example(
            "2 3 6\n2 2 5\n7 2 5\n",
            Text(
                "The first roll lands on one of three joined 2s and scores 6. The bottom face is "
                "then 3, so the heading turns south.",
                "첫 번째로 굴러 도착한 칸은 2가 세 칸 이어진 영역이므로 6점입니다. 이때 아랫면이 "
                "3이므로 진행 방향은 남쪽이 됩니다.",
            ),
        ),
        Example(
            "2 2 2\n8 3\n3 1\n",
            Text(
                "The two 3s touch only at a corner, so the first roll scores 3. The die keeps its "
                "heading, reverses at the edge, and scores 8.",
                "두 3은 모서리만 닿아 있으므로 첫 점수는 3입니다. 방향을 유지하다가 가장자리에서 "
                "되돌아와 8점을 얻습니다.",
            ),
        ),
    ),
)
