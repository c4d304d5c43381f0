from gridwalk.problem.definition import Cost, Problem, Submission
from gridwalk.problems.cleaner import (
    NUMBER,
    cases,
    mistakes,
    picture,
    reader,
    rules,
    shrinking,
    solution,
)
from gridwalk.problems.cleaner.statement import STATEMENT
from gridwalk.text import Text

PROBLEM = Problem(
    name="cleaner",
    number=NUMBER,
    title=Text("The Cleaning Robot", "방을 치우는 로봇"),
    seconds=2,
    megabytes=512,
    statement=STATEMENT,
    read=reader.read,
    rules=rules.Cleaner,
    generate=cases.generate,
    suite=cases.suite,
    large_suite=cases.large_suite,
    mistakes=mistakes.MISTAKES,
    passes=shrinking.PASSES,
    cost=Cost((reader.HEIGHT, reader.WIDTH), cases.sized),
    picture=picture.CleanerPicture,
    origin=picture.origin,
    solution=solution,
    submissions=(
        Submission("turns-clockwise", "heading + 3", "heading + 1"),
        Submission("never-backs-up", "around[heading - 2] in floor", "False"),
    ),
)
