//! Calls into the page: sends it messages, and takes the bytes and results that it has for us.

#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use bytes::Bytes;
use piecebox::host::messages::{Answer, Command, Parcel, Query, Request};
use piecebox::host::{Font, Reply};
use serde::Serialize;
use serde_json::Value;

// Each reads its text only during the call, which is all that makes it unsafe.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn page_command(json: *const u8, length: usize);
    fn page_request(json: *const u8, length: usize);
    /// Returns the handle of a parcel with the result.
    fn page_query(name: *const u8, length: usize) -> u32;
    fn page_measure(text: *const u8, length: usize, size: u8, bold: bool) -> f32;
    fn page_panic(text: *const u8, length: usize);
}

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn page_parcel_length(parcel: u32) -> usize;
    /// Copies a parcel to `into`, unless that is null, and frees it.
    fn page_take_parcel(parcel: u32, into: *mut u8);
    fn page_random(into: *mut u8, length: usize);
}

pub fn take(Parcel(handle): Parcel) -> Result<Vec<u8>, String> {
    let length = page_parcel_length(handle);
    let mut bytes = Vec::new();
    let room = bytes.try_reserve_exact(length);
    let into = if room.is_ok() { bytes.as_mut_ptr() } else { std::ptr::null_mut() };
    // SAFETY: `into` is null, or has room for the `length` bytes that the page writes.
    unsafe { page_take_parcel(handle, into) };
    room.map_err(|_| "there is not enough memory")?;
    // SAFETY: the page has just written them.
    unsafe { bytes.set_len(length) };
    Ok(bytes)
}

pub fn take_bytes(parcel: Parcel) -> Result<Bytes, String> {
    take(parcel).map(Bytes::from)
}

fn to_json(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("a message is plain data")
}

pub fn tell(command: &Command) {
    let json = to_json(command);
    // SAFETY: the text outlives the call.
    unsafe { page_command(json.as_ptr(), json.len()) }
}

pub fn query<Q: Query>() -> Q {
    // SAFETY: the text outlives the call.
    let parcel = Parcel(unsafe { page_query(Q::NAME.as_ptr(), Q::NAME.len()) });
    let json = take(parcel).expect("the result of a query is small");
    serde_json::from_slice(&json).expect("the page and the game are built together")
}

/// Takes the page's answer to a request, and sends the reply.
type Waiter = Box<dyn FnOnce(Result<Value, String>)>;

thread_local! {
    static LAST_TICKET: Cell<u32> = const { Cell::new(0) };
    static WAITERS: RefCell<HashMap<u32, Waiter>> = RefCell::default();
}

#[derive(Serialize)]
struct Envelope<R> {
    name: &'static str,
    ticket: u32,
    request: R,
}

/// Sends a request. Its result comes with a later frame, and `convert` turns it into the reply.
pub fn ask<R: Request<Result: 'static>, T: 'static>(
    request: R,
    reply: Reply<T>,
    convert: fn(R::Result) -> Result<T, String>,
) {
    let ticket = LAST_TICKET.get() + 1;
    LAST_TICKET.set(ticket);
    let waiter = waiter(reply, convert);
    WAITERS.with_borrow_mut(|waiters| waiters.insert(ticket, waiter));
    let json = to_json(&Envelope { name: R::NAME, ticket, request });
    // SAFETY: the text outlives the call.
    unsafe { page_request(json.as_ptr(), json.len()) }
}

fn waiter<A: serde::de::DeserializeOwned + 'static, T: 'static>(
    reply: Reply<T>,
    convert: fn(A) -> Result<T, String>,
) -> Waiter {
    let parse = |value| serde_json::from_value(value).map_err(|error| error.to_string());
    Box::new(move |result| reply.send(result.and_then(parse).and_then(convert)))
}

pub fn deliver(Answer { ticket, value, error }: Answer) {
    if let Some(waiter) = WAITERS.with_borrow_mut(|waiters| waiters.remove(&ticket)) {
        waiter(error.map_or(Ok(value), Err));
    }
}

/// The width of a line of text, in CSS pixels.
pub fn measure(text: &str, font: Font) -> f32 {
    // SAFETY: the text outlives the call.
    unsafe { page_measure(text.as_ptr(), text.len(), font.size, font.bold) }
}

pub fn report_panic(text: &str) {
    // SAFETY: the text outlives the call.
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
