//! The scene and the carol of each level, from `levels/swap.json`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::language;
use crate::save::swap::Subject;
use crate::sound::Tune;
use crate::ui::{Image, art};

/// For the list of levels and the player's own pictures.
pub const THEME: Tune = Tune::SilentNight;

#[derive(Debug, Deserialize)]
pub struct Level {
    scene: String,
    pub tune: Tune,
}

static CAMPAIGN: LazyLock<Vec<Level>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../levels/swap.json"))
        .expect("the built-in campaign is well formed")
});

/// Levels count from 1.
pub fn level(number: u8) -> &'static Level {
    &CAMPAIGN[usize::from(number) - 1]
}

impl Level {
    pub fn image(&self) -> Image {
        art::image(&self.scene).expect("every level's scene is built in")
    }

    pub fn title(&self) -> String {
        language::name(&art::title(&self.scene).expect("every scene has a title"))
    }
}

pub fn title(subject: &Subject) -> String {
    match subject {
        Subject::Campaign(stage) => level(stage.level).title(),
        Subject::Own { name, .. } => language::name(name),
    }
}

pub fn tune(subject: &Subject) -> Tune {
    subject.stage().map_or(THEME, |stage| level(stage.level).tune)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::swap::LEVELS;

    #[test]
    fn every_level_has_a_scene_of_its_own_and_every_carol_is_heard() {
        let titles: HashSet<_> = CAMPAIGN.iter().map(Level::title).collect();
        assert_eq!([titles.len(), CAMPAIGN.len()], [usize::from(LEVELS); 2]);
        assert!(CAMPAIGN.iter().map(|it| it.image().pixels()).all(|it| it.x * 3 == it.y * 4));
        let mut carols = Tune::ALL.iter().filter(|tune| !Tune::ORIGINALS.contains(tune));
        assert!(carols.all(|tune| CAMPAIGN.iter().any(|level| level.tune == *tune)));
    }
}
