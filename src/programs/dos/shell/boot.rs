//! Booting: all that happens from power-on to the first prompt, such as CONFIG.SYS and
//! AUTOEXEC.BAT.

use super::arguments::is_file;
use super::interpreter::catch_break;
use super::state::{AfterCommand, Shell};
use super::syntax::{first_word, skip_delimiters};
use super::{batch, builtin, self_test};
use crate::pc::text::LikelyOrigin;
use crate::pc::{DiskError, Error, ErrorLevel, Pc, Result};

/// Starts the machine: runs `command` if there is one, and otherwise AUTOEXEC.BAT and the prompt.
/// After a reboot the machine comes up at the prompt, and does not run `command` again.
pub fn boot(pc: &mut Pc, mut command: Option<&str>) -> Result<ErrorLevel> {
    let mut is_power_on = true;
    loop {
        match run_until_off(pc, command.take(), is_power_on) {
            Err(Error::Reboot) => is_power_on = false,
            ended => return ended,
        }
    }
}

fn run_until_off(pc: &mut Pc, command: Option<&str>, is_power_on: bool) -> Result<ErrorLevel> {
    pc.reset_console(false);
    pc.reset_printers();
    if is_power_on && command.is_none() {
        pc.spin_up();
    }
    if pc.is_xt() && command.is_none() {
        self_test::run(pc, is_power_on)?;
    }
    pc.disk.reset();
    pc.environment = Default::default();
    pc.environment.set("COMSPEC", r"Z:\COMMAND.COM");
    let mut shell = Shell::new();
    let flow = configure(pc).and_then(|()| match command {
        Some(line) => shell.run_typed(pc, line),
        None => set_clock(pc).and_then(|()| autoexec(&mut shell, pc)),
    });
    match catch_break(pc, flow)? {
        AfterCommand::Exit(level) => Ok(level),
        flow if command.is_some() => Ok(shell.exit_level(&flow)),
        _ => shell.run_interactively(pc),
    }
}

/// Asks the user for the date and time when emulating an IBM XT. That PC had no battery for its
/// clock, so DOS asked at every boot.
fn set_clock(pc: &mut Pc) -> Result<()> {
    if pc.is_xt() {
        builtin::date(pc, "")?;
        builtin::time(pc, "")?;
        pc.print("\n")?;
    }
    Ok(())
}

fn autoexec(shell: &mut Shell, pc: &mut Pc) -> Result<AfterCommand> {
    const NAME: &str = r"C:\AUTOEXEC.BAT";
    if is_file(pc, NAME) {
        return shell.run_typed(pc, NAME);
    }
    pc.print_line("Dosette DOS Version 3.30. Type HELP to see the programs and commands.")?;
    Ok(AfterCommand::Next)
}

/// Obeys CONFIG.SYS, if there is one.
fn configure(pc: &mut Pc) -> Result<()> {
    let path = pc.disk.resolve_path(r"C:\CONFIG.SYS").map_err(Error::from);
    let text = match path
        .and_then(|path| pc.load_text(&path, batch::LIMIT_MEGABYTES, LikelyOrigin::Dos))
    {
        Ok(text) => text,
        Err(Error::Disk(DiskError::FileNotFound)) => return Ok(()),
        Err(error) => return pc.alert(&format!("CONFIG.SYS: {}\n", error.into_message()?)),
    };
    let mut complaints =
        text.notices.iter().map(|notice| format!("CONFIG.SYS: {notice}")).collect();
    let ansi = read_settings(&text.content, &mut complaints);
    pc.reset_console(ansi);
    complaints.iter().try_for_each(|complaint| pc.alert(&format!("{complaint}\n")))
}

/// Returns whether the settings load ANSI.SYS, and adds a complaint for each bad line.
/// The driver is built in, so any path to it will do.
fn read_settings(text: &str, complaints: &mut Vec<String>) -> bool {
    let mut ansi = false;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let (keyword, rest) = first_word(line);
        match keyword.to_ascii_uppercase().as_str() {
            "REM" => {}
            _ if line.is_empty() || line.starts_with(';') => {}
            "DEVICE" | "DEVICEHIGH" => {
                let path = skip_delimiters(rest).split([' ', '\t', '/']).next().unwrap_or_default();
                let file = path.rsplit(['\\', ':']).next().unwrap_or_default();
                if file.eq_ignore_ascii_case("ANSI.SYS") {
                    ansi = true;
                } else {
                    complaints.push(format!("Bad or missing {}", path.to_ascii_uppercase()));
                }
            }
            // These CONFIG.SYS settings tuned a real PC. They are accepted here, and have no
            // effect.
            "BREAK" | "BUFFERS" | "COUNTRY" | "DOS" | "DRIVPARM" | "FCBS" | "FILES"
            | "LASTDRIVE" | "SHELL" | "STACKS" => {}
            _ => complaints.push(format!("Unrecognized command in CONFIG.SYS, line {number}")),
        }
    }
    ansi
}
