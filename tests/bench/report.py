"""Turns costs into the tables and the chart of docs/performance.md."""

import re
import sys
from dataclasses import dataclass, field
from typing import Callable
from xml.sax.saxutils import escape

from measure import ROOT, Bench, Cost, name_of

Column = dict[str, str]  # from each row's label to its cell
Bars = dict[str, dict[str, float]]  # from a group's label to each solver's seconds


@dataclass
class Table:
    title: str
    columns: dict[str, Column]
    bars: Bars = field(default_factory=dict)

    def markdown(self) -> str:
        columns = list(self.columns.values())
        rows = [[label, *(column[label] for column in columns)] for label in columns[0]]
        head, *body = [f"| {' | '.join(row)} |\n" for row in [[self.title, *self.columns], *rows]]
        return head + "|---" * (len(columns) + 1) + "|\n" + "".join(body)


def for_each_compiler(bench: Bench, title: str, column: Callable[[str], Column]) -> Table:
    return Table(title, {name_of(each): column(each) for each in bench.options.compiler})


def duration(seconds: float) -> str:
    if seconds >= 0.1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.1f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.2f} µs"


def with_seconds(ratio: Callable[[Cost, Cost], str]) -> Callable[[Cost, Cost], str]:
    return lambda ours, other: (
        f"{ratio(ours, other)} ({duration(ours.seconds)}, {duration(other.seconds)})")


def times_as_long(ours: Cost, other: Cost) -> str:
    return f"**{ours.seconds / other.seconds:.2f}x** as long"


def times_faster(ours: Cost, other: Cost) -> str:
    if ours.seconds > other.seconds:
        return times_as_long(ours, other)
    return f"**{other.seconds / ours.seconds:.1f}x** faster"


# A case's seconds stand in only one row, which uses one of these two.
as_long, faster = with_seconds(times_as_long), with_seconds(times_faster)


def with_memory(ours: Cost, other: Cost) -> str:
    return f"{times_faster(ours, other)}; {ours.megabytes:.0f} MB, {other.megabytes:.0f} MB"


def as_much_memory(ours: Cost, other: Cost) -> str:
    ratio = ours.megabytes / other.megabytes
    return f"**{ratio:.2f}x** as much ({ours.megabytes:.0f} MB, {other.megabytes:.0f} MB)"


def chart(bars: Bars) -> str:
    colours = {"nqueens": "#1f62b8", "tuned": "#6b6b73", "usual": "#b4b4bc"}
    shapes = ['<text x="16" y="26" font-weight="bold">CPU seconds to compile the table. '
              'Each group has its own scale.</text>']
    y = 44
    for label, group in bars.items():
        shapes.append(f'<text x="16" y="{y + 14}">{escape(label)}</text>')
        for name, seconds in group.items():
            width = 440 * seconds / max(group.values())
            shapes += [
                f'<rect x="180" y="{y}" width="{width:.1f}" height="18" fill="{colours[name]}"/>',
                f'<text x="{186 + width:.1f}" y="{y + 14}">{seconds:.2f} {name}</text>']
            y += 22
        y += 12
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="750" height="{y}" '
        'font-family="sans-serif" font-size="14" fill="#1c1c22">\n'
        '<rect width="100%" height="100%" rx="6" fill="#fff"/>\n' + "\n".join(shapes) + "\n</svg>\n"
    )


def columns_of(markdown: str) -> dict[str, Column]:
    head, _, *rows = [line.strip("| ").split(" | ") for line in markdown.splitlines()]
    return {name: {row[0]: row[at] for row in rows} for at, name in enumerate(head) if at != 0}


def update_page(table: Table) -> None:
    """Replaces the page's table of the same title, and the chart if this table has bars. A column
    that was not measured stays, and the chart then does too."""
    page = ROOT / "docs" / "performance.md"
    text = page.read_text("utf-8")
    found = re.findall(rf"^\| {re.escape(table.title)} \|.*\n(?:\|.*\n)*", text, re.MULTILINE)
    if len(found) != 1:
        sys.exit(f'{page} should have one table headed "{table.title}", and has {len(found)}')

    def tool(name: str) -> str:
        return name.split(".")[0]  # GCC 12.3 takes the place of GCC 12.2

    old = columns_of(found[0])
    labels = next(iter(table.columns.values()))
    columns = {tool(name): (name, {label: column.get(label, "Not measured") for label in labels})
               for name, column in old.items()}
    columns |= {tool(name): (name, column) for name, column in table.columns.items()}
    merged = Table(table.title, dict(columns.values()))
    page.write_text(text.replace(found[0], merged.markdown()), "utf-8")

    if kept := [name for name in merged.columns if name not in table.columns]:
        print(f"Kept the figures of {', '.join(kept)}. To measure them, name that compiler with "
              "--compiler, or with --module-compiler for the module.", file=sys.stderr)
    elif table.bars:
        (ROOT / "docs" / "compile-time.svg").write_text(chart(table.bars), "utf-8")
