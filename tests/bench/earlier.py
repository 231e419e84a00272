"""The working tree against an earlier commit. These rows guide a change, and go on no page."""

import sys

from compile_time import emits
from measure import ROOT, Bench, Cost, Job, run, side_by_side
from report import Column, Table, as_long, for_each_compiler

LAYOUT = """layout("#..........#", "............", "..#......#..", "............",
                   "....#..#....", "............", "............", "....#..#....",
                   "............", "..#......#..", "............", "#..........#")"""
TABLES = ["solutions<12>", "solutions<12, given(0, 0)>", f"solutions<12, {LAYOUT}>",
          "solutions<12, superqueens>", "first_solution<20>",
          "solution_count<13, given(1, 2), given(4, 8), given(8, 3), given(11, 10)>"]
SEARCHES = {"Listing n = 14": ("list", 14), "The first solution for n = 30": ("first", 30),
            "`count_solutions(14)`": ("count", 14)}


def compare(bench: Bench) -> Table:
    roots = {"ours": ROOT, "theirs": bench.earlier}

    def agreeing(answers: set[str], *command) -> Job:
        def job() -> Cost:
            result = run(command, bench.folder)
            answers.add(result.output)
            if len(answers) != 1:
                sys.exit(f"the two commits disagree: {answers}")
            return result.cost

        return job

    def column(compiler: str) -> Column:
        rows: Column = {}
        for table in TABLES:
            source = emits(table, "core" if LAYOUT in table else "table")
            rows[f"`{table.replace(LAYOUT, 'layout(...)')}`"] = as_long(*side_by_side(
                bench.rounds, *(bench.compile(compiler, source, root=at) for at in roots.values())))
        programs = [bench.build(compiler, "open_board.cpp", *each) for each in roots.items()]
        for label, task in SEARCHES.items():
            answers: set[str] = set()
            rows[label] = as_long(*side_by_side(
                bench.many_rounds, *(agreeing(answers, each, *task) for each in programs)))
        return rows

    return for_each_compiler(bench, f"Against commit {bench.options.against}", column)
