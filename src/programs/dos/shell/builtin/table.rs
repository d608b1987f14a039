//! Every built-in command: its names, its `/?` text and its code.

use super::{clock, copy, dir, files, help, settings, show};
use crate::pc::{Pc, Result};
use crate::programs::dos::shell::home_screen;
use crate::programs::dos::shell::state::Shell;
use CommandHandler::{Exit, For, Plain, Prefix, Set, WithShell};

/// A command that the shell carries out itself, such as DIR.
pub struct Builtin {
    /// The command's names, with the usual one first.
    names: &'static [&'static str],
    /// The text that `/?` prints.
    pub usage: &'static str,
    pub action: CommandHandler,
}

/// How a command is run. A function is given the rest of the command line, as it was typed.
pub enum CommandHandler {
    Plain(fn(&mut Pc, &str) -> Result<()>),
    /// A command that reads or changes the shell's own state.
    WithShell(fn(&mut Shell, &mut Pc, &str) -> Result<()>),
    /// IF or CALL, which the interpreter takes off the front of another command.
    Prefix,
    /// FOR, EXIT and SET can decide what runs next, so the interpreter carries them out itself.
    For,
    Exit,
    Set,
}

impl Builtin {
    pub fn is(&self, name: &str) -> bool {
        self.names.iter().any(|known| known.eq_ignore_ascii_case(name))
    }

    /// Whether this command neither deletes files nor waits. After such a command, a batch file
    /// need not check that it still exists.
    pub fn leaves_files_alone(&self) -> bool {
        !matches!(self.action, Plain(_))
    }
}

/// Finds one of COMMAND.COM's own commands, which wins over any file of its name.
pub fn internal(name: &str) -> Option<&'static Builtin> {
    INTERNAL.iter().find(|builtin| builtin.is(name))
}

/// Finds a built-in command that the real COMMAND.COM did not have, such as HELP or MORE. If the
/// user has a batch file of the same name, the shell runs that instead.
pub fn utility(name: &str) -> Option<&'static Builtin> {
    UTILITIES.iter().find(|builtin| builtin.is(name))
}

/// Returns the main name of every built-in command, such as DEL but not its synonym ERASE.
pub fn names() -> impl Iterator<Item = &'static str> {
    INTERNAL.iter().chain(UTILITIES).map(|builtin| builtin.names[0])
}

const fn command(
    names: &'static [&'static str],
    action: CommandHandler,
    usage: &'static str,
) -> Builtin {
    Builtin { names, usage, action }
}

