#!/usr/bin/env python3
"""Measure how long each monitor takes to draw a whole new screen, beside a plain copy of it.

Drawing and copying take turns on one core. Prints a Markdown table of the fastest time of each,
which other load on the machine spoils least, and exits with 1 if the goal is missed.
"""

import subprocess
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MONITORS = {"Cga": "5153", "Ega": "5154", "Mono": "5151"}
# At this height, drawing may take this many times as long as copying.
GOAL_HEIGHT, GOAL = 1080, 15


def main() -> int:
    command = ["cargo", "test", "--release", "--locked", "--lib", "video::benchmarks"]
    command += ["--", "--ignored", "--nocapture"]
    output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    times: dict[tuple[str, int], list[tuple[float, float]]] = defaultdict(list)
    for line in output.splitlines():
        if "timed " in line:
            adapter, lines, drawn, copied = line.split()[-4:]
            times[adapter, int(lines)].append((int(drawn) / 1e6, int(copied) / 1e6))

    print("| Monitor | Size | Drawing, ms | Copying, ms | Ratio | Goal |")
    print("|---|---|--:|--:|--:|--:|")
    met = []
    for (adapter, height), rounds in times.items():
        drawing, copying = (min(column) for column in zip(*rounds, strict=True))
        goal = ""
        if height == GOAL_HEIGHT:
            met.append(drawing <= GOAL * copying)
            goal = f"{GOAL}{'' if met[-1] else ', missed'}"
        print(
            f"| {MONITORS[adapter]} | {height * 4 // 3}x{height} | {drawing:.2f} | {copying:.2f} "
            f"| {drawing / copying:.1f} | {goal} |"
        )
    return 0 if met and all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
