//! Wildcard masks, which choose files and make the names of their copies.

use super::name::{EXTENSION, STEM, checked, split_extension};
use super::{DiskError, Name, fold};

/// A name that may have wildcards. It matches a file by its 8.3 name or by its long name.
///
/// As in DOS, the stem and the extension are matched separately. A `?` stands for one character, or
/// for none at the end. A `*` stands for all the rest, and anything after it is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WildcardName {
    Exactly(Name),
    /// A mask with wildcards, held as a stem and an extension. Each of the two is cut off after its
    /// first `*`, because DOS ignores the rest.
    Wildcards {
        stem: String,
        extension: String,
    },
}

impl WildcardName {
    pub fn parse(typed: &str) -> Result<Self, DiskError> {
        if !typed.contains(['*', '?']) {
            return Name::parse(typed).map(Self::Exactly);
        }
        let (stem, extension) = split_extension(checked(typed)?);
        // To DOS, `????????.???` is only another way to write `*.*`.
        let part = |text: &str, length: usize| match text.find('*') {
            Some(star) => text[..=star].to_string(),
            None if text.len() >= length && text.chars().all(|c| c == '?') => "*".into(),
            None => text.into(),
        };
        Ok(Self::Wildcards { stem: part(stem, STEM), extension: part(extension, EXTENSION) })
    }

    /// Whether the mask has nothing but wildcards.
    pub fn is_all_wildcards(&self) -> bool {
        matches!(self, Self::Wildcards { stem, extension }
            if stem.chars().chain(extension.chars()).all(|c| matches!(c, '*' | '?')))
    }

    /// Whether the mask matches every file: it is `*.*`, or an equivalent such as `????????.???`.
    pub fn matches_everything(&self) -> bool {
        self.is_all_wildcards()
            && matches!(self, Self::Wildcards { stem, extension }
                if stem.ends_with('*') && extension.ends_with('*'))
    }

    pub fn matches(&self, name: &Name) -> bool {
        match self {
            Self::Exactly(wanted) => {
                let wanted = fold(&wanted.in_full());
                wanted == fold(&name.in_full()) || name.is_spelled(&wanted)
            }
            Self::Wildcards { stem, extension } => {
                let both_match = |a, b| part_matches(stem, a) && part_matches(extension, b);
                both_match(name.stem(), name.extension())
                    || both_match(name.full_stem(), name.full_extension())
            }
        }
    }

    /// The name that `REN` or `COPY` gives the file called `name`. It is made from the file's long
    /// name, because a name that was made from an alias could be an unrelated file's.
    pub(super) fn apply(&self, name: &Name) -> Name {
        let (stem, extension) = match self {
            Self::Exactly(new) => return new.clone(),
            Self::Wildcards { stem, extension } => {
                (fill_in(stem, name.full_stem()), fill_in(extension, name.full_extension()))
            }
        };
        if stem != name.full_stem() {
            name.derive(format!("{stem}.{extension}").trim_end_matches(['.', ' ']))
        } else if extension.eq_ignore_ascii_case(name.full_extension()) {
            name.derive(&name.in_full())
        } else {
            name.with_extension(&extension.to_uppercase())
        }
    }
}

/// Whether a stem or an extension matches the same part of a mask, in any letter case.
fn part_matches(mask: &str, part: &str) -> bool {
    let part = fold(part);
    fill_in(&fold(mask), &part) == part
}

/// Builds the stem or the extension of a copy's name, by replacing each wildcard in `mask` with
/// what the original name's `part` has in that place.
fn fill_in(mask: &str, part: &str) -> String {
    let (mut filled, mut original) = (String::new(), part.chars());
    for wanted in mask.chars() {
        match wanted {
            '*' => filled.extend(&mut original),
            '?' => filled.extend(original.next()),
            _ => {
                filled.push(wanted);
                original.next();
            }
        }
    }
    filled
}
