//! Where a script's bytes come from.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// `-` is standard input. On Unix a signal ends a wait for more, as the script's end would.
#[cfg(unix)]
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    use std::os::fd::AsFd;

    use crate::host::signals;

    struct UntilSignal(File);

    impl Read for UntilSignal {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            while !signals::received() {
                if signals::sleep_until_readable(&[self.0.as_fd()], None) {
                    return self.0.read(buffer);
                }
            }
            Ok(0)
        }
    }

    // Not through `Stdin`, whose own buffer would hide bytes from the wait.
    let file = if path == Path::new("-") {
        io::stdin().as_fd().try_clone_to_owned()?.into()
    } else {
        File::open(path)?
    };
    Ok(Box::new(UntilSignal(file)))
}

/// `-` is standard input.
#[cfg(not(unix))]
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
