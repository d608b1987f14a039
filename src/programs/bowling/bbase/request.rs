//! What BBASE's command line asks for.

use crate::pc::{Args, Result};
use crate::programs::bowling::import::{Choices, Setting};

const PLAIN_SWITCHES: [&str; 5] = ["IMPORT", "EXPORT", "SORT", "PREVIEW", "FRAMES"];

pub enum Request {
    Menu(Option<String>),
    Import { csv: String, name: String, choices: Choices, is_preview: bool },
    Export { name: String, csv: String, has_frames: bool },
    Sort(String),
}

impl Request {
    pub fn parse(tail: &str) -> Result<Self> {
        let mut args = Args::parse(&with_lists_joined(tail));
        // A host's shell hands over `"/BOWLER:Ann Lee"` with the slash inside the quotes.
        let quoted =
            args.words.extract_if(.., |word| word.strip_prefix('/').and_then(setting).is_some());
        args.switches.extend(quoted.map(|word| word[1..].to_string()));
        let mut settings = Vec::new();
        for switch in args.switches.iter().filter(|it| !PLAIN_SWITCHES.contains(&it.as_str())) {
            let invalid = || format!("Invalid switch /{switch}. BBASE /? lists the switches.");
            settings.push(setting(switch).ok_or_else(invalid)?);
        }
        // Words that are left over are the rest of a name that lacks its quotes.
        if let Some((_, value)) = settings.last_mut().filter(|_| args.words.len() > 2) {
            *value = format!("{value} {}", args.words.split_off(2).join(" "));
        }
        let (is_preview, has_frames) = (args.has("PREVIEW"), args.has("FRAMES"));
        let import = |csv: &String, name: &str| {
            let mut choices = Choices::default();
            settings.iter().for_each(|(setting, value)| choices.add(*setting, value));
            Self::Import { csv: csv.clone(), name: name.into(), choices, is_preview }
        };
        let import_switch =
            settings.first().map(|(it, _)| it.name()).or(is_preview.then_some("PREVIEW"));
        let refuse = |message: &str| Err(message.into());
        match (args.has("IMPORT"), args.has("EXPORT"), &args.words[..]) {
            (true, true, _) => refuse("Give /IMPORT or /EXPORT, not both."),
            (true, ..) | (_, true, _) if args.has("SORT") => refuse("Give /SORT on its own."),
            (_, false, _) if has_frames => refuse("/FRAMES goes with /EXPORT."),
            (true, _, [csv, name]) => Ok(import(csv, name)),
            (true, _, [csv]) if is_preview => Ok(import(csv, "NEW")),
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

/// Reads a switch such as `SCORE:2+3`.
fn setting(switch: &str) -> Option<(Setting, String)> {
    let (name, value) = switch.split_once(':').filter(|(_, value)| !value.trim().is_empty())?;
    let setting = Setting::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name))?;
    Some((setting, value.into()))
}

/// DOS would end `/SCORE:2,3` at its comma, so such a comma becomes a plus sign.
fn with_lists_joined(tail: &str) -> String {
    let (mut is_quoted, mut is_list) = (false, false);
    let join = |(at, c): (usize, char)| {
        is_quoted ^= c == '"';
        if !is_quoted && matches!(c, ' ' | '/') {
            let name = tail[at..].strip_prefix('/').and_then(setting);
            is_list = name.is_some_and(|(setting, _)| setting != Setting::Bowler);
        }
        if c == ',' && is_list && !is_quoted { '+' } else { c }
    };
    tail.char_indices().map(join).collect()
}
