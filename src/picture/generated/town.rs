//! Painted houses that climb a hill above a harbour.

use super::canvas::{BLOSSOMS, Canvas, GREENS, HEIGHT, WIDTH};

const SKIES: [[&str; 3]; 4] = [
    ["#3f8fe0", "#d5f0ff", "#b9d4f5"],
    ["#6a58c4", "#ffc08a", "#e58fb0"],
    ["#2fa7c9", "#fff0c2", "#a9d8e8"],
    ["#e0709a", "#ffe1a0", "#f6a98f"],
];
const WALLS: [&str; 10] = [
    "#f4b942", "#ee7f5b", "#f7d9a8", "#e9606b", "#8fd0c0", "#f6a6b2", "#9dbdf0", "#fdf0d5",
    "#d98cc4", "#f29a3f",
];
const SHORE: i32 = 800;

pub fn draw(canvas: &mut Canvas) {
    canvas.add("<!--kit:world-->");
    let [high, low, cloud] = canvas.pick(&SKIES);
    canvas.shade(0..SHORE, [high, low]);
    let summit = canvas.number(250..1250);
    canvas.moved([(summit + 750) % WIDTH, 150], 1.0, |canvas| {
        canvas.around(18, r##"<path d="M0 0L1700-110V110z" fill="#fff" opacity=".1"/>"##);
        canvas.add(
            r##"<circle r="85" fill="#fff3b8" opacity=".4"/><circle r="55" fill="#fff8d8"/>"##,
        );
    });
    for step in 0..18 {
        let at =
            [step % 6 * 280 + canvas.number(-80..120), step / 6 * 130 + canvas.number(40..130)];
        canvas.place("world-cloud", at, 35..80, 0, &[cloud]);
    }
    let skyline = |x: i32| 190 + (x - summit).abs() * 32 / 100;
    for x in (-40..WIDTH + 80).step_by(55) {
        for y in (skyline(x)..SHORE).step_by(110) {
            canvas.place("world-bush", [x, y], 120..170, 20, &GREENS);
        }
    }
    for (row, y) in (0..).zip((230..SHORE).step_by(76)) {
        let (size, mut x) = (48 + 4 * row, canvas.number(-60..0));
        while x < WIDTH + 60 {
            if y > skyline(x) {
                let at = [x, y + canvas.number(-22..12)];
                draw_plot(canvas, at, size);
            }
            x += size * canvas.number(115..165) / 100;
        }
    }
    draw_harbour(canvas);
    for _ in 0..12 {
        let at = [canvas.number(0..WIDTH), canvas.number(30..300)];
        canvas.place("world-gull", at, 50..100, 18, &["#fff"]);
    }
}

fn draw_plot(canvas: &mut Canvas, [x, y]: [i32; 2], size: i32) {
    let house = format!("world-house{}", canvas.number(0..6));
    canvas.place(&house, [x, y], size - 4..size + 8, 0, &WALLS);
    if canvas.chance(55) {
        let plant = canvas.pick(&["world-blossom", "world-cypress", "world-blossom"]);
        canvas.place(plant, [x - size * 6 / 10, y + 8], size - 10..size + 25, 0, &BLOSSOMS);
    }
}

fn draw_harbour(canvas: &mut Canvas) {
    let sea =
        canvas.pick(&[["#3fd0c9", "#14569e"], ["#56b7e8", "#233f96"], ["#5fd6b0", "#0f6a8f"]]);
    canvas.shade(SHORE..HEIGHT, sea);
    for _ in 0..420 {
        let [x, y, length] = [-20..WIDTH, SHORE..HEIGHT, 15..70].map(|range| canvas.number(range));
        let colour = if canvas.chance(50) { "#fff" } else { canvas.pick(&WALLS) };
        canvas.add(format!(r#"<path d="M{x} {y}h{length}" stroke="{colour}" stroke-width="4" stroke-linecap="round" opacity=".35"/>"#));
    }
    for (y, x) in [SHORE - 22, SHORE]
        .into_iter()
        .flat_map(|y| (-y % 50..WIDTH).step_by(48).map(move |x| (y, x)))
    {
        let stone = canvas.pick(&["#d9b98f", "#c9a47a", "#e6cba3", "#b8936f"]);
        canvas.add(format!(r##"<rect x="{x}" y="{y}" width="48" height="22" fill="{stone}" stroke="#8a6a50" stroke-width="2"/>"##));
    }
    for _ in 0..16 {
        let x = canvas.number(0..WIDTH);
        canvas.place("world-person", [x, SHORE - 20], 70..90, 0, &BLOSSOMS);
    }
    for step in 0..8 {
        let at = [step * 195 + canvas.number(40..110), 865 + step % 2 * 75 + canvas.number(0..25)];
        let (boat, size) = canvas.pick(&[("world-boat", 65), ("world-yacht", 105)]);
        canvas.place(boat, at, size..size + 25, 3, &WALLS);
    }
}
