//! Remembering the league's handicap rule from one run to the next, in `C:\HDCP.DEF`.

use crate::pc::text::LikelyOrigin;
use crate::pc::{DiskError, Error, ExplainDiskError, Pc, Result};
use crate::programs::bowling::figures::handicap::Handicap;

const FILE: &str = "C:\\HDCP.DEF";
const SIGNATURE: &str = "PINS HANDICAP, VERSION ";
const VERSION: u32 = 1;

/// The league's handicap rule, as it is kept on the disk between runs of PINS.
pub struct SavedHandicap {
    pub rule: Handicap,
    /// The handicap rule that was in force when PINS started, which the `NEW` command restores.
    at_start: Handicap,
    /// If the file could not be read, a warning that says why. It is shown with each handicap.
    pub fault: Option<String>,
}

impl SavedHandicap {
    pub fn load(pc: &mut Pc) -> Result<Self> {
        let read = read(pc);
        let rule = read.clone().unwrap_or_default();
        let cause = read.err().map(Error::into_message).transpose()?;
        let fault = cause.map(|cause| format!("{cause} Its handicap rule is not used."));
        Ok(Self { rule, at_start: rule, fault })
    }

    pub fn as_at_start(&self) -> Self {
        Self { rule: self.at_start, at_start: self.at_start, fault: self.fault.clone() }
    }

    /// Starts using a rule, and saves it for the next run. Returns a warning if it cannot be saved.
    pub fn remember(&mut self, pc: &mut Pc, handicap: Handicap) -> Result<Option<String>> {
        self.rule = handicap;
        let Err(error) = write(pc, handicap) else {
            self.fault = None;
            return Ok(None);
        };
        Ok(Some(format!("{} The rule is not remembered.", error.into_message()?)))
    }
}

fn read(pc: &mut Pc) -> Result<Handicap> {
    let path = pc.disk.resolve_path(FILE).about(FILE)?;
    let text = match pc.load_text(&path, 1, LikelyOrigin::Dos) {
        Err(Error::Disk(DiskError::FileNotFound)) => return Ok(Handicap::default()),
        text => text.about(FILE)?.content,
    };
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let version = lines.first().and_then(|line| line.strip_prefix(SIGNATURE)?.parse::<u32>().ok());
    let damaged = |cause: String| format!("{FILE} is damaged; mend it or delete it. {cause}");
    match (version, &lines[..]) {
        (Some(VERSION), [_, rule]) => {
            Handicap::default().with(rule).map_err(|it| it.reworded(damaged))
        }
        (Some(version), _) if version > VERSION => {
            Err(format!("{FILE} is from a newer PINS, and is left as it is.").into())
        }
        _ => Err(damaged(format!("It should say {SIGNATURE}{VERSION}, and then the rule.")).into()),
    }
}

/// Saves the rule, unless the present file is damaged or newer. Such a file is left alone.
fn write(pc: &mut Pc, handicap: Handicap) -> Result<()> {
    if read(pc)? == handicap {
        return Ok(());
    }
    let path = pc.disk.resolve_path(FILE).about(FILE)?;
    pc.save_text(&path.into(), &format!("{SIGNATURE}{VERSION}\n{handicap}\n")).about(FILE)
}
