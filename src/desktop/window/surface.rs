//! What the host needs of a window.

use std::time::Duration;

use super::keys::Input;
use crate::devices::video::{Area, Canvas, Size};
use crate::pc::Result;

pub trait Surface {
    fn size(&self) -> Size;

    fn set_title(&mut self, title: &str);

    fn show_pointer(&mut self, is_shown: bool);

    /// Whether showing a small change costs less than showing the whole picture.
    fn can_present_parts(&self) -> bool {
        false
    }

    /// Shows `canvas`, which differs from the last one shown only in `changed`.
    fn present(&mut self, canvas: &Canvas, changed: &[Area]);

    /// Adds what was typed to `inputs`, waiting up to `limit` for something to happen.
    fn listen(&mut self, limit: Duration, inputs: &mut Vec<Input>) -> Result<()>;
}