static INTERNAL: &[Builtin] = &[
    command(
        &["BREAK"],
        WithShell(settings::break_checking),
        "Shows or sets the BREAK switch. Ctrl+Break works either way.\n\nBREAK [ON | OFF]",
    ),
    command(
        &["CALL"],
        Prefix,
        "Runs one batch file from another, and then comes back.\n\nCALL file [parameters]",
    ),
    command(
        &["CD", "CHDIR"],
        Plain(files::change_directory),
        "Shows or changes the current directory.\n\nCD [drive:][path]\nCHDIR [drive:][path]\n\n\
         CD .. goes up, and CD \\ to the root. To change drive, type its name, as in Z:",
    ),
    command(&["CLS"], Plain(show::clear), "Clears the screen.\n\nCLS"),
    command(
        &["COPY"],
        Plain(copy::run),
        "Copies files, or joins them into one.\n\n\
         COPY [/A | /B] source [+ source...] [destination]\n\n  \
         /A  text: stops at a Ctrl-Z; usual when joining, or copying to a device\n  \
         /B  every byte as it is; usual from one file to another\n\n\
         COPY MPH LPT1 prints a file. COPY CON NOTE.TXT saves what you type, up to\n\
         F6 and Enter.",
    ),
    command(
        &["DATE"],
        Plain(clock::date),
        "Shows or sets this PC's date. Enter alone keeps it.\n\nDATE [mm-dd-yy]",
    ),
    command(
        &["DEL", "ERASE"],
        Plain(files::delete),
        "Deletes files for good. It asks before it empties a whole directory.\n\n\
         DEL files\nERASE files",
    ),
    command(
        &["DIR"],
        Plain(dir::run),
        "Lists the files in a directory.\n\nDIR [drive:][path][files] [/P] [/W]\n\n  \
         /P  pauses after each screenful\n  \
         /W  lists names only, five to a line\n\n\
         In a name, ? stands for any character and * for all the rest, as in *.DOC",
    ),
    command(
        &["ECHO"],
        WithShell(settings::echo),
        "Shows a message, or sets whether batch lines are shown as they run.\n\n\
         ECHO [message | ON | OFF]\n\n\
         ECHO. shows a blank line. An @ in front of a batch line hides that line.",
    ),
    command(
        &["EXIT"],
        Exit,
        "Leaves a second shell; in the first, switches the PC off.\n\nEXIT [level]\n\n  \
         level  the error level to leave, 0 to 255 (a Dosette extra)",
    ),
    command(
        &["FOR"],
        For,
        "Runs a command once for each word or file in a set.\n\n\
         FOR %F IN (set) DO command\n\n\
         In a batch file, write %%F: FOR %%F IN (*.DOC) DO PRINT %%F",
    ),
    command(
        &["GOTO"],
        WithShell(settings::goto),
        "Goes on from the line of a batch file that reads :label\n\nGOTO label",
    ),
    command(
        &["IF"],
        Prefix,
        "Runs a command if a condition holds.\n\n\
         IF [NOT] EXIST file command\n\
         IF [NOT] ERRORLEVEL number command\n\
         IF [NOT] word==word command\n\n\
         ERRORLEVEL holds if the last program left that number or a higher one.",
    ),
    command(
        &["MD", "MKDIR"],
        Plain(files::make_directory),
        "Makes a directory.\n\nMD path\nMKDIR path",
    ),
    command(
        &["PATH"],
        Plain(settings::path),
        "Shows or sets where to look for batch files. Z: is always searched.\n\n\
         PATH [directory[;directory...]]\n\nPATH ; clears the list.",
    ),
    command(&["PAUSE"], Plain(show::pause), "Waits for a key.\n\nPAUSE"),
    command(
        &["PROMPT"],
        Plain(settings::prompt),
        "Changes the prompt.\n\nPROMPT [text]\n\n  \
         $P  drive and path   $D  date      $G  >   $Q  =   $_  new line\n  \
         $N  drive            $T  time      $L  <   $$  $   $H  backspace\n  \
         $E  Esc, for ANSI    $V  version   $B  |",
    ),
    command(
        &["RD", "RMDIR"],
        Plain(files::remove_directory),
        "Removes an empty directory.\n\nRD path\nRMDIR path",
    ),
    command(&["REM"], Plain(|_, _| Ok(())), "Marks a remark in a batch file.\n\nREM [remark]"),
    command(
        &["REN", "RENAME"],
        Plain(files::rename),
        "Renames files.\n\nREN files name\nRENAME files name\n\n\
         Both may have wildcards, as in REN *.TXT *.OLD",
    ),
    command(
        &["SET"],
        Set,
        "Shows, sets or removes variables. A batch file reads one as %NAME%.\n\n\
         SET [name=[value]]",
    ),
    command(
        &["SHIFT"],
        WithShell(settings::shift),
        "Moves a batch file's parameters down, so that %2 becomes %1.\n\nSHIFT",
    ),
    command(
        &["TIME"],
        Plain(clock::time),
        "Shows or sets this PC's time. Enter alone keeps it.\n\nTIME [hh:mm[:ss[.xx]]]",
    ),
    command(
        &["TYPE"],
        Plain(show::type_out),
        "Shows a text file.\n\nTYPE file\n\nFor a long one, use TYPE file | MORE or SEE file.",
    ),
    command(&["VER"], Plain(settings::version), "Shows the DOS version.\n\nVER"),
    command(
        &["VERIFY"],
        WithShell(settings::verify),
        "Shows or sets the VERIFY switch. Writes are checked either way.\n\nVERIFY [ON | OFF]",
    ),
    command(&["VOL"], Plain(dir::volume), "Shows a drive's label.\n\nVOL [drive:]"),
];

static UTILITIES: &[Builtin] = &[
    command(
        &["HELP"],
        Plain(|pc, tail| help::run(pc, tail, |name| Some(internal(name).or(utility(name))?.usage))),
        "Lists the programs and commands, or explains one (a Dosette extra).\n\nHELP [name]\n\n\
         HELP WARP, HELP ALFIE and HELP PINS show the manuals, and HELP KEYS the keys\n\
         that edit a line.",
    ),
    command(
        &["MORE"],
        Plain(show::more),
        "Shows text a screenful at a time. Any key goes on, and Esc stops.\n\n\
         MORE [<] file\ncommand | MORE",
    ),
    command(
        &["PRINT"],
        Plain(show::print),
        "Prints text files.\n\nPRINT [/D:device] files...\n\n  \
         /D:LPT2  uses the second printer",
    ),
    command(
        &["REBOOT"],
        Plain(settings::reboot),
        "Starts the PC again, with CONFIG.SYS and AUTOEXEC.BAT (a Dosette extra).\n\nREBOOT",
    ),
    command(
        &["WELCOME", "MENU"],
        Plain(home_screen::run),
        "Shows the home screen, where a click runs a line (a Dosette extra).\n\nWELCOME\nMENU",
    ),
];
