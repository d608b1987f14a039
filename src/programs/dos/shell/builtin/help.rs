//! HELP: a one-screen list of all commands, a command's usage, or a program's manual.

use super::show::show_named;
use crate::pc::{Attribute, Colour, Pc, Result};
use crate::programs::dos::shell::arguments::{is_file, optional, without_extension};
use crate::ui;

const HEADING: Attribute = Attribute::ink(Colour::LightCyan);
const RULE: Attribute = Attribute::ink(Colour::Cyan);
const NAME: Attribute = Attribute::ink(Colour::Yellow);
const WIDTH: usize = 78;
const COLUMNS: usize = 3;

/// The list of commands that a plain HELP prints: each section's heading, and then each command's
/// name with a few words on what it does.
#[rustfmt::skip]
const CARD: [(&str, &[(&str, &str)]); 3] = [
    ("Programs", &[
        ("WARP", "space war"),       ("P", "bowling figures"),  ("SEE", "view a file"),
        ("ALFIE", "silly stories"),  ("BBASE", "enter games"),  ("TED", "edit a file"),
        ("RESUME", "unfinished work"), ("KEYTEST", "show keys"), ("MENU", "or WELCOME"),
    ]),
    ("Files", &[
        ("DIR", "list"),             ("COPY", "copy or join"),  ("CD", "change directory"),
        ("TYPE", "show"),            ("REN", "rename"),         ("MD", "make directory"),
        ("MORE", "show by pages"),   ("DEL", "delete"),         ("RD", "remove directory"),
        ("PRINT", "print"),          ("VOL", "drive's label"),  ("TREE", "all directories"),
        ("FIND", "look for text"),   ("ATTRIB", "make read-only"), ("A:", "sample diskette"),
        ("SORT", "sort lines"),      ("EDLIN", "edit by lines"), ("Z:", "built-in drive"),
    ]),
    ("The PC", &[
        ("CLS", "clear the screen"), ("SET", "variables"),      ("COMMAND", "second shell"),
        ("DATE", "show or set"),     ("PATH", "where to look"), ("REBOOT", "start again"),
        ("TIME", "show or set"),     ("PROMPT", "change it"),   ("EXIT", "switch off"),
        ("PRMPT", "colour prompt"),  ("MODE", "screen, printer"), ("CHKDSK", "disk space"),
    ]),
];
const MAIN_KEYS: [(&str, &str); 3] =
    [("F3", "last line again"), ("Up/Down", "earlier lines"), ("Tab", "complete a name")];
const BATCH_COMMANDS: &str =
    "ECHO  REM  PAUSE  IF  GOTO  FOR  SHIFT  CALL  CHOICE  VER  BREAK  VERIFY";
const KEYS: &str = "\
The line that you typed last is the template for the next.

  F1, Right  copies one character      Del   skips one character
  F2 c       copies up to the next c   F4 c  skips up to the next c
  F3         copies the rest           Ins   types without using any up
  F5         makes this the template   Esc   starts the line again
  F6         types Ctrl+Z              Left  rubs out, as Backspace does

  Ctrl+P, Ctrl+PrtSc   starts or stops printing all that the prompt shows
  Ctrl+Alt+Del         starts the PC again; unfinished work is kept

Dosette adds:

  Up, Down   bring back earlier lines
  Tab        completes a name; again for the next, Shift+Tab for the one before
  End        copies the rest, as F3 does

If your computer keeps those keys, Alt+P is Ctrl+P, and Ctrl+Shift+R reboots.
In a window, F11 or Ctrl+Shift+S shows the settings and the window's own keys.";

/// Runs HELP. `usage_of` looks up a built-in command's `/?` text.
pub fn run(pc: &mut Pc, tail: &str, usage_of: fn(&str) -> Option<&'static str>) -> Result<()> {
    let Some(typed) = optional(tail)? else {
        return card(pc);
    };
    let typed = typed.to_ascii_uppercase();
    let name = match without_extension(&typed) {
        "P" => "PINS",
        name => name.strip_suffix(".DOC").unwrap_or(name),
    };
    let usage = usage_of(name).or(pc.program(name).map(|program| program.usage));
    let usage = usage.or((name == "KEYS").then_some(KEYS));
    // The manual on Z: comes first, because a copy elsewhere may be from an older release.
    let (manual, users_manual) = (format!(r"Z:\{name}.DOC"), format!("{name}.DOC"));
    pc.paged(|pc| match usage {
        _ if is_file(pc, &manual) => show_named(pc, &manual),
        Some(usage) => pc.print_line(usage.trim_end()),
        None if is_file(pc, &users_manual) => show_named(pc, &users_manual),
        None => Err(format!("No help for {typed}. HELP alone lists the names.").into()),
    })
}

fn card(pc: &mut Pc) -> Result<()> {
    for (title, entries) in CARD {
        section(pc, title, entries)?;
    }
    heading(pc, "For batch files")?;
    pc.print_in(NAME, &format!("  {BATCH_COMMANDS}\n"))?;
    section(pc, "Keys, and more help", &MAIN_KEYS)?;
    for (name, purpose) in [
        ("HELP WARP", "shows the manual; so do HELP ALFIE and HELP PINS."),
        ("HELP COPY", "or COPY /? explains one command, and HELP KEYS all the keys."),
    ] {
        pc.print_in(Attribute::BRIGHT, &format!("  {name} "))?;
        pc.print_line(purpose)?;
    }
    Ok(())
}

fn section(pc: &mut Pc, title: &str, entries: &[(&str, &str)]) -> Result<()> {
    heading(pc, title)?;
    for row in entries.chunks(COLUMNS) {
        for (name, purpose) in row {
            let command = match *name {
                _ if entries == MAIN_KEYS => "HELP KEYS".into(),
                "A:" | "Z:" => format!("DIR {name}"),
                "MENU" => "MENU".into(),
                _ => format!("HELP {name}"),
            };
            ui::print_as_button(pc, &command, |pc| {
                pc.print_in(NAME, &format!("  {name:8}"))?;
                pc.print(&format!("{purpose:16}"))
            })?;
        }
        pc.print("\n")?;
    }
    Ok(())
}

fn heading(pc: &mut Pc, title: &str) -> Result<()> {
    pc.print_in(RULE, "─")?;
    pc.print_in(HEADING, &format!(" {title} "))?;
    pc.print_in(RULE, &("─".repeat(WIDTH - title.len() - 2) + "\n"))
}
