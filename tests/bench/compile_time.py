"""The groups of rows that time a compiler."""

import os
from pathlib import Path

from measure import HERE, ROOT, Bench, Cost, Job, is_clang, name_of, run, side_by_side
from report import (Bars, Column, Table, as_much_memory, faster, for_each_compiler, times_faster,
                    with_memory)

CALLS_LOOKUP = "auto count(int n) { return nqueens::lookup(n).size(); }\n"


def emits(variable: str, header: str = "table") -> str:
    """A file that, like the baselines, puts `variable` and no function into its object file."""
    return (f"#include <nqueens/{header}.hpp>\nusing namespace nqueens;\n"
            f"const void* address = &{variable};\n")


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


def module(bench: Bench) -> Table:
    columns = {}
    source = ROOT / "include" / "nqueens" / "nqueens.cppm"
    for compiler in bench.options.module_compiler:
        writes, reads = (("-fmodule-output=nqueens.pcm", "-fmodule-file=nqueens=nqueens.pcm")
                         if is_clang(compiler) else ("-fmodules", "-fmodules"))
        run([compiler, "-std=c++20", f"-I{ROOT / 'include'}", writes, "-c", source], bench.folder)
        ratio = times_faster(*side_by_side(
            bench.many_rounds, bench.compile(compiler, "import nqueens;\n" + CALLS_LOOKUP, reads),
            bench.compile(compiler, "#include <nqueens/dispatch.hpp>\n" + CALLS_LOOKUP)))
        columns[name_of(compiler)] = {
            "A file that calls `lookup(n)`: `import` against `dispatch.hpp`": ratio}
    return Table("The module", columns)


def generator(bench: Bench, compiler: str) -> Job:
    """The job of building a C program, running it, and compiling the C that it prints."""
    folder, name = os.path.split(compiler)
    c_compiler = os.path.join(folder, name.replace("clang++", "clang").replace("g++", "gcc"))

    def job() -> Cost:
        built = run([c_compiler, HERE / "crc" / "generator.c", "-o", "generator"], bench.folder)
        ran = run([bench.folder / "generator"], bench.folder)
        (bench.folder / "generated.c").write_text(ran.output)
        costs = [built.cost, ran.cost, run([c_compiler, "-c", "generated.c"], bench.folder).cost]
        return Cost(sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))

    return job


def crc(bench: Bench) -> Table:
    def column(compiler: str) -> Column:
        ours, loop, generated = side_by_side(
            2 * bench.many_rounds,
            bench.compile(compiler, f'#include "{ROOT / "cmake" / "table.cpp"}"',
                          f"-I{HERE / 'crc'}", "-DNQUEENS_TABLE_NAME=table",
                          '-DNQUEENS_TABLE_HEADER="crc.hpp"',
                          "-DNQUEENS_TABLE_EXPRESSION=tabulate<256, crc>"),
            bench.compile(compiler, f'#include "{HERE / "crc" / "loop.cpp"}"'),
            generator(bench, compiler))
        return {"Against a `constexpr` loop": faster(ours, loop),
                "Against a generator program": times_faster(ours, generated)}

    return for_each_compiler(bench, "A CRC table of 256 entries", column)


def sliced(bench: Bench, compiler: str, file: str, table: str, *defines: str) -> Job:
    return bench.compile(compiler, (HERE / file).read_text(), f"-DSLICED={table}",
                         *(f"-D{each}" for each in defines))


def tabulate(bench: Bench) -> Table:
    def column(compiler: str) -> Column:
        def costs(function: str, count: int, *more_counts: int) -> list[Cost]:
            """The loop's cost, and then ours for each count."""
            return side_by_side(
                bench.rounds,
                with_raised_limits(bench, compiler, "tabulate.cpp", f"WHOLE={function}",
                                   f"COUNT={count}"),
                *(sliced(bench, compiler, "tabulate.cpp", function, f"COUNT={each}")
                  for each in (count, *more_counts)))

        rows: Column = {}
        for label, *case in (("262,144 trivial bytes", "trivial", 262_144),
                             ("651 heavy, uneven entries", "heavy", 651)):
            loop, ours = costs(*case)
            rows[label] = with_memory(ours, loop)
        for label, function in (("with private data", "private_data"), ("of pointers", "pointers")):
            loop, ours, tenth = costs(function, 65_536, 6_553)
            rows[f"65,536 entries {label}"] = with_memory(ours, loop)
            rows[f"The same, against 6,553 {label}"] = with_memory(ours, tenth)
        return rows

    return for_each_compiler(bench, "`tabulate`, against one loop", column)


def stepwise(bench: Bench) -> Table:
    sources = {"The primes below 100,000": "primes",
               "The worst case: 250,000 trivial bytes": "trivial"}

    def column(compiler: str) -> Column:
        return {label: with_memory(*side_by_side(
                    bench.rounds, sliced(bench, compiler, "stepwise.cpp", source),
                    with_raised_limits(bench, compiler, "stepwise.cpp", f"WHOLE={source}")))
                for label, source in sources.items()}

    return for_each_compiler(bench, "`table_of`, against one loop", column)
