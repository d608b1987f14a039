//! Keeps the computer from going to sleep while guests play and nobody touches it. Each
//! connection's thread holds a [`KeepAwake`]. The display may still turn off.

#[cfg(unix)]
pub use unix::KeepAwake;
#[cfg(windows)]
pub use windows::KeepAwake;

#[cfg(unix)]
mod unix {
    use std::process::{Child, Command, Stdio};
    use std::sync::{Arc, Mutex, Weak};

    use crate::desktop::network::lock;

    /// The system's tool, which prevents sleep for as long as another command runs.
    const TOOL: (&str, &[&str]) = match cfg!(target_os = "macos") {
        true => ("caffeinate", &["-i"]),
        false => {
            ("systemd-inhibit", &["--what=idle:sleep", "--who=Dosette", "--why=Guests are playing"])
        }
    };

    /// The running process that keeps the computer awake, which all the connections share. It is
    /// `None` on a system that has no such tool.
    pub struct KeepAwake(Option<Child>);

    impl KeepAwake {
        pub fn start() -> Arc<Self> {
            static SHARED: Mutex<Weak<KeepAwake>> = Mutex::new(Weak::new());
            let mut shared = lock(&SHARED);
            shared.upgrade().unwrap_or_else(|| {
                // The sleep-preventing tool runs `cat`, and lasts as long as it does. `cat` ends
                // when its input closes, which happens even if Dosette is killed.
                let mut tool = Command::new(TOOL.0);
                tool.args(TOOL.1).arg("cat");
                tool.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
                let started = Arc::new(Self(tool.spawn().ok()));
                *shared = Arc::downgrade(&started);
                started
            })
        }
    }

    impl Drop for KeepAwake {
        fn drop(&mut self) {
            // `wait` first closes the tool's standard input, which makes the tool end.
            self.0.as_mut().map(Child::wait);
        }
    }
}

#[cfg(windows)]
mod windows {
    use windows_sys::Win32::System::Power::{
        ES_CONTINUOUS, ES_SYSTEM_REQUIRED, EXECUTION_STATE, SetThreadExecutionState,
    };

    /// Windows stays awake while any thread asks it to.
    pub struct KeepAwake;

    impl KeepAwake {
        pub fn start() -> Self {
            set_state(ES_CONTINUOUS | ES_SYSTEM_REQUIRED);
            Self
        }
    }

    impl Drop for KeepAwake {
        fn drop(&mut self) {
            set_state(ES_CONTINUOUS);
        }
    }

    #[allow(unsafe_code)]
    fn set_state(state: EXECUTION_STATE) {
        // SAFETY: The call takes no pointer, and changes only this thread's power request.
        unsafe { SetThreadExecutionState(state) };
    }
}
