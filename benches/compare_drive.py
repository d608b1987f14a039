"""The drive on which compare.py plays: what is on it at the start, and what is compared at the end.

One difference is allowed: the version number in the first line of a saved war, because each build
writes its own newest format.
"""

import os
import re
import subprocess
import time
from pathlib import Path

SAVED_WAR_VERSION = re.compile(rb"(?<=WARP ATTACK saved game, version )\d+")
SAMPLE_DATE = 600_000_000
FROZEN = Path(__file__).resolve().parent.parent / "tests/data"

PROSE = "Déjà vu at the café, señor.\n\tA naïve über-game\n\n" + "wide " * 40 + "\nthe end"
STORY = '@s1a vegetable\nThe café\n\nOne @b1 met %W.\n\n\n%"1 ate @s12 and @"3, 50% off.\n'
SCORES = "FILE: ODD\n\n\n3/4/89,150,4,4,2,20,1,0,$.75\n3/4/89;201;-;-;-;-;-;-;-\n3/4/89 999\nhuh\n"
SCORES += "FEB-30 150 4 4 2 20 1 0 0\nNOV-02 290 0 0 11 30 0 0 0\n"
LEAGUE = """Date,Bowler,Score,Frames,Notes
1989-11-02,Ann,,X 9/ 72 X X 8- 9/ X 81 X9/,
,,171,,"good, really"
,José,142,,
1989-11-09,Ann,18o,,
1989-11-09,Ann,188,X X X,
"""
MESSY = """1990-03-01,140
Date,Score,Frames,Lane
1990-02-09,290,X X X X X X X X X X X X,1
1990-02-02,100,,2
,390,,
1990-01-26,,,3
Jan 19, 1990,155,,4
1990-01-12,161,,5
Score,Strikes
170,3
"""
TEXTS = {
    "DOS.TXT": PROSE.replace("\n", "\r\n").encode("cp437") + b"\x1a",
    "UTF8.TXT": (PROSE + " “quoted” — 漢\n").encode(),
    "MARKED.TXT": PROSE.replace("\n", "\r\n").encode("utf-8-sig"),
    "WIDE.TXT": PROSE.encode("utf-16"),
    "WIDEBE.TXT": ("\ufeff" + PROSE).encode("utf-16-be"),
    "WINDOWS.TXT": (PROSE + " “quoted”").replace("\n", "\r\n").encode("cp1252"),
    "MIXED.TXT": b"one\r\ntwo\nthree\x0c\x07\x1b[1;31mred\x1b[0m\x1b[5;5Hmoved\r\n",
    "MAC.TXT": b"lone\rcarriage returns\r",
    "AFTER.TXT": b"before\x1aafter\r\n",
    "BARE.TXT": "UTF-16 with no mark".encode("utf-16-le"),
    "BINARY": bytes(range(13)) * 9,
    "EMPTY.TXT": b"",
    "LOCKED.TXT": b"This file is read-only.\r\n",
    "LONG.TXT": "".join(f"Line {n} of a long game\r\n" for n in range(150)).encode(),
    "A long name.txt": b"long\n",
    "A long neighbour.txt": b"longer\n",
    "letter.docx": b"PK\x03\x04\0\0word/document.xml",
    "REAL.EXE": b"MZ\0\0\x01\x02\xff",
    "SUB/INNER.TXT": b"inner\r\n",
}
BATCH_FILES = {
    "ARGS.BAT": b'@ECHO OFF\r\n:TOP\r\nIF "%1"=="" GOTO END\r\nECHO %0 %1\r\nSHIFT\r\nGOTO TOP\r\n:END',
    "ASK.BAT": b"REM asking\nPAUSE\nCALL ARGS a b\nP NONE /CALC\nIF ERRORLEVEL 1 ECHO bad\nGOTO NO\n",
    "WIDE.BAT": "FOR %%F IN (*.CSV) DO ECHO é %%F\nPAUSE\n".encode("utf-16"),
}
STORIES = {
    "SHORT.FIL": STORY.encode("cp437"),
    "WIDE.FIL": STORY.encode("utf-16"),
    "WINDOWS.FIL": (STORY + "“Déjà vu”").encode("cp1252"),
    "A long story.fil": (STORY + "漢\x07 @noun me@pin.example\n\n" + "A line.\n\n" * 50).encode(),
    "SLIPS.FIL": b"@s1" + b"long " * 9 + b"\n@s2 @n1 @n1 @N 5%a @n11\n",
    "PLAIN.FIL": b"No blanks at all.",
}
BOWLING = {
    "ODD.BCF": SCORES.encode("utf-16"),
    "NONE.BCF": b"one\ntwo\nthree\n",
    "LOCKED.BCF": b"\n\n\nNOV-12 158 3 5 2 09 0 0 0.75\n",
    "DAMAGED.BBW": b"BBASE UNWRITTEN GAMES, VERSION 1\r\nNOV-12 158 3 5 2 09 0 0 0.75\r\nhuh\r\n",
    "NEWER.BBW": b"BBASE UNWRITTEN GAMES, VERSION 99\r\n",
    "LEAGUE.CSV": LEAGUE.encode("cp1252"),
    "NIGHTS.CSV": "Date;Game 1;Game 2\n3/4/89;150;160\n5/4/89;170;\nTotal;320;160\n".encode(
        "utf-16"
    ),
    "UNDATED.CSV": b"\xef\xbb\xbfScore,Strikes\r\n150,2\r\n160,3\r\n170,4,\r\n",
    "MESSY.CSV": MESSY.encode(),
    "QUOTE.CSV": b'Date,Score\n"1989-11-02,150\n1989-11-03,160\n',
    "A long season.csv": b"Date,Rolls\n"
    + b"1990-01-02,10 9 1 7 0 8 0 10 10 9 1 7 2 10 10 9 1\n" * 30,
    "NEWER.WRP": b"WARP ATTACK saved game, version 99\r\nEND\r\n",
    "CUT.WRP": b"WARP ATTACK saved game, version 1\r\n",
}
RECOVERY = ["c/.dosette/recovery/WARP-1.json", "c/.dosette/recovery/ALFIE-1.json"]
# What else is wrong with each drive, in turn.
FAULTS: list[dict[str, bytes]] = [
    {},
    dict.fromkeys(RECOVERY, b"{damaged"),
    {
        "c/CONFIG.SYS": b"FILES=20\r\nNONSENSE\r\nDEVICE=NO.SYS\r\n",
        "c/DTADRIVE.DEF": b"Q:\\NOWHERE",
    },
    dict.fromkeys(RECOVERY, b'{"format":"dosette-recovery","version":99}'),
]


