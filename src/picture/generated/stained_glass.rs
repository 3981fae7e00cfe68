//! A rose window among smaller roundels, on a field of leaded panes.

use super::canvas::{Canvas, HEIGHT, WIDTH};

const JEWELS: [&str; 11] = [
    "#d62246", "#f57c1f", "#ffcf33", "#2fa84f", "#13b5b1", "#2472e8", "#6a3fd0", "#d93fb0",
    "#fff1c2", "#8fd8f5", "#9fd93f",
];
const FIELDS: [[&str; 5]; 4] = [
    ["#173f9e", "#2461d1", "#3f8fe8", "#4a3fb8", "#1f9ac4"],
    ["#0f6b52", "#1f9a63", "#62b846", "#12888f", "#b5cf45"],
    ["#8f1638", "#c72c48", "#e8623a", "#a12a78", "#f29a3a"],
    ["#45248f", "#7440c9", "#a855d6", "#2f55b8", "#d665b8"],
];
const PANE: i32 = 72;

pub fn draw(canvas: &mut Canvas) {
    canvas.add(
        r##"<radialGradient id="glow" cx=".4" cy=".35" r=".75"><stop stop-color="#fff" stop-opacity=".5"/><stop offset=".55" stop-color="#fff" stop-opacity="0"/><stop offset="1" stop-color="#103" stop-opacity=".4"/></radialGradient><g stroke="#1c1622" stroke-width="5" stroke-linejoin="round">"##,
    );
    draw_field(canvas);
    let [large, small] = canvas.pick(&[[430, 165], [390, 185]]);
    for at in [[190, 200], [1310, 200], [190, 800], [1310, 800]] {
        draw_rose(canvas, at, small, 3);
    }
    for at in [[130, 500], [1370, 500]] {
        draw_rose(canvas, at, 100, 2);
    }
    draw_rose(canvas, [750, 500], large + 50, 6);
    canvas.add("</g>");
}

fn pane(outline: &str, colour: &str) -> String {
    format!(
        r#"<path d="{outline}" fill="{colour}" stroke="none"/><path d="{outline}" fill="url(#glow)"/>"#
    )
}

fn draw_field(canvas: &mut Canvas) {
    let fields: [_; 2] = canvas.pick_several(&FIELDS);
    let columns = (WIDTH / PANE + 3) as usize;
    let corners: Vec<_> = (0..columns as i32 * (HEIGHT / PANE + 3))
        .map(|at| {
            [at % columns as i32, at / columns as i32]
                .map(|cell| cell * PANE - 40 + canvas.number(-22..23))
        })
        .collect();
    for at in (0..corners.len() - columns).filter(|at| (at + 1) % columns != 0) {
        let [a, b, c, d] = [at, at + 1, at + columns + 1, at + columns].map(|it| corners[it]);
        let halves =
            if canvas.chance(50) { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] };
        for [[x0, y0], [x1, y1], [x2, y2]] in halves {
            let field = &fields[usize::from(y0 + canvas.number(-200..200) > HEIGHT / 2)];
            let colour = if canvas.chance(6) { canvas.pick(&JEWELS) } else { canvas.pick(field) };
            canvas.add(pane(&format!("M{x0} {y0}L{x1} {y1} {x2} {y2}z"), colour));
        }
    }
}

fn disc(middle: i32, radius: i32) -> String {
    format!("M{} 0a{radius} {radius} 0 1 0 0-.1z", middle - radius)
}

fn draw_rose(canvas: &mut Canvas, at: [i32; 2], radius: i32, rings: i32) {
    let petals = canvas.pick(&[6, 8, 8, 10]);
    canvas.moved(at, 1.0, |canvas| {
        for ring in (1..=rings).rev() {
            let (outer, inner) = (radius * ring / rings, radius * (ring - 1) / rings);
            let count = petals * (ring + 1) / 2 / 2 * 2;
            let (middle, half) = (inner.midpoint(outer), outer * 3 / count);
            let [ground, first, second, bead] = canvas.pick_several(&JEWELS);
            canvas.add(pane(&disc(0, outer), ground));
            let outline = match canvas.number(0..3) {
                0 => format!(
                    "M{inner} 0Q{middle} {} {outer} 0Q{middle} -{0} {inner} 0z",
                    half * 3 / 2
                ),
                1 => format!("M{inner} 0L{middle} {half} {outer} 0 {middle} -{half}z"),
                _ => format!(
                    "M{inner} {}Q{outer} {half} {outer} 0Q{outer} -{half} {inner} -{0}z",
                    inner * 3 / count
                ),
            };
            let petal = |colour| {
                pane(&outline, colour) + &pane(&disc(middle, half.min(outer - inner) / 4 + 3), bead)
            };
            let turned =
                format!(r#"<g transform="rotate({})">{}</g>"#, 360.0 / count as f32, petal(second));
            canvas.around(count / 2, &(petal(first) + &turned));
        }
        let heart = canvas.pick(&JEWELS);
        canvas.add(pane(&disc(0, radius / rings / 3), heart));
    });
}
