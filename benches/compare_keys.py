"""How compare.py chooses its keys: mostly a move that suits the screen, and sometimes any key.

Moves are separated by `¦`, and the steps of a move by `»`. A step is a line to type, or key names
in square brackets. `{text}` and the like stand for a random choice from WORDS.
"""

import random
import re
from dataclasses import dataclass, field

KEYS = (
    "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 Enter Enter Enter Esc Esc Space Tab Backspace Up Down Left "
    "Right Home End PgUp PgDn Ins Del"
)
CHARACTERS = "abcdeflnpqrswyzABCNQY0123456789 .,;:*?+-/\\\"'%@#$<>|=()é╬☺"
WRONG_ANSWERS = (
    "¦ ¦0¦-1¦7¦56¦301¦99999999999999999999¦maybe¦é¦*.*¦..¦Q:X¦CON¦NUL¦LPT1¦Z:X¦" + "w" * 90
)
WORDS = {
    "text": "DOS.TXT¦UTF8.TXT¦MARKED.TXT¦WIDE.TXT¦WIDEBE.TXT¦WINDOWS.TXT¦MIXED.TXT¦EMPTY.TXT¦"
    'LOCKED.TXT¦LONG.TXT¦"A long name.txt"¦ALONGN~2.TXT¦letter.docx¦NEW.TXT¦SUB¦'
    "Z:KASE.BCF¦AFTER.TXT¦BARE.TXT¦BINARY",
    "new": "NEW.TXT¦NEW.TXT¦B¦A:B.TXT¦SUB\\C¦NO\\C¦LOCKED.TXT¦UTF8.TXT¦WINDOWS.TXT¦Z:X¦LPT1¦"
    "LPT2¦NUL",
    "story": 'SHORT¦SHORT¦WIDE¦WINDOWS¦"A long story.fil"¦ALONGS~1¦PLAIN¦RECIPE¦SLIPS¦EMPTY.TXT¦'
    "REAL.EXE¦NO",
    "scores": "KASE¦KASE¦KASE¦NEW¦NEW¦ODD¦NONE¦LOCKED¦DAMAGED¦NEWER¦WRITING¦A:B¦Z:KASE¦NO\\X¦"
    "DOS.TXT",
    "csv": 'LEAGUE¦LEAGUE¦NIGHTS¦UNDATED¦QUOTE¦"A long season.csv"¦OUT.CSV¦MESSY¦DOS.TXT¦'
    "letter.docx¦EMPTY.TXT¦NO",
    "ships": "1¦5¦20¦40¦60¦90¦150¦0¦9999¦",
    "system": "A¦B¦C¦D¦E¦F¦G¦H¦I¦J¦K¦L¦a¦.¦?",
    "move": "Up¦Down¦Down¦Left¦Right¦Home¦End¦PgUp¦PgDn¦Ctrl+PgUp¦Ctrl+PgDn¦Ctrl+Right¦Ctrl+Left",
}
PROMPT = r"^[A-Z]:\\[^\n]*>\Z"
# Patterns that any program's screen may match, each with the moves that suit it.
COMMON_CUES = {
    r"Abort, Retry": "[r]¦[a]¦[i]¦[f]¦[Esc]",
    r"\(Y/N\)\?[ ║│]*$": "Y¦Y¦y¦N¦n¦maybe¦[Esc]",
    r"-- More --|[Aa]ny key|Strike a key": "[Space]¦[Space]¦[Enter]¦[Esc]",
}


@dataclass
class Scenario:
    name: str
    commands: str
    # The moves for a screen that matches no cue.
    moves: str
    # Patterns to look for on the screen, each with its moves. The first that matches is used.
    cues: dict[str, str] = field(default_factory=dict)
    longest_run: int = 300
    # How many keys it gets, beside a scenario whose share is 1.
    share: float = 1


