"""Boards that are drawn in another shape, and lists whose length is a formula."""

from gridwalk.kit.inputs.generating import draw
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import SIZES
from gridwalk.kit.rules.rng import Rng


def first_picture(name, text):
    problem = registry.load(name)
    case = problem.parse(text)
    grid = problem.picture(case).frame(None, next(problem.run(case))).panels[0]
    return ["".join(tile.text or "." for tile in row) for row in grid.rows]


def test_a_belt_runs_back_along_its_underside():
    assert first_picture("conveyor", "3 1\n1 2 3 4 5 6\n") == ["123", "654"]


def test_teeth_go_clockwise_from_the_top():
    gears = "10000000\n00100000\n00001000\n00000011\n1\n1 1\n"
    assert first_picture("gears", gears) == ["010000000100", "0.00.10.01.0", "000000010000"]


def test_a_number_in_a_formula_grows_with_the_size():
    rules = registry.load("conveyor").rules
    assert all(draw(rules, Rng(seed), 4).N <= 5 for seed in range(10))
    assert draw(rules, Rng(0), SIZES["max"]).N == 100


def test_a_list_of_every_value_comes_in_many_orders():
    rules = registry.load("seating").rules
    cases = [draw(rules, Rng(seed), 1, {"N": 0}, "greatest") for seed in range(5)]
    orders = {tuple(line.s for line in case.students) for case in cases}
    assert len(orders) == len(cases)
    assert all(sorted(order) == list(range(1, 10)) for order in orders)
