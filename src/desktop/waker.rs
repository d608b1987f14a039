//! How a thread that has heard from the network wakes the machine, which may be asleep in a window,
//! a terminal or a script. A ring that finds the machine awake cuts its next sleep short.

use std::sync::OnceLock;
use std::thread::{self, Thread};
use std::time::Duration;

struct Bell {
    machine: Thread,
    /// A ring writes to the second, for a machine that sleeps on files.
    #[cfg(unix)]
    pipe: Option<[std::os::unix::net::UnixStream; 2]>,
}

/// A machine that has no guests and is not one has no bell.
static BELL: OnceLock<Bell> = OnceLock::new();

/// Call this from the machine's own thread.
pub fn install() {
    BELL.get_or_init(|| Bell {
        machine: thread::current(),
        #[cfg(unix)]
        pipe: (std::os::unix::net::UnixStream::pair().ok().map(Into::into))
            .filter(|ends: &[_; 2]| ends.iter().all(is_made_nonblocking)),
    });
}

#[cfg(unix)]
fn is_made_nonblocking(end: &std::os::unix::net::UnixStream) -> bool {
    end.set_nonblocking(true).is_ok()
}

pub fn ring() {
    let Some(bell) = BELL.get() else { return };
    bell.machine.unpark();
    #[cfg(unix)]
    if let Some([_, writer]) = &bell.pipe {
        // A pipe that is full has been rung already.
        rustix::io::write(writer, &[0]).ok();
    }
}

/// Sleeps until the bell rings or `limit` passes.
pub fn sleep(limit: Duration) {
    thread::park_timeout(limit);
}

/// As [`super::signals::sleep_until_readable`], but the bell ends the sleep too.
#[cfg(unix)]
pub fn sleep_until_readable(sources: &[std::os::fd::BorrowedFd<'_>], limit: Duration) -> bool {
    use std::os::fd::AsFd;

    let bell = BELL.get().and_then(|bell| bell.pipe.as_ref()).map(|[reader, _]| reader.as_fd());
    let watched = Vec::from_iter(sources.iter().copied().chain(bell));
    let is_ready = super::signals::sleep_until_readable(&watched, Some(limit));
    if let Some(bell) = bell {
        rustix::io::read(bell, &mut [0; 4096]).ok();
    }
    is_ready
}
