//! One run of EDLIN: opening the file, talking to the user, keeping the work, and saving it.

use std::ops::Range;

use super::document::{Document, LIMIT_MEGABYTES, Line};
use super::recovery::{Change, EditorSnapshot, Splice};
use crate::pc::{
    DiskError, DosPath, Error, ExplainDiskError, Fingerprint, Journal, Key, Pc, Result, text,
};
use crate::ui::{self, ResumeAnswer, TemplateEditor};

/// The most characters in a line that is typed or changed, as in DOS.
pub const LONGEST_LINE: usize = 253;

/// The state of one run of EDLIN.
pub struct Session {
    pub document: Document,
    /// The number of the current line, which may be the one after the last.
    pub current: usize,
    pub has_ended: bool,
    /// The last text that S (search) or R (replace) looked for, and below it the last replacement.
    /// Each is used again by a command that gives none.
    pub search_text: String,
    pub replacement: String,
    path: DosPath,
    /// A fingerprint of the file as it was read, to tell whether it has since changed on disk.
    /// `None` if there was no file.
    original: Option<Fingerprint>,
    journal: Journal,
    /// The edits that are not yet in the recovery file.
    splices: Vec<Splice>,
    command_editor: TemplateEditor,
    text_editor: TemplateEditor,
}

impl Session {
    /// Opens a file. Unless `is_binary` is set, it must be text.
    pub fn open(pc: &mut Pc, name: &str, is_binary: bool) -> Result<Self> {
        let path = pc
            .disk
            .resolve_path(name)
            .explain(|cause| format!("Invalid drive or file name\n{cause}"))?;
        if path.name().is_some_and(|name| name.extension() == "BAK") {
            return Err("Cannot edit .BAK file--rename file".into());
        } else if pc.disk.entry(&path).is_ok_and(|entry| entry.is_read_only) {
            return Err("File is READ-ONLY".into());
        }
        // The file is opened for writing and then left unchanged, to check that it can be saved
        // before the user edits it.
        pc.create(&path.clone().into()).explain(|cause| format!("File Creation Error\n{cause}"))?;
        let bytes = pc.disk.is_file(&path).then(|| pc.load(&path, LIMIT_MEGABYTES)).transpose()?;
        let content = bytes.as_deref().unwrap_or_default();
        if !is_binary {
            text::decode(content, text::LikelyOrigin::Dos).map_err(DiskError::NotText)?;
        }
        let mut session = Self {
            document: Document::new(content)?,
            current: 1,
            has_ended: false,
            search_text: String::new(),
            replacement: String::new(),
            original: bytes.as_deref().map(Fingerprint::of),
            journal: pc.journal::<EditorSnapshot>(Some(&pc.disk.identity(&path))),
            path,
            splices: Vec::new(),
            command_editor: TemplateEditor::default(),
            text_editor: TemplateEditor::default().limited_to(LONGEST_LINE),
        };
        pc.print_line(if bytes.is_some() { "End of input file" } else { "New file" })?;
        if let Some(advice) = pc.disk.advice_on_cut_name(name) {
            ui::alert_wrapped(pc, &advice)?;
        }
        // Redirected input was not written to answer "Resume?", so unsaved work is offered only
        // when input comes from the keyboard.
        if !pc.input_is_redirected() {
            session.offer_to_resume(pc)?;
        }
        Ok(session)
    }

    fn offer_to_resume(&mut self, pc: &mut Pc) -> Result<()> {
        let (left, fault) = self.journal.take::<EditorSnapshot>();
        if let Some(fault) = fault {
            ui::alert_wrapped(pc, &fault)?;
        }
        let Some((document, left)) = left.and_then(|left| Some((left.document()?, left))) else {
            return Ok(());
        };
        if Some(Fingerprint::of(&document.bytes())) == self.original {
            self.journal.clear();
            return Ok(());
        } else if left.original != self.original {
            pc.alert("The file on disk has changed since it was last edited here.\n")?;
        }
        let ask = |work: &str| ui::ask_yes_no(pc, &format!("Resume {work} (Y/N)? "));
        match ui::offer_to_resume(&mut self.journal, left, ask)? {
            ResumeAnswer::Accepted(left) => {
                (self.document, self.original) = (document, left.original);
                self.go_to(left.current);
                let lines = text::counted(self.last(), "line");
                pc.alert(&format!("Your edits are back, in {lines}. 1L lists, and E saves.\n"))?;
            }
            ResumeAnswer::SetAside(sentence) => ui::alert_wrapped(pc, &sentence)?,
            ResumeAnswer::Postponed => {}
        }
        Ok(())
    }

    /// The number of the last line.
    pub fn last(&self) -> usize {
        self.document.lines().len()
    }

