//! Money, in whole cents.

use std::fmt;

/// An amount of money. It is negative for a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cents(pub i64);

/// The limit on one amount, so that a million of them cannot overflow a total.
const MOST_DOLLARS: i64 = 999_999_999;
/// The currency signs that may stand beside an amount. `EUR` also covers the euro sign, which
/// becomes those letters in the PC's character set, CP437.
const CURRENCIES: [&str; 6] = ["$", "£", "¥", "EUR", "USD", "GBP"];
const NOT_CASH: &str = "is not an amount, such as 0.75";

impl Cents {
    /// Reads `0.75`, `.75`, `0,75`, `-$1.25`, `($1.25)` or `1,250.00`. The error is the end of a
    /// sentence, such as `is not whole cents`, to be shown after the text.
    pub fn read(text: &str) -> Result<Self, &'static str> {
        let is_figure = |byte: &u8| byte.is_ascii_digit() || matches!(byte, b'.' | b',');
        let bytes = text.as_bytes();
        let Some(start) = bytes.iter().position(is_figure) else {
            // A spreadsheet's Accounting format shows zero as `$ -`.
            return if without_currency(text) == "-" { Ok(Self(0)) } else { Err(NOT_CASH) };
        };
        let end = start + bytes[start..].iter().take_while(|byte| is_figure(byte)).count();
        let sign = sign(&text[..start], &text[end..]).ok_or(NOT_CASH)?;
        Ok(Self(sign * amount(&bytes[start..end])?))
    }
}

/// The sign, 1 or -1, that the text before and after the digits gives to an amount.
fn sign(before: &str, after: &str) -> Option<i64> {
    if before.is_empty() && after.is_empty() {
        return Some(1);
    }
    let (before, after) = (without_currency(before), without_currency(after));
    match (before, after) {
        ("" | "+", "") => Some(1),
        ("-", "") | ("(", ")") => Some(-1),
        _ => None,
    }
}

fn without_currency(text: &str) -> &str {
    let text = text.trim();
    let without = |name: &&str| text.strip_prefix(name).or_else(|| text.strip_suffix(name));
    CURRENCIES.iter().find_map(without).unwrap_or(text).trim()
}

/// Reads digits with points and commas among them, as cents. The last point or comma starts the
/// decimals, and any before it must group the thousands.
fn amount(figures: &[u8]) -> Result<i64, &'static str> {
    let point = figures.iter().rposition(|byte| !byte.is_ascii_digit());
    let (whole, fraction) =
        point.map_or((figures, &[][..]), |at| (&figures[..at], &figures[at + 1..]));
    if whole.is_empty() && fraction.is_empty() {
        return Err(NOT_CASH);
    }
    if let Some(&separator) = whole.iter().find(|byte| !byte.is_ascii_digit()) {
        let mut groups = whole.split(|&byte| byte == separator);
        let in_thousands = groups.next().is_some_and(|first| (1..=3).contains(&first.len()))
            && groups.all(|group| group.len() == 3 && group.iter().all(u8::is_ascii_digit));
        if !in_thousands || point.is_some_and(|at| figures[at] == separator) {
            return Err(NOT_CASH);
        }
    }
    let digit = |byte: &u8| i64::from(byte - b'0');
    let digits = whole.iter().filter(|byte| byte.is_ascii_digit());
    let dollars = digits.fold(0, |sum, byte| (sum * 10 + digit(byte)).min(MOST_DOLLARS + 1));
    if dollars > MOST_DOLLARS {
        Err("is over the limit of 999,999,999.99")
    } else if fraction.len() == 3 && (1..1000).contains(&dollars) {
        Err("could be thousands or decimals; write two decimals")
    } else if fraction.iter().skip(2).any(|&byte| byte != b'0') {
        Err("is not whole cents")
    } else {
        let place = |at: usize| fraction.get(at).map_or(0, digit);
        Ok(dollars * 100 + place(0) * 10 + place(1))
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        f.pad(&format!("{sign}{}.{:02}", size / 100, size % 100))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_people_write_them() {
        let spellings: [(i64, &[&str]); 5] = [
            (0, &[" $-   ", "$ -", "- EUR", "£-"]),
            (75, &["0.75", ".75", "0,75", "$0.75", "$ .75", "+0.75", "0,75 EUR", "£0.75", "0.750"]),
            (-125, &["-1.25", "-$1.25", "$-1.25", "($1.25)", "$ (1.25)", "-1,25"]),
            (200, &["2", "2.", "2.0", "$2", "002.00"]),
            (125_050, &["1250.5", "1,250.50", "1.250,50", "$1,250.50"]),
        ];
        for (cents, texts) in spellings {
            for text in texts {
                assert_eq!(Cents::read(text), Ok(Cents(cents)), "{text}");
            }
        }
    }

    #[test]
    fn what_is_unclear_is_refused() {
        let unclear =
            ["", ".", "$", "1,250", "1.250", "0.755", "1.2.3", "1,25.0", "--1", "(1", "75c"];
        for text in unclear.into_iter().chain(["1 2", "1e3", "99999999999999999999"]) {
            assert!(Cents::read(text).is_err(), "{text}");
        }
    }
}
