//! CHKDSK: reports how a drive's space is used. The system looks after the real disk, so there
//! are never errors to find.

use crate::pc::disk::{DirectoryWalk, Drive};
use crate::pc::{Args, DosPath, ErrorLevel, Pc, Program, Result};

pub const PROGRAM: Program = Program {
    file: "CHKDSK.COM",
    title: "CHKDSK",
    usage: "Shows how the space on a drive is used, and how much memory there is.\n\n\
            CHKDSK [drive:][files] [/F] [/V]\n\n  \
            /F  would mend errors, but there are never any\n  \
            /V  names every directory and file",
    run: |pc, tail| pc.on_many_files(|pc| run(pc, tail)),
};

const TOTAL_MEMORY: u64 = 640 * 1024;
/// The bytes of free memory that CHKDSK reports, which is about what DOS 3.3 left to programs.
const FREE_MEMORY: u64 = 594_432;

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let args = Args::parse(tail);
    if args.words.len() > 1 || args.switches.iter().any(|switch| switch != "F" && switch != "V") {
        return Err("Invalid parameter".into());
    }
    let typed = args.words.first().map_or("", String::as_str);
    let pattern = pc.disk.resolve_pattern(typed)?;
    let drive = pattern.directory.drive();
    if let Some(label) = drive.label() {
        let created = pc.disk.entry(&DosPath::root(drive))?.modified;
        let created = created.strftime("%b %-d, %Y %-I:%M%P").to_string();
        pc.print_line(&format!("Volume {label:11} created {}", created.trim_end_matches('m')))?;
    }
    if args.has("V") {
        name_everything(pc, drive)?;
    }
    report(pc, drive)?;
    if !typed.is_empty() && !typed.ends_with(':') {
        if pc.disk.files(&pattern)?.is_empty() {
            return Err("File not found".into());
        }
        pc.print_line("\nAll specified file(s) are contiguous.")?;
    }
    Ok(ErrorLevel::OK)
}

fn name_everything(pc: &mut Pc, drive: Drive) -> Result<()> {
    let mut walk = DirectoryWalk::new(DosPath::root(drive));
    while let Some((directory, entries)) = walk.next(&pc.disk) {
        pc.print_line(&format!("Directory {directory}"))?;
        for file in entries.iter().filter(|entry| !entry.is_directory) {
            pc.print_line(&format!("      {}", file.path))?;
        }
    }
    Ok(())
}

fn report(pc: &mut Pc, drive: Drive) -> Result<()> {
    let usage = pc.usage(drive)?;
    let total = usage.directory_bytes + usage.file_bytes + usage.free_bytes;
    pc.print_line(&format!("\n{total:9} bytes total disk space"))?;
    for (bytes, count, kind) in [
        (usage.directory_bytes, usage.directories, "directories"),
        (usage.file_bytes, usage.files, "user files"),
    ] {
        if count > 0 {
            pc.print_line(&format!("{bytes:9} bytes in {count} {kind}"))?;
        }
    }
    pc.print_line(&format!("{:9} bytes available on disk\n", usage.free_bytes))?;
    pc.print_line(&format!("{TOTAL_MEMORY:9} bytes total memory\n{FREE_MEMORY:9} bytes free\n"))
}
