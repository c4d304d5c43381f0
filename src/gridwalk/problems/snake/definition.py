from gridwalk.problem.definition import Cost, Problem, Submission
from gridwalk.problems.snake import (
    NUMBER,
    cases,
    mistakes,
    picture,
    reader,
    rules,
    shrinking,
    solution,
)
from gridwalk.problems.snake.statement import STATEMENT
from gridwalk.text import Text

PROBLEM = Problem(
    name="snake",
    number=NUMBER,
    title=Text("The Growing Snake", "자라는 뱀"),
    seconds=1,
    megabytes=128,
    statement=STATEMENT,
    read=reader.read,
    rules=rules.Snake,
    generate=cases.generate,
    suite=cases.suite,
    mistakes=mistakes.MISTAKES,
    passes=shrinking.PASSES,
    cost=Cost((reader.SIZE, reader.APPLES, reader.TURNS), cases.sized),
    picture=picture.SnakePicture,
    origin=picture.origin,
    solution=solution,
    submissions=(
        Submission("tail-freed-first", "head in body", "head in list(body)[:-1]"),
        Submission("apple-not-removed", "apples.remove(head)", "pass"),
        Submission("one-second-short", "print(time)", "print(time - 1)"),
    ),
)
