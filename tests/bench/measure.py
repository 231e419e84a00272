"""Runs compilers and programs, and says what each run cost."""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Callable, NamedTuple, Sequence

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Run(NamedTuple):
    cost: Cost
    status: int
    output: str


Job = Callable[[], Cost]


def run(command: Sequence, folder: Path, statuses: Sequence[int] = (0,)) -> Run:
    """Runs `command` in `folder`. Any status but those ends the benchmark."""
    words = [str(word) for word in command]
    try:
        process = subprocess.Popen(words, cwd=folder, text=True, stdout=subprocess.PIPE,
                                   stderr=subprocess.STDOUT)
    except FileNotFoundError:
        sys.exit(f"{words[0]} is not installed; see --help for how to do without it")
    with process.stdout:
        output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in statuses:
        sys.exit(f"{output[:4000]}\nunexpected status {process.returncode}: {shlex.join(words)}")
    cost = Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)
    return Run(cost, process.returncode, output)


def side_by_side(rounds: int, *jobs: Job) -> list[Cost]:
    """Mean time and peak memory of each job. A machine's speed can change by half from one second
    to the next. So the jobs share one core, and each repeats until all have had their rounds."""
    costs: list[list[Cost]] = [[] for _ in jobs]
    finished = threading.Event()

    def repeat(job: Job, own: list[Cost]) -> None:
        if hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])  # this thread and its children
        try:
            while any(len(each) < rounds for each in costs):
                cost = job()
                if finished.is_set():
                    break  # that run ended without the others
                own.append(cost)
        finally:
            finished.set()

    with ThreadPoolExecutor(len(jobs)) as threads:
        list(threads.map(repeat, jobs, costs))
    return [Cost(statistics.mean(cost.seconds for cost in own), max(cost.megabytes for cost in own))
            for own in costs]


def in_turn(rounds: int, *jobs: Job) -> list[Cost]:
    """The median run of each job, for jobs of milliseconds: too short to share a core."""
    runs = [[job() for job in jobs] for _ in range(rounds)]
    return [statistics.median_low(own) for own in zip(*runs)]


class Bench:
    """The options of one run, and a folder for what it makes."""

    def __init__(self, options: argparse.Namespace, folder: Path):
        self.options = options
        self.folder = folder
        self.rounds = options.rounds
        self.few_rounds = (options.rounds + 1) // 2  # for cases of many seconds
        self.many_rounds = 4 * options.rounds  # for cases of under a second

    @cached_property
    def earlier(self) -> Path:
        """The headers of the commit that --against names."""
        archive = self.folder / "earlier.tar"
        run(["git", "archive", "--prefix=earlier/", "-o", archive, self.options.against, "include"],
            ROOT)
        run(["tar", "-xf", archive], self.folder)
        return self.folder / "earlier"

    def compile(self, compiler: str, source: str, *flags: str, root: Path = ROOT) -> Job:
        """The job of compiling `source`."""
        file = Path(tempfile.mkdtemp(dir=self.folder)) / "case.cpp"
        file.write_text(source)
        command = [compiler, "-std=c++20", f"-I{root / 'include'}", *flags, "-c", file,
                   "-o", file.with_suffix(".o")]
        return lambda: run(command, self.folder).cost

    def build(self, compiler: str, file: str, name: str, root: Path = ROOT) -> Path:
        """Builds a program of this folder, optimised."""
        run([compiler, "-std=c++20", "-O2", f"-I{root / 'include'}", HERE / file, "-o", name],
            self.folder)
        return self.folder / name


def name_of(compiler: str) -> str:
    """Such as "GCC 12.2", whatever the command is called."""
    lines = run([compiler, "-dM", "-E", "-x", "c++", os.devnull], HERE).output.splitlines()
    macros = dict(line.split()[1:3] for line in lines if len(line.split()) == 3)
    if "__clang__" in macros:
        return f"Clang {macros['__clang_major__']}.{macros['__clang_minor__']}"
    return f"GCC {macros['__GNUC__']}.{macros['__GNUC_MINOR__']}"


def is_clang(compiler: str) -> bool:
    return name_of(compiler).startswith("Clang")
