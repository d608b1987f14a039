#!/usr/bin/env python3
"""The time, memory and size of a printed PDF, at 200 pages and at ten times as many.

Usage: cargo build --release && benches/printer.py
The two jobs take turns, and each figure is a median. Needs GNU time.
"""

import resource
import statistics
import subprocess
import tempfile
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parent.parent
BINARY = PROJECT / "target/release/dosette"
PAGE_COUNTS = [200, 2000]
LINES_A_PAGE = 66
RUNS = 11


class Cost(NamedTuple):
    milliseconds: float
    memory_megabytes: float
    file_megabytes: float


def write_job(path: Path, pages: int) -> None:
    """Fills the pages with the lines of WARP's manual, over and over."""
    lines = (PROJECT / "dos/WARP.DOC").read_bytes().replace(b"\f", b"").splitlines()
    path.write_bytes(
        b"".join(line + b"\r\n" for line in islice(cycle(lines), pages * LINES_A_PAGE))
    )


def cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def print_once(folder: Path, pages: int) -> Cost:
    """GNU time reports the memory, as a child of Python would start with Python's own peak."""
    pdf = folder / "out.pdf"
    pdf.unlink(missing_ok=True)
    command = [str(BINARY), "--drive", str(folder), "--lpt1", str(pdf), f"COPY {pages}.TXT LPT1"]
    before = cpu_seconds_of_children()
    ended = subprocess.run(["time", "-f", "%M", *command], capture_output=True, check=True)
    seconds = cpu_seconds_of_children() - before
    return Cost(seconds * 1000, int(ended.stderr.split()[-1]) / 1024, pdf.stat().st_size / 2**20)


def main() -> None:
    costs: dict[int, list[Cost]] = {pages: [] for pages in PAGE_COUNTS}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for pages in PAGE_COUNTS:
            write_job(folder / f"{pages}.TXT", pages)
        for _ in range(RUNS):
            for pages, runs in costs.items():
                runs.append(print_once(folder, pages))
    medians = [Cost(*map(statistics.median, zip(*runs, strict=True))) for runs in costs.values()]
    print("| Pages | CPU time | Memory | File |\n|---|---|---|---|")
    for pages, cost in zip(costs, medians, strict=True):
        figures = zip(cost, medians[0], ["ms", "MB", "MB"], strict=True)
        cells = [f"{figure:.2f} {unit} ({figure / first:.2f}x)" for figure, first, unit in figures]
        print(f"| {pages} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
