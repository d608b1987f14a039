//! What BBASE's command line asks for.

use crate::pc::{Args, Result};
use crate::programs::bowling::import::Options;

const PLAIN_SWITCHES: [&str; 5] = ["IMPORT", "EXPORT", "SORT", "UNDO", "FRAMES"];

pub enum CommandLine {
    Menu(Option<String>),
    Import { file: String, name: String, options: Options },
    Undo,
    Export { name: String, csv: String, has_frames: bool },
    Sort(String),
}

impl CommandLine {
    pub fn parse(tail: &str) -> Result<Self> {
        let mut args = Args::parse(&with_lists_joined(tail));
        // The real computer's shell passes `"/BOWLER:Ann Lee"` with the slash inside the quotes, so
        // a quoted argument may be a switch too.
        let quoted = args
            .words
            .extract_if(.., |word| word.strip_prefix('/').is_some_and(Options::has_value));
        args.switches.extend(quoted.map(|word| word[1..].to_string()));
        // Leftover words on the command line are taken as the rest of a switch's value that was
        // typed without quotes, as in `/BOWLER:Ann Lee`.
        let last = args.switches.iter_mut().rfind(|switch| Options::has_value(switch));
        if let Some(switch) = last.filter(|_| args.words.len() > 2) {
            *switch = format!("{switch} {}", args.words.split_off(2).join(" "));
        }
        let (mut options, mut import_switch) = (Options::default(), None);
        for switch in args.switches.iter().filter(|it| !PLAIN_SWITCHES.contains(&it.as_str())) {
            if !options.set(switch)? {
                return Err(
                    format!("Invalid switch /{switch}. BBASE /? lists the switches.").into()
                );
            }
            import_switch = import_switch.or(switch.split(':').next());
        }
        let (is_preview, has_frames) = (options.is_preview, args.has("FRAMES"));
        let import =
            |file: &str, name: &str| Self::Import { file: file.into(), name: name.into(), options };
        let refuse = |message: &str| Err(message.into());
        match (args.has("IMPORT"), args.has("EXPORT"), &args.words[..]) {
            (.., []) if args.switches == ["UNDO"] => Ok(Self::Undo),
            _ if args.has("UNDO") => {
                refuse("Give /UNDO on its own. It takes back the last import.")
            }
            (true, true, _) => refuse("Give /IMPORT or /EXPORT, not both."),
            (true, ..) | (_, true, _) if args.has("SORT") => refuse("Give /SORT on its own."),
            (_, false, _) if has_frames => refuse("/FRAMES goes with /EXPORT."),
            (true, _, [file, name]) => Ok(import(file, name)),
            (true, _, [file]) if is_preview => Ok(import(file, "NEW")),
            (true, ..) => refuse("/IMPORT needs two names, as in BBASE /IMPORT GAMES.CSV KASE."),
            _ if import_switch.is_some() => {
                refuse(&format!("/{} goes with /IMPORT.", import_switch.unwrap_or_default()))
            }
            (_, true, [name, csv]) => {
                Ok(Self::Export { name: name.clone(), csv: csv.clone(), has_frames })
            }
            (_, true, _) => refuse("/EXPORT needs two names, as in BBASE /EXPORT KASE GAMES.CSV."),
            (.., [name]) if args.has("SORT") => Ok(Self::Sort(name.clone())),
            _ if args.has("SORT") => refuse("/SORT needs one name, as in BBASE /SORT KASE."),
            (.., [] | [_]) => Ok(Self::Menu(args.words.pop())),
            _ => refuse("Too many parameters: BBASE takes one file."),
        }
    }
}

/// DOS would end `/SCORE:2,3` at its comma, so such a comma becomes a plus sign.
fn with_lists_joined(tail: &str) -> String {
    let (mut is_quoted, mut is_list) = (false, false);
    let join = |(at, c): (usize, char)| {
        is_quoted ^= c == '"';
        if !is_quoted && matches!(c, ' ' | '/') {
            let name = tail[at..].split(':').next().unwrap_or("").to_uppercase();
            is_list = ["/SCORE", "/DATE", "/NAME", "/SKIP"].contains(&name.as_str());
        }
        if c == ',' && is_list && !is_quoted { '+' } else { c }
    };
    tail.char_indices().map(join).collect()
}
