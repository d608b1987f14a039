//! Copying and pasting the letters of a war by mail.

use super::desktop::{Desktop, until};
use crate::warp::mail::{chat_with_a_reply, copy_frozen, letter};

#[test]
#[ignore = "needs Xvfb"]
fn letters_are_copied_to_the_clipboard_and_pasted_from_a_chat() {
    let desktop = Desktop::new();
    copy_frozen(&desktop.home, "WM0");
    let mut desktop = desktop.open(&["warp /mail"]);
    desktop.keys("Return");
    desktop.expect("ANN   awaited");
    for (key, start, end) in [("i", "ANN", "INVITATION"), ("c", "", "BULLETIN")] {
        desktop.keys(key);
        until(|| desktop.clipboard(), |text| *text == letter(&desktop.home, start, end));
    }
    desktop.set_clipboard(&chat_with_a_reply());
    desktop.keys("ctrl+shift+v");
    until(|| desktop.home.text("MAIL/E1DFD6.WM0"), |war| war.contains(r#""last_action":"Pass""#));
    assert!(desktop.expect("ANN's reply for year 2 is in").contains("BOB   awaited"));
}
