//! The printer itself: what it does with each code, and where one job ends and the next begins.

use std::mem::take;

use super::Printout;
use super::carriage::Carriage;
use super::codes::{Code, Parser, bit_image};
use super::settings::Settings;
use super::transcript::Transcript;
use crate::pc::cp437;

const BACKSPACE: u8 = 0x08;
const VERTICAL_TAB: u8 = 0x0B;
const FORM_FEED: u8 = 0x0C;
/// Programs feed the paper by less than this to print over the same line again, so such a feed starts
/// no new line in a text file.
const HALF_A_LINE: u8 = 18;

/// A job is a printout with pages of its own. Redirected text is printed outside any job.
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
    carriage: Carriage,
    transcript: Transcript,
    settings: Settings,
    /// What each job starts with.
    defaults: Settings,
    /// The defaults, with only the codes from the command that is now printing. A new job starts from
    /// these, so that codes left over from earlier redirected text do not affect it.
    requested: Settings,
    job: Job,
    /// Whether the command that is now printing has moved the paper or the head, and whether it has
    /// printed anything visible.
    has_used_paper: bool,
    has_inked: bool,
}

impl Epson {
    pub fn start_job(&mut self) {
        self.expect_new_sender();
        self.job = Job::Starting;
    }

    pub fn print(&mut self, bytes: &[u8]) {
        let mut parser = take(&mut self.parser);
        for &byte in bytes {
            if let Some(code) = parser.take(byte) {
                self.obey(code);
            }
        }
        self.parser = parser;
    }

    /// Prints the lines of a screen, in which even a control code's byte is a picture.
    pub fn print_screen(&mut self, text: &str) {
        if self.job == Job::None {
            self.start_job();
        }
        for line in text.lines() {
            line.chars().for_each(|c| self.strike(cp437::glyph(c).unwrap_or(b'?')));
            self.obey(Code::Byte(b'\n'));
        }
    }

    /// Ends a job, or a command's redirected text. Returns whether it used the paper.
    pub fn finish(&mut self) -> bool {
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

    /// Takes out the page, and forgets the codes that were sent with it.
    pub fn eject(&mut self) {
        self.carriage.eject(&self.settings);
        self.transcript.eject();
        self.settings = self.defaults.clone();
    }

    /// Forgets every code, as a printer does when the computer starts.
    pub fn reset(&mut self) {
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
            // Redirected text may never be followed by a form feed, so its draft ends with one.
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

    /// Gets ready for the next command. A code that the last one cut short must not swallow its text.
    fn expect_new_sender(&mut self) {
        self.parser = Parser::default();
        self.requested = self.defaults.clone();
        (self.has_used_paper, self.has_inked) = (false, false);
    }

    fn obey(&mut self, code: Code) {
        match code {
            Code::Byte(0x80..0xA0) if !self.settings.has_accents => {}
            Code::Byte(glyph) if !cp437::is_control_code(glyph) => self.strike(glyph),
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
            Code::Byte(b'\n' | VERTICAL_TAB) => {
                self.use_paper();
                self.carriage.carriage_return();
                self.carriage.feed(self.settings.line_spacing, &self.settings);
                self.transcript.line_feed();
                self.settings.wide_line = false;
            }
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
            Code::Escape(escape) => match bit_image(escape) {
                Some((step, columns)) => self.draw(step, columns),
                None => self.set(code),
            },
            Code::Byte(_) => self.set(code),
        }
    }

    fn set(&mut self, code: Code) {
        self.settings.obey(code);
        self.requested.obey(code);
    }

    fn strike(&mut self, glyph: u8) {
        self.use_paper();
        self.has_inked |= glyph != b' ';
        self.carriage.strike(glyph, &self.settings);
        self.transcript.strike(cp437::picture(glyph));
    }

    fn draw(&mut self, step: u32, columns: &[u8]) {
        self.use_paper();
        self.has_inked = true;
        self.carriage.draw(step, columns, &self.settings);
    }

    /// Gives a job that is starting a new page.
    fn use_paper(&mut self) {
        self.has_used_paper = true;
        if self.job == Job::Starting {
            self.eject();
            (self.job, self.settings) = (Job::Printing, self.requested.clone());
        }
    }
}
