//! The printer itself: what it does with each code, and where one job ends and the next begins.

use std::collections::BTreeSet;
use std::mem::take;

use super::carriage::Carriage;
use super::characters::Character;
use super::codes::{Code, Parser};
use super::graphics::needs_later_printer;
use super::line_buffer::{CANCEL, DELETE, LineBuffer};
use super::settings::Settings;
use super::transcript::PlainTextCopy;
use super::{BitImage, Printout};
use crate::pc::cp437;

const BACKSPACE: u8 = 0x08;
const VERTICAL_TAB: u8 = 0x0B;
const FORM_FEED: u8 = 0x0C;
/// Programs feed the paper by less than this to print over the same line again, so such a feed
/// starts no new line in a text file.
const HALF_A_LINE: u8 = 18;

/// How far the current print job has got. A job is a printout with pages of its own. Text that is
/// redirected to the printer is not a job, and continues on the current page.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Job {
    #[default]
    None,
    /// The job has not touched the paper yet. One that never does, such as MODE's, ejects nothing.
    Starting,
    Printing,
}

/// A model of an Epson FX-80 printer.
#[derive(Default)]
pub struct Epson {
    parser: Parser,
    line: LineBuffer,
    carriage: Carriage,
    transcript: PlainTextCopy,
    settings: Settings,
    /// The printer settings that each job starts with.
    defaults: Settings,
    /// The default settings, changed only by the codes that the current command has sent. A new job
    /// starts from these, so that codes left over from earlier redirected text do not affect it.
    requested: Settings,
    job: Job,
    /// Whether the command that is now printing has moved the paper or the head, and whether it has
    /// printed anything visible.
    has_used_paper: bool,
    has_inked: bool,
    /// The features that the current command used which an FX-80 lacks, and which were therefore
    /// not printed.
    left_out: BTreeSet<&'static str>,
    /// Whether a picture (a bit image) has been printed since this flag was last checked and
    /// cleared.
    pub has_drawn: bool,
}

impl Epson {
    pub fn start_job(&mut self) {
        self.print_held_line();
        self.expect_new_sender();
        self.job = Job::Starting;
    }

    pub fn print(&mut self, bytes: &[u8]) {
        let mut parser = take(&mut self.parser);
        for &byte in bytes {
            match parser.take(byte) {
                Some(Code::Byte(DELETE)) => {
                    self.line.delete(|byte| self.settings.characters.character(byte).is_some());
                }
                Some(Code::Byte(CANCEL)) => self.cancel_held_line(),
                Some(code) if self.line.add(code) => self.print_held_line(),
                _ => {}
            }
        }
        self.parser = parser;
    }

    /// Whether part of a line has been received but not printed.
    pub fn holds_line(&self) -> bool {
        !self.line.is_empty()
    }

    /// Prints what has been received of the present line. DEL and CAN can then no longer remove it.
    pub fn print_held_line(&mut self) {
        let mut line = take(&mut self.line);
        line.drain().for_each(|held| self.obey(held.code()));
        self.line = line;
    }

    /// Drops the text and pictures of the present line. Its other codes still take effect.
    fn cancel_held_line(&mut self) {
        take(&mut self.line).drain().for_each(|held| self.set(held.code()));
    }

