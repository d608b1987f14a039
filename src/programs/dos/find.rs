//! FIND: shows the lines that hold a piece of text.

use memchr::memmem::Finder;

use crate::pc::{Args, ErrorLevel, ExplainDiskError, FileOrDevice, Pc, Program, Result, cp437};
use crate::ui::Source;

pub const PROGRAM: Program = Program {
    file: "FIND.EXE",
    title: "FIND",
    usage: "Shows the lines that hold a piece of text.\n\n\
            FIND [/V] [/C] [/N] [/I] \"text\" [files...]\n\n  \
            /V  shows the lines that do not hold it\n  \
            /C  only counts the lines\n  \
            /N  numbers the lines\n  \
            /I  ignores the difference between capitals and small letters (a later DOS's)\n\n\
            With no file it reads a pipe, as in DIR | FIND \"<DIR>\"\n\
            To look for a double quote, type two.",
    run,
};

/// FIND's error level (exit code) after an error. As in DOS 3.3, finding no match is not an error.
const FAILED: ErrorLevel = ErrorLevel(2);

/// What FIND's command line asks for.
struct Search {
    text: Vec<u8>,
    /// The switches and the files' names.
    args: Args,
}

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let search = match parse(tail) {
        Ok(search) => search,
        Err(message) => return complain(pc, &message),
    };
    let mut level = ErrorLevel::OK;
    if search.args.words.is_empty()
        && let Err(error) = search.show(pc, Source::standard_input(pc), None)
    {
        level = complain(pc, &error.into_message()?)?;
    }
    for name in &search.args.words {
        if let Err(error) = search.in_files(pc, name).explain(|cause| format!("{cause} {name}")) {
            level = complain(pc, &error.into_message()?)?;
        }
    }
    Ok(level)
}

fn complain(pc: &mut Pc, message: &str) -> Result<ErrorLevel> {
    pc.alert(&format!("FIND: {message}\n")).map(|()| FAILED)
}

fn parse(tail: &str) -> Result<Search, String> {
    let (before, mut rest) = tail.split_once('"').unwrap_or((tail, ""));
    if !Args::parse(before).words.is_empty() {
        return Err("Syntax error".into());
    } else if before == tail {
        return Err("Invalid number of parameters".into());
    }
    let mut text = String::new();
    loop {
        let (piece, after) = rest.split_once('"').ok_or("Syntax error")?;
        text += piece;
        rest = after.strip_prefix('"').unwrap_or(after);
        if rest == after {
            break;
        }
        text.push('"');
    }
    let args = Args::parse(&format!("{before} {rest}"));
    match args.switches.iter().find(|switch| !["V", "C", "N", "I"].contains(&switch.as_str())) {
        Some(switch) => Err(format!("Invalid Parameter /{switch}")),
        None => Ok(Search { text: cp437::encode(&text), args }),
    }
}

impl Search {
    fn in_files(&self, pc: &mut Pc, name: &str) -> Result<()> {
        for target in pc.disk.targets(name)? {
            let heading = match &target {
                FileOrDevice::File(path) if name.contains(['*', '?']) => path.file_name(),
                _ => name.to_string(),
            };
            self.show(pc, Source::open(pc, &target, true)?, Some(&heading))?;
        }
        Ok(())
    }

    fn show(&self, pc: &mut Pc, source: Source, heading: Option<&str>) -> Result<()> {
        let [inverts, counts, numbers, ignores_case] =
            ["V", "C", "N", "I"].map(|it| self.args.has(it));
        if let Some(name) = heading {
            pc.print(&format!("\n---------- {name}{}", if counts { ": " } else { "\n" }))?;
        }
        let text = if ignores_case { capitals(&self.text) } else { self.text.clone() };
        let finder = Finder::new(&text);
        let (mut number, mut count) = (0_u64, 0_u64);
        source.for_each_line(pc, |pc, line| {
            number += 1;
            let found = if ignores_case { finder.find(&capitals(line)) } else { finder.find(line) };
            // An empty search text matches no line, which is why FIND /V /C "" counts all of them.
            if (found.is_some() && !text.is_empty()) == inverts {
                return Ok(());
            }
            count += 1;
            if counts {
                return Ok(());
            }
            let label = if numbers { format!("[{number}]") } else { String::new() };
            pc.write(&[label.as_bytes(), line, b"\r\n"].concat())
        })?;
        if counts { pc.print_line(&count.to_string()) } else { Ok(()) }
    }
}

fn capitals(bytes: &[u8]) -> Vec<u8> {
    let capital = |&byte: &u8| match byte {
        ..0x80 => byte.to_ascii_uppercase(),
        _ => cp437::glyph(cp437::upper(cp437::picture(byte))).unwrap_or(byte),
    };
    bytes.iter().map(capital).collect()
}
