//! The names of files and directories.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::hash::{Hash, Hasher};

use unicode_normalization::UnicodeNormalization;

use super::DiskError;
use crate::pc::cp437;

pub(super) const STEM: usize = 8;
pub(super) const EXTENSION: usize = 3;
/// The most bytes in a file's name. The usual file systems allow no more.
const LONGEST_NAME_BYTES: usize = 255;

/// One file's or directory's name. It displays as its 8.3 name, in capitals.
///
/// If the file's own name does not fit 8.3, the 8.3 name is an alias such as `CHAPTE~1.TXT`. An
/// alias means different files in different directories, so it is the long name that identifies
/// such a file, and that the names of its copies and backups are made from.
#[derive(Clone, Debug, Default, Eq)]
pub struct Name {
    stem: String,
    extension: String,
    /// The file's real, long name. It is `None` if the name fits DOS's 8.3 form.
    long: Option<String>,
    /// The file's name exactly as it is stored on the drive. It is `None` until that is known.
    stored: Option<OsString>,
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

fn is_legal(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || "$#&@!%'-()_{}~^`".contains(c)
        || c.is_alphabetic() && cp437::glyph(c).is_some()
}

/// Refuses a typed name or mask that no file could have on every system. Returns it without the
/// dots and blanks at its end, which Windows would drop.
pub(super) fn checked(typed: &str) -> Result<&str, DiskError> {
    let is_refused =
        |c: char| c.is_control() || r#""/:<>\|"#.contains(c) || cp437::unmarked(c) != c;
    let name = typed.trim_start_matches(' ').trim_end_matches(['.', ' ']);
    Err(DiskError::InvalidName(match name {
        _ if typed.trim_start().starts_with('.') => "no name before the dot",
        "" => "there is no name",
        _ if name.contains(is_refused) => "it has an illegal character",
        _ if name.len() > LONGEST_NAME_BYTES => "it is too long; the limit is 255 bytes",
        _ => return Ok(name),
    }))
}

/// Splits a name at its last dot, into its stem and its extension.
pub(super) fn split_extension(name: &str) -> (&str, &str) {
    name.rsplit_once('.').unwrap_or((name, ""))
}

impl Name {
    /// Reads a name that a user typed. One that fits 8.3 is put in capitals, as in DOS, and any
    /// other is kept as it was typed.
    pub fn parse(typed: &str) -> Result<Self, DiskError> {
        let typed = checked(typed)?;
        if typed.contains(['*', '?']) {
            return Err(DiskError::InvalidName("a wildcard is not allowed here"));
        }
        Ok(Self::new(typed))
    }

    /// An 8.3 name in capitals if `text` fits, and otherwise a long name.
    fn new(text: &str) -> Self {
        Self::cut(text).filter(|name| name.is_spelled(text)).unwrap_or_else(|| Self::literal(text))
    }

    /// Reads a name as DOS did, cutting it to eight characters and its extension to three.
    pub(super) fn cut(text: &str) -> Option<Self> {
        let (stem, extension) = split_extension(text);
        let field = |part: &str, length| part.chars().map(cp437::upper).take(length).collect();
        (!stem.is_empty() && stem.chars().chain(extension.chars()).all(is_legal)).then(|| Self {
            stem: field(stem, STEM),
            extension: field(extension, EXTENSION),
            ..Self::default()
        })
    }

    /// The DOS name for a stored name that already fits 8.3.
    pub fn if_short(stored: &str) -> Option<Self> {
        Self::cut(stored).filter(|name| stored.is_ascii() && name.is_spelled(stored))
    }

    /// An alias such as `LONGNA~1.TXT`, for a name that does not fit 8.3.
    pub fn alias(long: &str, number: usize) -> Self {
        let (stem, extension) = split_extension(long);
        let squeeze = |part: &str, length: usize| -> String {
            let ascii = deunicode::deunicode_with_tofu(part, "_").to_ascii_uppercase();
            let kept = ascii.chars().filter(|c| !matches!(c, ' ' | '.'));
            kept.map(|c| if is_legal(c) { c } else { '_' }).take(length).collect()
        };
        let tail = format!("~{number}");
        let stem = squeeze(stem, STEM.saturating_sub(tail.len())) + &tail;
        Self { stem, extension: squeeze(extension, EXTENSION), ..Self::default() }
    }

