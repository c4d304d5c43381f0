"""Count and sort: rewrite the rows, and reach the columns by transposing."""

from collections import Counter

FIRST_SIDE = 3
LONGEST_LINE = 100
LAST_SECOND = 100

Table = list[list[int]]


def rewritten(line: list[int]) -> list[int]:
    pairs = sorted((count, number) for number, count in Counter(line).items() if number)
    return [value for count, number in pairs for value in (number, count)][:LONGEST_LINE]


def with_rows_rewritten(table: Table) -> Table:
    lines = [rewritten(row) for row in table]
    width = max(map(len, lines))
    return [line + [0] * (width - len(line)) for line in lines]


def transposed(table: Table) -> Table:
    return [[row[c] for row in table] for c in range(len(table[0]))]


def first_time(table: Table, r: int, c: int, wanted: int) -> int:
    for second in range(LAST_SECOND + 1):
        rows, columns = len(table), len(table[0])
        if r < rows and c < columns and table[r][c] == wanted:
            return second
        if rows >= columns:
            table = with_rows_rewritten(table)
        else:
            table = transposed(with_rows_rewritten(transposed(table)))
    return -1


def main() -> None:
    r, c, wanted = map(int, input().split())
    table = [list(map(int, input().split())) for _ in range(FIRST_SIDE)]
    print(first_time(table, r - 1, c - 1, wanted))


if __name__ == "__main__":
    main()
