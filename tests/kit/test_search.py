"""What a search costs those who survey it or replay it."""

from gridwalk.authoring import Format, Int, Line, Search
from gridwalk.kit.rules.survey import survey


class Guessing(Search):
    format = Format(Line(count=Int(1, 10**9)))
    phases = ("guess",)

    number: int

    def start(self):
        self.number, self.watched = 0, []

    def moves(self):
        return range(1, self.case.count + 1)

    def guess(self):
        self.number = self.command
        self.note("odd" if self.number % 2 else "even")
        self.watched.append(self.is_watched)

    def score(self):
        return self.number


def guessing(count):
    return Guessing(Guessing.format.case(count=count))


def test_a_survey_gives_up_on_a_search_that_it_cannot_afford():
    rules = guessing(1000)
    assert survey(rules, 50) is None
    assert len(rules.watched) == 50


def test_a_survey_gets_the_events_of_plays_that_were_only_tried():
    seen = survey(guessing(4), 50)
    assert (seen.events, seen.turns, seen.moves_tried) == ({"odd", "even"}, ({"even"},), 4)


def test_a_replay_watches_only_the_best_play():
    rules = guessing(3)
    assert [[event.name for event in step.events] for step in rules.run()] == [[], ["odd"]]
    assert rules.watched == [False, False, False, True]
