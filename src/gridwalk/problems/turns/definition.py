from gridwalk.problem.definition import Problem
from gridwalk.problems.turns import NUMBER, cases, rules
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
)
