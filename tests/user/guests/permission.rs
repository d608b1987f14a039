//! Hosting without `--guests`: the question, when the port is open, and keeping the computer awake.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::{Player, host, join_as, link_on};
use crate::frontends::terminal::pty::Terminal;
use crate::support::{Home, Machine, wait_until};

const QUESTION: &str = "May phones on this network join";

/// Whether a process has a TCP socket in the LISTEN state.
fn listens(pid: u32) -> bool {
    let tables = ["tcp", "tcp6"].map(|it| fs::read_to_string(format!("/proc/{pid}/net/{it}")));
    let sockets = String::from_iter(tables.into_iter().flatten());
    let rows = sockets.lines().map(|line| Vec::from_iter(line.split_whitespace()));
    let listening =
        Vec::from_iter(rows.filter(|row| row[3] == "0A").map(|row| format!("socket:[{}]", row[9])));
    fs::read_dir(format!("/proc/{pid}/fd")).unwrap().flatten().any(|file| {
        let target = fs::read_link(file.path()).unwrap_or_default();
        listening.iter().any(|socket| target.as_os_str() == socket.as_str())
    })
}

/// The link on a lobby's screen, changed to reach the host over loopback.
fn local_link(terminal: &mut Terminal) -> String {
    let text = terminal.expect("Esc Leave").text();
    let link = text.split_whitespace().find(|word| word.starts_with("http://")).unwrap();
    format!("http://127.0.0.1:{}", link.rsplit(':').next().unwrap())
}

#[test]
fn a_script_listens_only_with_the_flag() {
    let home = Home::new();
    let (mut closed, mut open) = (home.boot(&[]), host(&home, "warp /g"));
    assert!(!listens(closed.line("warp /g").line("warp /w").expect("A new war").id()));
    assert!(listens(open.until("http://").id()));
}

#[test]
fn dosette_listens_only_from_yes_until_the_program_ends() {
    let home = Home::new();
    let mut pc = Terminal::start(&home, &["command"], 80, 25);
    pc.expect("C>").send("warp /g\r").expect(QUESTION);
    assert!(!listens(pc.id()));
    pc.send("n").expect("is not listening").send("alfie /g\r").expect(QUESTION).send("y");
    let mut ann = join_as(&local_link(&mut pc), "Ann");
    assert!(listens(pc.expect("Ann").id()));
    pc.send("\x1B").expect("C>alfie");
    ann.until("The host has ended the game");
    assert!(!listens(pc.id()));
    // Each game asks again, and a click is an answer too.
    pc.send("warp /g\r")
        .expect("Yes, let them join")
        .send("\x1B[<0;6;25M")
        .expect("Who is playing?");
    assert!(listens(pc.id()));
}

#[test]
fn neither_a_pipe_nor_a_batch_file_can_answer() {
    let home = Home::new();
    home.write("YES.TXT", "Y\r\nY\r\n");
    home.write("OPEN.BAT", "ECHO Y| WARP /G\r\nECHO First\r\nALFIE /G < YES.TXT\r\nY\r\n");
    let mut pc = Terminal::start(&home, &["command"], 80, 25);
    pc.expect("C>").send("open\r");
    for program in ["WARP ATTACK", "ALFIE  "] {
        pc.wait_until(program, |pc| pc.text().contains(QUESTION) && pc.text().contains(program));
        assert!(!listens(pc.id()));
        pc.send("n");
    }
    pc.expect("Bad command");
}

#[test]
fn the_computer_is_kept_awake_only_while_a_guest_is_connected() {
    // This takes the place of the system's tool. Its file exists for as long as it runs.
    let home = Home::new();
    let (tool, awake) = (home.path().join("systemd-inhibit"), home.path().join("awake"));
    fs::write(&tool, "#!/bin/sh\necho $1 > awake; shift 3; \"$@\"; rm awake\n").unwrap();
    fs::set_permissions(&tool, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = home.command(&["--script", "-", "--guests", "127.0.0.1:0", "alfie /g"]);
    command.env("PATH", format!("{}:{}", home.path().display(), std::env::var("PATH").unwrap()));
    let mut pc = Player { machine: Machine::start(command), home };
    let link = link_on(&mut pc);
    assert!(!awake.exists());
    let is_awake = || fs::read_to_string(&awake).is_ok_and(|it| it.contains("sleep"));
    let ann = join_as(&link, "Ann");
    wait_until("the computer is kept awake", is_awake);
    drop(ann);
    wait_until("it may sleep", || !awake.exists());
    let _bob = join_as(&link, "Bob");
    wait_until("it is kept awake again", is_awake);
    let _home = pc.kill();
    wait_until("it may sleep after a kill", || !awake.exists());
}
