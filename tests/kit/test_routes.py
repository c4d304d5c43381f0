"""Shortest routes, bounces and figures, against methods that take one step at a time."""

import random
from itertools import pairwise, product

from gridwalk.authoring import Area, Heading


def relaxed_distances(start, free):
    distances = {start: 0}
    for _, (row, column) in product(free, free):
        around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        if ways := [distances[cell] + 1 for cell in around if cell in distances]:
            distances[row, column] = min(*ways, distances.get((row, column), ways[0]))
    return distances


def test_routes_lead_over_open_cells_to_all_the_nearest_goals():
    rng = random.Random(0)
    for _ in range(200):
        area = Area(rng.randint(1, 5), rng.randint(1, 5))
        start = rng.choice(list(area))
        free = [cell for cell in area if rng.random() < 0.75]
        goals = {cell for cell in area if rng.random() < 0.2}
        reached = {c: far for c, far in relaxed_distances(start, free).items() if c in goals}
        routes = area.shortest_routes(start, free.__contains__, goals.__contains__)
        nearest = sorted(cell for cell, far in reached.items() if far == min(reached.values()))
        assert sorted(route[-1] for route in routes) == nearest
        for route in routes:
            assert (route[0], len(route) - 1) == (start, reached[route[-1]])
            assert set(route[1:]) <= set(free)
            assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(route))


def test_routes_are_listed_in_the_order_of_the_search():
    order = [Heading.NORTH, Heading.WEST, Heading.EAST, Heading.SOUTH]
    goals = [(1, 0), (0, 3)]
    for ways, expected in ((order, goals), (order[::-1], goals), (Heading, goals[::-1])):
        routes = Area(2, 4).shortest_routes((0, 1), bool, goals.__contains__, order=ways)
        assert [route[-1] for route in routes] == expected


def test_a_bounce_ends_where_single_steps_do():
    for area, first in product([Area(2, 3), Area(5, 4)], Heading):
        for start in area:
            cell, heading = start, first
            for distance in range(20):
                assert area.bounce(first.step(start, distance)) == (cell, heading is not first)
                heading = heading if heading.step(cell) in area else heading.opposite
                cell = heading.step(cell)


def test_a_figure_lines_up_its_marks():
    assert Area(2, 2).figure({(0, 0): 10, (1, 1): "x"}) == "    10  .\n     .  x"
