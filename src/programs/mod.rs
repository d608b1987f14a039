//! The programs on `Z:`. Each touches only the [`Pc`](crate::pc::Pc) API, and none imports another.

mod alfie;
mod bbase;
mod command;
mod keytest;
mod pins;
mod prmpt;
/// The score file, which PINS and BBASE share.
mod scores;
mod see;
mod ted;
mod warp;

use crate::pc::Program;
pub use command::boot;

pub const PROGRAMS: &[Program] = &[
    command::PROGRAM,
    warp::PROGRAM,
    alfie::PROGRAM,
    pins::PROGRAM,
    Program { file: "P.EXE", ..pins::PROGRAM },
    bbase::PROGRAM,
    see::PROGRAM,
    ted::PROGRAM,
    prmpt::PROGRAM,
    keytest::PROGRAM,
];
