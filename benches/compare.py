#!/usr/bin/env python3
"""Shows that two builds behave alike, by pressing the same seeded random keys on both.

Usage: benches/compare.py OLD_BINARY NEW_BINARY [--keys N] [--only NAME]

A scout plays the old build first, and reads its screen to choose keys that lead somewhere. The
script that it leaves is then run on each build, on a drive of its own. Every cell after every step
must be equal, and so must the exit status, standard error, the files and the printouts.
"""

import argparse
import difflib
import itertools
import random
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from compare_drive import fill, snapshot
from compare_keys import SCENARIOS, Player, Scenario

RUNS_ON_A_DRIVE = 8
PATIENCE_SECONDS = 120
ROWS = 25
# The printers of each run on a drive, in turn. The missing folder causes a printer fault.
PRINTERS = [[], ["--lpt2", "missing/lpt2.txt"], ["--lpt1", "paper.pdf"], []]
PRINTERS += [["--lpt1", "missing/lpt1.txt"]]


class Difference(Exception):
    """The builds did not behave alike. The message says how."""


@dataclass
class Tally:
    keys: int = 0
    runs: int = 0
    screens: set[int] = field(default_factory=set)

    def add(self, other: "Tally") -> None:
        self.keys += other.keys
        self.runs += other.runs
        self.screens |= other.screens

    def __str__(self) -> str:
        return f"{self.keys:,} keys in {self.runs:,} runs, {len(self.screens):,} distinct screens"


def count_keys(step: str) -> int:
    verb, _, rest = step.partition(" ")
    counts = {"key": len(rest.split()), "type": len(rest), "line": len(rest) + 1}
    return counts.get(verb, 0)


@contextmanager
def in_use(home: Path) -> Iterator[Path]:
    """Gives each build's folder the same name while it runs, because some files record its path."""
    place = home.rename(home.with_name("running"))
    try:
        yield place
    finally:
        place.rename(home)


