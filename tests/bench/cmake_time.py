"""The rows that time CMake: a project with tables, against one with ordinary libraries."""

import tempfile
from pathlib import Path

from measure import HERE, ROOT, Bench, Job, run, side_by_side
from report import Table, as_long


def against_ordinary_libraries(bench: Bench) -> Table:
    def configuring(*options: str) -> Job:
        """The first run finds the compilers, and is not timed."""
        build = Path(tempfile.mkdtemp(dir=bench.folder))
        command = ["cmake", "-G", "Ninja", "-S", HERE / "graph", "-B", build, f"-DFROM={ROOT}",
                   *(f"-D{option}" for option in options)]
        run(command, bench.folder)
        return lambda: run(command, bench.folder).cost

    cases = {"Configuring one table above 40 layered libraries": ("COUNT=1", "LAYERS=40"),
             "Configuring 50 tables that each link 500 libraries": ("COUNT=50", "LIBRARIES=500")}
    rows = {label: as_long(*side_by_side(bench.many_rounds, configuring(*options, "TABLES=ON"),
                                         configuring(*options)))
            for label, options in cases.items()}
    version = run(["cmake", "--version"], bench.folder).output.split()[2]
    return Table("`nqueens_add_table`, against ordinary libraries", {f"CMake {version}": rows})
