//! A command's arguments, split as DOS programs split them.

/// A command's words and switches.
///
/// Words end at a blank, a comma, a semicolon or a slash; double quotes keep a long name whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Args {
    /// The words as they were typed, without their quotes.
    pub words: Vec<String>,
    /// The switches without their slashes, and in capitals up to any colon, so that `/bowler:Ann`
    /// gives `BOWLER:Ann`.
    pub switches: Vec<String>,
}

impl Args {
    /// DOS's error message for too many arguments, with a hint at the likeliest cause: a file name
    /// that has blanks and no quotes.
    pub const TOO_MANY_WORDS: &str =
        "Invalid number of parameters\nIf a name has blanks, put it in \"quotes\".";

    pub fn parse(tail: &str) -> Self {
        let mut args = Self::default();
        let mut token = String::new();
        let (mut quoted, mut is_switch) = (false, false);
        for c in tail.chars() {
            match c {
                '"' => quoted = !quoted,
                ' ' | '\t' | ',' | ';' | '/' if !quoted => {
                    args.add(std::mem::take(&mut token), is_switch);
                    is_switch = c == '/';
                }
                _ if is_switch && !token.contains(':') => token.push(c.to_ascii_uppercase()),
                _ => token.push(c),
            }
        }
        args.add(token, is_switch);
        args
    }

    pub fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|given| given == switch)
    }

    fn add(&mut self, token: String, is_switch: bool) {
        if is_switch {
            self.switches.push(token);
        } else if !token.is_empty() {
            self.words.push(token);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn switches_need_no_space_and_quotes_keep_a_name_whole() {
        let args = Args::parse(r#"kase/calc/Bowler:"Ann Lee", "my scores.bcf" /"#);
        assert_eq!(args.words, ["kase", "my scores.bcf"]);
        assert_eq!(args.switches, ["CALC", "BOWLER:Ann Lee", ""]);
    }
}
