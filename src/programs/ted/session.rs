//! One run of TED: opening the file, the keys that need the machine, and every way out.

use super::dialog;
use super::document::{Document, LIMIT_MEGABYTES};
use super::editor::{Editor, MARGIN, PAGE};
use super::recovery::{Change, EditorSnapshot, NO_NAME};
use super::view::{THEME, View};
use crate::pc::text::Encoding;
use crate::pc::{
    DiskError, DosPath, Error, Event, ExplainDiskError, Fingerprint, Journal, Key, Pc, Port, Result,
};
use crate::ui::{self, Message, ResumeAnswer};

/// After a failure to write the recovery file, the next try waits for one key press per this many
/// bytes of text. Trying at every key would make typing in a large file slow.
const BYTES_PER_SKIPPED_TRY: usize = 16 * 1024;

/// A file of over this many bytes goes into the recovery file as it is opened, because storing it
/// at the first key would make that key slow.
const STORED_AT_OPENING: usize = 1024 * 1024;

/// One run of TED on one file. It connects the editor to the screen, the disk and the recovery
/// file.
pub struct Session {
    editor: Editor,
    view: View,
    path: Option<DosPath>,
    /// A fingerprint of the file as it was opened, to tell whether somebody else has since changed
    /// it. `None` if there was no file.
    original: Option<Fingerprint>,
    journal: Journal,
    tries_to_skip: usize,
    /// A message to show over the text until the next key is pressed.
    message: Option<Message>,
}

impl Session {
    pub fn open(pc: &mut Pc, name: Option<&str>) -> Result<Self> {
        let path = name.map(|name| pc.disk.resolve_path(name)).transpose()?;
        let bytes = match path.as_ref().map(|path| pc.load(path, LIMIT_MEGABYTES)) {
            None | Some(Err(Error::Disk(DiskError::FileNotFound))) => None,
            Some(loaded) => Some(loaded?),
        };
        let original = bytes.as_deref().map(Fingerprint::of);
        let bytes = bytes.unwrap_or_default();
        let document = Document::new(&bytes, Encoding::of_file(&bytes));
        let advice = name.and_then(|name| pc.disk.advice_on_cut_name(name));
        let advice = advice.map(|advice| format!("This is a new file. {advice}"));
        Ok(Self {
            message: advice.or_else(|| document.notice(&bytes)).map(Message::Plain),
            editor: Editor::new(document),
            view: View::default(),
            journal: pc.journal::<EditorSnapshot>(
                path.as_ref().map(|path| pc.disk.identity(path)).as_deref(),
            ),
            path,
            original,
            tries_to_skip: 0,
        })
    }

    /// Edits until the user leaves. The cursor starts on `line`, counted from 0.
    pub fn run(mut self, pc: &mut Pc, line: Option<usize>) -> Result<()> {
        let (left, fault) = self.journal.take::<EditorSnapshot>();
        if let Some(fault) = fault {
            self.message = Some(Message::Fault(fault));
        }
        let ended = pc.full_screen(|pc| {
            let first_key = left.map_or(Ok(None), |left| self.offer(pc, left))?;
            // If the user accepted the resumed text by typing a key, the cursor does not jump to
            // `line`, so that the key goes where the cursor was shown.
            if let Some(line) = line.filter(|_| first_key.is_none()) {
                self.jump(line);
            }
            self.edit(pc, first_key)
        });
        if ended == Err(Error::Break) && self.editor.edited {
            let command = format!("TED {}", self.short_name(pc));
            pc.alert(&format!("Your text is not saved. {} brings it back.\n", command.trim()))?;
        }
        pc.alert(&ended?)
    }

