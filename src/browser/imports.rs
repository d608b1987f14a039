//! The four functions that the page gives to the WebAssembly.

use std::time::Duration;

// Declaring these by hand keeps `ask` a plain import, which both JSPI and Asyncify can pause.
// They are safe because the page reads only the `length` bytes of a message, and writes only as
// many bytes as `ask` has just returned as the answer's length.
#[allow(unsafe_code)]
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    #[link_name = "tell"]
    safe fn page_tell(message: *const u8, length: usize);
    #[link_name = "ask"]
    safe fn page_ask(message: *const u8, length: usize) -> usize;
    #[link_name = "take_answer"]
    safe fn page_take_answer(room: *mut u8);
    #[link_name = "now"]
    safe fn page_now() -> f64;
}

pub fn tell(message: &[u8]) {
    page_tell(message.as_ptr(), message.len());
}

/// Pauses the machine until the page answers.
pub fn ask(message: &[u8]) -> Vec<u8> {
    let mut answer = vec![0; page_ask(message.as_ptr(), message.len())];
    page_take_answer(answer.as_mut_ptr());
    answer
}

/// The time since the page was opened.
pub fn now() -> Duration {
    Duration::from_micros((page_now() * 1000.0) as u64)
}
