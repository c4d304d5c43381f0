"""Each stage of judging and debugging by itself, with no process and no real clock."""

import math
from itertools import count

import pytest

from gridwalk.debugging.causes import known_mistakes
from gridwalk.debugging.confirm import confirm
from gridwalk.debugging.cost import measure_costs
from gridwalk.debugging.diagnosis import Unfinished
from gridwalk.debugging.endless import endless_loop, tiny_hang
from gridwalk.debugging.locate import locate
from gridwalk.debugging.naming import name_mistakes
from gridwalk.debugging.pipeline import debug
from gridwalk.debugging.prints import without_prints
from gridwalk.debugging.search import RANDOM_INPUTS, RANDOM_SECONDS, search
from gridwalk.debugging.shrink import shrink
from gridwalk.debugging.trials import Trials
from gridwalk.judging.examination import examine
from gridwalk.judging.hints import hint_ids
from gridwalk.judging.oracles import RuleInputs
from gridwalk.judging.outcomes import try_test
from gridwalk.judging.remedies import suspects
from gridwalk.judging.suite import Test as Input
from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.runner import Change, CompileError, Program, Run, UnfinishedBuildError
from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict
from tests.corpus import plain
from tests.fakes import LIMITS, QUICK, Clock, FakeRunner, FakeSolution, crash

TURNS, DICE, CLEANER = map(registry.load, ("turns", "dice", "cleaner"))
right = plain("turns")
WALKS = [Input(f"walk-{end}", f"0 {end}\n", TURNS) for end in (1, 2, 3, 4)]
WINDING = Input("winding", "4 50\n3 left\n9 left\n20 right\n31 left\n", TURNS)
LONG_WALK = Input("long", "0 1000000000\n", TURNS)
ROOM = Input("room", "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n", CLEANER)
FOR_EVER = Run(seconds=math.inf)
NO_FILE = "FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'"


def never_right(text):
    """It turns left whatever it is told."""
    return right(text.replace("right", "left"))


def trials_of(behave, clock=None, warm=None):
    return Trials(Program(FakeRunner(behave, clock or Clock()), LIMITS, warm and FakeRunner(warm)))


def as_written(behave, **others):
    return FakeSolution(lambda change, text: behave(text), **others)


def end_of(text):
    return int(text.split()[1])


class TestScreening:
    def examined(self, fresh, warm):
        solution = as_written(fresh, warm=warm)
        return examine(solution, WALKS, Budget(), screened=WALKS).written.results

    def test_only_the_failure_is_run_afresh(self):
        fresh = []

        def fails_last(text):
            return right(text) if text in [walk.input for walk in WALKS[:-1]] else "0 0"

        results = self.examined(lambda text: fresh.append(text) or fails_last(text), fails_last)
        assert (results.failure.test, len(results.outcomes)) == (WALKS[-1], len(WALKS))
        assert set(fresh) & {walk.input for walk in WALKS} == {WALKS[-1].input}

    def test_the_warm_runner_decides_no_verdict(self):
        assert self.examined(right, lambda text: "0 0").verdict is Verdict.AC
        assert self.examined(lambda text: "0 0", right).verdict is Verdict.WA


class TestBudget:
    def test_a_share_ends_no_later_than_the_whole(self):
        clock = Clock()
        whole = clock.budget(10)
        clock.now = 7
        assert (whole.left, whole.share(1).left, whole.share(99).left) == (3, 1, 3)

    def test_a_spent_budget_raises_but_can_be_extended(self):
        clock = Clock()
        budget = clock.budget(1)
        budget.check()
        clock.now = 5
        with pytest.raises(OutOfTimeError):
            budget.check()
        assert (budget.left, budget.at_least(2).left) == (0, 2)

    def test_stopping_ends_every_share_and_extension(self):
        budget = Clock().budget(10)
        derived = [budget.share(5), budget.at_least(99)]
        budget.stop.set()
        assert [each.left for each in derived] == [0, 0]


