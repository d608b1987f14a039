//! The four functions that the page gives to the WebAssembly.

use std::time::Duration;

// This is the project's one `unsafe` block. With it, the build needs no generator of bindings, and
// `ask` stays a plain import that either JSPI or Asyncify can suspend. The page reads only the
// bytes that it is shown, and writes only as many as `ask` has just promised.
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

/// The machine is suspended until the page answers.
pub fn ask(message: &[u8]) -> Vec<u8> {
    let mut answer = vec![0; page_ask(message.as_ptr(), message.len())];
    page_take_answer(answer.as_mut_ptr());
    answer
}

/// The time since the page was opened.
pub fn now() -> Duration {
    Duration::from_micros((page_now() * 1000.0) as u64)
}
