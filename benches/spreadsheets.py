#!/usr/bin/env python3
"""BBASE's import against the size of the sheet, against openpyxl, and in its review screen.

Usage: pip install openpyxl && cargo build --release && benches/spreadsheets.py
Each figure is the median of several runs of the whole process. Needs GNU time.
"""

import csv
import datetime
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import openpyxl  # type: ignore[import-untyped,import-not-found,unused-ignore]
from scale import DOSETTE, Cost, compare, measure, median

RUNS = 5
READ_WITH_OPENPYXL = (
    "import openpyxl, sys\n"
    "for row in openpyxl.load_workbook(sys.argv[1], read_only=True).active.values: pass"
)


def write_sheet(path: Path, rows: int, bowlers: int) -> Path:
    """Each bowler has three games a night."""
    dice = random.Random(rows)
    table: list[list[object]] = [["Date", "Bowler", "Alley", "Score", "Strikes", "Spares"]]
    for row in range(rows):
        night, bowler = divmod(row // 3, bowlers)
        date = datetime.date(1930, 1, 1) + datetime.timedelta(days=night)
        figures = [dice.randint(100, 200), dice.randint(2, 4), dice.randint(2, 4)]
        table.append([date, f"Bowler {bowler}", "Star Lanes", *figures])
    if path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(table)
    else:
        book = openpyxl.Workbook()
        for cells in table:
            book.active.append(cells)
        book.save(path)
    return path


def new_drive(sheet: Path) -> Path:
    """Earlier drives are kept, as ext4 is slow to make files just after many were deleted."""
    drive = Path(tempfile.mkdtemp(dir=sheet.parent))
    shutil.copy(sheet, drive)
    return drive


def import_cost(sheet: Path, switches: str = "") -> Cost:
    command = [str(DOSETTE), "--drive", ".", f"BBASE /IMPORT {sheet.name} OUT {switches}"]
    return median([measure(new_drive(sheet), command, runs=1) for _ in range(RUNS)])


def role_change(sheet: Path) -> float:
    """Milliseconds for one change of role, in a sheet whose games the score file has already."""
    drive, changes = new_drive(sheet), 20
    command = f"BBASE /IMPORT {sheet.name} OUT"
    measure(drive, [str(DOSETTE), "--drive", ".", command], runs=1)

    def review(steps: str) -> float:
        (drive / "steps.txt").write_text(f"key Right Right Right Right\n{steps}expect already\n")
        arguments = [str(DOSETTE), "--drive", ".", "--script", "steps.txt", f"{command} /REVIEW"]
        started = time.perf_counter()
        subprocess.run(arguments, cwd=drive, capture_output=True, check=True)
        return (time.perf_counter() - started) * 1000

    # The column of strikes becomes unused, and then strikes again.
    there_and_back = "key r u Enter r" + " Down" * 15 + " Enter\n"
    extra = [review(there_and_back * (changes // 2)) - review("") for _ in range(RUNS)]
    return statistics.median(extra) / changes


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print("| Work | First | Second | Ratio |\n|---|---|---|---|")
        for kind in ("csv", "xlsx"):
            clubs = [write_sheet(folder / f"C{n}.{kind}", 30 * n, n) for n in (200, 2000)]
            few, many = (import_cost(club, "/BOWLER:*") for club in clubs)
            compare(f"Importing 200 and 2,000 bowlers, .{kind}", few, many)
            logs = [write_sheet(folder / f"L{n}.{kind}", n, 1) for n in (10_000, 100_000)]
            short, long = (import_cost(log) for log in logs)
            compare(f"Importing 10,000 and 100,000 rows, .{kind}", short, long)
        theirs = measure(folder, [sys.executable, "-c", READ_WITH_OPENPYXL, logs[1].name], runs=3)
        compare("100,000 rows of .xlsx, imported and only read by openpyxl", long, theirs)
        print(f"\nA change of role at 100,000 rows takes {role_change(logs[1]):.0f} ms.")


if __name__ == "__main__":
    main()
