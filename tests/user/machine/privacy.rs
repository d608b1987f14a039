//! The computer's other users cannot read guests' tokens or players' secret orders.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::support::{Home, project_file};

fn is_private(path: &Path) -> bool {
    fs::metadata(path).unwrap().permissions().mode() & 0o077 == 0
}

fn open_to_all(home: &Home, name: &str) {
    let mode = if home.drive().join(name).is_dir() { 0o755 } else { 0o644 };
    fs::set_permissions(home.drive().join(name), Permissions::from_mode(mode)).unwrap();
}

#[track_caller]
fn check(home: &Home, names: &[&str], expected: bool) {
    for name in names {
        assert_eq!(is_private(&home.drive().join(name)), expected, "{name}");
    }
}

#[test]
fn recovery_files_saves_and_their_copies_are_private() {
    let home = Home::new();
    home.write("WARS/OLD.WRP", fs::read(project_file("tests/data/warp/V1.WRP")).unwrap());
    home.write("OTHER.WRP", "replaced");
    ["WARS/OLD.WRP", "OTHER.WRP", "KASE.BCF"].into_iter().for_each(|name| open_to_all(&home, name));
    let mut warp = home.boot(&[r"WARP WARS\OLD"]);
    warp.keys("9").line("NEW").expect("Saved").keys("9").line("OTHER").line("y").expect("Saved");
    home.boot(&["TED"]).type_text("diary").screen();
    home.run(&["COPY NEW.WRP COPY.WRP"]);
    let own = [".dosette", ".dosette/recovery", ".dosette/recovery/TED-1.json"];
    check(&home, &own, true);
    check(&home, &["WARS/OLD.WRP", "NEW.WRP", "OTHER.WRP", "COPY.WRP"], true);
    home.run(&["ECHO replaced> KASE.BCF"]);
    check(&home, &["KASE.BCF"], false);
}

#[test]
fn what_the_first_release_left_readable_is_made_private_at_power_on() {
    let home = Home::new();
    let secrets = [".dosette/recovery/WARP.aside", "WARS/old/Friday night.wrp", "WARP.ACT"];
    secrets.iter().for_each(|name| home.write(name, "secret"));
    let (own, others) = ([".dosette", ".dosette/recovery"], [".", "WARS", "KASE.BCF"]);
    secrets.iter().chain(&own).chain(&others).for_each(|name| open_to_all(&home, name));
    home.run(&["VER"]);
    check(&home, &secrets, true);
    check(&home, &own, true);
    check(&home, &others, false);
    home.write("RECEIVED.WRP", "secret");
    open_to_all(&home, "RECEIVED.WRP");
    home.run(&["VER"]);
    check(&home, &["RECEIVED.WRP"], true);
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_drive_is_private() {
    let home = Home::bare();
    let folder = home.path().join("dosette");
    fs::create_dir(&folder).unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_dosette"));
    command.env("XDG_DATA_HOME", home.path()).current_dir(home.path()).arg("VER");
    assert!(command.output().unwrap().status.success() && is_private(&folder));
}
