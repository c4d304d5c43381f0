"""Programs that are only functions, on a clock that only they advance."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from gridwalk.programs.budget import Budget
from gridwalk.programs.runner import Change, Limits, Program, Run
from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict

LIMITS = Limits(seconds=2, megabytes=256)
QUICK = 0.01


@dataclass
class Clock:
    now: float = 0

    def __call__(self):
        return self.now

    def budget(self, seconds):
        return Budget(clock=self).share(seconds)


@dataclass
class FakeRunner:
    """`behave` maps an input to an output, or to a whole Run."""

    behave: Callable[[str], str | Run]
    clock: Clock = field(default_factory=Clock)
    inputs: list[str] = field(default_factory=list)

    def run(self, text, *, seconds):
        self.inputs.append(text)
        run = self.behave(text)
        if isinstance(run, str):
            run = Run(run, seconds=QUICK)
        if run.seconds > seconds:
            run = replace(run, stdout="", status=-9, exceeded=Verdict.TLE, seconds=seconds)
        self.clock.now += run.seconds
        return run


@dataclass
class FakeSolution:
    """`behave` maps a change and an input to what the program does."""

    behave: Callable[[Change, str], str | Run]
    source: Source = field(default_factory=Source)
    compile: Callable[[Change], None] = lambda change: None
    warm: Callable[[str], str | Run] | None = None
    long_is_short: bool = False
    can_be_edited: bool = True
    clock: Clock = field(default_factory=Clock)
    inputs: list[str] = field(default_factory=list)

    @property
    def runs(self):
        return len(self.inputs)

    def build(self, change):
        self.compile(change)
        fresh = FakeRunner(lambda text: self.behave(change, text), self.clock, self.inputs)
        return Program(fresh, LIMITS, self.warm and FakeRunner(self.warm, self.clock, self.inputs))

    def prepare(self, change):
        pass

    def can_supply(self, path):
        return not path.startswith("/")

    def has_32_bit_long(self):
        return self.long_is_short


def crash(stderr):
    return Run(stderr=stderr, status=1, seconds=QUICK)
