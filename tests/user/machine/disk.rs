use std::fs;

use crate::support::Home;

#[test]
fn saving_updates_a_lower_case_file_and_makes_no_twin() {
    let home = Home::bare();
    home.write("notes.txt", "old");
    home.run(&["echo new> NOTES.TXT"]);
    let names = fs::read_dir(home.drive()).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name != ".dosette").collect::<Vec<_>>(), ["notes.txt"]);
    assert_eq!(home.text("notes.txt"), "new\n");
}

#[test]
fn a_long_name_is_reached_by_itself_and_by_an_alias_that_stays_put() {
    let home = Home::new();
    home.write("long name b.txt", "second");
    assert!(home.run(&["dir"]).stdout.contains("LONGNA~1 TXT"));
    home.write("long name a.txt", "first");
    assert_eq!(home.run(&["type", "longna~1.txt"]).stdout.trim(), "second");
    assert_eq!(home.run(&["type", "longna~2.txt"]).stdout.trim(), "first");
    assert_eq!(home.run(&["type", "LONG NAME A.TXT"]).stdout.trim(), "first");
}

#[test]
fn the_frozen_alias_file_still_decides_the_numbers() {
    let home = Home::new();
    let frozen = fs::read(crate::support::project_file("tests/data/aliases-1.json")).unwrap();
    home.write(".dosette/aliases.json", frozen);
    home.write("long name a.txt", "seventh");
    assert_eq!(home.run(&["type", "longna~7.txt"]).stdout.trim(), "seventh");
}

#[test]
fn an_accented_name_is_found_however_the_system_composed_it() {
    for name in ["caf\u{E9}.txt", "cafe\u{301}.txt"] {
        let home = Home::new();
        home.write(name, "coffee");
        assert_eq!(home.run(&["type", "café.txt"]).stdout.trim(), "coffee");
    }
}

#[test]
fn changes_by_other_programs_show_at_once() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("type late.txt").expect("File not found");
    home.write("late.txt", "just arrived");
    machine.line("type late.txt").expect("just arrived");
}

#[test]
fn nothing_outside_the_drive_is_read_written_or_deleted() {
    let home = Home::new();
    let outside = home.path().join("out.txt");
    fs::write(&outside, "beyond the drive").unwrap();
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut paths = vec![r"..\out.txt", r"\..\out.txt", "C:../out.txt", outside.to_str().unwrap()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, home.drive().join("LINK.TXT")).unwrap();
        std::os::unix::fs::symlink("..", home.drive().join("UP")).unwrap();
        paths.extend(["link.txt", r"up\out.txt"]);
    }
    home.write("IN.TXT", "within the drive");
    let mut machine = home.boot(&[]);
    machine.line("type \"in.txt\"").expect("within the drive");
    for path in paths {
        machine.line(&format!("type \"{path}\"")).expect_no("beyond the drive");
        for command in ["echo x>", "echo x>>", "copy kase.bcf", "del"] {
            machine.line(&format!("{command} \"{path}\"")).screen();
            assert_eq!(
                fs::read_to_string(&outside).unwrap(),
                "beyond the drive",
                "{command} {path}"
            );
        }
    }
}

#[test]
fn the_machines_own_folder_is_invisible() {
    let home = Home::new();
    home.write(".dosette/secret.txt", "secret orders");
    let mut machine = home.boot(&[]);
    machine.line("cls").line("dir /w").expect("KASE").expect_no("DOSETT");
    for folder in [".dosette", "dosett~1"] {
        machine.line(&format!(r"type {folder}\secret.txt")).expect_no("secret orders");
    }
}

#[test]
fn z_is_read_only_and_gives_back_a_deleted_sample() {
    let home = Home::new();
    let sample = home.bytes("KASE.BCF");
    let mut machine = home.boot(&[]);
    machine.line("echo x> z:new.txt").expect("Write protect");
    machine.line("del kase.bcf").line("copy z:kase.bcf").expect("1 File(s) copied");
    assert_eq!(home.bytes("KASE.BCF"), sample);
}

