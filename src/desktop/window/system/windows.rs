//! The calls to Windows that minifb does not make.

// Every Win32 function is `unsafe` to call. Each block here says why its call is sound.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ptr::{null, null_mut, without_provenance};
use std::sync::atomic::{AtomicPtr, Ordering};
use std::time::Duration;

use minifb::Window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_CONTROL, VK_MENU, VK_SHIFT};
use windows_sys::Win32::UI::WindowsAndMessaging as user;

use super::events::{Event, KeyDetails, System};
use super::native::report;
use crate::devices::video::{Area, Size};
use crate::pc::Modifiers;

pub const SYSTEM: System = System::Windows;
/// The icon's number in `packaging/windows/dosette.rc`.
const ICON: usize = 1;

/// The window to which another thread posts a message in order to wake it.
static WINDOW: AtomicPtr<std::ffi::c_void> = AtomicPtr::new(null_mut());

thread_local! {
    static MINIFB_PROCEDURE: Cell<user::WNDPROC> = const { Cell::new(None) };
}

/// The main display's size. It is in real pixels, because the program's manifest asks for that.
pub fn display_size() -> Size {
    // SAFETY: the call takes no pointer.
    let metric = |index| unsafe { user::GetSystemMetrics(index) } as usize;
    Size { width: metric(user::SM_CXSCREEN), height: metric(user::SM_CYSCREEN) }
}

/// Gives the window our icon, and puts `procedure` in front of minifb's window procedure.
pub fn attach(window: &Window) {
    let window = window.get_window_handle();
    WINDOW.store(window, Ordering::SeqCst);
    // SAFETY: the window is open and belongs to this thread. What the system returns for
    // `GWLP_WNDPROC` is a window procedure or null.
    unsafe {
        let icon = user::LoadIconW(GetModuleHandleW(null()), without_provenance(ICON));
        user::SendMessageW(window, user::WM_SETICON, user::ICON_BIG as WPARAM, icon as LPARAM);
        let old = user::SetWindowLongPtrW(window, user::GWLP_WNDPROC, procedure as *const () as _);
        MINIFB_PROCEDURE.set(std::mem::transmute::<isize, user::WNDPROC>(old));
    }
}

/// Reports each press of the left button. minifb keeps only whether the button is down now, and a
/// tap on a trackpad is over before that can be read.
unsafe extern "system" fn procedure(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    if message == user::WM_LBUTTONDOWN {
        let [x, y] = [l, l >> 16].map(|word| (word as i16).max(0) as usize);
        report(Event::Click { x, y });
    }
    // SAFETY: the message is passed on unchanged, to the procedure that it was meant for.
    unsafe { user::CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, w, l) }
}

/// Sleeps until a message comes or `limit` passes.
pub fn sleep(limit: Duration) {
    // The time limit is rounded up to whole milliseconds. Rounding down would wake us just before
    // the cursor blinks, and then once more.
    let milliseconds = u32::try_from(limit.as_micros().div_ceil(1000)).unwrap_or(u32::MAX);
    let (messages, even_if_seen) = (user::QS_ALLINPUT, user::MWMO_INPUTAVAILABLE);
    // SAFETY: the list of handles is empty, so its pointer is not read.
    unsafe { user::MsgWaitForMultipleObjectsEx(0, null(), milliseconds, messages, even_if_seen) };
}

pub fn interrupt_sleep() {
    let window = WINDOW.load(Ordering::SeqCst);
    if !window.is_null() {
        // SAFETY: the message has no pointer in it, and posting to a closed window merely fails.
        unsafe { user::PostMessageW(window, user::WM_NULL, 0, 0) };
    }
}

/// Copies some areas of a picture to the window.
pub fn present_parts(window: &Window, pixels: &[u32], size: Size, areas: &[Area]) {
    let window = window.get_window_handle();
    for Area { x, y } in areas {
        // The bitmap is just the area's rows. A negative height means that the top row is first.
        let rows = &pixels[y.start * size.width..y.end * size.width];
        let mut bitmap = Gdi::BITMAPINFO::default();
        let header = &mut bitmap.bmiHeader;
        header.biSize = size_of::<Gdi::BITMAPINFOHEADER>() as u32;
        (header.biWidth, header.biHeight) = (size.width as i32, -(y.len() as i32));
        (header.biPlanes, header.biBitCount) = (1, 32);
        let (left, top) = (x.start as i32, y.start as i32);
        let (width, height) = (x.len() as u32, y.len() as u32);
        // SAFETY: `rows` holds exactly the pixels that `bitmap` describes.
        unsafe {
            let (context, pixels) = (Gdi::GetDC(window), rows.as_ptr().cast());
            let rgb = Gdi::DIB_RGB_COLORS;
            Gdi::SetDIBitsToDevice(
                context, left, top, width, height, left, 0, 0, height, pixels, &bitmap, rgb,
            );
            Gdi::ReleaseDC(window, context);
        }
    }
}

pub fn has_focus(window: &mut Window) -> bool {
    window.is_active()
}

/// The modifiers of the key message that is being delivered. minifb never reports Alt, and Windows
/// sends only one release for the two Shift keys.
pub fn key_details() -> KeyDetails {
    // SAFETY: the call takes no pointer.
    let is_down = |key: u16| unsafe { GetKeyState(key.into()) } < 0;
    let [shift, ctrl, alt] = [VK_SHIFT, VK_CONTROL, VK_MENU].map(is_down);
    KeyDetails { held: Modifiers { shift, ctrl, alt }, ..KeyDetails::default() }
}
