//! The window's speaker, heard through a sound card that ALSA makes out of a file.

use std::fs;

use super::desktop::{Desktop, until};

#[test]
#[ignore = "needs Xvfb"]
fn the_device_opens_at_the_first_beep_that_the_card_allows() {
    let desktop = Desktop::new();
    let heard = desktop.home.path().join("heard.raw");
    // The file device takes samples as fast as they are made, so only the first byte that is
    // not silence is kept.
    let card = format!(
        r#"pcm.!default {{ type file; slave.pcm {{ type null }}; file "|tr -d '\\000' | head -c 1 >{}; cat >/dev/null" }}"#,
        heard.display()
    );
    fs::write(desktop.home.path().join("alsa.conf"), card).unwrap();
    desktop.home.write("BEEP.BAT", "@echo \x07rang");
    let desktop = desktop.open(&["--sound", "off"]);
    desktop.keys("b e e p Return");
    desktop.expect("rang");
    assert!(!heard.exists());
    desktop.keys("F11 n F11 b e e p Return");
    until(|| fs::read(&heard).unwrap_or_default().len(), |&bytes| bytes == 1);
    let choices = fs::read_to_string(desktop.home.path().join("dosette.json")).unwrap();
    assert!(choices.contains(r#""sound": "beeps""#), "{choices}");
}
