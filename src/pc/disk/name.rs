//! File names, and the wildcard masks that match them.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::hash::{Hash, Hasher};

use unicode_normalization::UnicodeNormalization;

use super::DiskError;
use crate::pc::cp437;

const STEM: usize = 8;
const EXTENSION: usize = 3;

/// One file's or directory's name. It displays as its 8.3 name, in capitals.
///
/// If the file's own name does not fit 8.3, the 8.3 name is an alias such as `CHAPTE~1.TXT`. An
/// alias means different files in different directories, so it is the long name that identifies
/// such a file, and that the names of its copies and backups are made from.
#[derive(Clone, Debug, Default, Eq)]
pub struct Name {
    stem: String,
    extension: String,
    /// The file's own name, if that does not fit 8.3.
    long: Option<String>,
    /// The name exactly as the volume has it, once that is known.
    stored: Option<OsString>,
    /// What the user typed, if that was too long and had to be cut. Comparisons ignore it.
    cut_from: Option<String>,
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

impl Name {
    /// Reads a name as DOS does, cutting it to eight characters and its extension to three.
    pub fn parse(typed: &str) -> Result<Self, DiskError> {
        let name = Mask::parse(typed)?.0;
        if typed.contains(['*', '?']) {
            return Err(DiskError::InvalidName("a wildcard is not allowed here"));
        }
        Ok(name)
    }

    /// The DOS name for a stored name that already fits 8.3.
    pub fn if_short(stored: &str) -> Option<Self> {
        Self::parse(stored).ok().filter(|name| stored.is_ascii() && name.is_spelled(stored))
    }

    /// An alias such as `LONGNA~1.TXT`, for a name that does not fit 8.3.
    pub fn alias(long: &str, number: usize) -> Self {
        let (stem, extension) = long.rsplit_once('.').unwrap_or((long, ""));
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
    pub(super) fn literal(text: &str) -> Self {
        match Self::if_short(text) {
            Some(name) => name.stored_as(text.as_ref()),
            None => Self { long: Some(text.into()), ..Self::alias(text, 1) },
        }
    }

    /// This 8.3 name, as the name of the file that is stored as `stored`.
    pub(super) fn stored_as(self, stored: &OsStr) -> Self {
        let text = stored.to_string_lossy();
        let long = Self::if_short(&text).is_none().then(|| text.into());
        Self { long, stored: Some(stored.into()), ..self }
    }

    /// The file's own name, if that does not fit 8.3.
    pub fn long(&self) -> Option<&str> {
        self.long.as_deref()
    }

    /// The long name if there is one, and otherwise the 8.3 name.
    pub fn in_full(&self) -> String {
        self.long.clone().unwrap_or_else(|| self.to_string())
    }

    pub(super) fn stored(&self) -> Option<&OsStr> {
        self.stored.as_deref()
    }

    /// The names under which the file is most likely to be stored. `in_full` is [`Self::in_full`].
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

    /// What comparisons go by: the long name, or else the two parts of the 8.3 name.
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

    pub fn stem(&self) -> &str {
        &self.stem
    }

    /// The extension without its dot; empty if there is none.
    pub fn extension(&self) -> &str {
        &self.extension
    }

    /// The same name with another extension, which must be up to three capitals.
    pub fn with_extension(&self, extension: &str) -> Self {
        if extension == self.extension {
            return self.clone();
        }
        if !self.stem.contains('~') {
            return Self {
                stem: self.stem.clone(),
                extension: extension.into(),
                ..Self::default()
            };
        }
        let full = self.in_full();
        let stem = full.rsplit_once('.').map_or(&*full, |(stem, _)| stem);
        Self::literal(&match extension {
            "" => stem.into(),
            _ if stem.contains(char::is_lowercase) => {
                format!("{stem}.{}", extension.to_lowercase())
            }
            _ => format!("{stem}.{extension}"),
        })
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

/// Names that start with a dot, `.dosette` among them, do not exist for DOS.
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
        let (stem, extension) = (field(stem, STEM), field(extension, EXTENSION));
        Ok(Self(Name { stem, extension, cut_from, ..Name::default() }))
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
        self.apply(name)
            .is_ok_and(|applied| applied.stem == name.stem && applied.extension == name.extension)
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
