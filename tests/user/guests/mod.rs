//! Guests, over loopback: other Dosettes with `--join`, and bare WebSockets for what those cannot do.

mod benchmark;
mod joining;
mod limits;
#[cfg(target_os = "linux")]
mod permission;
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

/// A host's or a guest's Dosette, on a disk of its own.
struct Player {
    machine: Machine,
    home: Home,
}

impl Deref for Player {
    type Target = Machine;

    fn deref(&self) -> &Machine {
        &self.machine
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }
}

impl Player {
    /// Kills this Dosette, and returns its disk.
    fn kill(self) -> Home {
        self.home
    }

    /// Kills this guest's Dosette, and opens the link again from the same disk.
    fn restart(self, link: &str) -> Self {
        let home = self.kill();
        Self { machine: home.boot(&["--join", link]), home }
    }
}

fn arrive(link: &str) -> Player {
    let home = Home::bare();
    Player { machine: home.boot(&["--join", link]), home }
}

fn join_as(link: &str, name: &str) -> Player {
    let mut guest = arrive(link);
    guest.until("What is your name?").line(name).expect_no("What is your name?");
    guest
}

/// Runs `command` as far as its lobby, and returns the link too. The disk has a story called FOUR.
fn lobby(command: &str) -> (Player, String) {
    let home = Home::new();
    home.write("FOUR.FIL", "Secret: @n, @n, @n, @n.\r\n");
    let mut machine = host(&home, command);
    let link = link_on(&mut machine);
    (Player { machine, home }, link)
}

/// Runs `command`, and leaves the lobby once guests with these names have come.
fn start_game<const N: usize>(command: &str, names: [&str; N]) -> (Player, String, [Player; N]) {
    let (mut host, link) = lobby(command);
    let guests = names.map(|name| join_as(&link, name));
    host.until(names[N - 1]).keys("Enter").screen();
    (host, link, guests)
}

/// The text of a frozen sample in `tests/data`.
fn sample(name: &str) -> String {
    std::fs::read_to_string(project_file(&format!("tests/data/{name}"))).unwrap()
}

/// Resumes the frozen war, after `change` has edited its JSON. Returns the link too.
fn frozen_war(change: impl FnOnce(&mut Value)) -> (Player, String) {
    let (home, sample) = (Home::new(), sample("warp/recovery-guests.json"));
    let (first, moves) = sample.split_once('\n').unwrap();
    let mut file: Value = serde_json::from_str(first).unwrap();
    // The tests run side by side, so each needs a port of its own.
    file["work"]["table"]["invitation"]["port"] = 0.into();
    // The tests read the orders from the lists.
    file["work"]["prefers_chart"] = vec![false; 6].into();
    change(&mut file["work"]);
    home.write(WAR_FILE, format!("{file}\n{moves}"));
    let mut host = host(&home, "warp /g");
    let link = link_on(host.line("Y").keys("F1"));
    host.keys("Esc").screen();
    (Player { machine: host, home }, link)
}

/// A guest of the frozen war, on a Dosette that has kept this token.
fn returning(link: &str, token: &str) -> Player {
    const PASS: &str = "GUEST.B3AF783B0FFEAE24-1.json";
    let (home, sample) = (Home::new(), sample(&format!("join/{PASS}")));
    home.write(&format!(".dosette/recovery/{PASS}"), sample.replace(ANN, token));
    Player { machine: home.boot(&["--join", link]), home }
}