class TestExamine:
    def test_a_right_program_is_run_once_on_each_test(self):
        solution = as_written(right)
        assert examine(solution, WALKS, Budget()).verdict is Verdict.AC
        assert solution.inputs == [walk.input for walk in WALKS]

    @pytest.mark.parametrize(("keep_going", "run"), [(False, 2), (True, 4)])
    def test_it_stops_at_the_first_failure_unless_told(self, keep_going, run):
        found = examine(as_written(lambda _: "1 0"), WALKS, Budget(), keep_going=keep_going)
        assert (found.verdict, len(found.written.results.outcomes)) == (Verdict.WA, run)

    def test_tests_left_unrun_give_no_verdict(self):
        solution = as_written(right)
        assert examine(solution, WALKS, solution.clock.budget(1.5 * QUICK)).verdict is None

    @pytest.mark.parametrize(
        ("error", "verdict"), [(CompileError("no"), Verdict.CE), (UnfinishedBuildError(), None)]
    )
    def test_only_a_finished_build_is_a_compile_error(self, error, verdict):
        def refuse(change):
            raise error

        assert examine(as_written(right, compile=refuse), WALKS, Budget()).verdict is verdict

    def test_causes_are_removed_one_behind_another(self):
        def behave(change, text):
            if "in.txt" not in change.files:
                return crash(NO_FILE)
            return "1 0" if change.recursion_limit else crash("RecursionError: too deep")

        found = examine(FakeSolution(behave), WALKS, Budget())
        assert hint_ids(found.removed) == ["leftover-file", "recursion-limit"]
        assert (found.verdict, found.fixed.results.verdict) == (Verdict.RE, Verdict.WA)

    @pytest.mark.parametrize(
        ("stderr", "hints"), [(NO_FILE, ["leftover-file"]), ("RecursionError: too deep", [])]
    )
    def test_a_change_that_does_not_help_gives_no_second_verdict(self, stderr, hints):
        found = examine(as_written(lambda _: crash(stderr)), WALKS, Budget())
        assert (found.fixed, hint_ids(found.observed)) == (None, hints)

    def test_a_guess_that_passes_by_luck_is_dropped(self):
        lucky = as_written(lambda text: "0 0" if text.endswith("\n") else "1 0")
        found = examine(lucky, WALKS[:1], Budget(), more_evidence=WALKS)
        assert (found.verdict, found.removed, found.observed) == (Verdict.WA, (), ())


class TestRemedies:
    def suspected(self, run, source="", **others):
        solution = as_written(lambda _: run, source=Source("a.c", source, "C"), **others)
        failure = try_test(solution.build(Change()).fresh, WALKS[0], LIMITS.seconds)
        return list(suspects(solution, Change(), failure))

    def changes(self, *arguments, **others):
        return [each.change for each in self.suspected(*arguments, **others) if each.change]

    def test_a_slow_run_is_put_down_to_nothing(self):
        assert self.suspected(FOR_EVER) == []

    @pytest.mark.parametrize(("read_input", "files"), [(False, ["a.txt"]), (True, []), (None, [])])
    def test_a_named_file_is_suspected_only_if_the_input_went_unread(self, read_input, files):
        source = '// "b.txt"\nfreopen("a.txt", "r", stdin);'
        changes = self.changes(Run("0", read_input=read_input), source)
        assert [file for change in changes for file in change.files] == files

    def test_a_file_outside_the_scratch_folder_is_renamed_in_the_copy(self):
        (change,) = self.changes(Run("0", read_input=False), 'fopen("/home/a.txt", "r");')
        assert change.text == f'fopen("{change.files[0]}", "r");'
        assert "/" not in change.files[0]

    def test_long_is_widened_only_where_it_is_short(self):
        source = 'long a = 1L; long long b; long double c; printf("%ld %lld");'
        assert self.changes(Run("0"), source) == []
        (change,) = self.changes(Run("0"), source, long_is_short=True)
        assert change.text == 'long long a = 1LL; long long b; long double c; printf("%lld %lld");'


class TestSearch:
    def test_a_right_program_gets_every_input(self):
        found = search(RuleInputs(TURNS), trials_of(right), 0, Clock().budget(60))
        assert (found.tried, found.failure) == (RANDOM_INPUTS, None)

    def test_it_stops_at_a_failure(self):
        found = search(RuleInputs(TURNS), trials_of(never_right), 0, Budget())
        assert "right" in found.failure.test.input
        assert found.tried < RANDOM_INPUTS

    def test_a_slow_probe_is_given_the_full_limit_and_the_search_its_share(self):
        clock = Clock()
        slow = trials_of(lambda text: Run(right(text), seconds=1), clock)
        found = search(RuleInputs(TURNS), slow, 0, clock.budget(60))
        assert found.failure is None
        assert RANDOM_SECONDS <= clock.now <= RANDOM_SECONDS + LIMITS.seconds


class TestNaming:
    def named(self, behave, budget=None):
        trials = trials_of(behave)
        failure = trials.judge(WINDING, Budget())
        assert failure.failed
        return name_mistakes(TURNS, trials, failure, 0, budget or Budget())

    def test_a_known_mistake_is_named(self):
        naming = self.named(lambda text: " ".join(reversed(right(text).split())))
        assert [mistake.id for mistake in naming.mistakes] == ["prints-y-x"]

    def test_a_mistake_on_one_input_is_not(self):
        def behave(text):
            words = right(text).split()
            return " ".join(reversed(words) if text == WINDING.input else words)

        assert self.named(behave) is None

    def test_a_program_that_matches_nothing_is_run_only_a_few_times(self):
        trials = trials_of(lambda _: "123456 7")
        assert not name_mistakes(TURNS, trials, trials.judge(WINDING, Budget()), 0, Budget())
        assert len(trials.outcomes) == 1 + 24 + 6  # the failure, and two batches of probes

    def test_running_out_of_time_is_not_finding_nothing(self):
        with pytest.raises(OutOfTimeError):
            self.named(never_right, Clock().budget(0))


