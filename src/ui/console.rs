//! Questions, messages and panels on the scrolling console.

use super::{LineInput, Message, Theme, ask_until_yes_or_no, wrap};
use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, ClickAction, Error, Pc, Result};

/// The width at which console text is wrapped. It is one column short of the screen, as the console
/// adds an empty line after a line that fills it.
const TEXT_WIDTH: usize = COLUMNS - 1;

/// Shows `question` on the screen, wherever output goes, and reads a line; `None` for Esc.
pub fn ask(pc: &mut Pc, question: &str) -> Result<Option<String>> {
    ask_with_buttons(pc, question, &[])
}

/// Asks a question as [`ask`] does, and gives a phone a button for each of the usual answers. Each
/// button is given as a label and the answer that it types.
pub fn ask_with_buttons(
    pc: &mut Pc,
    question: &str,
    buttons: &[(&str, &str)],
) -> Result<Option<String>> {
    pc.alert(question)?;
    let mut line = LineInput::at_cursor(pc);
    let buttons = buttons.iter().map(|&(label, text)| (label, ClickAction::Answer(text.into())));
    pc.screen.set_extra_buttons(buttons);
    let answer = line.answer(pc);
    pc.screen.set_extra_buttons([]);
    let answer = answer?;
    if answer.is_none() {
        line.set_text("");
    }
    let overflow = line.overflow_notice().filter(|_| answer.is_some());
    line.finish(pc);
    if let Some(notice) = overflow {
        alert_wrapped(pc, &notice)?;
    }
    Ok(answer)
}

/// Asks until the answer is Y or N, with Enter; `None` for Esc.
pub fn ask_yes_no(pc: &mut Pc, question: &str) -> Result<Option<bool>> {
    ask_until_yes_or_no(pc, |pc, complaint| {
        if let Some(complaint) = complaint {
            alert_wrapped(pc, &complaint)?;
        }
        ask(pc, question)
    })
}

/// Prints one line in several colours.
pub fn print_pieces(pc: &mut Pc, pieces: &[(Attribute, &str)]) -> Result<()> {
    for &(attribute, text) in pieces {
        pc.print_in(attribute, text)?;
    }
    pc.print("\n")
}

/// Calls `print` for part of a line, and makes that a button which runs `command` at the DOS
/// prompt.
pub fn print_as_button(
    pc: &mut Pc,
    command: &str,
    print: impl FnOnce(&mut Pc) -> Result<()>,
) -> Result<()> {
    let (_, start) = pc.screen.cursor();
    print(pc)?;
    // If output is redirected, the cursor has not moved and the button has no cells.
    let (row, end) = pc.screen.cursor();
    pc.screen.add_button(row, start..end, ClickAction::Command(command.into()));
    Ok(())
}

/// Shows text on the screen, wherever output goes, with its lines broken between words.
pub fn alert_wrapped(pc: &mut Pc, text: &str) -> Result<()> {
    wrap(text, TEXT_WIDTH).iter().try_for_each(|line| pc.alert(&format!("{line}\n")))
}

/// Word-wraps an error's message, for a program that returns the error to the DOS prompt.
pub fn wrap_fault(error: Error) -> Error {
    error.reworded(|message| wrap(&message, TEXT_WIDTH).join("\n"))
}

impl Theme {
    /// Prints a message in its colour, with its lines broken between words.
    pub fn say(&self, pc: &mut Pc, message: &Message) -> Result<()> {
        let (attribute, text) = self.messages.apply(message);
        wrap(text, TEXT_WIDTH).iter().try_for_each(|line| print_pieces(pc, &[(attribute, line)]))
    }

    /// Prints a box of two columns: a name, and some words about it. An empty name draws a rule.
    pub fn print_panel(
        &self,
        pc: &mut Pc,
        caption: &str,
        rows: &[(&str, Attribute, &str)],
    ) -> Result<()> {
        const INSIDE: usize = 72;
        const NAME: usize = 20;
        const WORDS: usize = INSIDE - NAME - 3;
        let frame = self.panel.frame;
        let rest = format!(" {}╗", "═".repeat(INSIDE - 4 - caption.len()));
        print_pieces(pc, &[(frame, "╔══ "), (self.panel.caption, caption), (frame, &rest)])?;
        for &(mut name, attribute, words) in rows {
            if name.is_empty() {
                print_pieces(pc, &[(frame, &format!("╟{}╢", "─".repeat(INSIDE)))])?;
            }
            for line in wrap(words, WORDS) {
                let (left, right) = (format!("  {name:NAME$}"), format!("{line:WORDS$} "));
                print_pieces(
                    pc,
                    &[(frame, "║"), (self.accent, &left), (attribute, &right), (frame, "║")],
                )?;
                name = "";
            }
        }
        print_pieces(pc, &[(frame, &format!("╚{}╝", "═".repeat(INSIDE)))])
    }
}
