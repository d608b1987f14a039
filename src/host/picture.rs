//! The screen as a PNG file.

use std::io;
use std::path::Path;

use super::Adapter;
use crate::pc::Screen;

pub fn save(_screen: &Screen, _adapter: Adapter, _path: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
