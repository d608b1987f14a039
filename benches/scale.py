#!/usr/bin/env python3
"""Time and memory against the size of the input, and PINS against the reference calculation.

Usage: cargo build --release && benches/scale.py
Each figure is the median of several runs of the whole process. Needs GNU time and 1.1 GB of disk.
"""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parent.parent
DOSETTE = PROJECT / "target/release/dosette"
REFERENCE = PROJECT / "benches/pins_ref.py"
MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"]
RUNS = 11


class Cost(NamedTuple):
    milliseconds: float
    megabytes: float


def median(costs: list[Cost]) -> Cost:
    return Cost(*(statistics.median(figures) for figures in zip(*costs, strict=True)))


def measure(folder: Path, command: list[str], runs: int = RUNS) -> Cost:
    """GNU time reports the memory, as a child of Python would start with Python's own peak."""
    costs = []
    for _ in range(runs):
        (folder / "OUT.LIB").unlink(missing_ok=True)
        started = time.perf_counter()
        ended = subprocess.run(
            ["time", "-f", "%M", *command], cwd=folder, capture_output=True, check=True
        )
        elapsed = time.perf_counter() - started
        costs.append(Cost(elapsed * 1000, int(ended.stderr.split()[-1]) / 1024))
    return median(costs)


def dosette(folder: Path, command: str, steps: str = "") -> Cost:
    (folder / "steps.txt").write_text(steps)
    script = ["--script", "steps.txt"] if steps else []
    return measure(folder, [str(DOSETTE), "--drive", ".", *script, command])


def write_scores(folder: Path, games: int) -> None:
    dice = random.Random(games)
    with (folder / "BIG.BCF").open("w", newline="\r\n") as file:
        file.write("FILE: BIG\nDATE   PIN O / X 10 S C  $$$\n" + "=" * 28 + "\n")
        for game in range(games):
            night = game // 3
            date = f"{MONTHS[night // 28 % 12]}-{night % 28 + 1:02}"
            counts = " ".join(str(dice.randint(0, 6)) for _ in range(3))
            file.write(f"{date} {dice.randint(80, 280):03} {counts} {dice.randint(0, 30):02}")
            file.write(" 1 0 0.75\n")


def scores(folder: Path, games: int) -> Cost:
    write_scores(folder, games)
    return dosette(folder, "P BIG /CALC")


def team(folder: Path, bowlers: int) -> Cost:
    """Each bowler has a season of 99 games."""
    write_scores(folder, 99)
    club = folder / f"CLUB{bowlers}"
    club.mkdir()
    for number in range(bowlers):
        (club / f"B{number}.BCF").write_bytes((folder / "BIG.BCF").read_bytes())
    return dosette(folder, f"P {club.name} /TEAM")


def story(folder: Path, size: int) -> Cost:
    """A blank in every line, each answered; then the story is saved."""
    line = "Then the @n went out to look at the weather, and came back in again.\n"
    blanks = size // len(line)
    (folder / "BIG.FIL").write_text(line * blanks)
    steps = "line teapot\n" * blanks + "key Space Esc s\nline OUT\nexpect Saved\nkey q\n"
    return dosette(folder, "ALFIE BIG", steps)


def end_of_file(folder: Path, megabytes: int) -> Cost:
    with (folder / "BIG.TXT").open("wb") as file:
        for _ in range(megabytes):
            file.write((b"A line of text".ljust(62, b".") + b"\r\n") * 16384)
        file.write(b"The last line\r\n")
    return dosette(folder, "SEE BIG.TXT", "key End\nexpect The last line\n")


def wildcard(folder: Path, command: str, files: int) -> Cost:
    """The command over files with long names, on a new drive for each run."""
    costs = []
    drive = folder / "drive"
    for _ in range(5):
        (drive / "OUT").mkdir(parents=True)
        for number in range(files):
            (drive / f"long name {number}.txt").write_text("text")
        costs.append(measure(drive, [str(DOSETTE), "--drive", ".", command], runs=1))
        shutil.rmtree(drive)
    return median(costs)


def folders(folder: Path, command: str, count: int) -> Cost:
    """The command over folders with long names, each of which holds a file with a long name."""
    drive = folder / "drive"
    for number in range(count):
        (drive / f"long folder {number}").mkdir(parents=True)
        (drive / f"long folder {number}" / "long name.txt").write_text("text")
    cost = measure(drive, [str(DOSETTE), "--drive", ".", command])
    shutil.rmtree(drive)
    return cost


def compare(title: str, small: Cost, large: Cost) -> None:
    cells = [f"{cost.milliseconds:.1f} ms, {cost.megabytes:.1f} MB" for cost in (small, large)]
    times = large.milliseconds / small.milliseconds, large.megabytes / small.megabytes
    print(f"| {title} | {cells[0]} | {cells[1]} | {times[0]:.1f}x, {times[1]:.1f}x |", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print("| Work | First | Second | Ratio |\n|---|---|---|---|")
        compare("100,000 and 1,000,000 games", scores(folder, 10**5), scores(folder, 10**6))
        compare("A team of 100 and 1,000 files", team(folder, 100), team(folder, 1000))
        compare("A story of 100 KB and 1 MB", story(folder, 10**5), story(folder, 10**6))
        compare("End in SEE, 1 MB and 1 GB", end_of_file(folder, 1), end_of_file(folder, 1024))
        for command in ("COPY *.TXT OUT", "REN *.TXT *.OLD", "DEL *.TXT"):
            few, many = (wildcard(folder, command, files) for files in (200, 2000))
            compare(f"`{command}`, 200 and 2,000 long names", few, many)
        for command in ("DIR", "TREE /F", "CHKDSK", "ATTRIB *.* /S"):
            few, many = (folders(folder, command, count) for count in (100, 1000))
            compare(f"`{command}`, 100 and 1,000 long-named folders", few, many)
        ours = scores(folder, 200_000)
        theirs = measure(folder, [sys.executable, str(REFERENCE), "BIG.BCF"], runs=3)
        compare("200,000 games, PINS and pins_ref.py", ours, theirs)


if __name__ == "__main__":
    main()
