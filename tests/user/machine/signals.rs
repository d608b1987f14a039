//! Signals that come at awkward moments.
#![cfg(unix)]

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Home, Machine, wait_until};

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let home = Home::new();
    let (dosette, mut nohup) = (home.command(&["--script", "-"]), Command::new("nohup"));
    nohup.current_dir(home.path()).arg(dosette.get_program()).args(dosette.get_args());
    let mut machine = Machine::start(nohup);
    machine.screen();
    kill_process(Pid::from_raw(machine.id() as i32).unwrap(), Signal::HUP).unwrap();
    machine.line("echo still here").expect("\nstill here");
    assert_eq!(machine.power_off(), 0);
}

/// Sends SIGTERM once the machine has filled a standard output that nobody reads.
fn end_when_output_is_full(mut command: Command, steps: &str) {
    let (_unread, output) = std::io::pipe().unwrap();
    let command = command.stdin(Stdio::piped()).stdout(output.try_clone().unwrap());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(steps.as_bytes()).unwrap();
    let room = || poll(&mut [PollFd::new(&output, PollFlags::OUT)], Some(&Timespec::default()));
    wait_until("the pipe is full", || room() == Ok(0));
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
}

#[test]
fn sigterm_ends_a_command_whose_standard_output_is_full() {
    let home = Home::new();
    home.write("LOOP.BAT", ":AGAIN\r\nTYPE WARP.DOC\r\nGOTO AGAIN\r\n");
    end_when_output_is_full(home.command(&["loop"]), "");
}

#[test]
fn sigterm_powers_off_in_good_order_though_standard_output_is_full() {
    let home = Home::new();
    let steps = format!("line keytest > prn\nkey a\n{}", "cells\n".repeat(100));
    end_when_output_is_full(home.command(&["--script", "-"]), &steps);
    // Only a machine that powers off ends the page that it was printing.
    assert!(home.printed(1).ends_with('\x0C'), "{:?}", home.printed(1));
}

#[test]
fn sigterm_ends_a_machine_that_is_stuck_on_a_named_pipe() {
    let home = Home::bare();
    assert!(Command::new("mkfifo").arg(home.path().join("pipe")).status().unwrap().success());
    let mut child = home.command(&["--record", "pipe", "ver"]).spawn().unwrap();
    // The drive is filled after the signal handlers are set, and before the pipe is opened.
    wait_until("the drive is filled", || home.has("KASE.BCF"));
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
}
