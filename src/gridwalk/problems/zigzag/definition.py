from gridwalk.problem.definition import Cost, Problem, Submission
from gridwalk.problems.zigzag import (
    NUMBER,
    cases,
    mistakes,
    picture,
    reader,
    rules,
    shrinking,
    solution,
)
from gridwalk.problems.zigzag.statement import STATEMENT
from gridwalk.text import Text

PROBLEM = Problem(
    name="zigzag",
    number=NUMBER,
    title=Text("The Zigzag Rabbit", "지그재그 위의 토끼"),
    seconds=1,
    megabytes=128,
    statement=STATEMENT,
    read=rules.read,
    rules=rules.Rabbit,
    generate=cases.generate,
    suite=cases.suite,
    large_suite=cases.large_suite,
    mistakes=mistakes.MISTAKES,
    passes=shrinking.PASSES,
    prefix=shrinking.prefix,
    cost=Cost((reader.SIZE, reader.COUNT), cases.sized),
    picture=picture.ZigzagPicture,
    origin=picture.origin,
    solution=solution,
    submissions=(
        Submission("start-not-counted", "total = 1", "total = 0"),
        Submission("lower-half-uncorrected", "diagonal >= size", "False"),
        Submission("overflow-32", "print(total)", "print((total + 2**31) % 2**32 - 2**31)"),
        Submission(
            "counts-every-diagonal",
            "first[diagonal] +",
            "1 + sum(length for length in range(diagonal + 1)) +",
            "time_limit_exceeded",
        ),
    ),
)
