from gridwalk.authoring import Draft, Format, Int, Legend, Line, Mistake, Place, Simulation, Table

from .shared import SIDES


class Sandpile(Simulation):
    format = Format(
        Line(N=Int(1, 10), T=Int(1, 100)),
        Line(tap=Place("N", "N", first=1)),
        Table("board", "N", "N", Int(0, 9)),
        turns="T",
    )
    phases = ("pour", "topple")
    legend = Legend("board", hottest=9, first=1)

    board: Draft

    def start(self):
        self.board = Draft(self.case.board)

    def pour(self):
        self.board[self.case.tap] += 1
        self.note("pours", self.case.tap)

    def topple(self):
        for cell in self.steep():
            self.board[cell] -= SIDES
            neighbours = self.board.neighbours(cell)
            for neighbour in neighbours:
                self.board[neighbour] += 1
            if lost := SIDES - len(neighbours):
                self.note("spills", cell, lost=lost)
            else:
                self.note("topples", cell)

    def steep(self):
        return [cell for cell in self.board if self.board[cell] >= SIDES]

    def answer(self):
        return self.board.total()


class TopplesInPlace(Mistake, Sandpile):
    def steep(self):
        return (cell for cell in self.board if self.board[cell] >= SIDES)
