//! The command line.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{CommandFactory, Parser, ValueEnum};
use jiff::civil::DateTime;

use super::network::{JoinUrl, ListenAddress};
use super::{SystemError, harmless, script};
use crate::devices::pdf::PaperStock;
use crate::devices::video::{Adapter, LookFlags, Monitor};
use crate::pc::SoundLevel;
use crate::pc::disk::Drive;

/// A 1988 PC in a window, running WARP ATTACK, ALFIE and PINS.
#[derive(Parser)]
#[command(version)]
pub struct Options {
    /// The folder that is C: [default: "dosette" in your data folder]
    #[arg(long, value_name = "DIR")]
    pub drive: Option<PathBuf>,

    /// Another drive, such as A=. (may be repeated)
    #[arg(long, value_name = "X=DIR", value_parser = parse_mount)]
    pub mount: Vec<(Drive, PathBuf)>,

    /// Where the first printer's paper goes: a text file, or a .pdf
    #[arg(long, value_name = "FILE", default_value = default_captures()[0])]
    pub lpt1: PathBuf,

    /// Where the second printer's paper goes
    #[arg(long, value_name = "FILE", default_value = default_captures()[1])]
    pub lpt2: PathBuf,

    /// The paper that a PDF is printed on
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub paper: PaperStock,

    /// The display adapter [default: cga, or what the F11 card last chose]
    #[arg(long, value_enum, ignore_case = true)]
    adapter: Option<Adapter>,

    /// What the window shows the picture on [default: ibm, or what the F11 card last chose]
    #[arg(long, value_enum, ignore_case = true)]
    monitor: Option<Monitor>,

    /// Show the flat picture, with scan lines
    #[arg(long)]
    scan_lines: bool,

    /// The window's size, as a multiple of 640x480
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=8))]
    pub scale: Option<u8>,

    /// Fill the whole display
    #[arg(long)]
    pub fullscreen: bool,

    /// What the speaker plays [default: beeps]
    #[arg(long, value_enum, ignore_case = true)]
    pub sound: Option<SoundLevel>,

    /// Put the speaker's sounds in a WAV file, in place of playing them
    #[arg(long, value_name = "FILE.wav")]
    pub speaker: Option<PathBuf>,

    /// Be as slow as an XT: the memory count, the date and time, slow text, and snow
    #[arg(long)]
    pub xt: bool,

    /// Behave as when started from an icon: print to Documents/Dosette, and show faults in a window
    #[arg(long)]
    pub from_icon: bool,

    /// Use this terminal for a screen [default when no window can open]
    #[arg(long, conflicts_with = "script")]
    pub terminal: bool,

    /// Open no window, and take steps from FILE, or from standard input for -
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,

    /// Write a script that replays this run
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Let guests join WARP /G and ALFIE /G from their phones; port 0 is any free one
    #[arg(long, value_name = "[ADDRESS:]PORT")]
    pub guests: Option<ListenAddress>,

    /// Be a guest at the game whose link this is
    #[arg(long, value_name = "LINK", conflicts_with_all = ["guests", "command"])]
    pub join: Option<JoinUrl>,

    /// The same seed and keys give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Where the clock starts [default: local time]
    #[arg(long, value_name = "YYYY-MM-DD[THH:MM:SS]", value_parser = script::parse_date)]
    pub date: Option<DateTime>,

    /// Print a completion script for your own shell, and end
    #[arg(long, value_name = "SHELL")]
    pub completions: Option<clap_complete::Shell>,

    /// A DOS command line to run, such as "warp /c"; the machine powers off when it ends
    #[arg(value_name = "COMMAND", trailing_var_arg = true)]
    command: Vec<String>,
}

impl Options {
    pub fn look(&self) -> LookFlags {
        LookFlags { adapter: self.adapter, monitor: self.monitor, scan_lines: self.scan_lines }
    }

    /// The DOS command line, if one was given. An argument after the first that holds a blank must
    /// have been quoted in the user's shell, so it is quoted again for DOS.
    pub fn command_line(&self) -> Option<String> {
        let (first, rest) = self.command.split_first()?;
        let mut line = first.clone();
        for word in rest {
            let quote = if word.contains(' ') && !word.contains('"') { "\"" } else { "" };
            line += &format!(" {quote}{word}{quote}");
        }
        Some(line)
    }
}

/// Gives an enum's variants their names and help texts on the command line. Deriving this would
/// make the shared code, which a browser runs too, depend on clap.
macro_rules! flag_values {
    ($type:ty: $($variant:ident $name:literal $help:literal),+ $(,)?) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),+]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($name).help($help)),+
                })
            }
        }
    };
}

flag_values!(PaperStock:
    Letter "letter" "US Letter",
    A4 "a4" "ISO A4",
    Fanfold "fanfold" "Green-bar continuous paper, with its holes and perforations",
);
flag_values!(Adapter:
    Cga "cga" "16 colours, 8x8 letters",
    Ega "ega" "16 colours, 8x14 letters",
    Mono "mono" "Green, with bright, underline and reverse",
);
flag_values!(Monitor:
    Ibm "ibm" "The adapter's own: a 5153, a 5154 or a 5151",
    Flat "flat" "A sharp picture with no border or glow",
);
flag_values!(SoundLevel:
    Off "off" "Silence",
    Beeps "beeps" "The BIOS's beep",
    All "all" "Also the programs' effects, the printer and the drive",
);

/// The script that teaches `shell` to complete our flags.
pub fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Options::command(), "dosette", &mut script);
    script
}

/// Shortens clap's report of a bad command line to one line: the cause and any tips.
pub fn usage_error(error: &clap::Error) -> SystemError {
    let rendered = error.render().to_string();
    let cause = rendered.split("\n\nUsage:").next().unwrap_or_default();
    let cause = cause.split("\n\nFor more information").next().unwrap_or_default();
    let words: Vec<&str> = cause.trim_start_matches("error:").split_whitespace().collect();
    let cause = harmless(&words.join(" ")).replace(" tip:", ";");
    SystemError::Usage(format!("{cause}; see dosette --help"))
}

/// Before Windows 11, `lpt1.txt` in any folder is the printer port itself. The system shows that by
/// turning the name into `\\.\lpt1`.
fn default_captures() -> [&'static str; 2] {
    let is_device = std::path::absolute("lpt1.txt").is_ok_and(|path| !path.ends_with("lpt1.txt"));
    if is_device { ["printer1.txt", "printer2.txt"] } else { ["lpt1.txt", "lpt2.txt"] }
}

/// Reads the `X=DIR` of `--mount`.
fn parse_mount(text: &str) -> Result<(Drive, PathBuf), String> {
    let usage = "give a letter, = and a folder, as in A=.";
    let (letter, folder) =
        text.split_once('=').filter(|(_, folder)| !folder.is_empty()).ok_or(usage)?;
    match letter.trim_end_matches(':').parse().ok().and_then(Drive::new).ok_or(usage)? {
        Drive::C => Err("C: is set with --drive".into()),
        Drive::Z => Err("Z: is built in; choose another letter".into()),
        drive => Ok((drive, folder.into())),
    }
}
