//! What the portable window asks the system itself, because minifb leaves it out or gets it wrong.
//!
//! Call `key_details` only from minifb's key callback. It describes the event that is being
//! delivered, and not the keyboard as it is now, when a quick Alt+1 may long have been let go.

pub use platform::{has_focus, key_details};

#[cfg(windows)]
mod platform {
    use winsafe::co::VK;

    use crate::desktop::window::portable_keys::Details;
    use crate::pc::Modifiers;

    pub fn has_focus(window: &mut minifb::Window) -> bool {
        window.is_active()
    }

    /// minifb never reports Alt, and Windows sends only one release for the two Shift keys.
    pub fn key_details() -> Option<Details> {
        let [shift, ctrl, alt] =
            [VK::SHIFT, VK::CONTROL, VK::MENU].map(|key| winsafe::GetKeyState(key).0);
        Some(Details { held: Modifiers { shift, ctrl, alt }, ..Details::default() })
    }
}

#[cfg(target_os = "macos")]
mod platform {
    use objc2::MainThreadMarker;
    use objc2_app_kit::{NSApplication, NSEventModifierFlags as Flags, NSEventType};

    use crate::desktop::window::portable_keys::Details;
    use crate::pc::Modifiers;

    /// minifb's own answer is inverted, and does not change when the focus leaves.
    pub fn has_focus(_: &mut minifb::Window) -> bool {
        MainThreadMarker::new()
            .is_some_and(|main| NSApplication::sharedApplication(main).isActive())
    }

    /// minifb drops the character that a key types with Ctrl, and so hides the layout.
    pub fn key_details() -> Option<Details> {
        let event = NSApplication::sharedApplication(MainThreadMarker::new()?).currentEvent()?;
        // Asking any other kind of event for its characters raises an exception.
        if event.r#type() != NSEventType::KeyDown {
            return None;
        }
        let [shift, ctrl, alt, command] =
            [Flags::Shift, Flags::Control, Flags::Option, Flags::Command]
                .map(|flag| event.modifierFlags().contains(flag));
        let label = event.charactersIgnoringModifiers()?.to_string().chars().next();
        Some(Details { held: Modifiers { shift, ctrl, alt }, command, label })
    }
}

#[cfg(not(any(windows, target_os = "macos")))]
mod platform {
    use crate::desktop::window::portable_keys::Details;

    pub fn has_focus(window: &mut minifb::Window) -> bool {
        window.is_active()
    }

    /// On X11 minifb reports each modifier key's press and release, which is enough.
    pub fn key_details() -> Option<Details> {
        None
    }
}
