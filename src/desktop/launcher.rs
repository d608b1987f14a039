//! Being started from an icon. There is then no terminal for messages, and the current folder is
//! one that the user did not choose, so printouts and pictures go to `Dosette` in Documents.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::pc::Paper;
use crate::pc::printer::Printout;

/// Whether a desktop's icon, menu or file manager started this process. The arguments are searched
/// by hand, because a mistake in them must be shown in a window too.
pub fn is_from_icon() -> bool {
    env::args_os().any(|argument| argument == "--from-icon")
        || has_no_console()
        || is_double_clicked()
}

/// Whether this process has no standard output. That is so for the downloaded `dosette.exe` unless
/// something redirects it, and is taken as a sign of a start from an icon.
#[cfg(windows)]
fn has_no_console() -> bool {
    std::os::windows::io::AsRawHandle::as_raw_handle(&io::stdout()).is_null()
}

#[cfg(not(windows))]
fn has_no_console() -> bool {
    false
}

/// Guesses whether a file manager started this process. One gives no arguments and no terminal, and
/// starts a program in the root folder (as the Finder does), the home folder or the program's own.
fn is_double_clicked() -> bool {
    let has_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
    let is_unchosen = |folder: PathBuf| {
        let own = env::current_exe().ok().and_then(|own| Some(own.parent()?.to_owned()));
        folder.parent().is_none() || [dirs::home_dir(), own].contains(&Some(folder))
    };
    env::args_os().len() == 1 && !has_terminal && env::current_dir().is_ok_and(is_unchosen)
}

/// The folder for printouts and pictures. It is made only when there is one to put in it.
pub fn documents_folder() -> Option<PathBuf> {
    let documents = dirs::document_dir().or_else(|| Some(dirs::home_dir()?.join("Documents")));
    Some(documents?.join("Dosette"))
}

/// Wraps a printer's output so that `folder` is created when something is first printed.
pub fn in_folder(folder: &Path, paper: Box<dyn Paper>) -> Box<dyn Paper> {
    Box::new(PaperInFolder { folder: folder.into(), paper })
}

struct PaperInFolder {
    folder: PathBuf,
    paper: Box<dyn Paper>,
}

impl Paper for PaperInFolder {
    fn add(&mut self, printout: &Printout) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        self.paper.add(printout)
    }

    fn tear_off(&mut self) {
        self.paper.tear_off();
    }

    fn name(&self) -> String {
        self.paper.name()
    }
}
