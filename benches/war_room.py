#!/usr/bin/env python3
"""Measure WARP when it is crowded: keeping an order, the war room's keys, and the hall of fame.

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
import zlib
from contextlib import ExitStack
from operator import itemgetter
from pathlib import Path

from window import INK, KEY, LETTER, ROOT, Contestant, wait_for

NAMES = string.ascii_uppercase + string.ascii_lowercase + "*+."
OWN = NAMES[:40]
ORDERS_A_YEAR = 50
CALENDAR_SLOTS = 500
# How many of the pixels that a key lights are watched. Reading more would delay the answer.
WATCHED_PIXELS = 300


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


class WholeScreen(Contestant):
    """Times a key until all that it lights is lit, from the top of the screen to the bottom."""

    def press(self, keysym: int) -> float:
        if keysym != LETTER:
            return super().press(keysym)
        step = max(1, len(self.lit_by_key) // WATCHED_PIXELS)
        watched = itemgetter(*self.lit_by_key[::step], self.lit_by_key[-1])
        greens = self.display.greens
        time.sleep(random.uniform(0.03, 0.06))
        began = time.perf_counter()
        self.display.key(keysym, down=True)
        wait_for(lambda: min(watched(greens)) >= INK, "a whole screen")
        took = time.perf_counter() - began
        self.display.key(keysym, down=False)
        return 1000 * took


def orders(dice: random.Random, count: int) -> list[str]:
    """Single ships, each from one of the player's systems to any other."""
    sources = dice.choices(OWN, k=count)
    return [f"line {source}{dice.choice(NAMES.replace(source, ''))}1" for source in sources]


def save_wars(binary: str, drive: Path) -> None:
    """Saves one war as EARLY in year 2, as LATE in year 200, and then with 500 fleets.

    That last is saved both as CHART and as LISTS, which differ only in what F3 has chosen.
    """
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
        machine.do("key F1 9", "line CHART", "expect Saved", "key 1 F3")
        machine.do("key F1 9", "line LISTS", "expect Saved")


def order_costs(binary: str, drive: Path, *, war_room: bool) -> list[float]:
    """Milliseconds from the Enter of an order until it is kept and shown, in years 2 and 200."""
    undo = "key Del Del" if war_room else "key Del"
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
    """Milliseconds until a key is fully drawn: at the prompt, on the chart, and in the lists.

    In the war room the key chooses a source, and so changes most of the screen.
    """
    with ExitStack() as stack:
        rooms = [[binary, "--drive", str(drive), f"WARP {name} /W"] for name in ("CHART", "LISTS")]
        sides = [WholeScreen(stack, command) for command in ([binary], *rooms)]
        for _ in range(rounds):
            for side in sides:
                side.play(presses=15, idle=0.1)
        return [statistics.median(side.figures[KEY]) for side in sides]


def hall_cost(binary: str, drive: Path, results: int) -> float:
    """Milliseconds for WARP /F to write a hall in which each result has a galaxy of its own."""
    lines = ["WARP ATTACK hall of fame, version 2"]
    for number in range(1, results + 1):
        score = {"name": "NOVA", "won": True, "held": 9, "systems": 24, "years": 40, "people": 1}
        score |= {"rivals": ["Normal"], "galaxy": number, "date": "1989-12-16T00:00:00"}
        name, text = f"{number:08X}-1", json.dumps(score)
        lines.append(f"{name} {zlib.crc32(f'{name} {text}'.encode()):08X} {text}")
    (drive / "WARP.HOF").write_text("\n".join([*lines, "END", ""]))
    with ExitStack() as stack:
        machine = Machine(stack, binary, drive, "COMMAND")
        times = []
        for _ in range(21):
            machine.do("line CLS")
            began = time.perf_counter()
            machine.do("line WARP /F > NUL")
            times.append(1000 * (time.perf_counter() - began))
        return statistics.median(times)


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
        prompt, chart, lists = key_delays(binary, drive, args.rounds)
        at_entry, in_room = (order_costs(binary, drive, war_room=it) for it in (False, True))
        halls = [hall_cost(binary, drive, results) for results in (100, 1000)]
    rows = [
        ("An order at command entry, year 2 and year 200", at_entry, 2),
        ("An order in the war room, year 2 and year 200", in_room, 2),
        ("A key at the prompt, and on the chart with 500 fleets", [prompt, chart], 5),
        ("A key at the prompt, and in the lists with 500 fleets", [prompt, lists], 5),
        ("The hall of fame, with 100 results and with 1,000", halls, 12),
    ]
    print("| Measure | First | Second | Ratio | Goal |\n|---|--:|--:|--:|--:|")
    for name, (first, second), goal in rows:
        print(f"| {name} | {first:.2f} ms | {second:.2f} ms | {second / first:.1f} | {goal} |")
    return 0 if all(second <= goal * first for _, (first, second), goal in rows) else 1


if __name__ == "__main__":
    raise SystemExit(main())
