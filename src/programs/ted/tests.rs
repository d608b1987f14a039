//! What no script can cause: a panic while there is unsaved text.

use crate::pc::{Error, Pc};
use crate::testing::{Typist, machine_in_memory};

#[test]
fn a_panic_keeps_the_text() {
    // The typist panics at a step that types nothing.
    let mut typist = Typist::new("type precious\nscreen");
    let mut pc = Pc::new(machine_in_memory(&[super::PROGRAM]), &mut typist);
    pc.exec("TED", "A.TXT").unwrap();
    assert!(pc.screen.text().contains("internal fault"));
    assert_eq!(pc.exec("TED", "A.TXT"), Err(Error::PowerOff));
    assert!(pc.screen.text().starts_with("precious\n"));
}
