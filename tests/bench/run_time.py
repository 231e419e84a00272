"""The groups of rows that time a running program."""

import sys
from pathlib import Path

import puzzles
from measure import ROOT, Bench, Cost, Job, in_turn, run, side_by_side
from report import Column, Table, duration, faster, for_each_compiler

SOLVABLE, UNSOLVABLE = 10, 20  # a SAT solver's exit statuses


def search(bench: Bench) -> Table:
    def reports_seconds(*command) -> Job:
        return lambda: Cost(float(run(command, bench.folder).output), 0)

    def column(compiler: str) -> Column:
        sums = bench.build(compiler, "sum_table.cpp", "sum_table")
        looked_up, solved = in_turn(
            bench.many_rounds, *(reports_seconds(sums, way) for way in ("rows", "solve")))
        program = bench.build(compiler, "open_board.cpp", "open_board")
        counting, listing = side_by_side(bench.many_rounds, *(
            lambda task=task: run([program, task, 14], bench.folder).cost
            for task in ("count", "list")))
        return {"Summing `lookup(9)`, against solving": faster(looked_up, solved),
                "`count_solutions(14)`, against listing them": faster(counting, listing)}

    return for_each_compiler(bench, "Run time", column)


def build_command(bench: Bench) -> Path:
    run(["cmake", "-S", ROOT, "-B", "build", "-DCMAKE_BUILD_TYPE=Release",
         "-DNQUEENS_BUILD_TESTS=OFF", f"-DCMAKE_CXX_COMPILER={bench.options.compiler[0]}"],
        bench.folder)
    run(["cmake", "--build", "build", "--target", "nqueens_cli", "--parallel", "2"], bench.folder)
    return bench.folder / "build" / "examples" / "cli" / "nqueens"


def race(bench: Bench, command: Path, board: puzzles.Board) -> tuple[Cost, Cost, bool]:
    """Our cost, CaDiCaL's, and the verdict, on which the two must agree."""
    (bench.folder / "board.txt").write_text("\n".join(board) + "\n")
    (bench.folder / "board.cnf").write_text(puzzles.as_cnf(board))
    verdicts = set()

    def ours() -> Cost:
        flag, limit = ("--regions", 1) if puzzles.is_level(board) else ("--board", 2)
        result = run([command, flag, "board.txt", "--limit", limit, "--format", "columns"],
                     bench.folder)
        verdicts.add(result.output[:1].isdigit())
        return result.cost

    def cadical() -> Cost:
        result = run(["cadical", "-q", "board.cnf"], bench.folder, [SOLVABLE, UNSOLVABLE])
        verdicts.add(result.status == SOLVABLE)
        return result.cost

    our_cost, their_cost = in_turn(bench.many_rounds, ours, cadical)
    if len(verdicts) != 1:
        sys.exit("the command and CaDiCaL disagree on this board:\n" + "\n".join(board))
    return our_cost, their_cost, verdicts.pop()


def against_cadical(bench: Bench) -> Table:
    sets = {"Tight, 28×28": puzzles.tight(), "Mixed, 20×20 to 32×32": puzzles.mixed(),
            "Levels, 18×18 to 24×24": puzzles.levels()}
    sets.update({f"`{file.name}`": puzzles.read(file) for file in bench.options.puzzles})
    command = bench.options.command.resolve() if bench.options.command else build_command(bench)

    solvable: Column = {}
    totals: Column = {}
    slowest: Column = {}
    for label, boards in sets.items():
        ours, theirs, verdicts = zip(*(race(bench, command, board) for board in boards))
        seconds = [[cost.seconds for cost in costs] for costs in (ours, theirs)]
        solvable[label] = f"{sum(verdicts)} of {len(boards)}"
        totals[label] = faster(*(Cost(sum(each), 0) for each in seconds))
        slowest[label] = ", ".join(duration(max(each)) for each in seconds)
    return Table("Puzzles", {"Solvable": solvable, "In all, against CaDiCaL": totals,
                             "Slowest board": slowest})
