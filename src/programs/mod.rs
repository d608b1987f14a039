//! The programs on `Z:`. Each touches only the [`Pc`](crate::pc::Pc) API, and none imports another.

mod alfie;
mod bowling;
mod keytest;
mod prmpt;
mod see;
mod shell;
mod ted;
mod warp;

use crate::pc::Program;
use bowling::{bbase, pins};
pub use shell::boot;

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
];
