//! One run of TED: opening the file, the keys that need the machine, and every way out.

use super::document::{Document, LIMIT_MEGABYTES};
use super::editor::{Editor, PAGE};
use super::recovery::Unsaved;
use super::view::{self, FAULT, NEWS, View};
use super::{dialog, print, save};
use crate::pc::text::Encoding;
use crate::pc::{
    Attribute, DiskError, DosPath, Failure, Fingerprint, Journal, Key, OrStop, Pc, Port,
    Recoverable, Stop,
};

pub struct Session {
    editor: Editor,
    view: View,
    path: Option<DosPath>,
    /// What the file held when the text was taken from it; `None` if there was no file.
    original: Option<Fingerprint>,
    journal: Journal,
    /// Shown until the next key.
    message: Option<(Attribute, String)>,
    /// The text has been saved, given up or kept, so dropping the session need not keep it.
    settled: bool,
}

impl Session {
    pub fn open(pc: &mut Pc, name: Option<&str>) -> Result<Self, Failure> {
        let path = name.map(|name| pc.disk.resolve_path(name)).transpose()?;
        let bytes = match path.as_ref().map(|path| pc.load(path, LIMIT_MEGABYTES)) {
            None | Some(Err(Failure::Disk(DiskError::FileNotFound))) => None,
            Some(loaded) => Some(loaded?),
        };
        let original = bytes.as_deref().map(Fingerprint::of);
        let bytes = bytes.unwrap_or_default();
        let document = Document::new(&bytes, Encoding::detect(&bytes));
        Ok(Self {
            message: document.notice(&bytes).map(|notice| (NEWS, notice)),
            editor: Editor::new(document),
            view: View::default(),
            journal: pc
                .journal::<Unsaved>(path.as_ref().map(|path| pc.disk.identity(path)).as_deref()),
            path,
            original,
            settled: false,
        })
    }

    pub fn run(mut self, pc: &mut Pc) -> Result<(), Stop> {
        let (left, fault) = self.journal.take::<Unsaved>();
        if let Some(fault) = fault {
            self.message = Some((FAULT, fault));
        }
        let farewell = pc.full_screen(|pc| {
            let first = left.map(|left| self.offer(pc, left)).transpose()?.flatten();
            self.edit(pc, first)
        });
        match farewell {
            Ok(farewell) => pc.alert(&farewell),
            Err(Stop::Break) if self.settled => {
                let command = format!("TED {}", self.short_name(pc));
                pc.alert(&format!("Your text is not saved. {} brings it back.\n", command.trim()))?;
                Err(Stop::Break)
            }
            Err(stop) => Err(stop),
        }
    }

    /// Shows the text that was left unsaved, under a question. A key that starts no answer accepts
    /// the text, and is returned to be acted on.
    fn offer(&mut self, pc: &mut Pc, left: Unsaved) -> Result<Option<Key>, Stop> {
        let is_new = |editor: &Editor| {
            Some(Fingerprint::of(&editor.document.bytes())) != self.original
                || !editor.clipboard.is_empty()
        };
        let Some(recovered) = left.editor().filter(is_new) else {
            self.journal.clear();
            return Ok(None);
        };
        let mut view = View::default();
        view.draw(&mut pc.screen, &recovered);
        let mut field = dialog::pose(pc, "Resume this unsaved text (Y/N)?");
        if left.original == self.original {
            let news = format!("This is {}. N sets it aside.", left.describe());
            view::say(&mut pc.screen, NEWS, &news);
        } else {
            let warning =
                "The file on disk has changed since this text was left. N shows the file.";
            view::say(&mut pc.screen, FAULT, warning);
        }
        let (answer, first) = loop {
            match pc.read_key()? {
                Key::ENTER => {}
                Key::ESC => break (None, None),
                key if matches!(key.letter(), Some('Y' | 'N')) => {
                    field.edit(key);
                    break (dialog::yes_no(pc, field)?, None);
                }
                key => break (Some(true), Some(key)),
            }
        };
        match answer {
            Some(true) => {
                (self.editor, self.view, self.original) = (recovered, view, left.original)
            }
            Some(false) => self.message = Some((NEWS, self.journal.set_aside())),
            None => self.journal.release(),
        }
        Ok(first)
    }

    /// Returns what to say at the prompt afterwards.
    fn edit(&mut self, pc: &mut Pc, mut first: Option<Key>) -> Result<String, Stop> {
        loop {
            self.draw(pc);
            let key = first.take().map_or_else(|| pc.read_key(), Ok);
            match key.and_then(|key| self.press(pc, key.with_stand_ins())) {
                Ok(None) => {}
                Ok(Some(farewell)) => {
                    self.journal.clear();
                    self.settled = true;
                    return Ok(farewell);
                }
                Err(Stop::Break) if self.editor.edited => match self.keep() {
                    Ok(()) => {
                        self.settled = true;
                        return Err(Stop::Break);
                    }
                    Err(error) => {
                        let fault =
                            format!("{error} - the text cannot be kept. F7 saves; F1 aborts.");
                        self.message = Some((FAULT, fault));
                    }
                },
                Err(stop) => return Err(stop),
            }
        }
    }

