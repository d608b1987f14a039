//! What no script can cause: a panic while there is unsaved text.

use std::time::Duration;

use crate::pc::{Capture, Disk, Host, Keyboard, Parts, Pc, PowerOff, Stop, View};

struct NoPaper;

impl Capture for NoPaper {
    fn add(&mut self, _: &str, _: bool) -> std::io::Result<()> {
        Ok(())
    }

    fn name(&self) -> String {
        String::new()
    }
}

/// Types at the first wait, panics at the second, and powers off at the third.
struct Faulty(usize);

impl Host for Faulty {
    fn wait(
        &mut self,
        _: View<'_>,
        keyboard: &mut Keyboard,
        _: Option<Duration>,
    ) -> Result<(), PowerOff> {
        self.0 += 1;
        match self.0 {
            1 => keyboard.type_text("precious"),
            2 => panic!("on purpose"),
            _ => return Err(PowerOff),
        }
        Ok(())
    }

    fn poll(&mut self, _: View<'_>, _: &mut Keyboard) -> Result<bool, PowerOff> {
        Ok(false)
    }

    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

#[test]
fn a_panic_keeps_the_text() {
    let (folder, programs) = (tempfile::tempdir().unwrap(), &[super::PROGRAM]);
    let parts = Parts {
        disk: Disk::new(folder.path(), programs),
        programs,
        captures: [Box::new(NoPaper), Box::new(NoPaper)],
        recorder: None,
        seed: 1,
        date: Default::default(),
    };
    let mut host = Faulty(0);
    let mut pc = Pc::new(parts, &mut host);
    pc.exec("TED", "A.TXT").unwrap();
    assert!(pc.screen.text().contains("internal fault"));
    assert_eq!(pc.exec("TED", "A.TXT"), Err(Stop::PowerOff));
    assert!(pc.screen.text().starts_with("precious\n"));
}