def fill(home: Path, binary: Path, seed: int) -> None:
    """Lets the build make its own first-boot drive in `home`, and adds the samples."""
    (home / "a").mkdir(parents=True)
    first_boot = [str(binary), "--drive", "c", "--date", "1989-12-16", "VER"]
    subprocess.run(first_boot, cwd=home, check=True, stdout=subprocess.DEVNULL)
    samples = TEXTS | BATCH_FILES | STORIES | BOWLING
    samples["V1.WRP"] = (FROZEN / "warp/V1.WRP").read_bytes()
    samples["WRITING.BBW"] = (FROZEN / "bbase/WRITING.BBW").read_bytes()
    files = {f"c/{name}": content for name, content in samples.items()}
    for name, content in (files | FAULTS[seed % len(FAULTS)]).items():
        path = home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        if "LOCKED" in name:
            path.chmod(0o444)
    for path in home.rglob("*"):
        os.utime(path, (SAMPLE_DATE, SAMPLE_DATE))


def snapshot(home: Path) -> dict[str, bytes]:
    """Every file and folder under `home`, and each date that came from the machine's own clock."""
    found: dict[str, bytes] = {}
    for folder, folders, files in os.walk(home):
        start = folder[len(str(home)) + 1 :].replace(os.sep, "/")
        found |= {f"{start}/{name}/": b"" for name in folders if ".dosette" not in start + name}
        for name in files:
            path, shown = Path(folder, name), f"{start}/{name}".lstrip("/")
            found[shown] = SAVED_WAR_VERSION.sub(b"N", path.read_bytes())
            date = path.stat().st_mtime
            if abs(date - time.time()) > 3600:
                found[f"{shown} (its date)"] = time.ctime(date).encode()
    return found
