//! Named trays, which hold groups off the table.

use serde::{Deserialize, Serialize};

use crate::rules::jigsaw::errors::{MAX_TRAY_NAME, MAX_TRAYS, Refusal};

pub type TrayId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tray {
    pub id: TrayId,
    pub name: String,
    /// The colour of the pieces that it was made for.
    pub tint: Option<[u8; 3]>,
}

/// The name that a tray gets for what the player typed.
pub fn tray_name(typed: &str) -> Result<String, Refusal> {
    let name = typed.trim();
    let fits =
        (1..=MAX_TRAY_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
    if fits { Ok(name.to_owned()) } else { Err(Refusal::BadTrayName) }
}

/// Every tray needs a usable name and a number of its own.
pub fn check_trays(trays: &[Tray]) -> Result<(), Refusal> {
    for (position, tray) in trays.iter().enumerate() {
        tray_name(&tray.name)?;
        let is_repeated = trays[..position].iter().any(|earlier| earlier.id == tray.id);
        if tray.id >= MAX_TRAYS as TrayId || is_repeated {
            return Err(Refusal::TooManyTrays);
        }
    }
    Ok(())
}
