//! 8.3 names, and the wildcard masks that match them.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use unicode_normalization::UnicodeNormalization;

use super::DiskError;
use crate::pc::cp437;

const STEM: usize = 8;
const EXTENSION: usize = 3;

/// One file's or directory's name, in capitals.
#[derive(Clone, Debug, Eq)]
pub struct Name {
    stem: String,
    extension: String,
    /// What the user typed, if that was too long and had to be cut. Comparisons ignore it.
    cut_from: Option<String>,
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.stem, &self.extension).cmp(&(&other.stem, &other.extension))
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.stem, &self.extension).hash(state);
    }
}

fn is_legal(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || "$#&@!%'-()_{}~^`".contains(c)
        || c.is_alphabetic() && cp437::glyph(c).is_some()
}

impl Name {
    /// Reads a name as DOS does, cutting it to eight characters and its extension to three.
    pub fn parse(typed: &str) -> Result<Self, DiskError> {
        let name = Mask::parse(typed)?.0;
        if typed.contains(['*', '?']) {
            return Err(DiskError::InvalidName("a wildcard is not allowed here"));
        }
        Ok(name)
    }

    /// The name of a host file that DOS can show as it is.
    pub fn of_host(host: &str) -> Option<Self> {
        Self::parse(host).ok().filter(|name| host.is_ascii() && name.is_spelled(host))
    }

    /// A name such as `LONGNA~1.TXT`, for a host file that DOS cannot show as it is.
    /// `in_ascii` spells a part of the name in plain letters.
    pub fn alias(host: &str, number: usize, in_ascii: fn(&str) -> String) -> Self {
        let (stem, extension) = host.rsplit_once('.').unwrap_or((host, ""));
        let squeeze = |part: &str, length: usize| -> String {
            let ascii = in_ascii(part).to_ascii_uppercase();
            let kept = ascii.chars().filter(|c| !matches!(c, ' ' | '.'));
            kept.map(|c| if is_legal(c) { c } else { '_' }).take(length).collect()
        };
        let tail = format!("~{number}");
        let stem = squeeze(stem, STEM.saturating_sub(tail.len())) + &tail;
        Self { stem, extension: squeeze(extension, EXTENSION), cut_from: None }
    }

    /// Whether `text` is this name, in any letter case.
    pub(super) fn is_spelled(&self, text: &str) -> bool {
        fold(text) == fold(&self.to_string())
    }

    pub fn stem(&self) -> &str {
        &self.stem
    }

    /// The extension without its dot; empty if there is none.
    pub fn extension(&self) -> &str {
        &self.extension
    }

    /// `extension` must be up to three capitals.
    pub fn with_extension(&self, extension: &str) -> Self {
        if extension == self.extension {
            return self.clone();
        }
        Self { stem: self.stem.clone(), extension: extension.into(), cut_from: None }
    }

    /// The longer name that the user typed, in capitals, if this one was cut from it.
    pub fn cut_from(&self) -> Option<&str> {
        self.cut_from.as_deref()
    }

    /// This name, as if it had been typed just so.
    pub(super) fn uncut(&self) -> Self {
        Self { cut_from: None, ..self.clone() }
    }
}

/// A form of a host name that is the same however its letters are cased and its accents encoded.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        name.nfc().flat_map(char::to_lowercase).collect()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.extension.as_str() {
            "" => f.pad(&self.stem),
            extension => f.pad(&format!("{}.{extension}", self.stem)),
        }
    }
}

/// A name in which `?` matches any character, or the blanks that pad a name to 8.3.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask(Name);

impl Mask {
    pub fn parse(typed: &str) -> Result<Self, DiskError> {
        let (stem, extension) = typed.split_once('.').unwrap_or((typed, ""));
        if extension.contains('.') {
            return Err(DiskError::InvalidName("it has a second dot"));
        }
        if stem.is_empty() {
            let cause =
                if typed.is_empty() { "there is no name" } else { "no name before the dot" };
            return Err(DiskError::InvalidName(cause));
        }
        if typed.contains(' ') {
            return Err(DiskError::InvalidName("it has a blank"));
        }
        if !stem.chars().chain(extension.chars()).all(|c| is_legal(c) || matches!(c, '*' | '?')) {
            return Err(DiskError::InvalidName("it has an illegal character"));
        }
        // A `*` fills the rest of its part with `?`, and anything after it is ignored.
        let field = |part: &str, length: usize| -> String {
            let expanded = part.replace('*', &"?".repeat(length));
            expanded.chars().map(cp437::upper).take(length).collect()
        };
        let is_too_long =
            |part: &str, length| part.chars().take_while(|&c| c != '*').count() > length;
        let is_cut = is_too_long(stem, STEM) || is_too_long(extension, EXTENSION);
        let cut_from = is_cut.then(|| typed.chars().map(cp437::upper).collect());
        Ok(Self(Name { stem: field(stem, STEM), extension: field(extension, EXTENSION), cut_from }))
    }

    pub(super) fn exactly(name: Name) -> Self {
        Self(name)
    }

    /// Whether what the user typed was too long, and had to be cut.
    pub(super) fn is_cut(&self) -> bool {
        self.0.cut_from.is_some()
    }

    /// The one name that this mask matches, if it has no wildcards.
    pub fn name(&self) -> Option<&Name> {
        (!self.0.stem.contains('?') && !self.0.extension.contains('?')).then_some(&self.0)
    }

    /// Whether it is `*.*`, however that was spelled.
    pub fn matches_everything(&self) -> bool {
        self.0.stem == "?".repeat(STEM) && self.0.extension == "?".repeat(EXTENSION)
    }

    pub fn matches(&self, name: &Name) -> bool {
        self.apply(name).is_ok_and(|applied| applied == *name)
    }

    /// The name that `REN` or `COPY` gives `name`: each `?` keeps that character.
    pub fn apply(&self, name: &Name) -> Result<Name, DiskError> {
        let merge = |mask: &str, part: &str| -> String {
            let merged =
                |(at, c): (usize, char)| if c == '?' { part.chars().nth(at) } else { Some(c) };
            mask.chars().enumerate().filter_map(merged).collect()
        };
        let (stem, extension) =
            (merge(&self.0.stem, &name.stem), merge(&self.0.extension, &name.extension));
        Ok(Name {
            cut_from: self.0.cut_from.clone(),
            ..Name::parse(&format!("{stem}.{extension}"))?
        })
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
