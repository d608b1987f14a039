//! COMMAND.COM, ANSI.SYS, PRMPT, and the programs that came with DOS.

mod ansi;
mod batch;
mod boot;
mod choice;
mod copy;
mod dir;
mod disks;
mod editing;
mod edlin;
mod files;
mod filters;
mod help;
mod home_screen;
mod limits;
mod long_names;
mod mode;
mod names;
mod redirection;
mod resume;
mod settings;

use crate::support::{Home, Machine};

const TOO_MANY_WORDS: &str =
    "Invalid number of parameters\nIf a name has blanks, put it in \"quotes\".\n";

/// A drive that holds these files and no others; `\n` in them stands for CR LF.
fn drive(files: &[(&str, &str)]) -> Home {
    let home = Home::bare();
    // This hidden file makes the drive count as used, so it gets no first-boot files.
    home.write(".keep", "");
    for (name, text) in files {
        home.write(name, text.replace('\n', "\r\n"));
    }
    home
}

/// All that one command line shows.
fn said(home: &Home, line: &str) -> String {
    let run = home.run(&[line]);
    assert_eq!(run.stderr, "", "{line}");
    run.stdout
}

/// Checks what each line shows, in turn.
#[track_caller]
fn check(home: &Home, lines: &[(&str, &str)]) {
    for (line, expected) in lines {
        assert_eq!(said(home, line), *expected, "{line}");
    }
}

/// All that these lines show as `GO.BAT`, with echo off.
fn batch(home: &Home, lines: &str) -> String {
    home.write("GO.BAT", format!("@ECHO OFF\n{lines}\n").replace('\n', "\r\n"));
    said(home, "GO")
}

/// A machine with a cleared screen, and the prompt on its second line.
fn at_prompt(home: &Home) -> Machine {
    let mut machine = home.boot(&[]);
    machine.line("CLS");
    machine
}

/// The screen without the blank lines around its text.
fn shown(machine: &mut Machine) -> String {
    machine.screen().trim_matches('\n').into()
}

/// The last line that holds any text.
fn last_line(machine: &mut Machine) -> String {
    shown(machine).lines().last().unwrap_or_default().into()
}

/// The system's names for the files in a folder of `C:`, in order, with a blank between.
fn listing(home: &Home, folder: &str) -> String {
    let entries = std::fs::read_dir(home.drive().join(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name != ".keep" && name != ".dosette");
    names.sort();
    names.join(" ")
}

/// `line 1` to `line COUNT`.
fn numbered(count: usize) -> String {
    (1..=count).map(|number| format!("line {number}\n")).collect()
}
