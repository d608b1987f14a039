//! Signals that ask the process to end. A handler only records the signal. The front end notices it
//! and powers the machine off, so that every program can save its work.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Installs the handlers. If that fails, a signal simply kills the process, and programs recover
/// their work at the next start.
pub fn install() {
    for signal in signal_hook::consts::TERM_SIGNALS.iter().copied().chain(platform::hang_up()) {
        signal_hook::flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize).ok();
        platform::wake_on(signal);
    }
    platform::survive_file_size_limit();
    platform::limit_power_off();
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
pub use platform::{sleep_until_readable, sleep_until_writable};

#[cfg(unix)]
mod platform {
    use std::io::IsTerminal;
    use std::os::fd::BorrowedFd;
    use std::os::unix::net::UnixStream;
    use std::sync::{Arc, LazyLock};
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use signal_hook::consts::{SIGHUP, SIGXFSZ};

    /// After a signal, a write to a full pipe waits this long for room before it gives up.
    const LAST_WRITE: Duration = Duration::from_millis(250);
    /// After a signal, the process ends within this time, whatever it is stuck on.
    const LONGEST_POWER_OFF: Duration = Duration::from_secs(5);

    /// A socket pair that lets a signal interrupt `poll`. A handler writes to the second socket.
    /// The first is never read, so every later `poll` returns at once too.
    static WAKER: LazyLock<Option<(UnixStream, UnixStream)>> =
        LazyLock::new(|| UnixStream::pair().ok());

    /// Returns SIGHUP as a signal to handle, unless the process was started to ignore it, as under
    /// `nohup`.
    ///
    /// Only Linux lets safe code ask whether a signal is ignored. Elsewhere SIGHUP is handled only
    /// if standard output is a terminal, which it never is under `nohup`.
    pub fn hang_up() -> Option<i32> {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let is_handled = match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
            Some(mask) => mask & (1 << (SIGHUP - 1)) == 0,
            None => std::io::stdout().is_terminal(),
        };
        is_handled.then_some(SIGHUP)
    }

    /// Starts a thread that ends the process if powering off takes too long after a signal. A write
    /// to a named pipe or a dead network folder can block for ever.
    pub fn limit_power_off() {
        let watch = || {
            while !super::received() {
                sleep_until_readable(&[], None);
            }
            std::thread::sleep(LONGEST_POWER_OFF);
            super::pass_on();
        };
        std::thread::Builder::new().spawn(watch).ok();
    }

    pub fn wake_on(signal: i32) {
        if let Some(Ok(writer)) = WAKER.as_ref().map(|(_, writer)| writer.try_clone()) {
            signal_hook::low_level::pipe::register(signal, writer).ok();
        }
    }

    /// Makes a write past `ulimit -f` fail with an error, as on a full disk, instead of killing the
    /// process.
    pub fn survive_file_size_limit() {
        signal_hook::flag::register(SIGXFSZ, Arc::default()).ok();
    }

    /// Sleeps until one of `sources` can be read, `limit` passes, or any handled signal comes.
    /// Says whether a source is ready.
    pub fn sleep_until_readable(sources: &[BorrowedFd<'_>], limit: Option<Duration>) -> bool {
        let watched = sources.iter().map(|&fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
        sleep_until_ready(watched.collect(), true, limit)
    }

    /// Sleeps until `output` has room. False if it is still full after a signal to end.
    pub fn sleep_until_writable(output: BorrowedFd<'_>) -> bool {
        let watched = || vec![PollFd::from_borrowed_fd(output, PollFlags::OUT)];
        while !super::received() {
            if sleep_until_ready(watched(), true, None) {
                return true;
            }
        }
        sleep_until_ready(watched(), false, Some(LAST_WRITE))
    }

    fn sleep_until_ready(
        mut watched: Vec<PollFd<'_>>,
        ends_at_signal: bool,
        limit: Option<Duration>,
    ) -> bool {
        let count = watched.len();
        if let Some((reader, _)) = WAKER.as_ref().filter(|_| ends_at_signal) {
            watched.push(PollFd::new(reader, PollFlags::IN));
        }
        let limit = limit.and_then(|limit| Timespec::try_from(limit).ok());
        poll(&mut watched, limit.as_ref()).is_ok()
            && watched[..count].iter().any(|source| !source.revents().is_empty())
    }
}

#[cfg(not(unix))]
mod platform {
    pub fn hang_up() -> Option<i32> {
        None
    }

    pub fn limit_power_off() {}

    pub fn wake_on(_signal: i32) {}

    pub fn survive_file_size_limit() {}
}
