//! Signals that ask the process to end. A handler only leaves a note; the host then powers the
//! machine off, so that every program can put its work away.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Should this fail, a signal acts as a kill, which programs survive too.
pub fn install() {
    for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(platform::HANG_UP) {
        signal_hook::flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize).ok();
        platform::wake_on(signal);
    }
    platform::survive_file_size_limit();
}

pub fn received() -> bool {
    RECEIVED.load(Ordering::Relaxed) != 0
}

/// Ends the process by the signal that it received, if any, so that its parent sees why.
pub fn pass_on() {
    if let Ok(signal @ 1..) = i32::try_from(RECEIVED.load(Ordering::Relaxed)) {
        signal_hook::low_level::emulate_default_handler(signal).ok();
    }
}

#[cfg(unix)]
pub use platform::sleep_until_readable;

#[cfg(unix)]
mod platform {
    use std::os::fd::{AsFd, BorrowedFd};
    use std::os::unix::net::UnixStream;
    use std::sync::{Arc, LazyLock};
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use signal_hook::consts::{SIGHUP, SIGXFSZ};

    pub const HANG_UP: &[i32] = &[SIGHUP];

    /// A handler writes to the second; the first is never drained, so it stays readable.
    static WAKER: LazyLock<Option<(UnixStream, UnixStream)>> =
        LazyLock::new(|| UnixStream::pair().ok());

    pub fn wake_on(signal: i32) {
        if let Some(Ok(writer)) = WAKER.as_ref().map(|(_, writer)| writer.try_clone()) {
            signal_hook::low_level::pipe::register(signal, writer).ok();
        }
    }

    /// A write past `ulimit -f` then fails as one to a full disk does.
    pub fn survive_file_size_limit() {
        signal_hook::flag::register(SIGXFSZ, Arc::default()).ok();
    }

    /// Sleeps until one of `sources` can be read, `limit` passes, or any handled signal comes.
    /// Says whether a source is ready.
    pub fn sleep_until_readable(sources: &[BorrowedFd<'_>], limit: Option<Duration>) -> bool {
        let waker = WAKER.as_ref().map(|(reader, _)| reader.as_fd());
        let watch = |fd| PollFd::from_borrowed_fd(fd, PollFlags::IN);
        let mut watched: Vec<PollFd> = sources.iter().copied().chain(waker).map(watch).collect();
        let limit = limit.and_then(|limit| Timespec::try_from(limit).ok());
        poll(&mut watched, limit.as_ref()).is_ok()
            && watched.iter().take(sources.len()).any(|source| !source.revents().is_empty())
    }
}

#[cfg(not(unix))]
mod platform {
    pub const HANG_UP: &[i32] = &[];

    pub fn wake_on(_signal: i32) {}

    pub fn survive_file_size_limit() {}
}
