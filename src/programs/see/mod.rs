//! SEE: the file viewer. It reads only what it shows, so a file may be of any size.

mod find;
mod lines;
mod reader;
mod view;

use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Args, Error, ErrorLevel, ExplainDiskError, Key, Pc, Program, Rect, Result};
use crate::ui;
use reader::TextReader;
use view::{BAR, THEME, View};

const SIDE_STEP: usize = 8;

pub const PROGRAM: Program = Program {
    file: "SEE.COM",
    title: "SEE",
    usage: "Shows a file of any size.

SEE file

  Up, Down        one line            Home, End    the top, the bottom
  PgUp, PgDn      25 lines            Esc          leave
  Left, Right     8 columns

Dosette adds:

  /                       find text, in either case
  N or F3                 find it again
  Ctrl+Left, Ctrl+Right   a whole screen sideways",
    run,
};

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let args = Args::parse(tail);
    match &args.words[..] {
        _ if !args.switches.is_empty() => return Err("Invalid parameter".into()),
        [] => return Err("Name the file to view, as in SEE PINS.DOC".into()),
        [name] => show(pc, name).explain(|cause| format!("{cause} - {}", name.to_uppercase()))?,
        _ => return Err(Args::TOO_MANY_WORDS.into()),
    }
    Ok(ErrorLevel::OK)
}

fn show(pc: &mut Pc, name: &str) -> Result<()> {
    let path = pc.disk.resolve_path_to_read(name)?;
    let mut view = View::new(TextReader::open(pc.disk.open(&path)?)?);
    pc.set_title(&format!("SEE {} (/ finds, Esc leaves) - Dosette", path.full_name()));
    pc.full_screen(|pc| browse(pc, &mut view))
}

fn browse(pc: &mut Pc, view: &mut View) -> Result<()> {
    let mut wanted = String::new();
    let mut message: Option<String> = None;
    loop {
        view.draw(pc)?;
        if let Some(message) = message.take() {
            ui::bar(&mut pc.screen, ROWS, BAR, &message);
            pc.screen.mark_message(Rect::row(ROWS), BAR, &message);
        }
        match pc.read_key()? {
            Key::ESC => return Ok(()),
            Key::UP => view.up(1)?,
            Key::DOWN => view.down(1)?,
            Key::PGUP => view.up(ROWS)?,
            Key::PGDN => view.down(ROWS)?,
            Key::LEFT => view.left(SIDE_STEP),
            Key::RIGHT => view.right(SIDE_STEP),
            Key::CTRL_LEFT => view.left(COLUMNS),
            Key::CTRL_RIGHT => view.right(COLUMNS),
            Key::HOME | Key::CTRL_HOME | Key::CTRL_PGUP => view.home(),
            Key::END | Key::CTRL_END | Key::CTRL_PGDN => view.end()?,
            key if key == Key::F3 || matches!(key.letter(), Some('/' | 'N')) => {
                if key.letter() == Some('/') || wanted.is_empty() {
                    let answer = THEME.ask(pc, "Find:")?;
                    pc.screen.show_cursor(false);
                    match answer {
                        None => continue,
                        Some(text) if text.is_empty() || text == wanted => {}
                        Some(text) => {
                            wanted = text;
                            view.hit = None;
                        }
                    }
                }
                message = find_next(pc, view, &wanted)?;
            }
            _ => {}
        }
    }
}

/// Scrolls to the next occurrence of `wanted`. Returns a message for the user, if one is needed.
fn find_next(pc: &mut Pc, view: &mut View, wanted: &str) -> Result<Option<String>> {
    if wanted.is_empty() {
        return Ok(None);
    }
    let from = view.search_start();
    let outcome = find::find(&mut view.file, wanted, from, |percent| {
        let status = format!("Searching, {percent}% done. Ctrl+Break stops.");
        ui::bar(&mut pc.screen, ROWS, BAR, &status);
        pc.poll()
    });
    Ok(match outcome {
        Ok(Some(hit)) => {
            view.show_hit(hit.clone())?;
            (hit.start < from).then(|| "Past the end: found from the top.".into())
        }
        Ok(None) => Some(format!("Not found: {wanted}")),
        Err(Error::Break) => Some("Search stopped.".into()),
        Err(failure) => return Err(failure),
    })
}