def scout(binary: Path, home: Path, options: list[str], player: Player) -> list[str]:
    """Plays until the player stops or the machine goes off, and returns the steps taken."""
    steps: list[str] = []
    machine = subprocess.Popen(
        [binary, "--script", "-", *options],
        cwd=home,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    assert machine.stdin and machine.stdout
    watchdog = threading.Timer(PATIENCE_SECONDS, machine.kill)
    watchdog.start()
    step: str | None = "wait 0"
    with suppress(BrokenPipeError), machine:
        while step is not None:
            machine.stdin.write(f"{step}\nscreen\n".encode())
            machine.stdin.flush()
            lines = list(itertools.islice(machine.stdout, ROWS))
            if len(lines) < ROWS:
                break
            steps.append(step)
            step = player.next_step(b"".join(lines).decode())
    watchdog.cancel()
    if machine.wait() < 0:
        raise Difference(f"the old build hung or crashed at step {len(steps) + 1}: {step}")
    return steps


def replay(binary: Path, home: Path, options: list[str]) -> list[bytes]:
    """Runs the script, and returns each `cells` dump: 25 lines of hex digits and the cursor."""
    command = [str(binary), "--script", "../script.txt", *options]
    try:
        run = subprocess.run(
            command, cwd=home, capture_output=True, timeout=PATIENCE_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise Difference(f"{binary} hung") from None
    (home / "status and errors").write_bytes(b"exit status %d\n%b" % (run.returncode, run.stderr))
    lines = run.stdout.splitlines()
    return [b"\n".join(lines[at : at + ROWS + 1]) for at in range(0, len(lines), ROWS + 1)]


def describe_screens(old: bytes, new: bytes) -> Iterator[str]:
    """The old screen, with the new build's version under each row that differs."""

    def text(row: str) -> str:
        return "".join(max(c, " ") for c in bytes.fromhex(row)[::2].decode("cp437")).rstrip()

    if not old or not new:
        yield f"The {'new' if old else 'old'} build had already stopped."
        return
    *old_rows, old_cursor = old.decode().splitlines()
    *new_rows, new_cursor = new.decode().splitlines()
    for was, now in zip(old_rows, new_rows):
        if was == now:
            yield f"    {text(was)}"
            continue
        at = next(at for at in range(0, len(was), 4) if was[at : at + 4] != now[at : at + 4])
        yield f"old {text(was)}\nnew {text(now)}"
        change = f"character and attribute {was[at : at + 4]} became {now[at : at + 4]}"
        yield f"    {' ' * (at // 4)}^ {change}"
    if old_cursor != new_cursor:
        yield f"old {old_cursor}\nnew {new_cursor}"


def compare_screens(old: list[bytes], new: list[bytes], steps: list[str]) -> None:
    for number, (was, now) in enumerate(itertools.zip_longest(old, new, fillvalue=b""), 1):
        if was != now:
            latest = " / ".join(steps[:number][-6:])
            lines = [f"the screens differ after step {number}. The last steps: {latest}"]
            raise Difference("\n".join([*lines, *describe_screens(was, now)]))
    if len(old) != len(steps):
        raise Difference(f"both builds stopped after {len(old)} of the scout's {len(steps)} steps")


def compare_files(folder: Path) -> None:
    old, new = snapshot(folder / "old"), snapshot(folder / "new")
    for name in sorted(old.keys() | new.keys()):
        if name not in old or name not in new:
            raise Difference(f"only the {'old' if name in old else 'new'} build has {name}")
        if old[name] != new[name]:
            was, now = ([repr(line) for line in it[name].splitlines(True)] for it in (old, new))
            changes = difflib.unified_diff(was, now, "old", "new", n=1, lineterm="")
            raise Difference("\n".join([f"'{name}' differs:", *itertools.islice(changes, 30)]))


def use_one_drive(builds: dict[str, Path], folder: Path, scenario: Scenario, seed: int) -> Tally:
    """Makes several runs on one drive, so that each meets the work that the others left."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, binary in [("scout", builds["old"]), *builds.items()]:
        fill(folder / name, binary, seed)
    dice, tally = random.Random(f"{scenario.name} {seed}"), Tally()
    for run in range(seed * RUNS_ON_A_DRIVE, (seed + 1) * RUNS_ON_A_DRIVE):
        player = Player(scenario, dice)
        options = ["--drive", "c", "--mount", "A=a", "--seed", str(run), "--date", "1989-12-16"]
        options += PRINTERS[run % len(PRINTERS)] + ([player.command] if player.command else [])
        try:
            with in_use(folder / "scout") as home:
                steps = scout(builds["old"], home, options, player)
            script = "".join(f"{step}\ncells\n" for step in steps)
            (folder / "script.txt").write_text(script, encoding="utf-8")
            with in_use(folder / "old") as home:
                old = replay(builds["old"], home, options)
            with in_use(folder / "new") as home:
                new = replay(builds["new"], home, options)
            compare_screens(old, new, steps)
            compare_files(folder)
        except Difference as difference:
            raise Difference(f"{scenario.name}, with {options}:\n{difference}") from None
        tally.add(Tally(sum(map(count_keys, steps)), 1, set(map(hash, old))))
    return tally


def play(builds: dict[str, Path], folder: Path, scenario: Scenario, keys: int) -> Tally:
    tally, seed, retries = Tally(), 0, 0
    while tally.keys < keys:
        minute = time.time() // 60
        try:
            tally.add(use_one_drive(builds, folder, scenario, seed))
            seed, retries = seed + 1, 0
        except Difference:
            # DIR dates a directory by the real clock, so the builds can disagree if the minute
            # changed between them. A true difference comes back when the same keys are tried again.
            if time.time() // 60 == minute or retries == 2:
                raise
            retries += 1
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description="Shows that two builds behave alike.")
    parser.add_argument("old", type=Path, metavar="OLD_BINARY")
    parser.add_argument("new", type=Path, metavar="NEW_BINARY")
    parser.add_argument("--keys", type=int, default=120_000, help="the fewest keys in all")
    parser.add_argument("--only", choices=[scenario.name for scenario in SCENARIOS])
    arguments = parser.parse_args()
    builds = {"old": arguments.old.resolve(), "new": arguments.new.resolve()}
    for binary in builds.values():
        if not binary.is_file():
            parser.error(f"there is no {binary}")
    folder, total = Path(tempfile.mkdtemp(prefix="dosette-compare-")), Tally()
    chosen = [scenario for scenario in SCENARIOS if arguments.only in (None, scenario.name)]
    keys_in_a_share = arguments.keys / sum(scenario.share for scenario in chosen)
    for scenario in chosen:
        try:
            tally = play(builds, folder, scenario, max(1, int(keys_in_a_share * scenario.share)))
        except Difference as difference:
            print(f"{difference}\n\nThe script and both drives are in {folder}.")
            return 1
        print(f"{scenario.name}: {tally}", flush=True)
        total.add(tally)
    shutil.rmtree(folder)
    print(f"No difference in {total}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
