from gridwalk.problem.definition import Cost, Problem, Submission
from gridwalk.problems.dice import (
    NUMBER,
    cases,
    mistakes,
    picture,
    reader,
    rules,
    shrinking,
    solution,
)
from gridwalk.problems.dice.statement import STATEMENT
from gridwalk.text import Text

PROBLEM = Problem(
    name="dice",
    number=NUMBER,
    title=Text("The Trading Die", "값을 주고받는 주사위"),
    seconds=2,
    megabytes=512,
    statement=STATEMENT,
    read=rules.read,
    rules=rules.Dice,
    generate=cases.generate,
    suite=cases.suite,
    mistakes=mistakes.MISTAKES,
    passes=shrinking.PASSES,
    prefix=shrinking.prefix,
    cost=Cost((reader.HEIGHT, reader.WIDTH, reader.COUNT), cases.sized),
    picture=picture.DicePicture,
    origin=picture.origin,
    solution=solution,
    submissions=(
        Submission("start-swapped", "width, row, column, _", "width, column, row, _"),
        Submission(
            "prints-on-ignored",
            "            continue",
            "            print(top)\n            continue",
        ),
        Submission(
            "cell-not-cleared",
            "bottom, board[row, column] = board[row, column], 0",
            "bottom = board[row, column]",
        ),
    ),
)