class TestShrink:
    def shrunk(self, behave, seconds=math.inf):
        clock = Clock()
        trials = trials_of(behave, clock)
        return shrink(
            RuleInputs(TURNS), trials, trials.judge(WINDING, Budget()), 0, clock.budget(seconds)
        )

    def test_it_reaches_the_smallest_input(self):
        shrunk = self.shrunk(never_right)
        assert (len(shrunk.failure.test.input), shrunk.finished) == (len("1 2\n1 right\n"), True)

    def test_it_keeps_the_verdict(self):
        shrunk = self.shrunk(lambda text: never_right(text) if text[0] > "1" else crash(""))
        assert (shrunk.failure.verdict, shrunk.failure.test.input[0]) == (Verdict.WA, "2")

    def test_with_no_time_it_returns_what_it_was_given(self):
        shrunk = self.shrunk(never_right, seconds=0)
        assert (shrunk.failure.test, shrunk.finished) == (WINDING, False)


class TestConfirm:
    def confirmed(self, fresh, warm=None):
        trials = trials_of(fresh, warm=warm)
        failure = trials.probe(WINDING, Budget())
        return confirm(trials, failure, failure, Budget())

    def test_a_steady_failure_stands(self):
        confirmed = self.confirmed(never_right, warm=never_right)
        assert (confirmed.failure.verdict, confirmed.other_answer) == (Verdict.WA, None)

    def test_a_second_answer_is_kept(self):
        answers = count()
        confirmed = self.confirmed(lambda _: str(next(answers)))
        assert confirmed.other_answer.run.stdout != confirmed.failure.run.stdout

    def test_a_failure_of_the_warm_runner_is_dropped(self):
        assert self.confirmed(right, warm=never_right) is None

    def test_a_probe_that_was_only_cut_short_is_dropped(self):
        assert self.confirmed(lambda text: Run(right(text), seconds=1)) is None


class TestLocate:
    def test_a_final_answer_is_placed_by_cutting_the_input_short(self):
        trials = trials_of(never_right)
        place = locate(TURNS, trials, trials.judge(WINDING, Budget()), Budget())
        assert place.step == 4  # the first leg after the turn to the right
        assert place.cut_short.failed

    def test_no_step_is_claimed_without_time_to_find_it(self):
        trials = trials_of(never_right)
        assert locate(TURNS, trials, trials.judge(WINDING, Budget()), Clock().budget(0)) is None

    def test_no_step_is_claimed_for_an_input_that_cannot_be_cut(self):
        trials = trials_of(lambda _: "9")
        assert locate(CLEANER, trials, trials.judge(ROOM, Budget()), Budget()) is None


class TestCosts:
    def conclusion(self, seconds, slow=LONG_WALK):
        solve = plain(slow.problem.name)
        trials = trials_of(lambda text: Run(solve(text), seconds=seconds(text)))
        costs = measure_costs(slow.problem, trials, trials.judge(slow, Budget()), Budget())
        return costs.follows_size, costs.conclusion.en

    def test_a_value_that_drives_the_time_is_named(self):
        def seconds(text):
            speeds = [line.split()[3] for line in text.splitlines()[1:]]
            return math.inf if speeds == ["1000", "1000"] else QUICK

        fast_balls = "4 2 1\n1 1 9 1000 0\n2 2 9 1000 0\n"
        _, words = self.conclusion(seconds, Input("fast", fast_balls, registry.load("fireballs")))
        assert words.startswith("The cost depends on the values of s:")

    def test_the_size_that_drives_the_time_is_named(self):
        follows_size, words = self.conclusion(lambda text: math.sqrt(end_of(text)) / 3000)
        assert (follows_size, "grows with T." in words) == (True, True)

    @pytest.mark.parametrize(
        "seconds", [lambda text: math.inf, lambda text: math.inf if end_of(text) > 999 else QUICK]
    )
    def test_all_or_nothing_is_not_growth(self, seconds):
        follows_size, words = self.conclusion(seconds)
        assert (follows_size, "grows with" in words) == (False, False)