    /// Offers the text that was left unsaved. Returns the key that accepted it, if the editor
    /// should act on that key too.
    fn offer(&mut self, pc: &mut Pc, left: EditorSnapshot) -> Result<Option<Key>> {
        let is_new = |editor: &Editor| {
            let content = Some(Fingerprint::of(&editor.document.bytes()));
            ![self.original, left.original].contains(&content) || !editor.clipboard.is_empty()
        };
        let Some(recovered) = left.editor().filter(is_new) else {
            self.journal.clear();
            return Ok(None);
        };
        let (mut view, mut first_key) = (View::default(), None);
        view.draw(&mut pc.screen, &recovered);
        let file_has_changed = left.original != self.original;
        let mut was_asked = false;
        let offer = ui::offer_to_resume(&mut self.journal, left, |text| {
            was_asked = true;
            let message = if file_has_changed {
                Message::fault(
                    "The file on disk has changed since this text was left. N shows the file.",
                )
            } else {
                Message::plain(format!("This is {text}. N sets it aside."))
            };
            dialog::ask_to_resume(pc, &message, &mut first_key)
        })?;
        match offer {
            ResumeAnswer::Accepted(left) => {
                (self.editor, self.view, self.original) = (recovered, view, left.original);
                if file_has_changed && !was_asked {
                    self.message = Some(Message::fault(
                        "The file on disk has changed since this text was left. F7 keeps it as a .BAK.",
                    ));
                }
            }
            ResumeAnswer::SetAside(text) => self.message = Some(Message::Plain(text)),
            ResumeAnswer::Postponed => {}
        }
        Ok(first_key)
    }

    /// Acts on keys until one ends TED. Returns any message to print at the DOS prompt.
    fn edit(&mut self, pc: &mut Pc, mut first_key: Option<Key>) -> Result<String> {
        loop {
            self.draw(pc);
            if !pc.has_type_ahead() {
                self.keep_changes(pc);
            }
            let key = first_key.take().map_or_else(|| self.read_key(pc), Ok);
            match key.and_then(|key| self.press(pc, key.with_alternate_keys())) {
                Ok(None) => {}
                Ok(Some(exit_message)) => {
                    self.journal.clear();
                    return Ok(exit_message);
                }
                Err(stop) => match self.keep_before_leaving() {
                    Err(cause) if stop != Error::PowerOff => {
                        let fault =
                            format!("{cause} - the text cannot be kept. F7 saves; F1 aborts.");
                        self.message = Some(Message::Fault(fault));
                    }
                    _ => return Err(stop),
                },
            }
        }
    }

    /// Waits for a key. Meanwhile a click moves the cursor.
    fn read_key(&mut self, pc: &mut Pc) -> Result<Key> {
        loop {
            match pc.read_event()? {
                Event::Key(key) => return Ok(key),
                Event::Click(click) => self.view.move_cursor_to(&mut self.editor, click),
            }
            self.draw(pc);
            self.keep_changes(pc);
        }
    }

    /// Writes the latest edits to the recovery file. This must be done before every wait for a key,
    /// so that closing the window loses nothing.
    fn keep_changes(&mut self, pc: &mut Pc) {
        let is_due = self.editor.edited || self.editor.document.size() > STORED_AT_OPENING;
        if !is_due || self.journal.append(&Change::take_from(&mut self.editor)) {
            return;
        }
        if self.journal.is_failing() && self.tries_to_skip > 0 {
            self.tries_to_skip -= 1;
        } else {
            let unsaved = self.unsaved();
            pc.checkpoint(&mut self.journal, &unsaved);
            self.tries_to_skip = self.editor.document.size() / BYTES_PER_SKIPPED_TRY;
        }
    }

    /// Stores the latest edits when Ctrl+Break, a reboot or power-off ends TED.
    fn keep_before_leaving(&mut self) -> Result<(), DiskError> {
        if !self.editor.edited {
            self.journal.clear();
        } else if !self.journal.append(&Change::take_from(&mut self.editor)) {
            self.journal.store(&self.unsaved())?;
        }
        Ok(())
    }

    fn unsaved(&self) -> EditorSnapshot {
        EditorSnapshot::of(&self.editor, self.path.as_ref(), self.original)
    }

    fn draw(&mut self, pc: &mut Pc) {
        self.view.draw(&mut pc.screen, &self.editor);
        if let Some(message) = self.message.take() {
            THEME.message_over(&mut pc.screen, &message);
        }
        let (star, line) = (if self.editor.edited { "*" } else { "" }, self.editor.cursor.line + 1);
        pc.set_title(&format!("TED {}{star}, line {line} - Dosette", self.name()));
    }

