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

use crate::pc::Program;
use bowling::{bbase, pins};
pub use dos::shell::boot;
use dos::{attrib, chkdsk, choice, edlin, find, keytest, mode, prmpt, shell, sort, tree};
pub use join::join;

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
    attrib::PROGRAM,
    chkdsk::PROGRAM,
    choice::PROGRAM,
    edlin::PROGRAM,
    find::PROGRAM,
    mode::PROGRAM,
    sort::PROGRAM,
    tree::PROGRAM,
];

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
