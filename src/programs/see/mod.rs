//! SEE: the file viewer. It reads only what it shows, so a file may be of any size.

mod file;
mod find;
mod lines;
mod view;

use crate::pc::screen::{COLUMNS, ROWS};
use crate::pc::{Args, ErrorLevel, Failure, Key, OrStop, Pc, Program, Stop};
use file::File;
use view::View;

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

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel, Stop> {
    let args = Args::parse(tail);
    let complaint = match &args.words[..] {
        _ if !args.switches.is_empty() => "Invalid parameter".into(),
        [] => "Name the file to view, as in SEE PINS.DOC".into(),
        [name] => match show(pc, name).or_stop()? {
            Ok(()) => return Ok(ErrorLevel::OK),
            Err(error) => format!("{error} - {}", name.to_uppercase()),
        },
        _ => "Invalid number of parameters".into(),
    };
    pc.alert(&format!("{complaint}\n"))?;
    Ok(ErrorLevel::FAILED)
}

fn show(pc: &mut Pc, name: &str) -> Result<(), Failure> {
    let path = pc.disk.resolve_path(name)?;
    let reader = pc.disk.open(&path)?;
    let size = reader.size();
    let mut view = View::new(File::open(reader, size)?);
    pc.set_title(&format!("SEE {} (/ finds, Esc leaves) - Dosette", path.file_name()));
    Ok(pc.full_screen(|pc| browse(pc, &mut view).or_stop())??)
}

fn browse(pc: &mut Pc, view: &mut View) -> Result<(), Failure> {
    let mut wanted = String::new();
    let mut message: Option<String> = None;
    loop {
        view.draw(pc)?;
        if let Some(message) = message.take() {
            view::say(&mut pc.screen, &message);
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
                    match view::ask(pc, "Find: ")? {
                        None => continue,
                        Some(text) if text.is_empty() || text == wanted => {}
                        Some(text) => {
                            wanted = text;
                            view.forget_hit();
                        }
                    }
                }
                message = seek(pc, view, &wanted)?;
            }
            _ => {}
        }
    }
}

/// Goes to the next place that has `wanted`, and gives anything that the user should be told.
fn seek(pc: &mut Pc, view: &mut View, wanted: &str) -> Result<Option<String>, Failure> {
    if wanted.is_empty() {
        return Ok(None);
    }
    let from = view.search_start();
    let outcome = find::find(&mut view.file, wanted, from, |percent| {
        view::say(&mut pc.screen, &format!("Searching, {percent}% done. Ctrl+Break stops."));
        pc.poll()
    });
    Ok(match outcome {
        Ok(Some(hit)) => {
            view.show_hit(hit.clone())?;
            (hit.start < from).then(|| "Past the end: found from the top.".into())
        }
        Ok(None) => Some(format!("Not found: {wanted}")),
        Err(Failure::Stop(Stop::Break)) => Some("Search stopped.".into()),
        Err(failure) => return Err(failure),
    })
}
