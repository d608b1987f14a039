#!/usr/bin/env python3
"""Measure WARP in a long and crowded war: keeping an order, and the war room's key delay.

Prints a Markdown table of medians, and exits with 1 if a goal is missed. Needs Debian's xvfb and
libxtst6.
"""

from __future__ import annotations

import argparse
import json
import random
import statistics
import string
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from window import KEY, ROOT, Contestant

NAMES = string.ascii_uppercase + string.ascii_lowercase + "*+."
OWN = NAMES[:40]
ORDERS_A_YEAR = 50
# The display's lines that show the screen's row 22 in the default window, and those well above it.
ORDER_LINE, ABOVE_ORDER_LINE = range(784, 816), range(720)
CALENDAR_SLOTS = 500
GOAL = 2.0


class Machine:
    """A Dosette that takes script steps through a pipe."""

    def __init__(self, stack: ExitStack, binary: str, drive: Path, command: str) -> None:
        arguments = [binary, "--drive", str(drive), "--seed", "1", "--script", "-", command]
        pipe = subprocess.PIPE
        self.process = stack.enter_context(
            subprocess.Popen(arguments, stdin=pipe, stdout=pipe, encoding="utf-8")
        )

    def do(self, *steps: str) -> str:
        """Runs the steps, and returns the screen after them."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write("".join(f"{step}\n" for step in (*steps, "screen")))
        self.process.stdin.flush()
        return "".join(self.process.stdout.readline() for _ in range(25))


def orders(dice: random.Random, count: int) -> list[str]:
    """Single ships, each from one of the player's systems to any other."""
    sources = dice.choices(OWN, k=count)
    return [f"line {source}{dice.choice(NAMES.replace(source, ''))}1" for source in sources]


def save_wars(binary: str, drive: Path) -> None:
    """Saves one war as EARLY in year 2, as LATE in year 200, and as FULL with 500 fleets."""
    with ExitStack() as stack:
        Machine(stack, binary, drive, "WARP /S /W").do()
    # The player is given 40 systems, and the rest are too strong for single ships.
    recovery = drive / ".dosette/recovery/WARP-1.json"
    stored = json.loads(recovery.read_text())
    for index, system in enumerate(stored["work"]["systems"]):
        system |= {"owner": 0 if index < len(OWN) else None, "ships": 100_000}
    recovery.write_text(json.dumps(stored))
    dice = random.Random(1988)
    with ExitStack() as stack:
        machine = Machine(stack, binary, drive, "WARP")
        machine.do("line Y")
        for year in range(2, 201):
            machine.do(*orders(dice, ORDERS_A_YEAR), "key F2", f"expect Year {year} ")
            if name := {2: "EARLY", 200: "LATE"}.get(year):
                machine.do("key F1 9", f"line {name}", "expect Saved", "key 1")
        machine.do(*orders(dice, CALENDAR_SLOTS), "expect calendar is full")
        machine.do("key F1 9", "line FULL", "expect Saved")


def order_costs(binary: str, drive: Path, *, war_room: bool) -> list[float]:
    """Milliseconds from the Enter of an order until it is kept and shown, in years 2 and 200."""
    undo = "key Del Del" if war_room else "key Backspace"
    with ExitStack() as stack:
        machines = [Machine(stack, binary, drive, f"WARP {name} /W") for name in ("EARLY", "LATE")]
        times: list[list[float]] = [[], []]
        for machine in machines:
            machine.do(*([] if war_room else ["key Shift+F3"]))
        for _ in range(500):
            for machine, figures in zip(machines, times, strict=True):
                machine.do("type AB1")
                began = time.perf_counter()
                screen = machine.do("key Enter")
                figures.append(1000 * (time.perf_counter() - began))
                assert "Sent" in screen or "accepted" in screen, screen
                machine.do(undo)
        return [statistics.median(figures) for figures in times]


def key_delays(binary: str, drive: Path, rounds: int) -> list[float]:
    """At the prompt, and then in the war room: on its order line, and on its map.

    The key chooses a source, and so changes most of the screen.
    """
    with ExitStack() as stack:
        room = [binary, "--drive", str(drive), "WARP FULL /W"]
        sides = [Contestant(stack, [binary])]
        sides += [Contestant(stack, room, lines) for lines in (ORDER_LINE, ABOVE_ORDER_LINE)]
        for _ in range(rounds):
            for side in sides:
                side.play(presses=15, idle=0.1)
        return [statistics.median(side.figures[KEY]) for side in sides]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this Dosette, and do not build one")
    parser.add_argument("--rounds", type=int, default=7, help="of 15 keys each (default 7)")
    args = parser.parse_args()
    if not args.binary:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    binary = args.binary or str(ROOT / "target/release/dosette")
    with tempfile.TemporaryDirectory() as folder:
        drive = Path(folder)
        save_wars(binary, drive)
        prompt, echo, rest = key_delays(binary, drive, args.rounds)
        rows = {
            "An order at command entry, year 2 and year 200": order_costs(
                binary, drive, war_room=False
            ),
            "An order in the war room, year 2 and year 200": order_costs(
                binary, drive, war_room=True
            ),
            "A key at the prompt, and on the war room's order line": [prompt, echo],
        }
    print("| Measure | First | Second | Ratio | Goal |\n|---|--:|--:|--:|--:|")
    for name, (first, second) in rows.items():
        print(f"| {name} | {first:.2f} ms | {second:.2f} ms | {second / first:.1f} | {GOAL:g} |")
    print(f"| The same key, in the rest of the room | | {rest:.2f} ms | {rest / prompt:.1f} | |")
    return 0 if all(second <= GOAL * first for first, second in rows.values()) else 1


if __name__ == "__main__":
    raise SystemExit(main())
