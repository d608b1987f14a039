//! Choosing by a score that is a floating-point number, which `max_by_key` cannot do.

/// The item with the highest score. Of several with the same score, the first is chosen.
pub fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
