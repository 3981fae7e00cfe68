//! Lists that scroll. The browser does the scrolling, and reports how far it has gone.

use super::{Control, Rect, Role, Ui, icons, theme};

impl Ui<'_> {
    /// A list that scrolls up and down, starting `start` pixels down when it appears. `inside`
    /// gets the whole content's rectangle, most of which may be out of sight.
    #[track_caller]
    pub fn scroll<T>(
        &mut self,
        name: &str,
        rect: Rect,
        [height, start]: [f32; 2],
        inside: impl FnOnce(&mut Self, Rect) -> T,
    ) -> T {
        let most = (height - rect.height()).max(0.0);
        let mut control = Control::new(Role::Scroll, name, rect);
        let remembered = self.memory.scrolled.get(&self.next_id(&control));
        let offset = remembered.unwrap_or(&start).clamp(0.0, most);
        control.scroll = Some([height, offset]);
        let content = Rect::new(rect.min.x, rect.min.y - offset, rect.width(), height);
        let result =
            self.container(control, content.min, |ui| ui.clipped(rect, |ui| inside(ui, content)));
        // Phones show no scroll bar, so a list that is cut between two rows would look complete.
        if most - offset > theme::GAP {
            let tab = { rect }.cut_bottom(16.0).narrowed(40.0).rounded();
            self.fill(tab, 8.0, theme::RAISED);
            self.icon(icons::MORE_BELOW, tab.centre(), 20.0, theme::TEXT);
        }
        result
    }

    /// Gives `inside` the whole of `rect`, or a list that scrolls there if `height` is more.
    #[track_caller]
    pub fn scroll_if_needed<T>(
        &mut self,
        name: &str,
        rect: Rect,
        height: f32,
        inside: impl FnOnce(&mut Self, Rect) -> T,
    ) -> T {
        if height <= rect.height() + 0.5 {
            inside(self, rect)
        } else {
            self.scroll(name, rect, [height, 0.0], inside)
        }
    }
}
