//! Reading a whole text file, however it was saved, and writing one as DOS does.

use std::borrow::Cow;

use super::{Encoding, LikelyOrigin, counted, with_line_feeds};
use crate::pc::cp437;

/// A text file that has been read and decoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text<Content = String> {
    /// The text, in the characters of CP437 only, with `\n` for every line end. Punctuation
    /// that replaces another character is [`cp437::marked`].
    pub content: Content,
    pub encoding: Encoding,
    /// A sentence for the user on each thing that was guessed or could not be kept.
    pub notices: Vec<String>,
}

/// The first bytes of files that are not plain text, with the advice to give for each.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "it is a Word, Excel or ZIP file; save it as plain text"),
    (b"\xD0\xCF\x11\xE0", "it is a Word or Excel file; save it as plain text"),
    (b"{\\rtf", "it is rich text (RTF); save it as plain text"),
    (b"%PDF-", "it is a PDF; save it as plain text"),
    (b"\xFF\xFE\0\0", "it is UTF-32; save it as UTF-8"),
    (b"\0\0\xFE\xFF", "it is UTF-32; save it as UTF-8"),
];

/// Decodes a whole file, or says why it is not text.
pub fn decode(bytes: &[u8], origin: LikelyOrigin) -> Result<Text, &'static str> {
    let Text { content, encoding, notices } = decode_with_any_line_ends(bytes, origin)?;
    Ok(Text { content: with_line_feeds(&content), encoding, notices })
}

/// As [`decode`], for a reader that finds the line ends itself. A large ASCII file is not copied.
pub fn decode_with_any_line_ends(
    bytes: &[u8],
    origin: LikelyOrigin,
) -> Result<Text<Cow<'_, str>>, &'static str> {
    if let Some((_, cause)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(cause);
    }
    let (encoding, is_doubtful) =
        Encoding::guess(bytes, true, true, origin).unwrap_or((Encoding::Cp437, false));
    let content = encoding.decode(&bytes[encoding.mark().len()..]);
    let mut notices = Vec::new();
    let is_padding = |c: char| matches!(c, '\x1A' | '\0') || c.is_whitespace();
    let end = content.find('\x1A').unwrap_or(content.len());
    let has_text_after_end = !content[end..].chars().all(is_padding);
    if content.trim_end_matches(is_padding).contains('\0') || is_noise(bytes, encoding) {
        return Err(binary_cause(bytes));
    }

    if has_text_after_end {
        notices.push("Text after the end-of-file mark (Ctrl-Z) was left out.".into());
    }
    let advice = "If that is wrong, save the file as UTF-8.";
    if encoding == Encoding::Windows {
        notices.push(format!("Read as Windows text (code page 1252). {advice}"));
    } else if is_doubtful && origin == LikelyOrigin::Desktop {
        notices.push(format!("Read as DOS text (code page 437). {advice}"));
    }
    let kept = content[..end].trim_end_matches('\0');
    let content = match content {
        Cow::Borrowed(whole) if kept.is_ascii() => whole[..kept.len()].into(),
        _ if kept.is_ascii() => kept.to_string().into(),
        _ => {
            let narrowed = cp437::narrow(&with_line_feeds(kept));
            notices.extend(loss_notice(narrowed.lost));
            narrowed.text.into()
        }
    };
    Ok(Text { content, encoding, notices })
}

pub(super) fn loss_notice(lost: usize) -> Option<String> {
    (lost > 0)
        .then(|| format!("{} that a PC cannot show became \"?\".", counted(lost, "character")))
}

/// Whether over a tenth of the first bytes are control codes that text has no use for.
fn is_noise(bytes: &[u8], encoding: Encoding) -> bool {
    let sample = &bytes[..bytes.len().min(4096)];
    let is_odd = |byte: &&u8| matches!(byte, 1..=6 | 0x0E..=0x19 | 0x1C..=0x1F);
    let odd = sample.iter().filter(is_odd).count();
    encoding.unit() == 1 && odd >= 4 && odd * 10 > sample.len()
}

/// Why a file that holds binary data is refused.
fn binary_cause(bytes: &[u8]) -> &'static str {
    let pairs = || bytes.chunks_exact(2).take(64);
    let half_zero = |side: usize| pairs().all(|pair| pair[side] == 0 && pair[1 - side] != 0);
    if bytes.len() > 3 && (half_zero(0) || half_zero(1)) {
        "it looks like UTF-16 with no byte-order mark; save it as UTF-8"
    } else {
        "it holds binary data"
    }
}

/// Encodes text as CP437 with CR LF line ends. Any control character but a tab or a form feed
/// becomes `?`, so that a user's name or answer cannot send commands to the console or the printer.
pub fn to_dos(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len() + text.len() / 16);
    for byte in cp437::encode(text) {
        match byte {
            b'\n' => bytes.extend(b"\r\n"),
            b'\t' | 0x0C => bytes.push(byte),
            _ => bytes.push(if cp437::is_control_code(byte) { b'?' } else { byte }),
        }
    }
    bytes
}