SHELL = Scenario(
    "shell",
    "¦¦¦COMMAND¦ASK¦TYPE WIDE.TXT¦DIR /P¦ARGS 1 2 > LPT1¦COMMAND /C EXIT 3",
    "DIR¦DIR /W¦DIR /P¦DIR Z: /W¦DIR A:¦DIR {text}¦DIR /X¦DIR Q:¦CD SUB»DIR»CD ..¦CD \\¦"
    "CD¦CD NO¦MD {new}¦RD {new}¦RD SUB¦A:»COPY C:*.CSV»DEL *.*»Y»C:¦Z:»MD X»C:¦Q:¦VOL¦"
    "VER¦CLS¦TYPE {text}¦TYPE {text}¦TYPE *.BAT¦TYPE¦MORE {text}¦MORE < {text}¦"
    "TYPE {text} | MORE¦DIR /W | MORE > {new}¦TYPE {text} > {new}¦ECHO café>> {new}¦"
    "ECHO é>> WIDE.TXT¦ECHO a >¦| MORE¦PRINT {text}¦PRINT /D:LPT2 {text}¦"
    "COPY {text} {new}¦COPY {text}+{text} {new}¦COPY /B DOS.TXT CON¦COPY {text}¦"
    "COPY {text} CON¦COPY *.TXT *.OLD¦COPY *.TXT SUB¦COPY *.BAT ALL¦"
    "COPY CON {new}»words»[F6 Enter]¦REN {text} {new}¦REN *.OLD *.WAS¦REN¦DEL *.OLD¦"
    "DEL {new}¦DEL LETTER~1.*¦DEL l*.DOC¦DEL SUB¦DATE¦TIME¦DATE 2-30-89¦TIME 23:59¦SET¦"
    "SET A=%A%b¦SET A¦PATH¦PATH SUB;A:\\¦BREAK¦VERIFY ON¦BREAK X¦ECHO¦ECHO.¦"
    "PROMPT $e[1;33m$d$_$t$h$v$q$g»PROMPT $P$G¦PRMPT»CD»PROMPT $P$G¦REBOOT¦WELCOME¦HELP¦"
    "HELP KEYS¦HELP COPY¦HELP NO¦HELP ALFIE¦FOR /?¦WARP /?¦BBASE /?¦P /?¦TED /?¦"
    "COMMAND»VER»EXIT¦COMMAND /C DIR /W¦REAL¦NONSENSE¦ARGS a,b c¦ASK¦ASK»[Ctrl+Break]¦"
    "WIDE¦ASK > {new}¦FOR %F IN (*.FIL) DO ECHO %F¦FOR X¦IF EXIST {text} ECHO yes¦"
    "IF NOT a==b PAUSE¦IF¦GOTO X¦FOR %A IN (1) DO FOR %B IN (2) DO VER¦PRINT¦TYPE LPT1¦"
    "COMMAND /?¦SEE /?¦ALFIE /?¦RD .¦MD .X¦COPY *.BAT SUB\\ONE.*X¦"
    "COPY UTF8.TXT+WINDOWS.TXT¦COPY AFTER.TXT+DOS.TXT¦MD SUB¦[F3 Enter]¦"
    "[F1 F1 Ins x F2 t F4 t F5]¦[Up Up Down Enter]¦[t y p e Space a Tab Tab Enter]¦"
    "[d Tab Shift+Tab Esc]¦[Ctrl+c]¦[Shift+PrtSc]¦SEE {text}»[Esc]¦KEYTEST»[a Esc Esc]",
    {r"Enter new (date|time).*\Z": "1-2-89¦12:30¦13-45¦"},
    share=4,
)
WARP = Scenario(
    "warp",
    "WARP¦WARP /C¦WARP /C /L /P /D¦WARP /P /R1E¦WARP /C /L /R2H /R1¦WARP /S /C /P /R3N¦"
    "WARP /S /D¦WARP V1¦WARP /C /L FRIDAY¦WARP CUT¦WARP NEWER¦WARP DOS.TXT¦WARP /X¦"
    "WARP /R9¦WARP /W¦WARP /W /S /L /R2",
    "[Space]¦[Space]¦[Enter]¦[q]¦[Esc]",
    {
        PROMPT: "EXIT¦EXIT¦TYPE WARP.ACT¦ECHO x>> WARP.EVN¦CD SUB",
        r"Game over": "[p]¦[p]¦[6]¦[7]¦[7]¦[q]",
        r"this map": "Y¦Y¦N¦[Esc]",
        r"named with a period|With Y, the": "Y¦N",
        r"One to four characters": "¦¦KIRK¦sulu¦COMP¦TOOLONG",
        r"A year is one turn|How many years in all": "2¦3¦5¦8¦12¦",
        r"Each admiral gets one": "10¦12¦12¦15¦30¦55",
        r"Alone, race|Count only the|Which player": "1¦2¦2¦3¦6",
        r"Save under what name": "FRIDAY¦FRIDAY¦V1¦{new}",
        r"Main menu": "[1]¦" * 12 + "[2]¦[3]¦[4]¦[5]¦[6]¦[7]¦[8]¦[9]¦[9]¦[F6]",
        r"RAINFALL": "[q]¦[q]¦[{move}]¦12",
        r"Press the (destination|key of the first|key of a system wh)": "[A]¦[b]¦[c]¦[d]¦[.]¦[Esc]",
        r"Type the number": "{ships}",
        r"From\?": "{mine}{system}{ships}¦" * 10
        + "[F2]¦" * 9
        + "[F1]¦[F3]¦[F4]»{mine}{system}¦[F5]¦[F6]¦[F7]»{system}¦[F8]¦[F8 F8]¦[F9]¦[F10]¦"
        "[Shift+F9]¦[Shift+F7]»{mine}{system}¦[Backspace]¦{system}A1¦[a b 5 F2]¦[Alt+3]",
    },
    longest_run=700,
    share=4,
)
ALFIE = Scenario(
    "alfie",
    "ALFIE¦ALFIE¦ALFIE¦ALFIE {story}¦ALFIE {story}¦ALFIE /CHECK {story}¦ALFIE /X¦ALFIE /CHECK",
    "[Space]¦[Enter]",
    {
        r"File name:": "MINE¦MINE¦SHORT.FIL¦{new}¦CON¦",
        r"Pick a story": "[{move}]¦[{move}]¦[Enter]¦[s h]¦[Esc]",
        r"Name of story file": "{story}¦{story}¦",
        r"Read again": "[p]¦[s]¦[s]¦[r]¦[a]¦[a]¦[q]",
        r"Please type in": "teapot¦élan¦@n1¦ two words ¦[Tab Enter]¦[Tab Tab Enter]¦[Tab]¦[Up]¦",
    },
)
PINS = Scenario(
    "pins",
    "PINS¦P¦P {scores}¦P KASE¦P {scores} /CALC¦P KASE /CALC /MATCH:5 > {new}¦P /CALC¦P /X¦P A B",
    "L {scores}¦L KASE¦L¦KASE¦CA¦CA¦CA¦CALC¦VIEW¦DISK¦1¦2¦GR¦GC¦GC #¦GC ab¦PG2¦MATCH¦"
    "MATCH 4¦MATCH x¦STAT¦NEW¦DIR¦DIR *.*¦DIR Q:¦CHD¦CHD \\¦CHD NO¦DEL¦DEL {new}¦MPH¦"
    "HDCP¦HDCP 220 80¦HDCP 0¦HDCP 1 2 3¦MENU2¦¦HUH",
    {
        r"SPACE BAR": "[Space]",
        r"(File name|File to delete):\Z": "{scores}¦KASE.BWL",
        r"Drive and path:\Z": "SUB¦\\¦C:\\¦A:",
        r"\)[:?]\Z": "¦10¦200¦#¦Y¦N",
    },
)
BBASE = Scenario(
    "bbase",
    "BBASE¦BBASE¦BBASE {scores}¦BBASE {scores}¦BBASE NEW¦BBASE /X¦"
    "BBASE /IMPORT {csv} {scores}¦BBASE /IMPORT {csv} NEW /BOWLER:Ann¦"
    "BBASE /EXPORT {scores} OUT.CSV¦BBASE /EXPORT KASE {new}¦BBASE {scores}¦BBASE KASE¦"
    "BBASE /IMPORT /EXPORT¦BBASE /EXPORT KASE¦BBASE /IMPORT UNDATED NEW",
    "[f]¦[e]¦[e]¦[w]¦[l]¦[l]¦[d]¦[i]¦[i]¦[q]",
    {
        r"File name: *$": "{scores}",
        r"CSV file: *$": "{csv}",
        r"[Bb]owler[^\n]*[:?] *$": "Ann¦josé¦Nobody",
        r"► Date": "¦¦NOV-2¦1990-02-03¦FEB-30¦[Esc]¦[Esc]",
        r"► Pins": "150¦¦X 9/ S7- 8F X X 9/ 72 X X9/¦10 9 1 S7 0 8 0 10 10 9 1 7 2 10 10 9 1¦X 99¦"
        "10 9/ 7S¦[F3]",
        r"► Cash": "¦.75¦-1.25¦-¦lots¦1,000¦.001",
        r"► [A-Z1]": "0¦2¦4¦9¦-¦31¦¦[Up]",
        r"LIST ■": "[{move}]¦[{move}]¦[c]¦[d]¦[Esc]",
    },
)
SEE = Scenario(
    "see",
    "SEE {text}¦SEE {text}¦SEE {text}¦SEE PINS.DOC¦SEE LONG.TXT¦SEE REAL.EXE¦SEE¦SEE A B¦SEE /X",
    "[{move}]¦" * 6 + "/game¦/É¦/wide¦/nowhere¦/¦[n]¦[F3]",
    longest_run=120,
    share=0.5,
)
TED = Scenario(
    "ted",
    "TED {text}¦TED {text}¦TED {text}¦TED NEW.TXT¦TED KASE.BCF¦TED KASE.BCF¦TED¦TED A B¦TED *.*",
    "[{move}]¦"
    * 6
    + "a line¦\tdéjà ╬¦¦[Del Del]¦[Backspace]¦[Ins]¦[F1]¦[F2]¦[F3]¦[F4 {move} Down]¦"
    "[F4 Down F3]¦[F5]¦[F6]¦[F7]¦[F8]¦[F9]¦[F10]¦[Alt+9]",
    {r"Save as": "¦{new}¦LOCKED.TXT¦[Esc]¦[Esc]", r"Abort, and lose": "N¦N¦N¦Y¦maybe"},
    longest_run=150,
)
KEYTEST = Scenario(
    "keytest", "KEYTEST", "[{move}]¦[Alt+a Ctrl+b Shift+F3 Alt+F4 Ctrl+F5]¦Some é keys", share=0.2
)
SCENARIOS = [SHELL, WARP, ALFIE, PINS, BBASE, SEE, TED, KEYTEST]


