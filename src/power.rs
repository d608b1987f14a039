//! Building a machine from the command line, and running it until it powers off.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use rand::TryRng;

use crate::cli::Options;
use crate::host::deferred::DeferredHost;
use crate::host::script::ScriptHost;
use crate::host::{HostError, paper, window};
use crate::pc::{Disk, ErrorLevel, Host, Parts, Pc, Recorder, Remains, disk};
use crate::programs::{self, PROGRAMS};

pub fn on(options: &Options) -> Result<ErrorLevel, HostError> {
    let (level, remains) = match &options.script {
        Some(script) => {
            let mut host = ScriptHost::open(script, options.adapter)?;
            let parts = parts(options, host.seed, host.date)?;
            let (level, remains) = run(options, parts, &mut host);
            host.finish(&remains.screen)?;
            (level, remains)
        }
        None => {
            let parts = parts(options, None, None)?;
            let runs_command = options.command_line().is_some();
            let mut host = DeferredHost::new(settings(options)?, options.terminal, runs_command);
            let ended = run(options, parts, &mut host);
            // A printer's fault needs a screen to ask about it, and is then the cause worth naming.
            host.finish().or_else(|error| ended.1.complaint.as_ref().map(drop).ok_or(error))?;
            ended
        }
    };
    remains.complaint.map_or(Ok(level), |complaint| Err(HostError::Failed(complaint)))
}

fn run(options: &Options, parts: Parts, host: &mut dyn Host) -> (ErrorLevel, Remains) {
    let mut pc = Pc::new(parts, host);
    let level = programs::boot(&mut pc, options.command_line().as_deref());
    (level.unwrap_or(ErrorLevel::OK), pc.power_off())
}

fn settings(options: &Options) -> Result<window::Settings, HostError> {
    let whole = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_path_buf());
    Ok(window::Settings {
        adapter: options.adapter,
        scan_lines: options.scan_lines,
        scale: options.scale,
        fullscreen: options.fullscreen,
        drive: whole(&drive_folder(options)?),
        captures: [whole(&options.lpt1), whole(&options.lpt2)],
    })
}

/// The flags win over a script's `seed` and `date`.
fn parts(options: &Options, seed: Option<u64>, date: Option<DateTime>) -> Result<Parts, HostError> {
    let now = jiff::ZonedDateTime::now();
    let any_seed =
        || rand::rngs::SysRng.try_next_u64().unwrap_or(now.timestamp().as_nanosecond() as u64);
    let seed = options.seed.or(seed).unwrap_or_else(any_seed);
    // Whole seconds, which is what a recording's `date` step can say.
    let local = now.datetime().with().subsec_nanosecond(0).build().unwrap_or(now.datetime());
    let date = options.date.or(date).unwrap_or(local);
    let record = |path: &Path| {
        let is_script = |script: &PathBuf| {
            fs::canonicalize(script)
                .is_ok_and(|script| fs::canonicalize(path).is_ok_and(|path| path == script))
        };
        if options.script.as_ref().is_some_and(is_script) {
            return Err(HostError::Usage(
                "--record would overwrite the script; name another file".into(),
            ));
        }
        File::create(path).and_then(|file| Recorder::start(file, seed, date)).map_err(|error| {
            HostError::at(path, &error, "cannot record to", "name another file with --record")
        })
    };
    Ok(Parts {
        disk: drives(options)?,
        programs: PROGRAMS,
        captures: paper::open_both(&options.lpt1, &options.lpt2),
        recorder: options.record.as_deref().map(record).transpose()?,
        seed,
        date,
    })
}

fn drive_folder(options: &Options) -> Result<PathBuf, HostError> {
    let folder = options.drive.clone().or_else(|| Some(dirs::data_dir()?.join("dosette")));
    folder.ok_or(HostError::Failed("there is no data folder for C:; name one with --drive".into()))
}

fn drives(options: &Options) -> Result<Disk, HostError> {
    let folder = drive_folder(options)?;
    let folder =
        disk::fill_if_new(&folder).and_then(|()| fs::canonicalize(&folder)).map_err(|error| {
            HostError::at(
                &folder,
                &error,
                "cannot make C: from",
                "name another folder with --drive",
            )
        })?;
    let mut disk = Disk::new(&folder, PROGRAMS);
    for (drive, folder) in &options.mount {
        let folder =
            fs::read_dir(folder).and_then(|_| fs::canonicalize(folder)).map_err(|error| {
                HostError::at(folder, &error, "cannot mount", "give --mount a folder that exists")
            })?;
        disk.mount(*drive, &folder);
    }
    Ok(disk)
}
