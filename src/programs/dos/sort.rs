//! SORT: puts lines in alphabetical order.

use crate::pc::{Args, ErrorLevel, Pc, Program, Result, cp437};
use crate::ui::Source;

pub const PROGRAM: Program = Program {
    file: "SORT.EXE",
    title: "SORT",
    usage: "Puts lines in alphabetical order, up to 16 MB of them.\n\n\
            SORT [/R] [/+n] [<] file\n\
            command | SORT [/R] [/+n]\n\n  \
            /R   reverses the order\n  \
            /+n  compares from column n, so DIR | SORT /+14 lists by size\n\n\
            Capitals and accents make no difference to the order.",
    run,
};

const LIMIT_MEGABYTES: usize = 16;

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    sort(pc, &Args::parse(tail))
        .map_err(|error| error.reworded(|cause| format!("SORT: {cause}")))?;
    Ok(ErrorLevel::OK)
}

fn sort(pc: &mut Pc, args: &Args) -> Result<()> {
    let mut column = 1_usize;
    for switch in args.switches.iter().filter(|switch| *switch != "R") {
        let number = switch.strip_prefix('+').and_then(|number| number.parse().ok());
        column = number.ok_or(format!("Invalid parameter /{switch}"))?;
    }
    let source = match args.words.as_slice() {
        [] => Source::standard_input(pc),
        [name] => Source::open(pc, &pc.disk.resolve_to_read(name)?, true)?,
        _ => return Err(Args::TOO_MANY_WORDS.into()),
    };
    // All the lines are kept end to end in `text`, and only their places in it are sorted.
    let (mut text, mut lines) = (Vec::new(), Vec::new());
    source.for_each_line(pc, |_, line| {
        lines.push(text.len()..text.len() + line.len());
        text.extend(line.iter().chain(b"\r\n"));
        if text.len() > LIMIT_MEGABYTES << 20 {
            return Err(format!("Insufficient memory: the limit is {LIMIT_MEGABYTES} MB").into());
        }
        Ok(())
    })?;
    let ranks: Vec<u8> = (0..=u8::MAX).map(rank).collect();
    let keys: Vec<u8> = text.iter().map(|&byte| ranks[usize::from(byte)]).collect();
    lines
        .sort_by_key(|line| keys[line.clone()].get(column.saturating_sub(1)..).unwrap_or_default());
    if args.has("R") {
        lines.reverse();
    }
    lines.into_iter().try_for_each(|line| pc.write(&text[line.start..line.end + 2]))
}

/// A character's place in the order. A letter sorts as its capital, without any accent.
fn rank(byte: u8) -> u8 {
    const ACCENTED_LETTERS: std::ops::RangeInclusive<u8> = 0x80..=0xA5;
    let c = cp437::picture(byte);
    let is_accented = ACCENTED_LETTERS.contains(&byte) && c.is_alphabetic();
    let plain = cp437::spelling(c).filter(|_| is_accented);
    plain.and_then(|plain| plain.bytes().next()).unwrap_or(byte).to_ascii_uppercase()
}
