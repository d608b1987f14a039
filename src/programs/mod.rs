//! The programs on `Z:`. Each touches only the [`Pc`](crate::pc::Pc) API, and none imports another.

mod alfie;
mod bowling;
mod dos;
#[cfg(test)]
mod example;
mod join;
mod see;
mod ted;
mod warp;

use crate::pc::{ErrorLevel, Pc, Program, Result, WorkKind};
use bowling::{bbase, pins};
use dos::{attrib, chkdsk, choice, edlin, find, keytest, mode, prmpt, resume, shell, sort, tree};
pub use join::join;
#[cfg(any(test, fuzzing))]
pub use warp::forgery;

pub const PROGRAMS: &[Program] = &[
    shell::PROGRAM,
    warp::PROGRAM,
    alfie::PROGRAM,
    pins::PROGRAM,
    Program { file: "P.EXE", ..pins::PROGRAM },
    bbase::PROGRAM,
    see::PROGRAM,
    ted::PROGRAM,
    prmpt::PROGRAM,
    keytest::PROGRAM,
    resume::PROGRAM,
    attrib::PROGRAM,
    chkdsk::PROGRAM,
    choice::PROGRAM,
    edlin::PROGRAM,
    find::PROGRAM,
    mode::PROGRAM,
    sort::PROGRAM,
    tree::PROGRAM,
];

/// The kinds of work that each program can leave unfinished, for `RESUME` to list.
const UNFINISHED: [&[WorkKind]; 5] =
    [warp::UNFINISHED, alfie::UNFINISHED, bbase::UNFINISHED, ted::UNFINISHED, edlin::UNFINISHED];

/// Starts the machine, and runs `command` if there is one, or else the prompt.
pub fn boot(pc: &mut Pc, command: Option<&str>) -> Result<ErrorLevel> {
    pc.work_kinds = UNFINISHED.concat();
    shell::boot(pc, command)
}

#[cfg(test)]
mod tests {
    use crate::testing::with_machine;

    #[test]
    fn the_example_in_the_architecture_page_is_short_and_runs() {
        let source = include_str!("example.rs");
        assert!(include_str!("../../docs/architecture.md").contains(source));
        assert!(source.lines().count() < 40);
        for (steps, sights) in [
            ("", ["Times tables", "Which number?", "Esc Leave"]),
            ("line 7", ["Page 1", "20 x 7 = 140", "-- More --"]),
            ("line 7\nkey Space Space", ["Page 3", "50 x 7 = 350", "Any key Leave"]),
        ] {
            let screen = with_machine(&[super::example::PROGRAM], steps, |pc| {
                pc.exec("TABLE", "").unwrap_err();
                pc.screen.text()
            });
            assert!(sights.iter().all(|sight| screen.contains(sight)), "{screen}");
        }
    }
}
