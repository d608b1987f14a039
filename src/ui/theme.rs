//! A program's colours and spacing.

use super::{KeyBar, MessageColours, Panel};
use crate::pc::Colour::{Blue, Grey, LightCyan, LightGreen, LightRed, White, Yellow};
use crate::pc::display::screen::ROWS;
use crate::pc::{Attribute, Border};

/// A program's colours and spacing. Start from [`Theme::named`], and change what should differ.
#[derive(Clone, Copy)]
pub struct Theme {
    /// The program's name, at the left of the title bar.
    pub name: &'static str,
    pub title_bar: TitleBar,
    pub key_bar: KeyBar,
    pub panel: Panel,
    pub question: QuestionLine,
    pub messages: MessageColours,
    /// The colour of emphasised text in a panel.
    pub accent: Attribute,
    /// The keys and labels for the bottom line of a page that has more pages after it.
    pub more_keys: &'static [(&'static str, &'static str)],
}

/// The colours and layout of a page's top line.
#[derive(Clone, Copy)]
pub struct TitleBar {
    /// The colour of the bar and of the page's title.
    pub title: Attribute,
    pub name: Attribute,
    pub corner: Attribute,
    /// Whether the title is in the middle of the bar, rather than right after the name.
    pub is_centred: bool,
}

/// The place and colours of a one-line question.
#[derive(Clone, Copy)]
pub struct QuestionLine {
    /// The row on which [`Theme::ask`] asks.
    pub row: usize,
    pub label: Attribute,
    pub answer: Attribute,
}

impl Theme {
    /// Returns the default theme: white and yellow on blue bars and panels, over a black page.
    pub const fn named(name: &'static str) -> Self {
        Self::with_bars(name, Attribute::ink(White).on(Blue), Attribute::ink(Yellow).on(Blue))
    }

    /// Returns a theme of reverse-video bars and bright messages, for a program that is asked to
    /// use no colour.
    pub const fn without_colour(name: &'static str) -> Self {
        let (plain, bright) = (Attribute::NORMAL, Attribute::BRIGHT);
        Self {
            panel: Panel::new(Border::Double, plain, bright),
            messages: MessageColours { plain, done: bright, warning: bright, fault: bright },
            ..Self::with_bars(name, Attribute::REVERSE, Attribute::REVERSE)
        }
    }

    const fn with_bars(name: &'static str, text: Attribute, accent: Attribute) -> Self {
        Self {
            name,
            title_bar: TitleBar { title: text, name: accent, corner: accent, is_centred: true },
            key_bar: KeyBar { paper: text, key: accent, label: text, left: 2, gaps: (1, 3) },
            panel: Panel::new(Border::Double, Attribute::ink(LightCyan).on(Blue), accent),
            question: QuestionLine { row: ROWS - 1, label: accent, answer: text },
            messages: MessageColours {
                plain: Attribute::ink(Grey),
                done: Attribute::ink(LightGreen),
                warning: Attribute::ink(Yellow),
                fault: Attribute::ink(LightRed),
            },
            accent,
            more_keys: &[("-- More --", "Press any key"), ("Esc", "Skip the rest")],
        }
    }
}