    /// Makes a line the current one. A number past the end means the line after the last.
    pub fn go_to(&mut self, number: usize) {
        self.current = number.clamp(1, self.last() + 1);
    }

    /// Replaces a range of lines, counted from 0, and notes the edit for the recovery file.
    pub fn splice(&mut self, range: Range<usize>, lines: Vec<Line>) -> Result<()> {
        let splice = Splice::new(&range, &lines);
        self.document.splice(range, lines)?;
        self.splices.push(splice);
        Ok(())
    }

    /// Changes the text of one line.
    pub fn rewrite(&mut self, number: usize, text: &str) -> Result<()> {
        self.splice(number - 1..number, vec![self.document.line(text)?])
    }

    /// Brings the recovery file up to date. This must be done before every wait for a key.
    pub fn keep_work(&mut self, pc: &mut Pc) {
        let change = Change { splices: std::mem::take(&mut self.splices), current: self.current };
        let is_behind = !change.splices.is_empty() || self.journal.is_failing();
        if is_behind && !self.has_ended && !self.journal.append(&change) {
            let unsaved =
                EditorSnapshot::new(&self.path, self.original, self.current, &self.document);
            pc.checkpoint(&mut self.journal, &unsaved);
        }
    }

    /// Whether writing the recovery file has failed, so that a reboot would lose the unsaved edits.
    pub fn is_at_risk(&self) -> bool {
        self.journal.is_failing()
    }

    /// Prints `text` as the line with this number, showing control characters as in `^Z`.
    pub fn show(&self, pc: &mut Pc, number: usize, text: &str) -> Result<()> {
        let mut shown = self.label(number);
        for c in text.chars() {
            match c {
                ..' ' if c != '\t' => shown.extend(['^', char::from(c as u8 + b'@')]),
                _ => shown.push(c),
            }
        }
        pc.print_line(&shown)
    }

    fn label(&self, number: usize) -> String {
        format!("{number:8}:{}", if number == self.current { '*' } else { ' ' })
    }

    pub fn read_command(&mut self, pc: &mut Pc) -> Result<String> {
        pc.print("*")?;
        read_line(pc, &mut self.command_editor)
    }

    /// Reads new text for the current line from the user. Keys such as F3 copy from `template`, or
    /// from the previously typed line if that is `None`.
    pub fn read_text(&mut self, pc: &mut Pc, template: Option<&str>) -> Result<String> {
        self.keep_work(pc);
        pc.print(&self.label(self.current))?;
        if let Some(template) = template {
            self.text_editor.remember(template);
        }
        read_line(pc, &mut self.text_editor)
    }

    /// Asks a question that one key answers.
    pub fn ask(&mut self, pc: &mut Pc, question: &str) -> Result<Key> {
        self.keep_work(pc);
        pc.print(question)?;
        let key = pc.read_key()?;
        pc.print_line(&key.text().map(String::from).unwrap_or_default())?;
        Ok(key)
    }

    /// Saves the file and ends the session. If that fails, the user may give another name.
    pub fn save(&mut self, pc: &mut Pc) -> Result<()> {
        self.keep_work(pc);
        let bytes = self.document.bytes();
        let mut saved = pc.save_with_backup(&self.path, &bytes);
        let mut is_own_file = true;
        while let Err(error) = saved {
            if pc.input_is_redirected() {
                return Err(error);
            }
            ui::alert_wrapped(pc, &error.into_message()?)?;
            let name = ui::ask(pc, "Save as (Enter goes on editing): ")?;
            let Some(name) = name.filter(|name| !name.trim().is_empty()) else { return Ok(()) };
            let path = pc.disk.resolve_path(&name).map_err(Error::from);
            is_own_file = path.as_ref() == Ok(&self.path);
            saved = path.and_then(|path| pc.save_with_backup(&path, &bytes));
        }
        self.end();
        match saved? {
            Some(old) if !is_own_file || Some(old.content) != self.original => pc.alert(&format!(
                "The file that was replaced is not the one that EDLIN read. It is now {}.\n",
                old.path.file_name()
            )),
            _ => Ok(()),
        }
    }

    /// Ends the editing session and clears its recovery file, so no edits are offered for resuming.
    pub fn end(&mut self) {
        self.journal.clear();
        self.has_ended = true;
    }
}

fn read_line(pc: &mut Pc, editor: &mut TemplateEditor) -> Result<String> {
    // The line editor draws straight on the screen, but `EDLIN FILE < COMMANDS > NUL` should show
    // nothing, so the screen is saved here and restored afterwards.
    let before = (pc.input_is_redirected() && !pc.prints_to_screen()).then(|| pc.screen.clone());
    let line = editor.read(pc)?;
    if let Some(before) = before {
        pc.screen = before;
        pc.print_line(&line)?;
    }
    Ok(line)
}
