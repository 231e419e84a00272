"""Grows puzzles from a seed, reads them from a file, and writes one for a SAT solver."""

import sys
from collections import defaultdict
from itertools import combinations, product
from pathlib import Path
from random import Random
from string import ascii_letters
from typing import Callable

Board = list[str]  # Q is a given queen, # a blocked square, and . an open one; or a level's letters
SEED = 1850


def draw(size: int, square: Callable[[int, int], str]) -> Board:
    return ["".join(square(row, column) for column in range(size)) for row in range(size)]


def tight() -> list[Board]:
    """Blocked at random, so densely that some can be solved and some not: the hardest kind."""
    size, blocked, random = 28, 598, Random(SEED)
    boards = []
    while len(boards) < 50:
        taken = set(random.sample(list(product(range(size), repeat=2)), blocked))
        board = draw(size, lambda row, column: "#" if (row, column) in taken else ".")
        if all("." in line for line in [*board, *zip(*board)]):
            boards.append(board)
    return boards


def any_solution(size: int, random: Random) -> list[int]:
    """Swaps rows at random, and keeps each swap that leaves no more diagonals shared."""

    def diagonals(queens: list[int]) -> int:
        return sum(len({column + slope * row for row, column in enumerate(queens)})
                   for slope in (1, -1))

    while True:
        queens = random.sample(range(size), size)
        for _ in range(200 * size):
            a, b = random.sample(range(size), 2)
            swapped = list(queens)
            swapped[a], swapped[b] = queens[b], queens[a]
            queens = max(swapped, queens, key=diagonals)
            if diagonals(queens) == 2 * size:
                return queens


def mixed() -> list[Board]:
    """The kinds that people set. All but the last of each size are built round a solution."""
    random = Random(SEED)

    def with_given(size: int, count: int) -> Board:
        given = random.sample(list(enumerate(any_solution(size, random))), count)
        return draw(size, lambda row, column: "Q" if (row, column) in given else ".")

    def with_blocked(size: int, top: float, bottom: float) -> Board:
        queens = any_solution(size, random)
        share = [top + (bottom - top) * row / (size - 1) for row in range(size)]
        return draw(size, lambda row, column:
                    "#" if column != queens[row] and random.random() < share[row] else ".")

    def three_rows_for_two_columns(size: int) -> Board:
        two = random.sample(range(size), 2)
        return draw(size, lambda row, column: "." if row < size - 3 or column in two else "#")

    boards = []
    for size in (20, 26, 32):
        boards += [with_given(size, size // 4), with_given(size, size // 2)]
        boards += [with_blocked(size, share, share) for share in (0.3, 0.5, 0.7, 0.78)]
        boards += [with_blocked(size, 0, 0.9), three_rows_for_two_columns(size)]
    return boards


def levels() -> list[Board]:
    """Levels of sizes 18 to 24. Each grows from N random squares, so many have no solution."""
    random = Random(SEED)

    def grown(size: int) -> Board:
        squares = list(product(range(size), repeat=2))
        names = dict(zip(random.sample(squares, size), ascii_letters))
        while len(names) < len(squares):
            row, column = random.choice(list(names))
            down, right = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
            if 0 <= row + down < size and 0 <= column + right < size:
                names.setdefault((row + down, column + right), names[row, column])
        return draw(size, lambda row, column: names[row, column])

    return [grown(size) for size in range(18, 25) for _ in range(4)]


def is_level(board: Board) -> bool:
    return not set("".join(board)) <= set("Q#.")


def read(file: Path) -> list[Board]:
    boards = []
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        board = line.rstrip().split("\t")[-1].split("/")
        if all(len(row) == len(board) and set(row) <= set("Q#.") for row in board):
            boards.append(board)
        elif line.strip() and (number != 1 or len(board) != 1):  # the first line may be a heading
            sys.exit(f"{file}:{number}: the last column is not a square board of Q, # and .")
    if not boards:
        sys.exit(f"{file} has no puzzles")
    return boards


def as_cnf(board: Board) -> str:
    """The usual encoding: a variable for each square that is not blocked, a queen in each row and
    column, and no two on any line. A level has regions and 2×2 blocks in place of diagonals."""
    size, level = len(board), is_level(board)
    squares = [(r, c) for r, c in product(range(size), repeat=2) if board[r][c] != "#"]
    lines = defaultdict(list)
    clauses = []
    for variable, (r, c) in enumerate(squares, 1):
        blocks = [("block", r - up, c - left) for up, left in product((0, 1), repeat=2)]
        others = [("region", board[r][c]), *blocks] if level else [("rising", r + c),
                                                                   ("falling", r - c)]
        for line in (("row", r), ("column", c), *others):
            lines[line].append(variable)
        if board[r][c] == "Q" and not level:
            clauses.append([variable])
    clauses += [lines[line] for line in product(("row", "column"), range(size))]
    clauses += [line for name, line in lines.items() if name[0] == "region"]
    clauses += [[-a, -b] for line in lines.values() for a, b in combinations(line, 2)]
    body = "".join(" ".join(map(str, [*clause, 0])) + "\n" for clause in clauses)
    return f"p cnf {len(squares)} {len(clauses)}\n{body}"
