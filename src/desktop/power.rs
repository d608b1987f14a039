//! Building a machine from the command line, and running it until it powers off.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil::DateTime;

use super::cli::Options;
use super::deferred::DeferredFrontend;
use super::network::{NetworkClient, NetworkServer};
use super::script::ScriptFrontend;
use super::speaker::WavCapture;
use super::storage::{self, FolderVolume, OwnFolder};
use super::{RANDOM, SystemError, launcher, paper, window};
use crate::devices::built_in;
use crate::pc::disk::{Drive, Volume};
use crate::pc::{
    Disk, Error, ErrorLevel, FinalState, Frontend, MachineParts, Paper, Pc, Recorder, SoundCapture,
};
use crate::programs::{self, PROGRAMS};

pub fn on(options: &Options) -> Result<ErrorLevel, SystemError> {
    // Without `--guests`, a game must ask the user before it listens, and a script cannot answer.
    let can_host = options.guests.is_some() || options.script.is_none();
    let server = can_host.then(|| NetworkServer::new(options.guests)).transpose()?;
    let (level, shutdown) = match &options.script {
        Some(script) => run_script(options, script, server)?,
        None => run_interactively(options, server)?,
    };
    match shutdown.system_fault {
        Some(fault) => Err(SystemError::Failed(fault)),
        None => Ok(level),
    }
}

fn run_script(
    options: &Options,
    script: &Path,
    server: Option<NetworkServer>,
) -> Result<(ErrorLevel, FinalState), SystemError> {
    let mut frontend =
        ScriptFrontend::open(script, options.look(), options.sound.unwrap_or_default())?;
    frontend.waits_in_real_time = options.join.is_some();
    let (level, shutdown) =
        run(options, parts(options, frontend.seed, frontend.date)?, server, &mut frontend)?;
    frontend.finish(&shutdown.screen)?;
    Ok((level, shutdown))
}

fn run_interactively(
    options: &Options,
    server: Option<NetworkServer>,
) -> Result<(ErrorLevel, FinalState), SystemError> {
    let parts = parts(options, None, None)?;
    let runs_command = options.command_line().is_some();
    let mut frontend = DeferredFrontend::new(settings(options)?, options.terminal, runs_command);
    let (level, shutdown) = run(options, parts, server, &mut frontend)?;
    // When printing fails, the machine tries to open a window to ask what to do. If that fails too,
    // the printer's error is the one to report.
    if shutdown.system_fault.is_none() {
        frontend.finish()?;
    }
    Ok((level, shutdown))
}

fn run(
    options: &Options,
    parts: MachineParts,
    server: Option<NetworkServer>,
    frontend: &mut dyn Frontend,
) -> Result<(ErrorLevel, FinalState), SystemError> {
    let mut pc = Pc::new(parts, frontend);
    if let Some(server) = server {
        pc.attach_server(Rc::new(server));
    }
    let level = match options.join.clone() {
        None => programs::boot(&mut pc, options.command_line().as_deref()),
        Some(link) => {
            programs::join(&mut pc, &mut NetworkClient::new(link, options.script.is_some()))
        }
    };
    let shutdown = pc.power_off();
    match level {
        Err(Error::Message(refusal)) if options.join.is_some() => Err(SystemError::Failed(refusal)),
        level => Ok((level.unwrap_or(ErrorLevel::OK), shutdown)),
    }
}

fn settings(options: &Options) -> Result<window::WindowFlags, SystemError> {
    let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_path_buf());
    let pictures = output_folder(options).unwrap_or_default();
    Ok(window::WindowFlags {
        look: options.look(),
        sound: options.sound,
        scale: options.scale,
        fullscreen: options.fullscreen,
        snows: options.xt,
        drive: absolute(&drive_folder(options)?),
        captures: [&options.lpt1, &options.lpt2].map(|file| absolute(&pictures.join(file))),
        pictures,
    })
}

