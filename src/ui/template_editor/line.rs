//! DOS's line editing, in which the previous line is a template that F1 to F4 copy from.

/// A line being typed, and the earlier line that the function keys copy characters from.
#[derive(Default)]
pub struct LineWithRecall {
    text: Vec<char>,
    /// The most characters that `text` may have.
    pub limit: usize,
    template: Vec<char>,
    /// The position in the template (the previous line): how many of its characters have been
    /// copied, skipped or typed over. It may be past the template's end.
    used: usize,
    inserting: bool,
    /// Whether the last character typed was dropped, because the line was full.
    pub overflowed: bool,
}

impl LineWithRecall {
    pub fn new(template: &str, limit: usize) -> Self {
        Self { template: template.chars().collect(), limit, ..Self::default() }
    }

    pub fn text(&self) -> String {
        self.text.iter().collect()
    }

    /// Empties the line being typed, and keeps the previous line for the function keys to copy
    /// from.
    pub fn restart(&mut self) {
        self.text.clear();
        (self.used, self.inserting, self.overflowed) = (0, false, false);
    }

    pub fn set_text(&mut self, text: &str) {
        self.restart();
        text.chars().for_each(|c| self.type_in(c));
    }

    pub fn type_in(&mut self, c: char) {
        self.overflowed = self.text.len() >= self.limit;
        if !self.overflowed {
            self.text.push(c);
            self.used += usize::from(!self.inserting);
        }
    }

    pub fn backspace(&mut self) {
        self.text.pop();
        self.overflowed = false;
        self.used = self.used.saturating_sub(usize::from(!self.inserting));
    }

    pub fn toggle_insert(&mut self) {
        self.inserting = !self.inserting;
    }

    /// Copies the next `count` characters of the template (the previous line) into the line being
    /// typed, and ends insert mode.
    pub fn copy(&mut self, count: usize) {
        self.inserting = false;
        let copied: Vec<char> = self.rest().iter().copied().take(count).collect();
        copied.into_iter().for_each(|c| self.type_in(c));
    }

    pub fn copy_rest(&mut self) {
        self.copy(self.rest().len());
    }

    pub fn skip(&mut self, count: usize) {
        self.used += count.min(self.rest().len());
    }

    /// How many characters of the template come before the next `wanted`, or 0 if there is none.
    /// The search starts at the second character, so that pressing F2 again moves on.
    pub fn distance_to(&self, wanted: Option<char>) -> usize {
        self.rest().iter().skip(1).position(|&c| Some(c) == wanted).map_or(0, |at| at + 1)
    }

    fn rest(&self) -> &[char] {
        self.template.get(self.used..).unwrap_or_default()
    }
}