#[test]
fn a_mounted_folder_is_another_drive() {
    let home = Home::new();
    fs::create_dir(home.path().join("floppy")).unwrap();
    home.run(&["--mount", "a=floppy", "copy", "kase.bcf", "a:"]);
    assert_eq!(fs::read(home.path().join("floppy/KASE.BCF")).unwrap(), home.bytes("KASE.BCF"));
}

#[test]
fn a_new_file_is_dated_by_the_machines_clock() {
    let home = Home::new();
    home.run(&["echo x> new.txt"]);
    assert!(home.run(&["dir", "new.txt"]).stdout.contains("12-16-89"));
}

#[test]
fn the_draft_that_a_killed_save_left_is_cleared_away() {
    let home = Home::new();
    home.write(".dosette-draft-1-0", "half a file");
    home.write("OLD/.dosette-draft-1-1", "half a file");
    home.boot(&[]).line("echo x> new.txt").line("rd old").screen();
    assert!(!home.has(".dosette-draft-1-0") && !home.has("OLD"));
}

#[test]
fn a_copy_or_a_backup_takes_after_the_long_name_and_replaces_no_stranger() {
    let home = Home::new();
    home.write("chapter one.txt", "one");
    home.write("chapter two.bak", "old two");
    home.write("SAFE/chapter two.txt", "two");
    let mut machine = home.boot(&[]);
    machine.line("copy *.txt safe").line("copy \"chapter one.txt\" *.old").line("ren *.old *.new");
    machine.line("ted \"chapter one.txt\"").type_text("page ").keys("F7 Enter");
    machine.line("cls").line("dir safe").expect("CHAPTE~1 TXT").expect("CHAPTE~2 TXT");
    for (file, text) in [
        ("SAFE/chapter one.txt", "one"),
        ("SAFE/chapter two.txt", "two"),
        ("chapter one.new", "one"),
        ("chapter one.txt", "page one"),
        ("chapter one.bak", "one"),
        ("chapter two.bak", "old two"),
    ] {
        assert_eq!(home.text(file), text, "{file}");
    }
    machine.line("copy \"chapter one.txt\" safe").line("cls").line("dir *.old").expect("not found");
    assert_eq!(home.text("SAFE/chapter one.txt"), "page one");
}

#[test]
fn a_wildcard_does_not_delete_a_file_whose_real_extension_is_longer() {
    let home = Home::new();
    home.write("letter.docx", "Dear");
    home.write("a long name.doc", "Sir");
    let mut machine = home.boot(&[]);
    machine.line("del *.doc").expect("LETTER~1.DOC is really a .DOCX file");
    assert!(home.has("letter.docx") && !home.has("a long name.doc") && !home.has("PINS.DOC"));
    machine.line("del *.docx").screen();
    assert!(!home.has("letter.docx"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_wildcard_copy_loses_no_file_to_a_name_that_looks_the_same() {
    let home = Home::new();
    let files =
        ["NOTES.TXT", "notes.txt", "CHAPTE~1.TXT", "SAFE/chapter one.txt", "A b.txt", "a b.txt"];
    for name in files {
        home.write(name, name);
    }
    home.boot(&["copy *.txt safe"]).expect("would replace the copy just made").expect("4 File(s)");
    for (name, text) in [
        ("NOTES.TXT", "NOTES.TXT"),
        ("NOTES~1.TXT", "notes.txt"),
        ("CHAPTE~1.TXT", "CHAPTE~1.TXT"),
        ("chapter one.txt", "SAFE/chapter one.txt"),
    ] {
        assert_eq!(home.text(&format!("SAFE/{name}")), text);
    }
}

#[test]
fn machines_that_make_a_drive_together_each_find_it_whole() {
    for _ in 0..10 {
        let home = Home::bare();
        for mut machine in [(); 3].map(|()| home.boot(&["type warp.doc"])) {
            machine.expect("scouts");
        }
    }
}