/// Gathers everything that a machine is made from. `seed` and `date` come from a script, and the
/// flags of the same names override them.
fn parts(
    options: &Options,
    seed: Option<u64>,
    date: Option<DateTime>,
) -> Result<MachineParts, SystemError> {
    let now = jiff::ZonedDateTime::now();
    let any_seed =
        || RANDOM.bytes().map_or(now.timestamp().as_nanosecond() as u64, u64::from_le_bytes);
    let seed = options.seed.or(seed).unwrap_or_else(any_seed);
    // The clock starts on a whole second, because a recording cannot store a finer time.
    let local = now.datetime().with().subsec_nanosecond(0).build().unwrap_or(now.datetime());
    let date = options.date.or(date).unwrap_or(local);
    let record = |path: &Path| {
        let is_script = |script: &PathBuf| {
            fs::canonicalize(script)
                .is_ok_and(|script| fs::canonicalize(path).is_ok_and(|path| path == script))
        };
        if options.script.as_ref().is_some_and(is_script) {
            return Err(SystemError::Usage(
                "--record would overwrite the script; name another file".into(),
            ));
        }
        File::create(path).and_then(|file| Recorder::start(file, seed, date)).map_err(|error| {
            SystemError::at(path, &error, "cannot record to", "name another file with --record")
        })
    };
    let (disk, own_folder) = drives(options)?;
    Ok(MachineParts {
        disk,
        store: Rc::new(own_folder),
        programs: PROGRAMS,
        papers: papers(options),
        recorder: options.record.as_deref().map(record).transpose()?,
        sound_capture: options.speaker.as_deref().map(capture_sounds).transpose()?,
        seed,
        system_random: RANDOM,
        date,
        is_xt: options.xt,
    })
}

/// Where printouts and pictures go, if not to the current folder.
fn output_folder(options: &Options) -> Option<PathBuf> {
    options.from_icon.then(launcher::documents_folder)?
}

fn papers(options: &Options) -> [Box<dyn Paper>; 2] {
    let Options { lpt1, lpt2, paper: stock, .. } = options;
    match output_folder(options) {
        None => paper::open_both(lpt1, lpt2, *stock),
        Some(folder) => paper::open_both(&folder.join(lpt1), &folder.join(lpt2), *stock)
            .map(|paper| launcher::in_folder(&folder, paper)),
    }
}

fn capture_sounds(path: &Path) -> Result<Box<dyn SoundCapture>, SystemError> {
    // The `--speaker` file will be replaced, so insisting on `.wav` protects a file that was named
    // by mistake.
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wav")) {
        return Err(SystemError::Usage("the file after --speaker must end in .wav".into()));
    }
    let capture = WavCapture::create(path).map_err(|error| {
        SystemError::at(path, &error, "cannot keep sounds in", "name another file with --speaker")
    })?;
    Ok(Box::new(capture))
}

fn drive_folder(options: &Options) -> Result<PathBuf, SystemError> {
    let folder = options.drive.clone().or_else(|| Some(dirs::data_dir()?.join("dosette")));
    folder
        .ok_or(SystemError::Failed("there is no data folder for C:; name one with --drive".into()))
}

/// Mounts every drive, after filling a new `C:` with the first-boot files.
fn drives(options: &Options) -> Result<(Disk, OwnFolder), SystemError> {
    let folder = drive_folder(options)?;
    let filled = storage::fill_if_new(&folder).and_then(|()| fs::canonicalize(&folder));
    let drive_c = filled.map_err(|error| {
        SystemError::at(&folder, &error, "cannot make C: from", "name another folder with --drive")
    })?;
    if options.drive.is_none() {
        storage::protect_folder(&drive_c);
    }
    let own_folder = OwnFolder::on(&drive_c);
    own_folder.protect();
    let volume = |drive, folder: &Path| -> (Drive, Box<dyn Volume>) {
        (drive, Box::new(FolderVolume::new(drive, folder, own_folder.clone())))
    };
    let mut volumes = vec![volume(Drive::C, &drive_c)];
    volumes.push((Drive::Z, Box::new(built_in::built_in_drive(PROGRAMS))));
    // A later volume replaces an earlier one with the same letter, so `--mount A=...` replaces the
    // sample diskette.
    volumes.push((Drive::A, Box::new(built_in::sample_diskette())));
    for (drive, folder) in &options.mount {
        let found =
            fs::read_dir(folder).and_then(|_| fs::canonicalize(folder)).map_err(|error| {
                SystemError::at(folder, &error, "cannot mount", "give --mount a folder that exists")
            })?;
        volumes.push(volume(*drive, &found));
    }
    Ok((Disk::new(volumes), own_folder))
}