    /// The name of a file that is to be called `text`, whether or not that fits 8.3. A long name
    /// has no alias until its file is found in a directory, and until then it displays in full.
    fn literal(text: &str) -> Self {
        match Self::if_short(text) {
            Some(name) => name.stored_as(text.as_ref()),
            None => Self { long: Some(text.into()), ..Self::alias(text, 1) },
        }
    }

    /// Attaches this 8.3 name to the file whose name on the volume is `stored`.
    pub(super) fn stored_as(self, stored: &OsStr) -> Self {
        let text = stored.to_string_lossy();
        let long = Self::if_short(&text).is_none().then(|| text.into());
        Self { long, stored: Some(stored.into()), ..self }
    }

    /// Returns the file's real, long name, or `None` if the name fits DOS's 8.3 form.
    pub fn long(&self) -> Option<&str> {
        self.long.as_deref()
    }

    /// The long name if there is one, and otherwise the 8.3 name.
    pub fn in_full(&self) -> String {
        self.long.clone().unwrap_or_else(|| self.to_string())
    }

    /// The long name or the 8.3 name, without its extension.
    pub fn full_stem(&self) -> &str {
        self.long().map_or(&self.stem, |long| split_extension(long).0)
    }

    /// The extension of the long name or the 8.3 name, without its dot.
    pub fn full_extension(&self) -> &str {
        self.long().map_or(&self.extension, |long| split_extension(long).1)
    }

    pub(super) fn stored(&self) -> Option<&OsStr> {
        self.stored.as_deref()
    }

    /// Returns the spellings under which this file is most likely stored. Trying them first can
    /// save a search of the directory. The caller passes this name's [`Self::in_full`], so that it
    /// is built only once.
    pub(super) fn likely_spellings<'a>(
        &'a self,
        in_full: &'a str,
    ) -> impl Iterator<Item = &'a OsStr> {
        [OsStr::new(in_full)].into_iter().chain(self.stored().filter(move |it| *it != in_full))
    }

    /// Whether this could be the alias of a file that has not been looked up yet.
    pub(super) fn may_be_alias(&self) -> bool {
        self.stem.contains('~') && self.long.is_none() && self.stored.is_none()
    }

    /// The parts that decide whether two names are equal: the long name, or else the two parts of
    /// the 8.3 name.
    fn identity(&self) -> (&OsStr, Option<&str>) {
        match &self.long {
            Some(long) => (self.stored().unwrap_or(long.as_ref()), None),
            None => (self.stem.as_ref(), Some(&self.extension)),
        }
    }

    /// Whether `text` is this name, in any letter case.
    pub(super) fn is_spelled(&self, text: &str) -> bool {
        fold(text) == fold(&self.to_string())
    }

    /// The first part of the 8.3 name. To show a name to the user, prefer [`Name::full_stem`].
    pub fn stem(&self) -> &str {
        &self.stem
    }

    /// The extension without its dot; empty if there is none.
    pub fn extension(&self) -> &str {
        &self.extension
    }

    /// Makes the name `text` for a file that is named after this one, such as a copy. The new name
    /// is never taken for an 8.3 alias, because that could lead to an unrelated file.
    pub(super) fn derive(&self, text: &str) -> Self {
        if self.stem.contains('~') { Self::literal(text) } else { Self::new(text) }
    }

    /// The same name with another extension, which must be in capitals. A long name that ends in
    /// small letters gets the extension in small letters.
    pub fn with_extension(&self, extension: &str) -> Self {
        let (stem, old) = (self.full_stem(), self.full_extension());
        if old.eq_ignore_ascii_case(extension) {
            return self.clone();
        }
        let is_small = if old.is_empty() { stem } else { old }.contains(char::is_lowercase);
        self.derive(&match extension {
            "" => stem.into(),
            _ if is_small => format!("{stem}.{}", extension.to_lowercase()),
            _ => format!("{stem}.{extension}"),
        })
    }
}

/// Whether a stored file is hidden from DOS, as is any whose name starts with a dot, such as
/// `.dosette`.
pub fn is_hidden(stored: &OsStr) -> bool {
    stored.as_encoded_bytes().starts_with(b".")
}

/// A form of a name that is the same however its letters are cased and its accents encoded.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        name.nfc().flat_map(char::to_lowercase).collect()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.long, self.extension.as_str()) {
            (Some(long), _) if self.stored.is_none() => f.pad(long),
            (_, "") => f.pad(&self.stem),
            (_, extension) => f.pad(&format!("{}.{extension}", self.stem)),
        }
    }
}