def fill_in(text: str, dice: random.Random) -> str:
    """Replaces each `{name}` with one of that name's WORDS."""
    return re.sub(r"\{(\w+)\}", lambda name: dice.choice(WORDS[name[1]].split("¦")), text)


class Player:
    """Chooses the script steps of one run."""

    def __init__(self, scenario: Scenario, dice: random.Random) -> None:
        self.scenario, self.dice = scenario, dice
        self.command = fill_in(dice.choice(scenario.commands.split("¦")), dice)
        self.moves_left = dice.randint(5, scenario.longest_run)
        self.waiting: list[str] = []

    def next_step(self, screen: str) -> str | None:
        """None ends the run, as closing the window does."""
        if not self.waiting and self.moves_left > 0:
            self.moves_left -= 1
            is_stray = self.dice.random() < 0.12
            self.waiting = [self.stray_step()] if is_stray else self.move(screen.rstrip())
        return self.waiting.pop(0) if self.waiting else None

    def move(self, screen: str) -> list[str]:
        cues = COMMON_CUES | self.scenario.cues
        suitable = [moves for cue, moves in cues.items() if re.search(cue, screen, re.MULTILINE)]
        # An old question may still be on the screen, so the usual moves always have a chance.
        if not suitable or self.dice.random() < 0.1:
            suitable = [self.scenario.moves]
        move = self.dice.choice(suitable[0].split("¦"))
        if "{mine}" in move:
            move = move.replace("{mine}", self.dice.choice(own_systems(screen)))
        steps = fill_in(move, self.dice).split("»")
        return [f"key {step[1:-1]}" if step[:1] == "[" else f"line {step}" for step in steps]

    def stray_step(self) -> str:
        key = self.dice.choice(KEYS.split())
        steps = {
            f"key {key}": 40,
            f"key {self.dice.choice(['Shift', 'Ctrl', 'Alt'])}+{key}": 5,
            f"type {self.dice.choice(CHARACTERS)}": 20,
            f"line {self.dice.choice(WRONG_ANSWERS.split('¦'))}": 20,
            f"wait {self.dice.choice([50, 400, 3000])}": 8,
            f"pauses {self.dice.choice(['on', 'off'])}": 6,
            "key Ctrl+Break": 1,
        }
        return self.dice.choices(list(steps), list(steps.values()))[0]


def own_systems(screen: str) -> list[str]:
    """The systems that WARP's status table gives to the admiral whose turn it is."""
    admiral = re.search(r"Admiral (\S+)", screen)
    owner = re.escape(admiral[1]) if admiral else "nobody"
    return re.findall(rf"(\S) +{owner} +\d+ +\d+", screen) or ["A"]
