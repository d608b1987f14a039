#!/usr/bin/env python3
"""Time and memory of the shell against the size of the input, measured as in scale.py.

Usage: cargo build --release && benches/shell.py
Needs GNU time and 600 MB of disk.
"""

import tempfile
from pathlib import Path

from scale import Cost, compare, dosette


def batch_file(folder: Path, size: int) -> Cost:
    block = "SET N={0}\r\nIF %N%=={0} GOTO L{0}\r\nEXIT 1\r\n:L{0}\r\nECHO %N% > NUL\r\n"
    blocks = size // len(block.format("000000"))
    text = "".join(block.format(f"{number:06}") for number in range(blocks))
    (folder / "big.bat").write_bytes(f"@ECHO OFF\r\n{text}".encode())
    return dosette(folder, "BIG")


def on_text(folder: Path, command: str, megabytes: int) -> Cost:
    line = b"A line of text".ljust(62, b".") + b"\r\n"
    (folder / "BIG.TXT").write_bytes(line * 16384 * megabytes)
    return dosette(folder, command)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print("| Work | First | Second | Ratio |\n|---|---|---|---|")
        small, large = batch_file(folder, 10**5), batch_file(folder, 10**6)
        compare("A batch file of 100 KB and 1 MB", small, large)
        for command in ["TYPE BIG.TXT > NUL", "COPY BIG.TXT NEW.TXT"]:
            small, large = on_text(folder, command, 20), on_text(folder, command, 200)
            compare(f"`{command}`, 20 MB and 200 MB", small, large)


if __name__ == "__main__":
    main()
