//! TREE: lists a drive's directories. DOS 3.3 did not yet draw them as a tree.

use crate::pc::disk::{DirectoryWalk, Name};
use crate::pc::{Args, DosPath, ErrorLevel, Pc, Program, Result};

pub const PROGRAM: Program = Program {
    file: "TREE.COM",
    title: "TREE",
    usage: "Lists all the directories of a drive.\n\n\
            TREE [drive:][path] [/F]\n\n  \
            /F    lists the files too\n  \
            path  starts there, and not at the root (a later DOS's)",
    run: |pc, tail| pc.on_many_files(|pc| run(pc, tail)),
};

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let args = Args::parse(tail);
    if args.words.len() > 1 || args.switches.iter().any(|switch| switch != "F") {
        return Err("Invalid parameter".into());
    }
    let typed = args.words.first().map_or("", String::as_str);
    let mut top = pc.disk.resolve_path(typed)?;
    if typed.is_empty() || typed.ends_with(':') {
        top = DosPath::root(top.drive());
    } else if !pc.disk.is_directory(&top) {
        return Err("Invalid path".into());
    }
    let volume = top.drive().label().map(|label| format!(" FOR VOLUME {label}"));
    pc.print(&format!("\nDIRECTORY PATH LISTING{}\n\n", volume.unwrap_or_default()))?;
    let mut has_directories = false;
    let mut walk = DirectoryWalk::new(top);
    while let Some((directory, entries)) = walk.next(&pc.disk) {
        let names = |of_directories: bool| {
            let wanted = entries.iter().filter(move |entry| entry.is_directory == of_directories);
            wanted.filter_map(|entry| entry.path.name())
        };
        if directory.parent().is_some() {
            has_directories = true;
            pc.print(&format!("\nPath: {}\n\n", &directory.to_string()["C:".len()..]))?;
            list(pc, "Sub-directories:", names(true))?;
        }
        if args.has("F") {
            list(pc, "Files:", names(false))?;
        }
    }
    if !has_directories {
        pc.print("No sub-directories exist\n")?;
    }
    Ok(ErrorLevel::OK)
}

/// Prints names one below another, with `label` beside the first.
fn list<'a>(pc: &mut Pc, label: &str, names: impl Iterator<Item = &'a Name>) -> Result<()> {
    let padded = |name: &Name| match name.extension() {
        "" => name.to_string(),
        extension => format!("{:8}.{extension}", name.stem()),
    };
    let column = names.map(padded).collect::<Vec<_>>().join(&format!("\n{:18}", ""));
    pc.print(&format!("{label:18}{}\n\n", if column.is_empty() { "None" } else { &column }))
}
