//! The hall of fame's tables, and which results are dropped when it is full.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::score::{HEADING, Score};

/// How many results are shown for each level, and for each galaxy.
const PLACES: usize = 3;

/// Results by their names in the file: a hash of the finished game, a dash and the seat's number.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Results(pub BTreeMap<String, Score>);

/// One result in the hall of fame, with the key under which the file stores it.
type Entry<'a> = (&'a String, &'a Score);

impl Results {
    /// Adds each result in `more` that this collection does not have yet.
    pub fn add(&mut self, more: &Self) {
        for (name, score) in &more.0 {
            self.0.entry(name.clone()).or_insert_with(|| score.clone());
        }
    }

    /// Marks the wins of people who won the same game, which version 1 stored as plain wins.
    pub fn mark_shared_wins(&mut self) {
        let mut winners = BTreeMap::<_, Vec<_>>::new();
        for (name, score) in self.0.iter_mut().filter(|(_, score)| score.won) {
            winners.entry(name.split('-').next()).or_default().push(score);
        }
        for score in winners.into_values().filter(|scores| scores.len() > 1).flatten() {
            score.shared = true;
        }
    }

    /// The results that have a `key`, grouped by it. In each group the best come first.
    fn grouped<'a, Key: Ord>(
        &'a self,
        key: impl Fn(&'a Score) -> Option<Key>,
    ) -> Vec<Vec<Entry<'a>>> {
        let mut groups = BTreeMap::<_, Vec<Entry>>::new();
        for entry in &self.0 {
            if let Some(key) = key(entry.1) {
                groups.entry(key).or_default().push(entry);
            }
        }
        groups.values_mut().for_each(|group| group.sort_by_key(|(_, score)| score.rank()));
        groups.into_values().collect()
    }

    fn by_level(&self) -> Vec<Vec<Entry<'_>>> {
        self.grouped(|score| Some(Reverse(score.level())))
    }

    /// Returns the results grouped by galaxy, with the most recently played galaxy first.
    fn by_galaxy(&self) -> Vec<Vec<Entry<'_>>> {
        let mut groups = self.grouped(Score::contest);
        groups.sort_by_cached_key(|group| Reverse(group.iter().map(|(_, score)| score.date).max()));
        groups
    }

    /// A sentence that tells how the best of the `new` results ranks.
    pub fn placing(&self, new: &Self) -> Option<String> {
        let (name, score) = new.0.iter().min_by_key(|(_, score)| score.rank())?;
        let place = |groups: Vec<Vec<Entry>>| {
            groups.iter().find_map(|group| {
                let index = group.iter().position(|entry| entry.0 == name)?;
                Some(format!("{} of {}", index + 1, group.len()))
            })
        };
        let level = score.level().map_or("with no rivals".into(), |it| format!("against {it:?}"));
        let galaxy = place(self.by_galaxy())
            .map_or(String::new(), |it| format!(", and {it} in this galaxy"));
        Some(format!(
            "Hall of fame: {} ranks {} {level}{galaxy}.",
            score.name,
            place(self.by_level())?
        ))
    }

    /// Returns the text of the hall of fame's tables: the best results against each level of
    /// computer rival, and in each galaxy.
    pub fn tables(&self) -> String {
        if self.0.is_empty() {
            return "The hall of fame is empty. Play a war to its end with WARP /W.\n".into();
        }
        let table = |title, groups: Vec<Vec<Entry>>| {
            let best = groups.iter().flat_map(|group| group.iter().take(PLACES));
            let lines: String = best.map(|(_, score)| score.line()).collect();
            (!lines.is_empty()).then(|| format!("{title}\n  {HEADING}\n{lines}"))
        };
        let tables = [
            table("Best against each level", self.by_level()),
            table("Best in each galaxy", self.by_galaxy()),
        ];
        Vec::from_iter(tables.into_iter().flatten()).join("\n")
    }

    /// Removes results until at most `most` are left. The `new` ones stay, and so do the best
    /// against each level. Those that no table shows go first, and then the oldest.
    pub fn trim(&mut self, most: usize, new: &Self) {
        let mut worth = BTreeMap::from_iter(self.0.keys().map(|name| (name, 0)));
        for (value, groups) in [(1, self.by_galaxy()), (2, self.by_level())] {
            let shown = groups.into_iter().flat_map(|group| group.into_iter().take(PLACES));
            worth.extend(shown.map(|(name, _)| (name, value)));
        }
        let mut names = Vec::from_iter(self.0.keys().cloned());
        names.sort_by_cached_key(|name| {
            Reverse((new.0.contains_key(name), worth[name], self.0[name].date))
        });
        for name in names.iter().skip(most) {
            self.0.remove(name);
        }
    }
}
