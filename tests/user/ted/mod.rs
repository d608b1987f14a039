mod authors;
mod bytes;
mod keys;
mod model;
mod recovery;
mod saving;
mod screen;

use crate::support::{Home, Machine};

fn ted(bytes: impl AsRef<[u8]>) -> (Home, Machine) {
    let home = Home::new();
    home.write("A.TXT", bytes);
    let machine = open(&home);
    (home, machine)
}

fn open(home: &Home) -> Machine {
    home.boot(&["ted", "a.txt"])
}

/// What is saved after pressing `keys` on a file.
#[track_caller]
fn edited_bytes(bytes: impl AsRef<[u8]>, keys: &str) -> Vec<u8> {
    let (home, mut ted) = ted(bytes);
    ted.keys(&format!("{keys} F7 Enter"));
    assert_eq!(ted.power_off(), 0);
    home.bytes("A.TXT")
}

#[track_caller]
fn edited(text: &str, keys: &str) -> String {
    String::from_utf8(edited_bytes(text, keys)).unwrap()
}
