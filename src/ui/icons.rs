//! The icons that more than one screen uses, as SVG path data on a 24-unit grid.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Icon {
    pub path: &'static str,
    /// Filled as well as stroked.
    pub solid: bool,
}

impl Icon {
    pub const fn line(path: &'static str) -> Self {
        Self { path, solid: false }
    }

    /// For a language that reads from the right: those that point back or onward change places.
    pub fn mirrored(self) -> Self {
        let pairs = [(BACK, NEXT), (NEXT, BACK), (UNDO, REDO), (REDO, UNDO)];
        pairs.into_iter().find(|(icon, _)| *icon == self).map_or(self, |(_, mirrored)| mirrored)
    }

    pub const fn solid(path: &'static str) -> Self {
        Self { path, solid: true }
    }
}

pub const BACK: Icon = Icon::line("M14.5 5.5 8 12l6.5 6.5");
pub const NEXT: Icon = Icon::line("M9.5 5.5 16 12l-6.5 6.5");
pub const MORE_BELOW: Icon = Icon::line("M7 9.5l5 5 5-5");
pub const CLOSE: Icon = Icon::line("M6.5 6.5l11 11M17.5 6.5l-11 11");
pub const CHECK: Icon = Icon::line("M5.5 12.5l4.3 4.3 8.7-9.3");
pub const PLUS: Icon = Icon::line("M12 5.5v13M5.5 12h13");
pub const MINUS: Icon = Icon::line("M5.5 12h13");
pub const PLAY: Icon = Icon::solid("M8.5 6v12l9.5-6z");
pub const MORE: Icon =
    Icon::solid("M5 11.2a.8.8 0 1 0 .01 0zM12 11.2a.8.8 0 1 0 .01 0zM19 11.2a.8.8 0 1 0 .01 0z");
pub const SETTINGS: Icon = Icon::line(
    "M10.4 3h3.2l.5 2.6 1.9 1.1 2.5-.9 1.6 2.8-2 1.8v3.2l2 1.8-1.6 2.8\
     -2.5-.9-1.9 1.1-.5 2.6h-3.2l-.5-2.6L8 17.3l-2.5.9-1.6-2.8 2-1.8v-3.2\
     l-2-1.8 1.6-2.8 2.5.9 1.9-1.1zM12 9.4a2.6 2.6 0 1 0 .01 0z",
);
pub const UNDO: Icon = Icon::line("M8.5 5 4.5 9l4 4M4.5 9h9.5a5 5 0 0 1 0 10H9");
pub const REDO: Icon = Icon::line("M15.5 5l4 4-4 4M19.5 9H10a5 5 0 0 0 0 10h5");
pub const RESTART: Icon = Icon::line("M4.5 4.5v4.5H9M4.9 9A7.7 7.7 0 1 1 4.7 14.5");
pub const HINT: Icon = Icon::line(
    "M9.3 17c0-3-3.3-3.8-3.3-7.7a6 6 0 0 1 12 0c0 3.9-3.3 4.7-3.3 7.7z\
     M10.2 20.5h3.6",
);
pub const EYE: Icon = Icon::line(
    "M2.8 12C5 7.8 8.2 5.8 12 5.8s7 2 9.2 6.2C19 16.2 15.8 18.2 12 18.2\
     S5 16.2 2.8 12zM12 9.3a2.7 2.7 0 1 0 .01 0z",
);
pub const PICTURE: Icon = Icon::line(
    "M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v10a2.5 2.5 0 0 1-2.5 2.5H6\
     A2.5 2.5 0 0 1 3.5 17V7A2.5 2.5 0 0 1 6 4.5zM4 17l5-5.5 4 4 2.5-2.5 4.7 4.5\
     M15.5 8.3a.6.6 0 1 0 .01 0z",
);
pub const FOLDER: Icon = Icon::line(
    "M3.5 7a2 2 0 0 1 2-2h3.7l2.3 2.7h7a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2z",
);
pub const DOWNLOAD: Icon = Icon::line("M12 4v11M7.5 10.7 12 15.2l4.5-4.5M5 19.5h14");
pub const SHARE: Icon = Icon::line(
    "M12 14.5V3.7M8.5 7 12 3.5 15.5 7M8 10.5H5.5V18a2 2 0 0 0 2 2h9a2 2 0 0 0 2-2\
     v-7.5H16",
);
pub const EDIT: Icon = Icon::line("M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5");
pub const DELETE: Icon =
    Icon::line("M4.5 7h15M9.5 7V4.3h5V7M6.5 7l.8 12.7h9.4L17.5 7M10.3 11v5M13.7 11v5");
pub const LOCK: Icon = Icon::line(
    "M7.5 10.5h9a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2v-5.5a2 2 0 0 1 2-2z\
     M8.3 10.5V7.7a3.7 3.7 0 0 1 7.4 0v2.8M12 14.3v2",
);
pub const CLOCK: Icon = Icon::line("M12 3.5a8.5 8.5 0 1 0 .01 0zM12 7.5V12l3 2");
pub const WARNING: Icon = Icon::line("M12 4l9 15.5H3zM12 10v4M12 16.8v.1");
pub const INFO: Icon = Icon::line("M12 3.5a8.5 8.5 0 1 0 .01 0zM12 11.3v5M12 8v.1");
pub const KEYBOARD: Icon = Icon::line(
    "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2z\
     M7 10h.1M10.3 10h.1M13.7 10h.1M17 10h.1M8.5 14.3h7",
);
const STAR_PATH: &str = "M12 3.3l2.7 5.6 6.1.9-4.4 4.3 1 6.1-5.4-2.9-5.4 2.9 1-6.1-4.4-4.3 6.1-.9z";
pub const STAR: Icon = Icon::solid(STAR_PATH);
pub const STAR_OUTLINE: Icon = Icon::line(STAR_PATH);
pub const SPARKLE: Icon =
    Icon::solid("M12 3c.6 6 3 8.4 9 9-6 .6-8.4 3-9 9-.6-6-3-8.4-9-9 6-.6 8.4-3 9-9z");
pub const PIECE: Icon = Icon::line(
    "M4.5 8h4.3c-1.7-5.5 6.1-5.5 4.4 0H17v3.8c5.5-1.7 5.5 6.1 0 4.4V20\
     H4.5v-3.8c4.7 1.7 4.7-6.1 0-4.4z",
);
pub const CALENDAR: Icon = Icon::line("M4.5 6h15v13.5h-15zM4.5 10.5h15M8.5 3.5v4M15.5 3.5v4");
pub const GIFT: Icon = Icon::line(
    "M4 8.5h16v4H4zM5.5 12.5v7.5h13v-7.5M12 8.5V20M12 8.5C6 9 6.5 3 9.5 4.2 11 4.8 12 8.5 12 8.5s1-3.7 2.5-4.3C17.5 3 18 9 12 8.5",
);
pub const PAUSE: Icon = Icon::line("M9 5.5v13M15 5.5v13");
pub const PEOPLE: Icon = Icon::line(
    "M9 5.5a3 3 0 1 0 .01 0zM3 19.5c0-6.5 12-6.5 12 0M15.5 5.7a3 3 0 0 1 0 5.6M17.5 14.9c2 .7 3.5 2.2 3.5 4.6",
);
