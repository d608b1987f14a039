mod files;
mod finding;
mod moving;

use crate::support::{Home, Machine};

/// The text of a file whose lines read `line 1`, `line 2` and so on.
fn numbered(count: usize) -> String {
    (1..=count).map(|number| format!("line {number}\r\n")).collect()
}

fn see(bytes: impl AsRef<[u8]>) -> (Home, Machine) {
    let home = Home::new();
    home.write("A.TXT", bytes);
    let machine = home.boot(&["see", "a.txt"]);
    (home, machine)
}

/// A file of `size` zeros between `start` and `end`, which takes next to no room on disk.
fn write_sparse(home: &Home, start: &str, size: u64, end: &str) {
    use std::io::{Seek, SeekFrom, Write};
    let mut file = std::fs::File::create(home.drive().join("A.TXT")).unwrap();
    file.write_all(start.as_bytes()).unwrap();
    file.seek(SeekFrom::Start(size)).unwrap();
    file.write_all(end.as_bytes()).unwrap();
}
