//! PRMPT: sets a colour prompt with the path, the date and the time.

use crate::pc::{ErrorLevel, Pc, Program, Result};

pub const PROGRAM: Program = Program {
    file: "PRMPT.COM",
    title: "PRMPT",
    usage: "Sets a colour prompt that shows the path, the date and the time.\n\n\
            PRMPT\n\n\
            It needs DEVICE=ANSI.SYS in CONFIG.SYS. Put PRMPT in AUTOEXEC.BAT to keep the\n\
            prompt; PROMPT $P$G brings back the plain one.",
    run,
};

const PROMPT: &str = concat!(
    // This part of the prompt draws a blue bar, with the path at its left and the date at its
    // right.
    "$E[0;1;37;44m$E[K $P$E[80D$E[64C$E[33m$D$E[0m$_",
    // The time goes under the date. Wrapping is switched off, so its hundredths of a second all
    // land in the last column, which is then erased.
    "$E[=7l$E[70C$E[1;36m$T$E[0m$E[D$E[K$E[=7h",
    // The usual prompt goes at the left of the same line, in yellow.
    "$E[80D$E[1;33m$P$G$E[0m",
);

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    if !tail.trim().is_empty() {
        return Err("Invalid parameter".into());
    }
    if !pc.has_ansi() {
        return Err("PRMPT needs ANSI.SYS. Type TED \\CONFIG.SYS, add the line DEVICE=ANSI.SYS,\n\
             save it with F7, and then type REBOOT."
            .into());
    }
    pc.environment.set("PROMPT", PROMPT);
    Ok(ErrorLevel::OK)
}
