"""The groups of rows that time a compiler."""

import re
from pathlib import Path

from measure import HERE, ROOT, Bench, Job, is_clang, name_of, run, side_by_side
from report import (Bars, Column, Table, as_long, as_much_memory, faster, for_each_compiler,
                    times_as_long, times_faster)

CALLS_LOOKUP = "auto count(int n) { return nqueens::lookup(n).size(); }\n"

LAYOUT = """layout("#..........#", "............", "..#......#..", "............",
                   "....#..#....", "............", "............", "....#..#....",
                   "............", "..#......#..", "............", "#..........#")"""
RULES = {"given(0, 0)": "given(0, 0)", "blocked(0, 0)": "blocked(0, 0)", "layout(...)": LAYOUT,
         "toroidal": "toroidal", "superqueens": "superqueens", "no_touching": "no_touching"}
OVER_BUDGET = ["solution_count<14, blocked(0, 0)>", "solution_count<31, toroidal, superqueens>"]


def emits(variable: str, header: str = "table") -> str:
    """A file that, like the baselines, puts `variable` and no function into its object file."""
    return (f"#include <nqueens/{header}.hpp>\nusing namespace nqueens;\n"
            f"const void* address = &{variable};\n")


def foreign_includes(header: str) -> str:
    """A file of only the standard and Boost headers that one of ours brings in."""
    names = [header]
    for name in names:  # which grows
        if name.startswith("nqueens/"):
            found = re.findall(r"^#include <(.+)>", (ROOT / "include" / name).read_text(), re.M)
            names += [each for each in found if each not in names]
    return "".join(f"#include <{name}>\n" for name in names if not name.startswith("nqueens"))


def raised(compiler: str) -> list[str]:
    return (["-fconstexpr-steps=2000000000"] if is_clang(compiler)
            else ["-fconstexpr-ops-limit=4000000000", "-fconstexpr-loop-limit=2000000"])


def with_raised_limits(bench: Bench, compiler: str, file: str, *defines: str) -> Job:
    return bench.compile(compiler, (HERE / file).read_text(), *(f"-D{each}" for each in defines),
                         *raised(compiler))


def baseline(bench: Bench, compiler: str, name: str, size: int) -> Job:
    return with_raised_limits(bench, compiler, f"baselines/{name}.cpp", f"SIZE={size}")


def baselines(bench: Bench) -> Table:
    bars: Bars = {}

    def column(compiler: str) -> Column:
        ours9, tuned9 = side_by_side(
            2 * bench.many_rounds, bench.compile(compiler, emits("solutions<9>")),
            baseline(bench, compiler, "tuned", 9))
        ours12, tuned12, usual12 = side_by_side(
            bench.few_rounds, bench.compile(compiler, emits("solutions<12>")),
            baseline(bench, compiler, "tuned", 12), baseline(bench, compiler, "bitmask", 12))
        name = name_of(compiler)
        bars[f"{name}, n = 9"] = {"nqueens": ours9.seconds, "tuned": tuned9.seconds}
        bars[f"{name}, n = 12"] = {"nqueens": ours12.seconds, "tuned": tuned12.seconds,
                                   "usual": usual12.seconds}
        return {
            "`solutions<9>`, against the tuned solver": faster(ours9, tuned9),
            "`solutions<12>`, against the tuned solver": faster(ours12, tuned12),
            "The same, in peak memory": as_much_memory(ours12, tuned12),
            "`solutions<12>`, against the usual solver": times_faster(ours12, usual12),
        }

    table = for_each_compiler(bench, "Against other solvers", column)
    table.bars = bars
    return table


def tables(bench: Bench) -> Table:
    def column(compiler: str) -> Column:
        typed_out = run([bench.build(compiler, "type_out.cpp", "type_out")], bench.folder).output
        ours, typed = side_by_side(bench.rounds, bench.compile(compiler, emits("solutions<12>")),
                                   bench.compile(compiler, typed_out))
        header, array, lookup, floor = side_by_side(
            bench.many_rounds, bench.compile(compiler, "#include <nqueens/table.hpp>\n"),
            bench.compile(compiler, "#include <array>\n"),
            bench.compile(compiler, "#include <nqueens/dispatch.hpp>\n" + CALLS_LOOKUP),
            bench.compile(compiler, foreign_includes("nqueens/dispatch.hpp")))
        return {
            "`solutions<12>`, against the same table typed out": times_as_long(ours, typed),
            "Including `table.hpp`, against `<array>`": as_long(header, array),
            "A file that calls `lookup(n)`, against only its standard and Hana headers":
                as_long(lookup, floor),
        }

    return for_each_compiler(bench, "Plain tables", column)


