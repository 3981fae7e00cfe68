//! A scrolling grid of equal cards, such as a game's levels.

use super::{Rect, Ui};

#[derive(Clone, Copy, Debug)]
pub struct CardGrid {
    pub count: usize,
    pub columns: usize,
    pub width: f32,
    pub card_height: f32,
    pub gap: f32,
    /// Left clear above and below the whole.
    pub margin: f32,
    /// The height of what scrolls along above the cards.
    pub header: f32,
    /// The card that is in the middle of the view when the grid appears.
    pub first: usize,
}

impl CardGrid {
    pub fn height(self) -> f32 {
        self.top_of_row(self.count.div_ceil(self.columns)) - self.gap + self.margin
    }

    fn top_of_row(self, row: usize) -> f32 {
        self.margin + self.header + row as f32 * (self.card_height + self.gap)
    }

    /// Gives `fill` the place of the header and of each card.
    #[track_caller]
    pub fn show(
        self,
        ui: &mut Ui,
        name: &str,
        area: Rect,
        fill: impl FnOnce(&mut Ui, Rect, Vec<Rect>),
    ) {
        let above_first = (area.height() - self.card_height) / 2.0;
        let start = match self.first / self.columns {
            // However tall the header is, the list then opens at its top.
            0 => 0.0,
            row => self.top_of_row(row) - above_first,
        };
        ui.scroll(name, area, [self.height(), start.round()], |ui, content| {
            let mut page = content.narrowed(self.width).inset(0.0, self.margin);
            let header = page.cut_top(self.header);
            let cards = page.grid(self.columns, self.card_height, self.gap);
            fill(ui, header, cards.take(self.count).collect());
        });
    }
}
