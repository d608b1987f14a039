//! The offer to go on with work that was left unfinished.

use crate::pc::{Journal, Recoverable, Result};

/// The user's answer to "Resume ...?".
pub enum ResumeAnswer<Work> {
    Accepted(Work),
    /// The user chose not to resume the work. The string tells the user how to get it back later.
    SetAside(String),
    /// The user pressed Esc, so the work will be offered again next time.
    Postponed,
}

/// Offers `work`, which [`Journal::take`] gave. `ask` is given a description of the work, and asks
/// the user for Y or N in the program's own way. It is not called if the user has already chosen
/// work with `RESUME`.
pub fn offer_to_resume<Work: Recoverable>(
    journal: &mut Journal,
    work: Work,
    ask: impl FnOnce(&str) -> Result<Option<bool>>,
) -> Result<ResumeAnswer<Work>> {
    let answer = match journal.take_choice() {
        Some(is_chosen) => is_chosen.then_some(true),
        None => ask(&work.describe())?,
    };
    Ok(match answer {
        Some(true) => ResumeAnswer::Accepted(work),
        Some(false) => ResumeAnswer::SetAside(journal.set_aside()),
        None => {
            journal.release();
            ResumeAnswer::Postponed
        }
    })
}
