//! Guests, over loopback: other Dosettes with `--join`, and bare WebSockets for what those cannot do.

mod benchmark;
mod joining;
mod limits;
mod seats;
mod secrets;
mod socket;
mod story;
mod war;

use std::ops::{Deref, DerefMut};

use serde_json::Value;

use crate::support::{Home, Machine, project_file};

const WAR_FILE: &str = ".dosette/recovery/WARP.E6784D14B4E31600-1.json";
/// The tokens in the frozen war. It is in year 2: the host is NOVA, ANN has passed, and BOB has not.
const ANN: &str = "80a958dab62f80b5172a19fd1d4fa305";
const BOB: &str = "3f3df6b15738914b325e08c362933b32";

fn host(home: &Home, command: &str) -> Machine {
    home.boot(&["--guests", "127.0.0.1:0", command])
}

fn link_on(host: &mut Machine) -> String {
    let screen = host.until("http://").screen();
    screen.split_whitespace().find(|word| word.starts_with("http://")).unwrap().into()
}

/// A Dosette that was started with `--join`, on a disk of its own.
struct Guest {
    machine: Machine,
    home: Home,
}

impl Deref for Guest {
    type Target = Machine;

    fn deref(&self) -> &Machine {
        &self.machine
    }
}

impl DerefMut for Guest {
    fn deref_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }
}

impl Guest {
    fn arrive(link: &str) -> Self {
        let home = Home::bare();
        Self { machine: home.boot(&["--join", link]), home }
    }

    fn named(link: &str, name: &str) -> Self {
        let mut guest = Self::arrive(link);
        guest.until("What is your name?").line(name).expect_no("What is your name?");
        guest
    }

    /// Kills this guest's Dosette, and opens the link again from the same disk.
    fn restart(self, link: &str) -> Self {
        self.machine.kill();
        Self { machine: self.home.boot(&["--join", link]), home: self.home }
    }
}

/// Runs `command`, and leaves the lobby once guests with these names have come.
fn start_game<const N: usize>(
    home: &Home,
    command: &str,
    names: [&str; N],
) -> (Machine, String, [Guest; N]) {
    let mut host = host(home, command);
    let link = link_on(&mut host);
    let guests = names.map(|name| Guest::named(&link, name));
    host.until(names[N - 1]).keys("Enter").screen();
    (host, link, guests)
}

/// Resumes the frozen war, after `change` has edited its JSON. Returns the link too.
fn frozen_war(home: &Home, change: impl FnOnce(&mut Value)) -> (Machine, String) {
    let sample =
        std::fs::read_to_string(project_file("tests/data/warp/recovery-guests.json")).unwrap();
    let (first, moves) = sample.split_once('\n').unwrap();
    let mut file: Value = serde_json::from_str(first).unwrap();
    // The tests run side by side, so each needs a port of its own.
    file["work"]["table"]["invitation"]["port"] = 0.into();
    change(&mut file["work"]);
    home.write(WAR_FILE, format!("{file}\n{moves}"));
    let mut host = host(home, "warp /g");
    let link = link_on(host.line("Y").keys("F1"));
    host.keys("Esc").screen();
    (host, link)
}

/// A guest of the frozen war, on a Dosette that has kept this token.
fn returning(link: &str, token: &str) -> Guest {
    const PASS: &str = "GUEST.B3AF783B0FFEAE24-1.json";
    let sample = std::fs::read_to_string(project_file(&format!("tests/data/join/{PASS}"))).unwrap();
    let home = Home::new();
    home.write(&format!(".dosette/recovery/{PASS}"), sample.replace(ANN, token));
    Guest { machine: home.boot(&["--join", link]), home }
}
