#!/usr/bin/env python3
"""How long a key takes in TED, in a small file and in one of 16 MB.

Usage: cargo build --release && benches/ted.py [BINARY]
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scale import DOSETTE

KEYS = 500
LINE = b"A line of text".ljust(62, b".") + b"\r\n"


def delays(binary: str, lines: int) -> list[float]:
    """The milliseconds until the screen answers: first at opening, and then for each key."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "A.TXT").write_bytes(LINE * lines)
        command = [binary, "--drive", folder, "--script", "-", "ted", "a.txt"]
        times = []
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as ted:
            assert ted.stdin and ted.stdout
            for step in [b""] + [b"type x\n"] * KEYS:
                started = time.perf_counter()
                ted.stdin.write(step + b"screen\n")
                ted.stdin.flush()
                for _ in range(25):
                    ted.stdout.readline()
                times.append(1000 * (time.perf_counter() - started))
        return times


def main() -> None:
    binary = sys.argv[1] if len(sys.argv) > 1 else str(DOSETTE)
    print("| File | Opening | First key | Later keys |\n|---|--:|--:|--:|")
    for name, lines in [("64 KB", 1024), ("16 MB", 16 * 16384 - 16)]:
        runs = [delays(binary, lines) for _ in range(5)]
        opening, first = (statistics.median(run[at] for run in runs) for at in (0, 1))
        later = statistics.median(delay for run in runs for delay in run[2:])
        print(f"| {name} | {opening:.0f} ms | {first:.2f} ms | {later:.2f} ms |")


if __name__ == "__main__":
    main()
