#!/usr/bin/env python3
"""Measure the Windows build's window under Wine, beside the Linux build's.

`.ci/windows --bench` builds the program, sets Wine up and runs this. It prints a Markdown table,
and exits with 1 if a goal is missed. Needs Debian's xvfb, libxtst6 and libxdamage1.
"""

from __future__ import annotations

import argparse
import ctypes
import statistics
import struct
import subprocess
import time
from contextlib import ExitStack

from window import IDLE, KEY, ROOT, Contestant, Display, cpu_seconds, running, wait_for

MOST_WAKE_UPS = 8
MOST_PERCENT_SENT = 1
WATCHED_SECONDS = 8
# A program that has not run for this long has gone back to sleep.
ASLEEP_SECONDS = 0.004
WINDOW_PIXELS = 1194 * 896


def wake_ups_a_second(pid: int) -> float:
    """Counts bursts of work. Under Wine, one wake-up is several switches to its server and back."""
    wake_ups, used, last_busy = 0, cpu_seconds(pid), 0.0
    end = time.perf_counter() + WATCHED_SECONDS
    while (now := time.perf_counter()) < end:
        before, used = used, cpu_seconds(pid)
        if used != before:
            wake_ups += now - last_busy > ASLEEP_SECONDS
            last_busy = now
        time.sleep(0.0005)
    return wake_ups / WATCHED_SECONDS


def percent_sent_at_a_blink(display: Display) -> float:
    """The largest rectangle that the X server's Damage extension sees drawn in two seconds."""
    x11, damage = display.x11, ctypes.CDLL("libXdamage.so.1")
    first_event, first_error = ctypes.c_int(), ctypes.c_int()
    damage.XDamageQueryExtension(display.handle, *map(ctypes.byref, (first_event, first_error)))
    root, every_rectangle = ctypes.c_ulong(x11.XDefaultRootWindow(display.handle)), 0
    watcher = damage.XDamageCreate(display.handle, root, every_rectangle)
    # The whole screen counts as drawn when the watch starts, so those events are thrown away.
    x11.XSync(display.handle, True)
    time.sleep(2)
    areas: list[int] = []
    event = ctypes.create_string_buffer(192)
    while x11.XPending(display.handle):
        x11.XNextEvent(display.handle, event)
        # This is the layout of an XDamageNotifyEvent, as far as its rectangle.
        kind, *_, width, height = struct.unpack_from("iLiPLLiiLhhHH", event)
        if kind == first_event.value:
            areas.append(width * height)
    damage.XDamageDestroy(display.handle, ctypes.c_ulong(watcher))
    return 100 * max(areas) / WINDOW_PIXELS


def measure(contestant: Contestant, rounds: int) -> list[float]:
    for _ in range(rounds):
        contestant.play(presses=15, idle=4)
    with running(contestant.command, contestant.env, subprocess.DEVNULL) as program:
        time.sleep(1)
        wait_for(lambda: contestant.drawn() > 0.9, "the prompt")
        time.sleep(2)
        wake_ups, sent = wake_ups_a_second(program.pid), percent_sent_at_a_blink(contestant.display)
    return [wake_ups, sent, *(statistics.median(contestant.figures[it]) for it in (KEY, IDLE))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the Windows build")
    parser.add_argument("--binary", default=str(ROOT / "target/release/dosette"), help="Linux's")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 20), metavar="N")
    args = parser.parse_args()
    with ExitStack() as stack:
        linux = measure(Contestant(stack, [args.binary]), args.rounds)
        subprocess.run(["wineserver", "--persistent"], check=True)
        stack.callback(subprocess.run, ["wineserver", "--kill"])
        # Wine's first start on a display is slow, so it is not the one that is rehearsed.
        wine = Contestant(stack, ["wine", args.program], warm_up=["wine", "wineboot"])
        windows = measure(wine, args.rounds)
    rows = [
        ("Wake-ups a second at the prompt", f"at most {MOST_WAKE_UPS}"),
        ("The picture sent at a blink, %", f"under {MOST_PERCENT_SENT}"),
        (f"{KEY.name}, {KEY.unit}", ""),
        (f"{IDLE.name}, {IDLE.unit}", ""),
    ]
    print("| Measure | Windows, under Wine | Linux | Goal |\n|---|--:|--:|---|")
    for (name, goal), theirs, ours in zip(rows, windows, linux, strict=True):
        print(f"| {name} | {theirs:.3g} | {ours:.3g} | {goal} |")
    return 0 if windows[0] <= MOST_WAKE_UPS and windows[1] < MOST_PERCENT_SENT else 1


if __name__ == "__main__":
    raise SystemExit(main())
