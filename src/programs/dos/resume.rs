//! RESUME: lists the work that any program has left unfinished, and opens or discards a piece of
//! it.

use crate::pc::{
    Args, Attribute, Colour, ErrorLevel, Pc, Program, ProgramEnd, Result, UnfinishedWork,
};
use crate::ui;

pub const PROGRAM: Program = Program {
    file: "RESUME.COM",
    title: "RESUME",
    usage: "Lists unfinished work, or goes on with it (a Dosette extra).\n\n\
            RESUME [number [/DISCARD]]\n\n  \
            number    opens that line of the list\n  \
            /DISCARD  removes that work for good, after asking\n\n\
            Work is listed if you closed the window on it, broke it off, or answered N\n\
            to \"Resume?\". It stays until you finish it or discard it.",
    run,
};

const NUMBER: Attribute = Attribute::ink(Colour::Yellow);
const DESCRIPTION_WIDTH: usize = 47;

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let args = Args::parse(tail);
    if let Some(unknown) = args.switches.iter().find(|switch| *switch != "DISCARD") {
        return Err(format!("Invalid switch - /{unknown}").into());
    }
    let list = pc.unfinished_work();
    let work = match (args.words.as_slice(), args.has("DISCARD")) {
        ([], false) => return pc.paged(|pc| show(pc, &list)).map(|()| ErrorLevel::OK),
        ([number], _) => numbered(&list, number)?,
        _ => {
            return Err("Give one number from the list, as in RESUME 2 or RESUME 2 /DISCARD".into());
        }
    };
    if args.has("DISCARD") {
        return discard(pc, work);
    }
    Ok(match pc.resume(work)? {
        ProgramEnd::With(level) => level,
        ProgramEnd::Broken => ErrorLevel::OK,
    })
}

fn numbered<'a>(list: &'a [UnfinishedWork], typed: &str) -> Result<&'a UnfinishedWork, String> {
    let index = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.and_then(|index| list.get(index)).ok_or_else(|| match list {
        [] => "There is no unfinished work.".into(),
        _ => format!("The list has no number {typed}. RESUME alone shows the list."),
    })
}

fn show(pc: &mut Pc, list: &[UnfinishedWork]) -> Result<()> {
    if list.is_empty() {
        return pc.print_line("There is no unfinished work.");
    }
    pc.print("\n")?;
    for (number, work) in (1..).zip(list) {
        let mut lines = ui::wrap(&work.description, DESCRIPTION_WIDTH).into_iter();
        let description = format!("{:DESCRIPTION_WIDTH$}", lines.next().unwrap_or_default());
        let date = work.modified.strftime("%Y-%m-%d %H:%M");
        ui::print_as_button(pc, &format!("RESUME {number}"), |pc| {
            pc.print_in(NUMBER, &format!("{number:4}  "))?;
            pc.print_in(Attribute::BRIGHT, &format!("{:7}", work.program()))?;
            pc.print(&format!("{description}  {date}"))
        })?;
        pc.print("\n")?;
        lines.try_for_each(|line| pc.print_line(&format!("{:13}{line}", "")))?;
    }
    pc.print_line("\nType RESUME 1 to go on with the first, or RESUME 1 /DISCARD to remove it.")
}

fn discard(pc: &mut Pc, work: &UnfinishedWork) -> Result<ErrorLevel> {
    ui::alert_wrapped(pc, &format!("{}: {}", work.program(), work.description))?;
    if ui::ask_yes_no(pc, "Discard it for good (Y/N)? ")? == Some(true) {
        pc.discard(work)?;
        pc.print_line("It is discarded.")?;
    }
    Ok(ErrorLevel::OK)
}
