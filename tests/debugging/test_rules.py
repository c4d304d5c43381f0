"""The broken rule, found on fake programs and checked against a plain count."""

import shutil
from dataclasses import replace

import pytest

from gridwalk.debugging.pipeline import debug
from gridwalk.debugging.rules.finding import holds
from gridwalk.debugging.rules.stage import find_rule
from gridwalk.debugging.trials import Trials
from gridwalk.judging.oracles import oracle_of
from gridwalk.kit.loading import registry
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs.runner import Program, Run
from gridwalk.reports.blocks import Paragraph
from gridwalk.reports.data import report_json
from gridwalk.reports.report import report
from gridwalk.reports.rule import rule_blocks
from tests.corpus import plain
from tests.fakes import LIMITS, Clock, FakeRunner, FakeSolution, crash
from tests.support import ROOT

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def walk(text):
    side, _, *moves = text.split()
    cells = [(0, 0)]
    for down, across in map(STEPS.get, "".join(moves)):
        cells.append((cells[-1][0] + down, cells[-1][1] + across))
    return int(side), cells


def revisits(text):
    cells = walk(text)[1]
    return len(set(cells)) < len(cells)


def passes_the_diagonal(text):
    side, cells = walk(text)
    return max(map(sum, cells)) >= side


TRIGGERS = {
    "revisits": revisits,
    "lower-half": passes_the_diagonal,
    "hops-west": lambda t: "L" in t,
}


def wrong_if(is_wrong, seconds=0.001):
    return lambda text: Run("0\n" if is_wrong(text) else plain("zigzag")(text), seconds=seconds)


def studied(behave, seed=0, name="zigzag"):
    """The rule, the failure that was shown, and the runner."""
    oracle, runner = oracle_of(registry.load(name)), FakeRunner(behave)
    trials = Trials(Program(runner, LIMITS))
    outcomes = (trials.probe(test, runner.clock.budget(60)) for test in oracle.small_tests)
    failure = next(outcome for outcome in outcomes if outcome.failed)
    return find_rule(oracle, trials, failure, seed, runner.clock.budget(60)), failure, runner


def said(found, language="en"):
    blocks = (block for block in rule_blocks(found) if isinstance(block, Paragraph))
    return " ".join(each.say(language) for block in blocks for each in block.sentences)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("event", TRIGGERS)
def test_a_planted_bug_is_named_with_true_counts(event, seed):
    has_event = TRIGGERS[event]

    def is_wrong(text):
        return has_event(text) and Rng(f"{seed} {text}").chance(0.7)

    found, failure, runner = studied(wrong_if(is_wrong), seed)
    inputs = {sample.input for sample in found.samples}
    assert found.event == event
    assert failure.test.input in inputs <= set(runner.inputs)
    assert found.failing == sum(map(is_wrong, inputs))
    assert found.with_event == sum(map(has_event, inputs))
    assert found.without_event == len(inputs) - found.with_event
    assert found.contrast.test.input in runner.inputs
    assert not has_event(found.contrast.test.input)


@pytest.mark.parametrize(
    "is_wrong",
    [
        lambda text: True,
        lambda text: Rng(text).chance(0.3),
        lambda text: len(walk(text)[1]) > 9,
        lambda text: walk(text)[0] > 3,
        lambda text: revisits(text) or passes_the_diagonal(text),
        lambda text: revisits(text) and passes_the_diagonal(text),
    ],
    ids=["always", "by chance", "long runs", "large boards", "two bugs", "two events at once"],
)
def test_no_rule_is_named_if_no_one_event_explains_the_failures(is_wrong):
    assert studied(wrong_if(is_wrong))[0] is None


def test_a_run_that_never_ends_clears_an_event_that_it_lacks():
    quick = wrong_if(revisits)

    def behave(text):
        hangs = passes_the_diagonal(text) and not revisits(text) and len(text) > 10
        return Run(seconds=99) if hangs else quick(text)

    assert studied(behave)[0] is None


def test_a_slow_program_is_compared_on_fewer_inputs():
    quick, slow = (studied(wrong_if(passes_the_diagonal, each))[0] for each in (0.001, 0.015))
    assert len(slow.samples) < len(quick.samples)
    assert slow.failing == sum(passes_the_diagonal(each.input) for each in slow.samples)


def test_the_check_refuses_what_the_runs_do_not_show():
    found, failure, _ = studied(wrong_if(revisits))
    rules = registry.load("zigzag").rules
    assert holds(found, rules, failure)
    assert not holds(found, rules, found.contrast)
    assert not holds(replace(found, event="lower-half"), rules, failure)
    assert not holds(replace(found, contrast=failure), rules, failure)
    assert not holds(replace(found, samples=found.samples * 2), rules, failure)


def test_debug_reports_the_rule_and_its_key_is_always_there():
    def reported(is_wrong):
        def behave(change, text):
            has_a_count_of_cases = text.startswith("1\n")
            return crash("") if has_a_count_of_cases else wrong_if(is_wrong)(text)

        clock = Clock()
        solution = FakeSolution(behave, clock=clock)
        diagnosis = debug(registry.load("zigzag"), "fake", solution, clock.budget(60))
        return diagnosis, report_json(report(diagnosis))["rule"]

    diagnosis, rule = reported(revisits)
    assert list(rule) == ["event", "failing", "with_event", "without_event"]
    assert said(diagnosis.finding.rule).startswith(
        f"It goes wrong when the rabbit comes back to a cell. It fails on all {rule['failing']} "
    )
    assert '문제의 규칙: "시작 칸도 더하고' in said(diagnosis.finding.rule, "ko")
    assert reported(lambda text: True)[1] is None


def test_a_folder_without_rules_gets_the_words_of_its_event(tmp_path):
    folder = shutil.copytree(ROOT / "examples/sandpile", tmp_path / "sandpile")
    text = (folder / "text.md").read_text(encoding="utf-8")
    older = text[: text.index("## Rules")] + text[text.index("## Views") :]
    (folder / "text.md").write_text(older, encoding="utf-8")
    problem = registry.load(str(folder))

    def behave(given):
        steps = list(problem.run(problem.parse(given)))
        topples = any(event.name == "topples" for step in steps for event in step.events)
        return Run("-1\n" if topples else steps[-1].output, seconds=0.001)

    found = studied(behave, name=str(folder))[0]
    assert found.event == "topples"
    assert said(found).startswith('It goes wrong when something like this happens: "(')
    assert "The rule" not in said(found)


def test_an_ending_is_not_blamed_for_an_earlier_fault():
    def with_apples_transposed(text):
        side, count, *rest = text.splitlines()
        apples = [" ".join(line.split()[::-1]) for line in rest[: int(count)]]
        swapped = "\n".join([side, count, *apples, *rest[int(count) :]])
        return Run(plain("snake")(swapped + "\n"), seconds=0.001)

    found = studied(with_apples_transposed, name="snake")[0]
    assert found is None or found.event == "eats"
