//! Asking whether phones may join, when Dosette was started without `--guests`.

use std::rc::Rc;

use crate::pc::remote::GuestServer;
use crate::pc::{Key, Pc, Rect, Result};
use crate::ui::{Theme, paragraph};

const PANEL: Rect = Rect::centred(7, 11, 66);
const QUESTION: Rect = Rect::new(PANEL.top + 2, PANEL.left + 3, 1, PANEL.width - 6);
const EXPLANATION: Rect = Rect { top: QUESTION.top + 2, height: 5, ..QUESTION };

/// Asks the user whether phones may join, and returns the server for guests if so. If the user says
/// no, it returns an error with a message to show.
///
/// The answer is read from the keyboard or the mouse, even if input is redirected, so that neither
/// a pipe nor a batch file can open the computer to its network.
pub fn ask_for_server(pc: &mut Pc, theme: &Theme) -> Result<Rc<dyn GuestServer>> {
    let server = pc.server()?;
    if !server.needs_permission() {
        return Ok(server);
    }
    pc.full_screen(|pc| {
        theme.page(&mut pc.screen, "Playing with phones", "");
        theme.panel.draw(&mut pc.screen, PANEL, "Guests");
        let question = "May phones on this network join (Y/N)?";
        paragraph(&mut pc.screen, QUESTION, theme.accent, question);
        let text = "Dosette will listen for them until this program ends. Only those who have the \
                    link can join, and they can reach nothing but the game.\n\n\
                    If a firewall asks, allow Dosette on your private network.";
        paragraph(&mut pc.screen, EXPLANATION, theme.panel.caption, text);
        theme.key_bar.draw(&mut pc.screen, &[("Y", "Yes, let them join"), ("N", "No")]);
        loop {
            match pc.read_keyboard()? {
                key if key.letter() == Some('Y') => return Ok(server),
                key if key.letter() == Some('N') || key == Key::ESC => {
                    return Err("No phones may join, so Dosette is not listening.".into());
                }
                _ => {}
            }
        }
    })
}
