//! The offer to go on with work that was left unfinished.

use crate::pc::{Journal, Recoverable, Result};

/// The user's answer to "Resume ...?".
pub enum Offer<Work> {
    Accepted(Work),
    /// The answer was N. The sentence says where the work has been put.
    SetAside(String),
    /// The user pressed Esc, so the work will be offered again next time.
    Postponed,
}

/// Offers `work`, which [`Journal::take`] gave. `ask` is given a description of the work, and asks
/// the user for Y or N in the program's own way.
pub fn offer_to_resume<Work: Recoverable>(
    journal: &mut Journal,
    work: Work,
    ask: impl FnOnce(&str) -> Result<Option<bool>>,
) -> Result<Offer<Work>> {
    Ok(match ask(&work.describe())? {
        Some(true) => Offer::Accepted(work),
        Some(false) => Offer::SetAside(journal.set_aside()),
        None => {
            journal.release();
            Offer::Postponed
        }
    })
}
