//! Tells a key that is held down from one that is pressed again. A terminal sends the same bytes
//! for both, so only their timing shows the difference.

use std::time::Duration;

use crate::pc::Key;

/// A held key repeats at least this often, which is faster than a person can press it.
pub const REPEAT_INTERVAL: Duration = Duration::from_millis(120);
/// A held key starts to repeat within this time.
const LONGEST_DELAY: Duration = Duration::from_millis(1100);

/// Remembers the latest press of a key whose auto-repeat is ignored, such as a function key, in
/// order to tell whether it is being held down.
#[derive(Default)]
pub struct HeldKey {
    /// The key, when it last arrived, and whether that was a repeat.
    last: Option<(Key, Duration, bool)>,
}

impl HeldKey {
    /// Judges a key that arrived at `now`. The first repeat looks just like a second press, so
    /// `is_followed` is asked whether the key arrives once more within [`REPEAT_INTERVAL`].
    pub fn is_repeat(
        &mut self,
        key: Key,
        now: Duration,
        is_followed: impl FnOnce() -> bool,
    ) -> bool {
        let is_repeat =
            self.last.filter(|last| last.0 == key).is_some_and(|(_, then, was_repeat)| {
                let gap = now.saturating_sub(then);
                was_repeat && gap <= 2 * REPEAT_INTERVAL || gap <= LONGEST_DELAY && is_followed()
            });
        self.last = Some((key, now, is_repeat));
        is_repeat
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many presses are counted among keys that arrive at these milliseconds.
    fn presses(times: &[u64]) -> usize {
        let mut key = HeldKey::default();
        let is_press = |&&time: &&u64| {
            let is_followed = || times.iter().any(|&next| next > time && next <= time + 120);
            !key.is_repeat(Key::DEL, Duration::from_millis(time), is_followed)
        };
        times.iter().filter(is_press).count()
    }

    #[test]
    fn a_held_key_counts_once_and_quick_presses_all_count() {
        assert_eq!(presses(&[0, 660, 700, 740, 780]), 1);
        assert_eq!(presses(&[0, 250, 340, 430, 900]), 2);
        assert_eq!(presses(&[0, 180, 360, 540]), 4);
        assert_eq!(presses(&[0, 1]), 2);
    }
}