class TestEndlessLoop:
    def hint(self, behave, test):
        trials = trials_of(behave)
        failure = trials.judge(test, Budget())
        assert failure.verdict is Verdict.TLE
        return endless_loop(TURNS, trials, failure, Budget())

    def test_a_hang_on_a_tiny_input_gives_the_true_runs_length(self):
        hint = self.hint(lambda _: FOR_EVER, WINDING)
        assert (hint.id, "ends at step 5" in hint.text.en) == ("endless-loop", True)

    def test_a_slow_start_is_no_endless_loop(self):
        assert self.hint(lambda text: Run(right(text), seconds=3), WINDING) is None

    def test_nor_is_a_slow_method_on_a_large_number(self):
        assert self.hint(lambda _: FOR_EVER, Input("far", "0 999\n", TURNS)) is None

    def test_a_tiny_hang_is_sought_when_the_failure_is_large(self):
        trials = trials_of(lambda text: FOR_EVER if "left" in text else right(text))
        large = trials.judge(Input("far", "1 999999\n5 left\n", TURNS), Budget())
        hang = tiny_hang(TURNS, trials, large, 0, Budget())
        assert "left" in hang.test.input
        assert end_of(hang.test.input) < 999


class TestDebug:
    def test_no_time_gives_no_verdict(self):
        solution = as_written(plain("dice"))
        found = debug(DICE, "a", solution, solution.clock.budget(0))
        assert (found.verdict, found.runs, found.unfinished) == (None, 0, (Unfinished.TESTING,))

    def test_a_failure_found_at_the_last_moment_is_still_reported(self):
        solution = as_written(never_right)
        found = debug(TURNS, "a", solution, solution.clock.budget(QUICK / 2), start=WINDING)
        assert found.verdict is Verdict.WA
        assert Unfinished.NAMING in found.unfinished

    def test_the_warm_runner_alone_cannot_fail_a_program(self):
        solution = as_written(plain("dice"), warm=lambda _: "9")
        found = debug(DICE, "a", solution, solution.clock.budget(60))
        assert (found.verdict, found.tried.random) == (Verdict.AC, RANDOM_INPUTS)


class TestKnownMistakes:
    def named(self, behave, budget):
        version = examine(as_written(behave), [WINDING], Budget()).written
        naming = known_mistakes(TURNS, version, budget)
        return naming and [mistake.id for mistake in naming.mistakes]

    def swapped(self, text):
        if text.count("\n") != int(text.split()[0]) + 1:
            return crash("")  # `examine` also tries the input with a count of cases before it
        return " ".join(reversed(right(text).split()))

    def test_a_wrong_answer_is_named(self):
        assert self.named(self.swapped, Budget()) == ["prints-y-x"]

    def test_nothing_is_named_without_time_or_without_a_wrong_answer(self):
        assert self.named(self.swapped, Clock().budget(0)) is None
        assert self.named(right, Budget()) is None
        assert self.named(lambda _: crash(""), Budget()) is None


class TestPairs:
    SOURCE = Source(
        "a.py", """input("Enter n: "); input(f"Value {i}? "); "even", "odd\"""", "Python"
    )

    @pytest.fixture
    def parity(self, write):
        for number in range(1, 7):
            write(f"parity/{number}.in", f"{number}\n")
            path = write(f"parity/{number}.out", self.word(str(number)))
        return registry.load(path.parent)

    def word(self, text):
        return "odd\n" if int(text.split()[0]) % 2 else "even\n"

    def passed_without_prints(self, problem, behave):
        solution = as_written(behave, source=self.SOURCE)
        version = examine(solution, suite(problem), Budget(), keep_going=True).written
        assert known_mistakes(problem, version, Budget()) is None
        if found := without_prints(problem, solution, version, Budget()):
            assert found[0].id == "extra-output"
            return sum(not outcome.failed for outcome in found[1].results.outcomes)
        return None

    def prompting(self, text):
        return "Enter n: Enter n: Value 2? " + self.word("3" if text == "6\n" else text)

    def test_prompts_are_left_out_of_answers_that_are_words(self, parity):
        assert self.passed_without_prints(parity, self.prompting) == 5

    @pytest.mark.parametrize("output", ["odd", "even odd", "Enter n: even", "ODD", "1"])
    def test_prints_are_not_blamed_unless_right_answers_are_behind_them(self, parity, output):
        assert self.passed_without_prints(parity, lambda _: output) is None

    def test_debug_finds_the_bug_behind_the_prompts(self, parity):
        found = debug(parity, "a", as_written(self.prompting, source=self.SOURCE), Budget())
        assert (found.failure.test.input, found.failure.run.stdout) == ("6\n", "odd\n")
        assert hint_ids(found.obstacles) == ["extra-output"]

    def test_debug_says_when_the_prompts_are_the_only_fault(self, parity):
        solution = as_written(lambda text: f"Enter n: {self.word(text)}", source=self.SOURCE)
        found = debug(parity, "a", solution, Budget())
        assert (found.verdict, hint_ids(found.hints)) == (Verdict.WA, ["extra-output"])