def ladder(bench: Bench) -> Table:
    rungs = sorted((ROOT / "examples/tour/ladder").glob("*.cpp"))
    labels = [f"`{rung.name}`" for rung in rungs] + ["`solutions<12>`"]

    def column(compiler: str) -> Column:
        def job(rung: Path, size: int = 12) -> Job:
            return bench.compile(compiler, f'#include "{rung}"', f"-DSIZE={size}",
                                 *raised(compiler))

        # The classroom solver is far too slow for n = 12.
        first = side_by_side(bench.few_rounds, job(rungs[0], 10),
                             baseline(bench, compiler, "textbook", 10))
        costs = side_by_side(bench.few_rounds, *map(job, rungs),
                             bench.compile(compiler, emits("solutions<12>")))
        return dict(zip(labels, [times_faster(*first), *map(faster, costs[1:-1], costs),
                                 times_faster(costs[-1], costs[-2])]))

    return for_each_compiler(bench, "The ladder, each against the one before", column)


def toolchains(bench: Bench) -> Table:
    cells = []
    module = ROOT / "include" / "nqueens" / "nqueens.cppm"
    for compiler in bench.options.module_compiler:
        writes, reads = (("-fmodule-output=nqueens.pcm", "-fmodule-file=nqueens=nqueens.pcm")
                         if is_clang(compiler) else ("-fmodules", "-fmodules"))
        run([compiler, "-std=c++20", f"-I{ROOT / 'include'}", writes, "-c", module], bench.folder)
        ratio = times_faster(*side_by_side(
            bench.many_rounds, bench.compile(compiler, "import nqueens;\n" + CALLS_LOOKUP, reads),
            bench.compile(compiler, "#include <nqueens/dispatch.hpp>\n" + CALLS_LOOKUP)))
        cells.append(f"{ratio} on {name_of(compiler)}")
    rows = {"A file that calls `lookup(n)`: `import` against `dispatch.hpp`": "; ".join(cells)}

    compiler, flag = "clang++-22", "-fexperimental-new-constant-interpreter"
    label = f"`solutions<12>`: with `{flag}` against without, {name_of(compiler)}"
    rows[label] = faster(*side_by_side(
        bench.rounds, bench.compile(compiler, emits("solutions<12>"), flag),
        bench.compile(compiler, emits("solutions<12>"))))
    return Table("Newer toolchains", {"Result": rows})


def rules(bench: Bench) -> Table:
    def column(compiler: str) -> Column:
        plain, *ruled = side_by_side(
            bench.few_rounds, bench.compile(compiler, emits("solutions<12>")),
            *(bench.compile(compiler, emits(f"solutions<12, {rule}>",
                                            "core" if rule is LAYOUT else "table"))
              for rule in RULES.values()))
        rows = {f"`solutions<12, {name}>`, against `solutions<12>`": times_as_long(cost, plain)
                for name, cost in zip(RULES, ruled)}

        largest, *errors = side_by_side(
            bench.few_rounds, bench.compile(compiler, emits("solutions<13>")),
            *(bench.compile(compiler, emits(count), error="this search needs more than")
              for count in OVER_BUDGET))
        for count, cost in zip(OVER_BUDGET, errors):
            rows[f"The error for `{count}`, against `solutions<13>`"] = times_as_long(cost, largest)
        rows["The greater of those two errors, in peak memory"] = as_much_memory(
            max(errors, key=lambda cost: cost.megabytes), largest)
        return rows

    return for_each_compiler(bench, "Tables with rules", column)


def against_one_loop(bench: Bench, title: str, file: str, cases: dict[str, list[str]]) -> Table:
    """Each case is what `file` should build, and then any more macros that it needs."""
    def column(compiler: str) -> Column:
        rows: Column = {}
        for label, (table, *defines) in cases.items():
            ours, loop = side_by_side(
                bench.rounds,
                bench.compile(compiler, (HERE / file).read_text(), f"-DSLICED={table}",
                              *(f"-D{each}" for each in defines)),
                with_raised_limits(bench, compiler, file, f"WHOLE={table}", *defines))
            rows[label] = f"{faster(ours, loop)}; {ours.megabytes:.0f} MB, {loop.megabytes:.0f} MB"
        return rows

    return for_each_compiler(bench, title, column)


def tabulate(bench: Bench) -> Table:
    return against_one_loop(bench, "`tabulate`, against one loop", "tabulate.cpp", {
        "262,144 trivial bytes": ["trivial", "COUNT=262144"],
        "256 rows of 256 products in GF(256)": ["row_of_products", "COUNT=256"],
        "651 heavy, uneven entries": ["heavy", "COUNT=651"],
    })


def stepwise(bench: Bench) -> Table:
    return against_one_loop(bench, "`table_of`, against one loop", "stepwise.cpp", {
        "The primes below 100,000": ["primes"],
        "The worst case: 250,000 trivial bytes": ["trivial"],
    })
