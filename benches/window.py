#!/usr/bin/env python3
"""Measure Dosette's window beside DOSBox's, from outside, under Xvfb.

The two take turns, so that other load on the machine falls on both. Prints a Markdown table of
medians, and exits with 1 if a goal is missed. Needs Debian's dosbox, xvfb and libxtst6.
"""

from __future__ import annotations

import argparse
import ctypes
import mmap
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from operator import ge, itemgetter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WIDTH, HEIGHT = 1280, 1024
LETTER, BACKSPACE = ord("m"), 0xFF08
# A prompt counts as drawn when this share of its pixels is there; the slack is for a clock.
DRAWN = 0.95
# A pixel with this much green is part of a letter, and not of the glow around one.
INK = 110


@dataclass(frozen=True)
class Measure:
    name: str
    unit: str
    goal: int
    """DOSBox must take this many times as much."""


LAUNCH = Measure("Launch to a drawn prompt", "ms", 40)
KEY = Measure("Key press to changed pixels", "ms", 15)
IDLE = Measure("CPU at the prompt, X server included", "%", 15)
MEMORY = Measure("Resident memory", "MB", 5)


@contextmanager
def running(command: list[str], env: dict[str, str], out: int) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        command, env=env, stdin=subprocess.DEVNULL, stdout=out, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(2)
            except subprocess.TimeoutExpired:
                process.kill()


def wait_for(seen: Callable[[], bool], what: str) -> None:
    deadline = time.perf_counter() + 10
    while not seen():
        if time.perf_counter() > deadline:
            raise SystemExit(f"{what} did not show within ten seconds")
        time.sleep(0.0001)


def cpu_seconds(pid: int) -> float:
    """The scheduler's count, since /proc/PID/stat has only hundredths of a second."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def resident_mb(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


class Display:
    """An X server whose pixels are read from shared memory and whose keys come from XTEST."""

    def __init__(self, stack: ExitStack, folder: str) -> None:
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-fbdir", folder]
        command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        server = stack.enter_context(running(command, dict(os.environ), subprocess.PIPE))
        assert server.stdout
        self.pid, self.name = server.pid, ":" + server.stdout.readline().decode().strip()
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        self.greens = memoryview(memory)[-4 * WIDTH * HEIGHT + 1 :: 4]
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(self.x11.XOpenDisplay(self.name.encode()))
        stack.callback(self.x11.XCloseDisplay, self.handle)

    def key(self, keysym: int, *, down: bool) -> None:
        code = self.x11.XKeysymToKeycode(self.handle, ctypes.c_ulong(keysym)) & 0xFF
        self.xtest.XTestFakeKeyEvent(self.handle, code, down, 0)
        self.x11.XFlush(self.handle)

    def point_at(self, pixel: int) -> None:
        """With no window manager, keys go to the window under the pointer."""
        self.xtest.XTestFakeMotionEvent(self.handle, 0, pixel % WIDTH, pixel // WIDTH, 0)
        self.x11.XFlush(self.handle)

    def extremes(self) -> tuple[bytes, bytes]:
        """Each pixel's least green and its most, while the cursor blinks a few times."""
        frames = set()
        for _ in range(16):
            frames.add(self.greens.tobytes())
            time.sleep(0.07)
        pixels = (frames.pop(),) * 2 + tuple(frames)
        return bytes(map(min, *pixels)), bytes(map(max, *pixels))