    /// Returns and clears the list of features that were not printed because an FX-80 lacks them.
    pub fn take_left_out(&mut self) -> Vec<&'static str> {
        take(&mut self.left_out).into_iter().collect()
    }

    /// Prints the text of the screen. Bytes that would be control codes are printed as the symbols
    /// that the screen shows for them.
    pub fn print_screen(&mut self, text: &str) {
        self.print_held_line();
        if self.job == Job::None {
            self.start_job();
        }
        for line in text.lines() {
            line.chars()
                .for_each(|c| self.strike(Character::Standard(cp437::glyph(c).unwrap_or(b'?'))));
            self.obey(Code::Byte(b'\n'));
        }
    }

    /// Ends a job, or a command's redirected text. Returns whether it used the paper.
    pub fn finish(&mut self) -> bool {
        self.print_held_line();
        let has_used_paper = self.has_used_paper;
        // Codes that come with nothing to print, as MODE's do, are meant for the jobs that follow.
        if !self.has_inked {
            self.defaults = self.requested.clone();
            self.defaults.wide_line = false;
        }
        if take(&mut self.job) == Job::Printing {
            self.eject();
        }
        self.expect_new_sender();
        has_used_paper
    }

    /// Ejects the page, and drops the settings made by the codes that were sent with it.
    pub fn eject(&mut self) {
        self.carriage.eject(&self.settings);
        self.transcript.eject();
        self.settings = self.defaults.clone();
    }

    /// Forgets every code, as a printer does when the computer starts.
    pub fn reset(&mut self) {
        self.print_held_line();
        self.defaults = Settings::default();
        self.job = Job::None;
        self.eject();
        self.expect_new_sender();
    }

    /// Drops whatever is not yet in the output file.
    pub fn cancel(&mut self) {
        let defaults = take(&mut self.defaults);
        let (settings, requested) = (defaults.clone(), defaults.clone());
        *self = Self { settings, requested, defaults, ..Self::default() };
    }

    pub fn printout(&self) -> Printout<'_> {
        Printout {
            text: &self.transcript.text,
            // Redirected text may never be followed by a form feed, so a provisional one is written
            // to the output file. It is replaced if more text follows.
            draft: self.transcript.draft(self.job != Job::Printing),
            finished: &self.carriage.finished,
            page: &self.carriage.page,
        }
    }

    /// Forgets the finished lines and pages, once they are in the output file.
    pub fn clear_printout(&mut self) {
        self.transcript.text.clear();
        self.carriage.clear_stored();
    }

    /// Gets ready for the next DOS command's output. An escape code that the last command left
    /// incomplete is dropped, so that it cannot consume the new text.
    fn expect_new_sender(&mut self) {
        self.parser = Parser::default();
        self.requested = self.defaults.clone();
        (self.has_used_paper, self.has_inked) = (false, false);
    }

    fn obey(&mut self, code: Code) {
        if let Code::Byte(byte) = code
            && let Some(character) = self.settings_in_force().characters.character(byte)
        {
            return self.strike(character);
        }
        match code {
            Code::Byte(BACKSPACE) => {
                self.carriage.backspace(&self.settings);
                self.transcript.backspace();
            }
            Code::Byte(b'\t') => {
                self.use_paper();
                self.carriage.tab(&self.settings);
                self.transcript.strike('\t');
            }
            Code::Byte(b'\r') => {
                self.carriage.carriage_return();
                self.transcript.carriage_return();
            }
            Code::Byte(b'\n') => {
                self.use_paper();
                self.start_line(self.settings.line_spacing, 1);
            }
            Code::Byte(VERTICAL_TAB) => self.vertical_tab(),
            Code::Byte(FORM_FEED) => {
                self.use_paper();
                self.carriage.form_feed(&self.settings);
                self.transcript.form_feed();
                self.settings.wide_line = false;
            }
            Code::Escape(&[b'J', distance]) => {
                self.use_paper();
                self.carriage.feed(distance.into(), &self.settings);
                if distance >= HALF_A_LINE && !self.transcript.line_is_empty() {
                    self.transcript.line_feed();
                }
            }
            Code::Escape(&[b'j', distance]) => self.carriage.feed_back(distance.into()),
            Code::Escape(escape) => match self.settings_in_force().image_modes.bit_image(escape) {
                Some(image) => self.draw(image),
                None => {
                    self.left_out.extend(needs_later_printer(escape));
                    self.set(code);
                }
            },
            Code::Byte(_) => self.set(code),
        }
    }

    /// The settings that apply to the next character. A job that has printed nothing yet uses those
    /// that it requested, and not those that earlier text left behind.
    fn settings_in_force(&self) -> &Settings {
        if self.job == Job::Starting { &self.requested } else { &self.settings }
    }

    fn set(&mut self, code: Code) {
        self.settings.obey(code);
        self.requested.obey(code);
    }

    fn strike(&mut self, character: Character) {
        self.use_paper();
        self.has_inked |= !matches!(character, Character::Standard(b' '));
        match character {
            Character::Standard(glyph) => self.carriage.strike(glyph, &self.settings),
            Character::Custom(custom) => self.carriage.strike_custom(custom, &self.settings),
        }
        self.transcript.strike(character.letter());
    }

    fn draw(&mut self, image: BitImage) {
        self.use_paper();
        (self.has_inked, self.has_drawn) = (true, true);
        self.carriage.draw(image, &self.settings);
    }

    /// Goes to the start of a line that is `distance` further down, or `lines` in a text file.
    fn start_line(&mut self, distance: u32, lines: u32) {
        self.carriage.carriage_return();
        self.carriage.feed(distance, &self.settings);
        (0..lines).for_each(|_| self.transcript.line_feed());
        self.settings.wide_line = false;
    }

    /// Moves the paper to the next vertical tab stop. With no stops it goes down a line, and past
    /// the last one it goes to the next page.
    fn vertical_tab(&mut self) {
        self.use_paper();
        let line = self.settings.line_spacing.max(HALF_A_LINE.into());
        match self.carriage.distance_to_vertical_tab(&self.settings) {
            Some(distance) => self.start_line(distance, ((distance + line / 2) / line).max(1)),
            None if self.settings.vertical_tab_stops().is_empty() => self.obey(Code::Byte(b'\n')),
            None => self.obey(Code::Byte(FORM_FEED)),
        }
    }

    /// Notes that the paper is being used. If this is a job's first use of it, the old page is
    /// ejected and the job's own settings take effect.
    fn use_paper(&mut self) {
        self.has_used_paper = true;
        if self.job == Job::Starting {
            self.eject();
            (self.job, self.settings) = (Job::Printing, self.requested.clone());
        }
    }
}
