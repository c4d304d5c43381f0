"""A folder as teachers keep them. Never edit it: every release must open it as it is."""

from gridwalk.authoring import (
    Case,
    Field,
    Format,
    Frame,
    Grid,
    Int,
    Line,
    Mistake,
    Picture,
    Reader,
    Rng,
    Simulation,
    Step,
    Text,
    Tile,
    Values,
)


class Hop(Int):
    def read(self, reader: Reader, known):
        hop = reader.integer(Field(Text("a hop", "뛰는 거리"), 1, 9))
        if hop == known["N"]:
            reader.reject(Text(f"'{hop}'"), Text("a hop other than N", "N이 아닌 거리"))
        return hop


class Ring(Picture[Case, tuple]):
    def frame(self, before, step: Step) -> Frame:
        tiles = [Tile(str(stone), "faint") for stone in range(self.case.N)]
        if before is not None:
            tiles[before.stone] = Tile(str(before.stone), tone="seen", note="was")
        grid = Grid(Text("Stones", "돌"), [tiles], walker=(0, step.state.stone))
        facts = [(Text("laps of {n}", "{n}칸 바퀴 수").format(n=self.case.N), str(step.state.laps))]
        return Frame(Text("hops"), [grid], facts)

    def position(self, state):
        return state.stone, 0

    def backdrop(self):
        return Grid(Text("Stones", "돌"), [[Tile()] * self.case.N])


class Frog(Simulation):
    format = Format(
        Line(N=Int(2, 12), K=Int(1, 30)),
        Values("hops", "K", Hop(1, 9), noun=Text("hop", "뛰기")),
        turns="hops",
    )
    phases = ("hop",)
    legend = Ring

    stone: int
    laps: int

    def __init__(self, case):
        super().__init__(case)
        self.size = case.N

    def start(self):
        self.stone, self.laps = self.first_stone(), 0

    def first_stone(self):
        return 0

    def hop(self):
        laps, self.stone = divmod(self.stone + self.command, self.size)
        self.laps += laps
        self.note("laps" if laps else "hops", stone=self.stone)

    def answer(self):
        return f"{self.stone} {self.laps}"

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        stones = rng.integer(2, 12) if rng.chance(0.8) else rng.choice(rng.increasing(2, 12, 3))
        allowed = rng.shuffled(hop for hop in range(1, 10) if hop != stones)
        return cls.format.case(N=stones, hops=rng.choices(allowed, min(size, 30)))


class StartsElsewhere(Mistake, Frog):
    def first_stone(self):
        first = self.choose("first", [1, 2])
        if first >= self.size:
            self.undefined()
        return first
