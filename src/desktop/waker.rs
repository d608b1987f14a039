//! Lets a network thread wake the machine, which may be asleep in a window, a terminal or a script.
//! If the machine is awake at the time, its next sleep ends at once, so no wake-up is ever lost.

#[cfg(unix)]
use std::os::{fd::AsFd, fd::BorrowedFd, unix::net::UnixStream};
use std::sync::OnceLock;
use std::thread::{self, Thread};
use std::time::Duration;

struct Waker {
    machine: Thread,
    /// A reader and a writer, to wake a machine that is waiting on file descriptors.
    #[cfg(unix)]
    pipe: Option<(UnixStream, UnixStream)>,
}

/// The waker exists only while we can host guests or have joined a game.
static WAKER: OnceLock<Waker> = OnceLock::new();

/// Sets up the waker, with which network threads end the machine's sleep. Call this from the
/// machine's own thread, because that is the thread that will be woken.
pub fn install() {
    WAKER.get_or_init(|| Waker {
        machine: thread::current(),
        #[cfg(unix)]
        pipe: UnixStream::pair().ok().filter(|(reader, writer)| {
            reader.set_nonblocking(true).and(writer.set_nonblocking(true)).is_ok()
        }),
    });
}

pub fn wake() {
    let Some(waker) = WAKER.get() else { return };
    waker.machine.unpark();
    #[cfg(any(windows, target_os = "macos"))]
    super::window::wake();
    #[cfg(unix)]
    if let Some((_, writer)) = &waker.pipe {
        // The write fails only if the pipe is full, and then the machine will wake anyway.
        rustix::io::write(writer, &[0]).ok();
    }
}

/// Sleeps until [`wake`] is called or `limit` passes.
pub fn sleep(limit: Duration) {
    thread::park_timeout(limit);
}

/// As [`super::signals::sleep_until_readable`], but [`wake`] ends the sleep too.
#[cfg(unix)]
pub fn sleep_until_readable(sources: &[BorrowedFd<'_>], limit: Duration) -> bool {
    let pipe = WAKER.get().and_then(|waker| waker.pipe.as_ref()).map(|(reader, _)| reader.as_fd());
    let watched = Vec::from_iter(sources.iter().copied().chain(pipe));
    let is_ready = super::signals::sleep_until_readable(&watched, Some(limit));
    if let Some(pipe) = pipe {
        rustix::io::read(pipe, &mut [0; 4096]).ok();
    }
    is_ready
}
