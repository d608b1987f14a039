//! Finds files that import one another, directly or by way of others.

use std::collections::{BTreeMap, BTreeSet};

use super::names::{Crate, Kind, Target};

/// For each file, the other files that it uses, and the items that it uses from each.
type Uses<'a> = BTreeMap<&'a str, BTreeMap<&'a str, BTreeSet<String>>>;

/// Describes each group of files in which every file leads to every other.
pub fn circles(source: &Crate) -> Vec<String> {
    let uses = uses(source);
    let reach: BTreeMap<_, _> = uses.keys().map(|&file| (file, reachable(&uses, file))).collect();
    let leads_to = |from: &str, to: &str| reach.get(from).is_some_and(|files| files.contains(to));
    let groups: BTreeSet<Vec<&str>> = reach
        .iter()
        .map(|(file, reached)| reached.iter().copied().filter(|to| leads_to(to, file)).collect())
        .collect();
    groups.iter().filter(|group| !group.is_empty()).map(|group| describe(&uses, group)).collect()
}

/// A use counts against the file that defines the item. To declare a module or to re-export an
/// item is not to use it.
fn uses(source: &Crate) -> Uses<'_> {
    let mut uses = Uses::new();
    for mention in source.mentions.iter().filter(|mention| mention.kind != Kind::ReExport) {
        let from = source.scopes[mention.scope].file.as_str();
        for target in source.targets(mention) {
            if let Target::Item(home, item) = target
                && source.scopes[home].file != from
            {
                let to = source.scopes[home].file.as_str();
                uses.entry(from).or_default().entry(to).or_default().insert(item);
            }
        }
    }
    uses
}

/// The files that `start` leads to. It is among them only if it is in a circle.
fn reachable<'a>(uses: &Uses<'a>, start: &'a str) -> BTreeSet<&'a str> {
    let (mut reached, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(file) = waiting.pop() {
        let next = uses.get(file).into_iter().flat_map(BTreeMap::keys);
        waiting.extend(next.filter(|&&to| reached.insert(to)));
    }
    reached
}

fn describe(uses: &Uses<'_>, group: &[&str]) -> String {
    let mut text = format!("A circle of {} files:\n", group.len());
    for from in group {
        for (to, items) in uses[from].iter().filter(|(to, _)| group.contains(to)) {
            let items = Vec::from_iter(items.iter().map(String::as_str)).join(", ");
            let note = if uses[to].contains_key(from) { "  (and back)" } else { "" };
            text += &format!("  {from} -> {to}: {items}{note}\n");
        }
    }
    text
}