    fn draw(&mut self, pc: &mut Pc) {
        self.view.draw(&mut pc.screen, &self.editor);
        if let Some((ink, message)) = self.message.take() {
            view::say(&mut pc.screen, ink, &message);
        }
        let (star, line) = (if self.editor.edited { "*" } else { "" }, self.editor.cursor.line + 1);
        pc.set_title(&format!("TED {}{star}, line {line} - Dosette", self.name()));
    }

    /// Gives the last words, if the key ends TED.
    fn press(&mut self, pc: &mut Pc, key: Key) -> Result<Option<String>, Stop> {
        match key {
            Key::F1 => {
                let field = dialog::pose(pc, "Abort, and lose any changes (Y/N)?");
                return Ok((dialog::yes_no(pc, field)? == Some(true)).then(String::new));
            }
            Key::F3 => self.message = Some(self.print_block(pc)?),
            Key::F7 => return self.save(pc),
            Key::ESC => {
                self.message = Some((NEWS, "F7 saves and exits. F1 exits without saving.".into()))
            }
            Key::PGUP => self.view.top = self.view.top.saturating_sub(PAGE),
            Key::PGDN if self.view.top + PAGE <= self.editor.text().end().line => {
                self.view.top += PAGE
            }
            _ => {}
        }
        if let Err(refusal) = self.editor.press(key) {
            self.message = Some((NEWS, refusal.to_string()));
        }
        Ok(None)
    }

    fn print_block(&self, pc: &mut Pc) -> Result<(Attribute, String), Stop> {
        Ok(match self.editor.block() {
            Err(refusal) => (NEWS, refusal.to_string()),
            Ok(block) => match print::print(pc, self.editor.text(), block).or_stop()? {
                Ok(()) => {
                    (NEWS, format!("The block is printed to {}", pc.capture_name(Port::Lpt1)))
                }
                Err(error) => (FAULT, error.to_string()),
            },
        })
    }

    /// Asks for a name until the text is saved or the user goes back to it.
    fn save(&mut self, pc: &mut Pc) -> Result<Option<String>, Stop> {
        let mut name = self.short_name(pc);
        while let Some(typed) = dialog::name(pc, "Save as:", &name)? {
            name = typed;
            let fault = match pc.disk.resolve_path(&name) {
                Ok(path) => match self.save_as(pc, &path)? {
                    Ok(farewell) => return Ok(Some(farewell)),
                    Err(fault) => fault,
                },
                Err(error) => format!("{error}."),
            };
            self.view.draw(&mut pc.screen, &self.editor);
            pc.screen.move_cursor(PAGE + 1, 1);
            view::say(
                &mut pc.screen,
                FAULT,
                &format!("{fault} Try another name, or press Esc to go on editing."),
            );
        }
        Ok(None)
    }

    fn save_as(&mut self, pc: &mut Pc, path: &DosPath) -> Result<Result<String, String>, Stop> {
        if self.editor.edited {
            // In case of a kill during the save, which is tried whether or not this works.
            self.keep().ok();
        }
        let is_own = self.path.as_ref().is_some_and(|own| pc.disk.same_file(own, path));
        let name = path.file_name();
        Ok(save::save(pc, path, &self.editor.document.bytes())?.map(|backup| match backup {
            Some(old) if !is_own => {
                format!("There was already a {name}. It is now {}.\n", old.path.file_name())
            }
            Some(old) if Some(old.content) != self.original => format!(
                "{name} was changed by someone else while you were editing it.\n\
                 Your text is saved, and their version is now {}.\n",
                old.path.file_name()
            ),
            _ => String::new(),
        }))
    }

    fn keep(&mut self) -> Result<(), DiskError> {
        self.journal.store(&Unsaved::of(&self.editor, self.name(), self.original))
    }

    fn name(&self) -> String {
        self.path.as_ref().map_or("a new file".into(), DosPath::file_name)
    }

    /// The least that the user could type to name the file.
    fn short_name(&self, pc: &Pc) -> String {
        match &self.path {
            Some(path) if path.parent() == Some(pc.disk.current_directory()) => path.file_name(),
            Some(path) => path.to_string(),
            None => String::new(),
        }
    }
}

/// A closed window, a signal and a panic all come this way.
impl Drop for Session {
    fn drop(&mut self) {
        if self.editor.edited && !self.settled {
            // There is nobody left to tell of a fault.
            self.keep().ok();
        }
    }
}
