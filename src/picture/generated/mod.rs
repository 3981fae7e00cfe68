//! Pictures that are drawn from a seed. A name such as `generated/quilt-7` gives the same one in
//! every release, because the daily jigsaw depends on it.

mod canvas;
mod courtyard;
mod flower_bed;
mod quilt;
mod stained_glass;
mod town;

use self::canvas::Canvas;

pub struct Generator {
    pub key: &'static str,
    pub title: &'static str,
    draw: fn(&mut Canvas),
}

pub const GENERATORS: [Generator; 5] = [
    Generator { key: "town", title: "Hillside town", draw: town::draw },
    Generator { key: "flowers", title: "Flower bed", draw: flower_bed::draw },
    Generator { key: "glass", title: "Stained glass", draw: stained_glass::draw },
    Generator { key: "quilt", title: "Patchwork quilt", draw: quilt::draw },
    Generator { key: "courtyard", title: "Tiled courtyard", draw: courtyard::draw },
];

impl Generator {
    pub fn name(&self, seed: u32) -> String {
        format!("generated/{}-{seed}", self.key)
    }
}

/// The title and the markup of the picture with this name.
pub fn draw(name: &str) -> Option<(&'static str, String)> {
    let (key, seed) = name.strip_prefix("generated/")?.split_once('-')?;
    let generator = GENERATORS.iter().find(|generator| generator.key == key)?;
    let mut canvas = Canvas::new(seed.parse().ok()?);
    (generator.draw)(&mut canvas);
    Some((generator.title, canvas.finish()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `PIECEBOX_SHEETS=folder` also writes the pictures there, to be looked at.
    #[test]
    fn each_seed_gives_a_whole_picture_of_its_own() {
        let mut seen = std::collections::HashSet::new();
        for name in GENERATORS.iter().flat_map(|it| (0..12).map(|seed| it.name(seed))) {
            let (_, markup) = draw(&name).unwrap();
            assert_eq!(crate::ui::art::missing_part(&markup), None, "{name}");
            if let Ok(folder) = std::env::var("PIECEBOX_SHEETS") {
                std::fs::write(format!("{folder}/{}.svg", name.replace('/', "-")), &markup)
                    .unwrap();
            }
            assert!(seen.insert(markup), "{name}");
        }
    }
}
