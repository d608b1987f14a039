//! A line being typed over a template.

/// DOS's limit on a typed line.
pub const LONGEST: usize = 127;

pub struct Line {
    text: Vec<char>,
    template: Vec<char>,
    /// How much of the template is used up; typing may take it past the end.
    used: usize,
    inserting: bool,
}

impl Line {
    pub fn after(template: &str) -> Self {
        Self { text: Vec::new(), template: template.chars().collect(), used: 0, inserting: false }
    }

    pub fn text(&self) -> String {
        self.text.iter().collect()
    }

    /// Empties the line, and keeps the template.
    pub fn restart(&mut self) {
        self.text.clear();
        (self.used, self.inserting) = (0, false);
    }

    pub fn set_text(&mut self, text: &str) {
        self.restart();
        text.chars().for_each(|c| self.type_in(c));
    }

    pub fn type_in(&mut self, c: char) {
        if self.text.len() < LONGEST {
            self.text.push(c);
            self.used += usize::from(!self.inserting);
        }
    }

    pub fn rub_out(&mut self) {
        self.text.pop();
        self.used = self.used.saturating_sub(usize::from(!self.inserting));
    }

    pub fn switch_insert(&mut self) {
        self.inserting = !self.inserting;
    }

    /// Copying ends insert mode.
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

    /// How far off the next `wanted` is, not counting the character at hand; 0 if there is none.
    pub fn distance_to(&self, wanted: Option<char>) -> usize {
        self.rest().iter().skip(1).position(|&c| Some(c) == wanted).map_or(0, |at| at + 1)
    }

    fn rest(&self) -> &[char] {
        self.template.get(self.used..).unwrap_or_default()
    }
}
