//! Where a script's bytes come from.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Opens a script, or standard input for `-`. A signal that comes while we wait for more bytes
/// ends the script, so that the machine powers off in the usual way.
#[cfg(unix)]
pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    use std::os::fd::AsFd;

    use crate::desktop::signals;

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

    // `Stdin` is bypassed, because we would sleep while its buffer still held bytes.
    let file = if path == Path::new("-") {
        io::stdin().as_fd().try_clone_to_owned()?.into()
    } else {
        File::open(path)?
    };
    Ok(Box::new(UntilSignal(file)))
}

/// Opens a script, or standard input for `-`.
#[cfg(not(unix))]
pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
