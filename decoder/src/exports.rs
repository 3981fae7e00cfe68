//! What `web/decoder/worker.js` calls, and what it is told in return.

#![allow(unsafe_code)]

use crate::outcome::Decoded;

// Each reads its bytes only during the call, which is all that makes it unsafe.
#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Writes the file to `into`.
    fn read_file(into: *mut u8);
    safe fn tell_progress(share: f32);
    fn take_pixels(rgba: *const u8, width: u32, height: u32, orientation: u8);
    fn take_jpeg(bytes: *const u8, length: usize, orientation: u8);
    fn take_refusal(text: *const u8, length: usize);
}

#[unsafe(no_mangle)]
extern "C" fn decode_file(length: usize) {
    let mut file = vec![0; length];
    // SAFETY: the worker writes the `length` bytes that it announced.
    unsafe { read_file(file.as_mut_ptr()) };
    // SAFETY: in each case the bytes outlive the call.
    match crate::decode(&file, &|share| tell_progress(share)) {
        Ok(Decoded::Pixels { pixels, orientation }) => unsafe {
            take_pixels(pixels.rgba.as_ptr(), pixels.width, pixels.height, orientation);
        },
        Ok(Decoded::Jpeg { bytes, orientation }) => unsafe {
            take_jpeg(bytes.as_ptr(), bytes.len(), orientation);
        },
        Err(refusal) => {
            let text = refusal.to_string();
            unsafe { take_refusal(text.as_ptr(), text.len()) };
        }
    }
}
