//! What other systems, and other people, leave in a drive's folder.

use std::fs;
use std::path::Path;

use crate::support::Home;

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_folder_that_a_file_manager_has_only_shown_counts_as_empty() {
    let home = Home::bare();
    for name in [".DS_Store", "._.DS_Store", "desktop.ini", "Thumbs.db"] {
        home.write(name, "clutter");
    }
    home.run(&["ver"]);
    assert!(home.has("KASE.BCF") && home.has(".DS_Store"));

    for name in ["SHOWN/.DS_Store", "SHOWN/._GONE.TXT", "KEPT/.DS_Store", "KEPT/.profile"] {
        home.write(name, "");
    }
    assert_eq!((home.run(&["rd shown"]).status, home.has("SHOWN")), (Some(0), false));
    assert!(home.run(&["rd kept"]).stdout.contains("not empty"));
    assert_eq!(names_in(&home.drive().join("KEPT")), [".DS_Store", ".profile"]);
}

#[test]
fn a_port_that_dos_never_had_is_an_ordinary_name() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("md lpt9").line("cd lpt9").line("echo five> com5.txt").line("copy com5.txt lpt4");
    machine.line("cls").line("dir").expect("COM5     TXT").expect(r"C:\LPT9").expect("LPT4     ");
    machine.line("ren lpt4 com0").line("cls").line("type com0").expect("\nfive");
    machine.line("del com?.*").line("cd ..").line("rd lpt9").line("cls").line("dir lpt?");
    machine.expect("File not found");
}

/// NTFS numbers its own short names in the order in which the files were made.
#[test]
fn an_alias_is_not_taken_for_the_systems_own_short_name() {
    let home = Home::new();
    for name in ["long name b.txt", "long name a.txt"] {
        home.write(name, name);
    }
    assert_eq!(home.run(&["type longna~1.txt"]).stdout.trim_end(), "long name a.txt");
    home.run(&["del", "long name a.txt"]);
    assert!(home.has("long name b.txt") && !home.has("long name a.txt"));
}

#[cfg(windows)]
#[test]
fn the_systems_own_short_name_reaches_no_file() {
    use std::os::windows::process::CommandExt;
    let home = Home::new();
    home.write(".hidden file", "private");
    let mut cmd = std::process::Command::new("cmd");
    cmd.current_dir(home.drive()).raw_arg(r#"/c for %I in (".hidden file") do @echo %~sI"#);
    let path = String::from_utf8(cmd.output().unwrap().stdout).unwrap();
    let short = path.trim().rsplit('\\').next().unwrap();
    // Windows can be set to make no short names.
    if !short.contains('~') {
        return assert!(short.contains(".hidden file"), "{path}");
    }
    assert!(home.has(short));
    for command in ["type", "del", "echo new>", "copy kase.bcf", "ren kase.bcf"] {
        let run = home.run(&[&format!("{command} {short}")]);
        assert_eq!((run.status, &*home.text(".hidden file")), (Some(1), "private"), "{command}");
    }
}

#[test]
fn wildcards_over_many_long_names_give_each_its_own_and_keep_every_alias() {
    let home = Home::new();
    let names = |extension| (0..12).map(move |n| format!("long name {n:02}.{extension}"));
    for name in names("txt") {
        home.write(&format!("IN/{name}"), &name);
    }
    home.write("IN/LONGNA~3.TXT", "really so called");
    home.write("OUT/long name zz.txt", "a stranger");
    home.write("OUT/Long Name 05.txt", "to be replaced");
    let lines =
        [r"copy in\*.txt out", r"ren out\*.txt *.old", r"for %%f in (in\*.*) do copy %%f out"];
    home.write("GO.BAT", [&lines[..], &[r"dir out > first.lst"]].concat().join("\r\n"));
    assert_eq!(home.run(&["go"]).status, Some(0));
    assert_eq!(names_in(&home.drive().join("OUT")).len(), 27);
    for (name, old) in names("txt").zip(names("old")) {
        for copy in [&name, &old] {
            let copy = copy.replace("long name 05.old", "Long Name 05.old");
            assert_eq!(home.text(&format!("OUT/{copy}")), name);
        }
    }
    assert_eq!(home.text("OUT/long name zz.old"), "a stranger");
    assert_eq!(home.text("OUT/LONGNA~3.OLD"), "really so called");
    // The next run knows each file by the same alias.
    let files = |listing: &str| listing.split("File(s)").next().unwrap().to_string();
    assert_eq!(files(&home.run(&["dir out"]).stdout), files(&home.text("FIRST.LST")));
}

#[test]
fn a_file_made_while_a_for_loop_waits_is_seen() {
    let home = Home::new();
    home.write("STEP.BAT", "@ECHO OFF\r\nTYPE LATE.TXT\r\nPAUSE\r\n");
    let mut machine = home.boot(&["for %n in (1 2) do call step"]);
    machine.expect("File not found");
    home.write("late.txt", "Here now");
    machine.keys("Space").expect("Here now");
}

#[cfg(unix)]
#[test]
fn no_link_in_or_at_the_machines_own_folder_is_followed_out() {
    let recovery = ["ALFIE-1.json", "ALFIE-1.new", "ALFIE-1.lock", "ALFIE.aside"];
    let others = [".dosette/aliases.json", ".dosette/drive.lock", ".dosette-filling"];
    let files = recovery.map(|name| format!(".dosette/recovery/{name}")).into_iter();
    let files = files.chain(others.map(String::from)).collect::<Vec<_>>();
    let to_files = files.iter().flat_map(|link| [(&**link, "out/file"), (link, "out/missing")]);
    for (link, target) in to_files.chain([(".dosette", "out"), (".dosette/recovery", "out")]) {
        let home = Home::new();
        home.write("../out/file", "not ours");
        home.write("a long name.txt", "");
        home.write("TALE.FIL", "One @n and one @n.");
        let link = home.drive().join(link);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(home.path().join(target), &link).unwrap();
        let mut machine = home.boot(&[]);
        machine.line("dir *.txt").expect("ALONGN~1").line("alfie tale").line("mop").screen();
        assert_eq!(machine.power_off(), 0);
        assert_eq!(names_in(&home.path().join("out")), ["file"], "{link:?}");
        assert_eq!(home.text("../out/file"), "not ours", "{link:?}");
    }
}