    /// Acts on one key. If that ends TED, it returns the message to print at the DOS prompt.
    fn press(&mut self, pc: &mut Pc, key: Key) -> Result<Option<String>> {
        // Edits are not stored while more keys are waiting, so store them before a key that asks a
        // question.
        if matches!(key, Key::F1 | Key::F3 | Key::F7 | Key::ALT_G) {
            self.keep_changes(pc);
        }
        match key {
            Key::F1 => {
                let field =
                    THEME.question_field(&mut pc.screen, "Abort, and lose any changes (Y/N)?");
                return Ok((dialog::read_yes_or_no(pc, field)? == Some(true)).then(String::new));
            }
            Key::F3 => self.message = Some(self.print_block(pc)?),
            Key::F7 => return self.save(pc),
            Key::ALT_G => {
                if let Some(line) = dialog::ask_line(pc, &self.editor)? {
                    self.jump(line);
                }
            }
            Key::ALT_W => {
                let is_now = if self.editor.wraps { "off" } else { "on" };
                let text = format!("Word wrap at column {MARGIN} is {is_now}. Alt+W switches it.");
                self.message = Some(Message::Plain(text));
            }
            Key::ESC => {
                self.message = Some(Message::plain("F7 saves and exits. F1 exits without saving."))
            }
            Key::PGUP => self.view.top = self.view.top.saturating_sub(PAGE),
            Key::PGDN if self.view.top + PAGE <= self.editor.text().end().line => {
                self.view.top += PAGE
            }
            _ => {}
        }
        if let Err(refusal) = self.editor.press(key) {
            self.message = Some(Message::plain(refusal.to_string()));
        }
        Ok(None)
    }

    fn jump(&mut self, line: usize) {
        self.view.jump(&mut self.editor, line);
        if self.editor.cursor.line < line {
            let text = format!("The text ends at line {}.", self.editor.cursor.line + 1);
            self.message = Some(Message::Plain(text));
        }
    }

    fn print_block(&self, pc: &mut Pc) -> Result<Message> {
        Ok(match self.editor.block() {
            Err(refusal) => Message::plain(refusal.to_string()),
            Ok(block) => match self.editor.document.print(pc, block) {
                Ok(()) => {
                    Message::plain(format!("The block is printed to {}", pc.paper_name(Port::Lpt1)))
                }
                Err(error) => Message::Fault(error.into_message()?),
            },
        })
    }

    /// Asks for a name until the text is saved or the user goes back to it.
    fn save(&mut self, pc: &mut Pc) -> Result<Option<String>> {
        let mut name = self.short_name(pc);
        while let Some(typed) = dialog::ask_name(pc, &name)? {
            name = typed;
            let path = pc.disk.resolve_path(&name).explain(|cause| format!("{cause}."));
            let fault = match path.and_then(|path| self.save_as(pc, &path)) {
                Ok(exit_message) => return Ok(Some(exit_message)),
                Err(error) => error.into_message()?,
            };
            self.view.draw(&mut pc.screen, &self.editor);
            pc.screen.move_cursor(PAGE + 1, 1);
            let advice = format!("{fault} Try another name, or press Esc to go on editing.");
            THEME.message_over(&mut pc.screen, &Message::Fault(advice));
        }
        Ok(None)
    }

    /// Saves the text to `path`. If that replaced a different file, or somebody else's changes, it
    /// returns a message for the DOS prompt that names the backup. Otherwise the message is empty.
    fn save_as(&mut self, pc: &mut Pc, path: &DosPath) -> Result<String> {
        let is_own = self.path.as_ref().is_some_and(|own| pc.disk.same_file(own, path));
        let name = path.full_name();
        Ok(match pc.save_with_backup(path, &self.editor.document.bytes())? {
            Some(old) if !is_own => {
                format!("There was already a {name}. It is now {}.\n", old.path.full_name())
            }
            Some(old) if Some(old.content) != self.original => format!(
                "{name} was changed by someone else while you were editing it.\n\
                 Your text is saved, and their version is now {}.\n",
                old.path.full_name()
            ),
            _ => String::new(),
        })
    }

    fn name(&self) -> String {
        self.path.as_ref().map_or(NO_NAME.into(), DosPath::full_name)
    }

    /// The file's name, with its path only if it is outside the current directory.
    fn short_name(&self, pc: &Pc) -> String {
        match &self.path {
            Some(path) if path.parent() == Some(pc.disk.current_directory()) => path.full_name(),
            Some(path) => path.in_full(),
            None => String::new(),
        }
    }
}
