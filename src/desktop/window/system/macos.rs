//! The calls to AppKit that minifb does not make.

use std::ptr::NonNull;
use std::sync::Once;
use std::time::Duration;

use block2::RcBlock;
use dispatch2::DispatchQueue;
use minifb::Window;
use objc2::MainThreadMarker;
use objc2::rc::{Retained, autoreleasepool};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventModifierFlags as Flags, NSEventType, NSScreen,
};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSPoint};

use super::events::{Event, KeyDetails, System};
use super::native::report;
use crate::devices::video::Size;
use crate::pc::Modifiers;

pub const SYSTEM: System = System::Mac;

static ATTACHED: Once = Once::new();

fn application() -> Option<Retained<NSApplication>> {
    MainThreadMarker::new().map(NSApplication::sharedApplication)
}

/// The main display's size, in points.
pub fn display_size() -> Size {
    let size = MainThreadMarker::new().and_then(NSScreen::mainScreen).map(|main| main.frame().size);
    size.map_or(Size::four_by_three(768), |size| Size {
        width: size.width as usize,
        height: size.height as usize,
    })
}

/// Starts reporting each press of the left button. minifb keeps only whether the button is down
/// now, and a tap on a trackpad is over before that can be read.
#[allow(unsafe_code)]
pub fn attach(_: &Window) {
    ATTACHED.call_once(|| {
        let monitor = RcBlock::new(|event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive during this call.
            click(unsafe { event.as_ref() }).into_iter().for_each(report);
            event.as_ptr()
        });
        let presses = NSEventMask::LeftMouseDown;
        // SAFETY: the block returns the event that it was given, which is valid.
        let handle =
            unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(presses, &monitor) };
        // The event monitor must stay installed for as long as the program runs, so its handle is
        // never dropped.
        std::mem::forget(handle);
    });
}

/// The pixel that was clicked, unless it is in the title bar. AppKit counts up from the bottom.
fn click(event: &NSEvent) -> Option<Event> {
    let height = event.window(MainThreadMarker::new()?)?.contentLayoutRect().size.height;
    let NSPoint { x, y } = event.locationInWindow();
    (x >= 0.0 && y <= height).then_some(Event::Click { x: x as usize, y: (height - y) as usize })
}

/// Sleeps until an event comes or `limit` passes. The event is left for minifb.
#[allow(unsafe_code)]
pub fn sleep(limit: Duration) {
    autoreleasepool(|_| {
        let until = NSDate::dateWithTimeIntervalSinceNow(limit.as_secs_f64());
        // SAFETY: Foundation defines this constant, and never changes it.
        let (any, mode) = (NSEventMask::Any, unsafe { NSDefaultRunLoopMode });
        application()?.nextEventMatchingMask_untilDate_inMode_dequeue(
            any,
            Some(&until),
            mode,
            false,
        )
    });
}

/// Wakes the main thread, by having it post a dummy event. The main thread runs its dispatch queue
/// even while it waits for events.
pub fn interrupt_sleep() {
    // Without a window the main dispatch queue never runs, and wake-up requests would pile up in
    // it.
    if !ATTACHED.is_completed() {
        return;
    }
    DispatchQueue::main().exec_async(|| {
        let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
            NSEventType::ApplicationDefined, NSPoint::ZERO, Flags::empty(), 0.0, 0, None, 0, 0, 0,
        );
        if let Some((application, event)) = application().zip(event) {
            application.postEvent_atStart(&event, false);
        }
    });
}

/// Whether the window has the keyboard focus. minifb's own answer is inverted, and does not change
/// when the focus leaves.
pub fn has_focus(_: &mut Window) -> bool {
    application().is_some_and(|application| application.isActive())
}

/// The modifiers and the label of the key event that is being delivered. minifb drops the character
/// that a key types with Ctrl, and so hides the layout.
pub fn key_details() -> KeyDetails {
    let event = application().and_then(|application| application.currentEvent());
    // Only a key-down event is asked for its characters, because any other kind may raise an
    // exception.
    let Some(event) = event.filter(|event| event.r#type() == NSEventType::KeyDown) else {
        return KeyDetails::default();
    };
    let [shift, ctrl, alt, command] = [Flags::Shift, Flags::Control, Flags::Option, Flags::Command]
        .map(|flag| event.modifierFlags().contains(flag));
    let label =
        event.charactersIgnoringModifiers().and_then(|text| text.to_string().chars().next());
    KeyDetails { held: Modifiers { shift, ctrl, alt }, command, label }
}
