//! Finds the place where something that floats, such as a tooltip, hides least.

use super::theme::TARGET;
use super::{Rect, Role, Ui};

impl Ui<'_> {
    /// The first of the `places` that hides least of the controls so far. `weight` says how much
    /// a pixel of each kind of control counts.
    pub(super) fn clearest(
        &self,
        places: impl IntoIterator<Item = Rect>,
        weight: fn(Role) -> f32,
    ) -> Rect {
        let hidden = |place: Rect| -> f32 {
            let touched = self.output.controls.iter().filter(|it| it.rect.meets(place));
            // To cover a sliver of a control is nearly as bad as to cover a small one whole.
            let cost = |rect: Rect| rect.intersection(place).area().max(TARGET * TARGET);
            touched.map(|it| weight(it.role) * cost(it.rect)).sum()
        };
        // Whole numbers, so that rounding cannot decide between places that are equally good.
        places.into_iter().min_by_key(|place| hidden(place.rounded()) as u32).unwrap_or_default()
    }
}
