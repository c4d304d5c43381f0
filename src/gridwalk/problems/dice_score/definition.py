from gridwalk.problem.definition import Cost, Problem, Submission
from gridwalk.problems.dice_score import (
    NUMBER,
    cases,
    mistakes,
    picture,
    reader,
    rules,
    shrinking,
    solution,
)
from gridwalk.problems.dice_score.statement import STATEMENT
from gridwalk.text import Text

PROBLEM = Problem(
    name="dice-score",
    number=NUMBER,
    title=Text("The Scoring Die", "점수를 모으는 주사위"),
    seconds=2,
    megabytes=1024,
    statement=STATEMENT,
    read=reader.read,
    rules=rules.DiceScore,
    generate=cases.generate,
    suite=cases.suite,
    mistakes=mistakes.MISTAKES,
    passes=shrinking.PASSES,
    prefix=shrinking.prefix,
    cost=Cost((reader.HEIGHT, reader.WIDTH, reader.COUNT), cases.sized),
    picture=picture.DiceScorePicture,
    origin=picture.origin,
    solution=solution,
    submissions=(
        Submission("turns-swapped", "bottom > board", "bottom < board"),
        Submission(
            "diagonal-regions",
            "for down, across in SHIFTS]",
            "for down in (-1, 0, 1) for across in (-1, 0, 1)]",
        ),
    ),
)