class Contestant:
    """A program on a display and in a home folder of its own."""

    def __init__(
        self, stack: ExitStack, command: list[str], warm_up: list[str] | None = None
    ) -> None:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        self.command, self.display = command, Display(stack, home)
        self.env = {**os.environ, "HOME": home, "XDG_DATA_HOME": home}
        self.env |= {"DISPLAY": self.display.name, "SDL_AUDIODRIVER": "dummy"}
        self.figures: dict[Measure, list[float]] = {LAUNCH: [], KEY: [], IDLE: [], MEMORY: []}
        self.samples: list[tuple[int, int]] = []
        self.letter = 0
        self.lit_by_key: list[int] = []
        if warm_up:
            subprocess.run(warm_up, env=self.env, check=True, stderr=subprocess.DEVNULL)
        self.rehearse()

    def rehearse(self) -> None:
        """An untimed run, to pick pixels of the prompt and one that only a typed letter lights."""
        with running(self.command, self.env, subprocess.DEVNULL):
            time.sleep(3)
            least, most = self.display.extremes()
            if not (ink := [at for at, green in enumerate(least) if green >= INK]):
                raise SystemExit(f"{self.command[0]} showed no picture")
            # Half of the samples are text, and half are anything that is not black, such as glass.
            lit = [at for at, green in enumerate(least) if green]
            chosen = random.choices(ink, k=200) + random.choices(lit, k=200)
            self.samples = [(at, least[at]) for at in chosen]
            self.display.point_at(ink[0])
            time.sleep(0.3)
            self.display.key(LETTER, down=True)
            time.sleep(0.05)
            self.display.key(LETTER, down=False)
            time.sleep(0.5)
            typed, _ = self.display.extremes()
        self.lit_by_key = [at for at, green in enumerate(typed) if green >= INK > most[at]]
        if not self.lit_by_key:
            raise SystemExit(f"{self.command[0]} did not show a typed letter")
        self.letter = max(self.lit_by_key, key=lambda at: (typed[at] - most[at], at))

    def drawn(self) -> float:
        pixels, values = zip(*self.samples, strict=True)
        matches: int = sum(map(ge, itemgetter(*pixels)(self.display.greens), values))
        return matches / len(values)

    def press(self, keysym: int) -> float:
        """Milliseconds until the letter has come or gone."""
        pixel, greens = self.letter, self.display.greens
        # At no fixed point in a frame or a polling interval.
        time.sleep(random.uniform(0.03, 0.06))
        began = time.perf_counter()
        self.display.key(keysym, down=True)
        wait_for(lambda: (greens[pixel] >= INK) == (keysym == LETTER), "a key")
        took = time.perf_counter() - began
        self.display.key(keysym, down=False)
        return 1000 * took

    def play(self, presses: int, idle: float) -> None:
        wait_for(lambda: self.drawn() == 0, "an empty display")
        began = time.perf_counter()
        with running(self.command, self.env, subprocess.DEVNULL) as program:
            wait_for(lambda: self.drawn() >= DRAWN, "the prompt")
            self.figures[LAUNCH].append(1000 * (time.perf_counter() - began))
            time.sleep(1)
            for _ in range(presses):
                self.figures[KEY].append(self.press(LETTER))
                self.press(BACKSPACE)
            before = cpu_seconds(program.pid) + cpu_seconds(self.display.pid)
            time.sleep(idle)
            after = cpu_seconds(program.pid) + cpu_seconds(self.display.pid)
            self.figures[IDLE].append(100 * (after - before) / idle)
            self.figures[MEMORY].append(resident_mb(program.pid))


def report(ours: Contestant, theirs: Contestant) -> bool:
    """Says whether every goal is met."""
    print("| Measure | Dosette | DOSBox | Share | Goal |\n|---|--:|--:|--:|---|")
    met = []
    for measure in ours.figures:
        our, their = (statistics.median(side.figures[measure]) for side in (ours, theirs))
        met.append(our * measure.goal <= their)
        print(
            f"| {measure.name}, {measure.unit} | {our:.3g} | {their:.3g} | 1/{their / our:.1f} "
            f"| 1/{measure.goal}{'' if met[-1] else ', missed'} |"
        )
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this Dosette, and do not build one")
    parser.add_argument("--rounds", type=int, default=7, help="about 15 seconds each (default 7)")
    parser.add_argument("--adapter", choices=["cga", "ega", "mono"], default="cga")
    args = parser.parse_args()
    if missing := [tool for tool in ("dosbox", "Xvfb") if not shutil.which(tool)]:
        parser.error(f"install {' and '.join(missing)} first")
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not args.binary:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    with ExitStack() as stack:
        binary = args.binary or str(ROOT / "target/release/dosette")
        ours = Contestant(stack, [binary, "--adapter", args.adapter])
        theirs = Contestant(stack, ["dosbox"])
        for _ in range(args.rounds):
            for contestant in (ours, theirs):
                contestant.play(presses=15, idle=4)
        return 0 if report(ours, theirs) else 1


if __name__ == "__main__":
    raise SystemExit(main())
