//! A border in full bloom before a garden fence, in drifts of one kind and colour.

use super::canvas::{BLOSSOMS, Canvas, GREENS, HEIGHT, WIDTH};

const FLOWERS: [&str; 4] = ["nature-daisy", "nature-rose", "nature-hibiscus", "nature-tulip"];

pub fn draw(canvas: &mut Canvas) {
    canvas.add("<!--kit:nature-->");
    let sky =
        canvas.pick(&[["#5aaef0", "#e2f5ff"], ["#f59fb5", "#ffe9b8"], ["#8f8be8", "#ffd9c7"]]);
    canvas.shade(0..300, sky);
    for x in (0..WIDTH + 100).step_by(130) {
        let at = [x, canvas.number(30..150)];
        canvas.place(
            "nature-foliage",
            at,
            70..120,
            30,
            &["#3f9a55", "#f7a8c4", "#7cb93f", "#c9a7ff", "#2c7e5f"],
        );
    }
    let paint = canvas.pick(&["#fdf6e8", "#a8d5e5", "#f2d49b"]);
    canvas.add(format!(r#"<path d="M0 175H{WIDTH}" stroke="{paint}" stroke-width="18"/>"#));
    for x in (8..WIDTH).step_by(58) {
        canvas.add(format!(r##"<path d="M{x} 320V135l20-26 20 26V320z" fill="{paint}" stroke="#0003" stroke-width="3"/>"##));
    }
    for _ in 0..3 {
        let x = canvas.number(1..25) * 58 + 28;
        canvas.place("nature-bird", [x, 112], 80..100, 0, &["#3f7fe0", "#e8584f", "#f2b632"]);
    }
    canvas.shade(290..HEIGHT, ["#1f6a45", "#12402f"]);

    let drifts: Vec<_> = (0..30)
        .map(|step| {
            let at = [
                step % 6 * 260 + canvas.number(0..220),
                250 + step / 6 * 150 + canvas.number(0..140),
            ];
            (at, canvas.pick(&FLOWERS), canvas.pick_several::<_, 2>(&BLOSSOMS))
        })
        .collect();
    for y in (310..HEIGHT + 120).step_by(72) {
        let size = 50 + y / 14;
        for x in (canvas.number(-80..0)..WIDTH + 80).step_by(size as usize * 3 / 2) {
            let leaves = canvas.pick(&["nature-clump", "nature-fern", "nature-clump"]);
            canvas.place(leaves, [x, y + 30], size * 5 / 10..size * 8 / 10, 20, &GREENS);
        }
        for x in (canvas.number(-50..0)..WIDTH + 50).step_by(size as usize * 7 / 10) {
            let at = [x + canvas.number(-14..14), y - canvas.number(10..75)];
            let distance =
                |[across, down]: [i32; 2]| (across - at[0]).pow(2) + 2 * (down - at[1]).pow(2);
            let Some(&(_, flower, [main, other])) =
                drifts.iter().min_by_key(|drift| distance(drift.0))
            else {
                continue;
            };
            let (turn, drop) = if flower == "nature-tulip" { (12, size) } else { (180, 0) };
            canvas.place(
                flower,
                [at[0], at[1] + drop],
                size * 7 / 10..size * 11 / 10,
                turn,
                &[main, main, main, other],
            );
        }
    }
    for visitor in ["nature-butterfly", "nature-bee"].repeat(5) {
        let at = [canvas.number(40..WIDTH - 40), canvas.number(60..800)];
        canvas.place(visitor, at, 60..100, 35, &["#2fb5e8", "#ff8a1f", "#ffe14d"]);
    }
}
