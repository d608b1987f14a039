//! The batch language: a running file with its parameters and labels, and IF and FOR.

pub mod condition;
pub mod for_loop;
mod text;

use super::syntax;
use crate::pc::text::LikelyOrigin;
use crate::pc::{DosPath, ExplainDiskError, Pc, Result};
use text::BatchText;

pub const LIMIT_MEGABYTES: u64 = 1;

/// A batch file that is running. It is read once, so it can safely edit itself.
pub struct Batch {
    pub path: DosPath,
    pub lines: BatchText,
    /// The values of `%0`, `%1` and so on.
    pub parameters: Vec<String>,
    /// Whether a command has run that could have deleted this batch file. The shell checks that the
    /// file still exists only then, because the check takes far longer than most lines do.
    pub may_be_missing: bool,
}

impl Batch {
    pub fn load(pc: &mut Pc, path: DosPath, name: &str, tail: &str) -> Result<Self> {
        let file = path.file_name();
        let text = pc
            .load_text(&path, LIMIT_MEGABYTES, LikelyOrigin::Dos)
            .explain(|cause| format!("{file}: {cause}"))?;
        for notice in &text.notices {
            pc.alert(&format!("{file}: {notice}\n"))?;
        }
        let parameters = [name].into_iter().chain(syntax::words(tail)).map(String::from).collect();
        Ok(Self { path, lines: BatchText::new(text.content), parameters, may_be_missing: false })
    }

    pub fn is_missing(&mut self, pc: &Pc) -> bool {
        std::mem::take(&mut self.may_be_missing) && !pc.disk.is_file(&self.path)
    }

    /// The next command, with its parameters and variables filled in.
    pub fn next_line(&mut self, pc: &Pc) -> Option<String> {
        let line = self.lines.next_command()?;
        Some(text::expand(line, &self.parameters, |name| pc.environment.get(name)))
    }
}
