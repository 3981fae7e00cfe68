//! A courtyard of painted tiles, with arches, potted plants and a cat.

use super::canvas::{BLOSSOMS, Canvas, GREENS, WIDTH};

const GLAZES: [[&str; 6]; 3] = [
    ["#1d4e9e", "#2f8fd0", "#f2b632", "#1f8f7a", "#d9562f", "#16306b"],
    ["#0f7f82", "#e8743b", "#f2c14e", "#b52f4a", "#3f6fb5", "#5a9a3f"],
    ["#5a3f9e", "#1f9aa8", "#e85f7f", "#f2a532", "#2f5fb5", "#2f8f5a"],
];
/// A quarter of a tile's pattern, 50 wide from its middle.
const MOTIFS: [&str; 8] = [
    "M0 0Q20-16 42 0Q20 16 0 0z",
    "M0 0Q34 6 36 36Q6 34 0 0z",
    "M50 24V50H24A26 26 0 0 1 50 24z",
    "M0 0L14-14 44 0 14 14z",
    "M50-14V14L34 0z",
    "M0 0H24L24 24 0 24z",
    "M50 0L0 50V38L38 0z",
    "M22 0a8 8 0 1 0 0-.1z",
];
const FLOOR: i32 = 720;

pub fn draw(canvas: &mut Canvas) {
    canvas.add("<!--kit:nature-->");
    let glazes = canvas.pick(&GLAZES);
    for id in 0..26 {
        define_tile(canvas, id, &glazes);
    }
    lay_tiles(canvas, 0..FLOOR, 90, 1.0);
    let arches = canvas.number(2..5);
    for arch in 0..arches {
        draw_arch(canvas, WIDTH * (2 * arch + 1) / (2 * arches), &glazes);
    }
    canvas.add(format!(r##"<path d="M0 {FLOOR}H{WIDTH}" stroke="#b5603a" stroke-width="30"/>"##));
    for (row, y) in [735, 780, 840, 915].into_iter().enumerate() {
        let side = 90 + 30 * row as i32;
        lay_tiles(canvas, y..y + 1, side, 0.5 + row as f32 * 0.03);
    }
    canvas.shade(735..1000, ["#20103066", "#20103000"]);
    for x in (0..WIDTH + 60).step_by(75) {
        let at = [x, canvas.number(-30..35)];
        canvas.place("nature-foliage", at, 50..80, 40, &GREENS);
        let (flower, at) =
            (canvas.pick(&["nature-rose", "nature-hibiscus"]), [x + 20, canvas.number(10..85)]);
        canvas.place(flower, at, 40..60, 180, &BLOSSOMS[..4]);
    }
    for step in 0..7 {
        let at = [step * 230 + canvas.number(20..120), canvas.number(790..860) + step % 2 * 110];
        draw_pot(canvas, at, &glazes);
    }
    let at = [canvas.number(1..6) * 230 - 30, 980];
    canvas.place("nature-cat", at, 100..120, 0, &["#ef9a3f", "#4a4452", "#b9b4bf"]);
}

fn define_tile(canvas: &mut Canvas, id: i32, glazes: &[&str]) {
    let [dark, first, second, third] = canvas.pick_several(glazes);
    let (ground, first) = if canvas.chance(35) { (dark, "#fdf6e6") } else { ("#fdf6e6", first) };
    canvas.add(format!(r#"<defs><g id="t{id}"><path d="M-50-50h100v100h-100z" fill="{ground}"/>"#));
    let motifs: [_; 4] = canvas.pick_several(&MOTIFS);
    for (motif, glaze) in motifs.into_iter().zip([first, second, first, third]) {
        canvas.around(
            4,
            &format!(r#"<path d="{motif}" fill="{glaze}" stroke="{ground}" stroke-width="2"/>"#),
        );
    }
    canvas.add(format!(r##"<circle r="6" fill="{second}"/><path d="M-50-50h100v100h-100z" fill="none" stroke="#b8a98f" stroke-width="3"/></g></defs>"##));
}

/// `squash` flattens them, for a floor.
fn lay_tiles(canvas: &mut Canvas, rows: std::ops::Range<i32>, side: i32, squash: f32) {
    let scale = side as f32 / 100.0;
    for y in rows.step_by(side as usize) {
        for x in (WIDTH / 2 % side - side..WIDTH + side).step_by(side as usize) {
            let (tile, middle) = (canvas.number(0..26), y as f32 + side as f32 * squash / 2.0);
            canvas.add(format!(
                r##"<use href="#t{tile}" transform="translate({x} {middle}) scale({scale} {})"/>"##,
                scale * squash
            ));
        }
    }
}

fn draw_arch(canvas: &mut Canvas, x: i32, glazes: &[&str]) {
    let outline = format!("M{} {FLOOR}V370q0-130 125-190q125 60 125 190V{FLOOR}", x - 125);
    let trim = canvas.pick(glazes);
    canvas.add(format!(
        r#"<clipPath id="a{x}"><path d="{outline}"/></clipPath><g clip-path="url(#a{x})">"#
    ));
    canvas.shade(170..FLOOR, ["#4fa8ee", "#ffeec2"]);
    let (tree, at) =
        (canvas.pick(&["nature-palm", "nature-tree"]), [x + canvas.number(-70..70), 660]);
    canvas.place(tree, at, 80..105, 0, &GREENS);
    for step in 0..5 {
        canvas.place("nature-foliage", [x - 120 + step * 60, 680], 50..75, 30, &GREENS);
        let at = [x - 110 + step * 55, canvas.number(630..700)];
        canvas.place("nature-daisy", at, 35..50, 30, &BLOSSOMS);
    }
    canvas.place("nature-butterfly", [x + 50, 290], 40..55, 40, &BLOSSOMS);
    canvas.add(format!(
        r##"</g><g fill="none"><path d="{outline}" stroke="#5a3524" stroke-width="52"/><path d="{outline}" stroke="#fbeed3" stroke-width="44"/><path d="{outline}" stroke="{trim}" stroke-width="44" stroke-dasharray="34"/></g>"##
    ));
}

fn draw_pot(canvas: &mut Canvas, [x, y]: [i32; 2], glazes: &[&str]) {
    canvas.add(format!(r##"<ellipse cx="{x}" cy="{y}" rx="75" ry="16" fill="#2136"/>"##));
    let plant = canvas.pick(&["nature-clump", "nature-fern", "nature-clump"]);
    canvas.place(plant, [x, y - 90], 75..105, 5, &GREENS);
    let (flower, colour) =
        (canvas.pick(&["nature-rose", "nature-hibiscus", "nature-daisy"]), canvas.pick(&BLOSSOMS));
    for step in 0..5 {
        let at = [x - 64 + step * 32, y - canvas.number(120..215)];
        canvas.place(flower, at, 45..60, 180, &[colour]);
    }
    let glaze = canvas.pick(glazes);
    canvas.place("nature-pot", [x, y], 130..140, 0, &["#c9683c", glaze]);
}
