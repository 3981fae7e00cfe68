//! The bridge to the page: JSON each way, with bytes passed beside it.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::collections::HashMap;

use piecebox::host::{Font, Reply};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the handle of a parcel with the result, or 0.
    fn page_command(json: *const u8, length: usize) -> u32;
    safe fn page_parcel_length(parcel: u32) -> usize;
    /// Copies a parcel to `into`, unless that is null, and frees it.
    fn page_take_parcel(parcel: u32, into: *mut u8);
    fn page_measure(text: *const u8, length: usize, size: u8, bold: bool) -> f32;
    fn page_random(into: *mut u8, length: usize);
    fn page_panic(text: *const u8, length: usize);
}

/// Bytes that the page holds for us.
#[derive(Deserialize)]
pub struct Parcel(u32);

impl Parcel {
    pub fn take(self) -> Result<Vec<u8>, String> {
        let (mut bytes, length) = (Vec::new(), page_parcel_length(self.0));
        let room = bytes.try_reserve_exact(length);
        let into = if room.is_ok() { bytes.as_mut_ptr() } else { std::ptr::null_mut() };
        // SAFETY: `into` is null, or has room for the `length` bytes that the page writes.
        unsafe { page_take_parcel(self.0, into) };
        room.map_err(|_| "there is not enough memory")?;
        // SAFETY: the page has just written them.
        unsafe { bytes.set_len(length) };
        Ok(bytes)
    }
}

/// Names bytes in a command. The page may look at them only while it handles that command.
pub fn lend<T>(items: &[T]) -> Value {
    json!([items.as_ptr().expose_provenance(), size_of_val(items)])
}

fn command(message: &Value) -> Parcel {
    let text = message.to_string();
    // SAFETY: the page only reads the text, and only during the call.
    Parcel(unsafe { page_command(text.as_ptr(), text.len()) })
}

pub fn tell(message: &Value) {
    command(message);
}

pub fn query<T: DeserializeOwned>(message: &Value) -> T {
    let json = command(message).take().expect("an answer is small");
    serde_json::from_slice(&json).expect("the page and the game are built together")
}

type Waiter = Box<dyn FnOnce(Result<Value, String>)>;

thread_local! {
    static WAITERS: RefCell<(u32, HashMap<u32, Waiter>)> = RefCell::default();
}

/// Sends a command whose result comes with a later frame, and is then turned into the reply.
pub fn ask<A: DeserializeOwned, T: 'static>(
    mut message: Value,
    reply: Reply<T>,
    convert: impl FnOnce(A) -> Result<T, String> + 'static,
) {
    let parse = |value| serde_json::from_value(value).map_err(|error| error.to_string());
    let waiter: Waiter =
        Box::new(move |result| reply.send(result.and_then(parse).and_then(convert)));
    message["ticket"] = WAITERS.with_borrow_mut(|(ticket, waiters)| {
        *ticket += 1;
        waiters.insert(*ticket, waiter);
        json!(ticket)
    });
    tell(&message);
}

#[derive(Deserialize)]
pub struct Answer {
    ticket: u32,
    #[serde(default)]
    value: Value,
    error: Option<String>,
}

impl Answer {
    pub fn deliver(self) {
        if let Some(waiter) = WAITERS.with_borrow_mut(|(_, waiters)| waiters.remove(&self.ticket)) {
            waiter(self.error.map_or(Ok(self.value), Err));
        }
    }
}

pub fn measure(text: &str, font: Font) -> f32 {
    // SAFETY: the page only reads the text, and only during the call.
    unsafe { page_measure(text.as_ptr(), text.len(), font.size, font.bold) }
}

pub fn report_panic(text: &str) {
    // SAFETY: the page only reads the text, and only during the call.
    unsafe { page_panic(text.as_ptr(), text.len()) }
}

/// The source of seeds, under the name that `getrandom` looks for.
#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(
    into: *mut u8,
    length: usize,
) -> Result<(), getrandom::Error> {
    // SAFETY: `getrandom` passes a buffer of that length.
    unsafe { page_random(into, length) };
    Ok(())
}

#[unsafe(no_mangle)]
extern "C" fn piecebox_inspect() {
    tell(&json!({ "type": "inspection", "snapshot": super::with_app(|app| app.inspect()) }));
}

#[unsafe(no_mangle)]
extern "C" fn piecebox_effect_count() -> usize {
    piecebox::host::Sound::ALL.len()
}

#[unsafe(no_mangle)]
extern "C" fn piecebox_render_sound(clip: usize, start: usize) {
    super::effects::render_sound(clip, start);
}
