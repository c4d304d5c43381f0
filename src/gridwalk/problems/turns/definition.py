from gridwalk.problem.definition import Cost, Problem, Submission
from gridwalk.problems.turns import (
    NUMBER,
    cases,
    mistakes,
    picture,
    reader,
    rules,
    shrinking,
    solution,
)
from gridwalk.problems.turns.statement import STATEMENT
from gridwalk.text import Text

PROBLEM = Problem(
    name="turns",
    number=NUMBER,
    title=Text("The Turning Walker", "방향을 트는 산책자"),
    seconds=1,
    megabytes=1024,
    statement=STATEMENT,
    read=rules.read,
    rules=rules.Turns,
    generate=cases.generate,
    suite=cases.suite,
    large_suite=cases.large_suite,
    mistakes=mistakes.MISTAKES,
    passes=shrinking.PASSES,
    prefix=shrinking.prefix,
    cost=Cost((reader.COUNT, reader.TOTAL), cases.sized),
    picture=picture.TurnsPicture,
    origin=picture.origin,
    solution=solution,
    submissions=(
        Submission(
            "no-final-leg", "    x, y = x + dx * (total - now), y + dy * (total - now)\n", ""
        ),
        Submission("mirrored", 'side == "left"', 'side == "right"'),
        Submission("starts-north", "dx, dy = 1, 0", "dx, dy = 0, 1"),
        Submission(
            "every-second",
            "    x, y = x + dx * (total - now), y + dy * (total - now)\n",
            "    for _ in range(total - now):\n        x, y = x + dx, y + dy\n",
            "time_limit_exceeded",
        ),
    ),
)
