//! A sampler quilt: traditional blocks, each pieced from other printed cottons.

use super::canvas::Canvas;

const DYES: [[&str; 8]; 4] = [
    ["#c8384b", "#ef8a3c", "#f2c14e", "#3f8f6b", "#2f6fa8", "#7a4a9e", "#e5799a", "#23355e"],
    ["#0f6f7f", "#39b5a8", "#f26a4f", "#f7b733", "#27406e", "#b5365a", "#8cc152", "#7a5cc2"],
    ["#9e2f3f", "#d9702f", "#d9a62f", "#5f7f3a", "#2f5f6e", "#5e3a5e", "#b8563f", "#3f8fa8"],
    ["#e8558a", "#8a63d2", "#3fa9e0", "#3fbf8f", "#f5c030", "#f2793f", "#2f4fa0", "#c23a5a"],
];
const CREAMS: [&str; 4] = ["#fbf1dc", "#f7e3d3", "#e9f1e4", "#e6edf7"];
const PRINTS: [&str; 6] = [
    r#"<circle cx="3" cy="3" r="1.6"/><circle cx="9" cy="9" r="1.6"/>"#,
    r#"<path d="M0 0h12v3H0z"/>"#,
    r#"<path d="M0 0h12v6H0z" opacity=".6"/><path d="M0 0h6v12H0z" opacity=".6"/>"#,
    r#"<circle cx="6" cy="3.6" r="1.6"/><circle cx="3.6" cy="6" r="1.6"/><circle cx="8.4" cy="6" r="1.6"/><circle cx="6" cy="8.4" r="1.6"/>"#,
    r#"<path d="M0 6l3-3 3 3 3-3 3 3v2L9 5 6 8 3 5 0 8z"/>"#,
    r#"<path d="M6 9.5C0 5 4 1 6 4.5 8 1 12 5 6 9.5z"/>"#,
];
/// A quarter of each block, 100 wide from its middle. Each patch is of the first, second or third cotton.
const BLOCKS: [&[(usize, &str)]; 9] = [
    &[
        (0, "M50-50L100-50 50 0zM50 50L100 50 50 0z"),
        (1, "M0 0L50-50V50z"),
        (2, "M50 50h50v50H50z"),
    ],
    &[(0, "M0 0H100L100 100z"), (1, "M0 0L50 50 0 100z"), (2, "M0 0H30L0 30z")],
    &[(0, "M0 0L41 0 100 42 42 42z"), (1, "M0 0L0 41 42 100 42 42z"), (2, "M100 58V100H58z")],
    &[
        (0, "M100 0V100H0A100 100 0 0 0 100 0z"),
        (1, "M0 0H70A70 70 0 0 1 0 70z"),
        (2, "M0 0H35A35 35 0 0 1 0 35z"),
    ],
    &[
        (0, "M75-75H100V100H75z"),
        (1, "M50-50H75V75H50z"),
        (2, "M25-25H50V50H25z"),
        (0, "M0 0H25V25H0z"),
    ],
    &[
        (0, "M0 0Q100 0 100 100Q0 100 0 0z"),
        (1, "M14 14Q74 26 86 86Q26 74 14 14z"),
        (2, "M0 0H22L0 22z"),
    ],
    &[(0, "M100-33V33L66 0zM66-33V33L33 0z"), (1, "M33 33H100L33 100z"), (2, "M0 0H33V33H0z")],
    &[(2, "M0 0H100L0 100z"), (0, "M0 0H50V50H0z"), (1, "M0 0H50L0 50zM100 50V100H50z")],
    &[
        (0, "M0 0L80-20 96 0 80 20z"),
        (1, "M0 0L71 43 68 68 43 71z"),
        (2, "M0 0H28A28 28 0 0 1 0 28z"),
    ],
];
const PITCH: i32 = 246;

pub fn draw(canvas: &mut Canvas) {
    let dyes = canvas.pick(&DYES);
    canvas.add(r##"<radialGradient id="puff" r=".75"><stop offset=".5" stop-color="#fff" stop-opacity=".06"/><stop offset="1" stop-color="#213" stop-opacity=".3"/></radialGradient>"##);
    let [sash, post] = canvas.pick_several(&dyes);
    let sash = cotton(canvas, 0, sash, "#fff");
    canvas.add(format!(r#"<rect width="1500" height="1000" fill="{sash}"/>"#));
    for block in 0..24 {
        let [first, second, third] = canvas.pick_several(&dyes);
        let cottons = [(1, first), (2, second), (3, third)]
            .map(|(it, dye)| cotton(canvas, block * 4 + it, dye, "#fff"));
        let cream = canvas.pick(&CREAMS);
        let ground = cotton(canvas, block * 4 + 4, cream, first);
        let patches = canvas.pick(&BLOCKS).iter().map(|&(cotton, outline)| {
            format!(
                r##"<path d="{outline}" fill="{}" stroke="#3215" stroke-width="1.2"/>"##,
                cottons[cotton]
            )
        });
        let quarter: String = patches.collect();
        canvas.moved([135 + block % 6 * PITCH, 131 + block / 6 * PITCH], 1.08, |canvas| {
            canvas.add(format!(r#"<path d="M-100-100h200v200h-200z" fill="{ground}"/>"#));
            canvas.around(4, &quarter);
            canvas.add(r##"<path d="M-100-100h200v200h-200z" fill="url(#puff)"/><path d="M-105-105h210v210h-210z" fill="none" stroke="#fff" stroke-width="1.5" stroke-dasharray="5 4"/>"##);
        });
    }
    for corner in 0..35 {
        let button = canvas.pick(&dyes);
        canvas.moved([12 + corner % 7 * PITCH, 8 + corner / 7 * PITCH], 1.0, |canvas| {
            canvas.add(format!(r##"<path d="M-15-15h30v30h-30z" fill="{post}"/><circle r="11" fill="{button}" stroke="#fff" stroke-width="2"/><path d="M-4-4l8 8m0-8l-8 8" stroke="#fff" stroke-width="2"/>"##));
        });
    }
}

/// Defines a printed cotton, and gives the fill that names it.
fn cotton(canvas: &mut Canvas, id: i32, dye: &str, ink: &str) -> String {
    let (print, turn, scale) =
        (canvas.pick(&PRINTS), canvas.number(0..4) * 45, canvas.pick(&[0.8, 1.0, 1.3]));
    canvas.add(format!(
        r#"<pattern id="c{id}" width="12" height="12" patternUnits="userSpaceOnUse" patternTransform="rotate({turn}) scale({scale})"><path d="M-1-1h14v14H-1z" fill="{dye}"/><g fill="{ink}" opacity=".34">{print}</g></pattern>"#
    ));
    format!("url(#c{id})")
}
