//! A result that arrives later. Whoever waits keeps the [`Pending`] and looks at it each frame;
//! dropping it abandons the result, which is how a second request overtakes a first.

use std::cell::RefCell;
use std::rc::Rc;

use crate::language;
use crate::language::Family;

/// The error is a cause, in words that can be shown to the player.
type Slot<T> = Rc<RefCell<Option<Result<T, String>>>>;

#[derive(Debug)]
pub struct Reply<T>(Slot<T>);

#[derive(Debug)]
pub struct Pending<T>(Slot<T>);

pub fn pending<T>() -> (Reply<T>, Pending<T>) {
    let slot = Slot::default();
    (Reply(slot.clone()), Pending(slot))
}

impl<T> Reply<T> {
    pub fn send(self, result: Result<T, String>) {
        self.0.replace(Some(result.map_err(|cause| language::translated(Family::Cause, &cause))));
    }
}

impl<T> Drop for Reply<T> {
    /// Nobody is left waiting for ever, as when a lost context takes the painter's queue with it.
    fn drop(&mut self) {
        self.0.borrow_mut().get_or_insert_with(|| Err(t!("it-was-interrupted").into()));
    }
}

impl<T> Pending<T> {
    /// The result, once.
    pub fn take(&self) -> Option<Result<T, String>> {
        self.0.take()
    }
}
