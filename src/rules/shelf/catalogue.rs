//! The worlds, items and images that the game has art for.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum World {
    Resort,
    Supermarket,
    Farm,
    Toyshop,
    Tower,
}

impl World {
    pub const ALL: [World; 5] =
        [World::Resort, World::Supermarket, World::Farm, World::Toyshop, World::Tower];

    pub fn from_id(id: &str) -> Option<World> {
        World::ALL.into_iter().find(|world| world.id() == id)
    }

    /// The `world_id` of its levels.
    pub fn id(self) -> &'static str {
        match self {
            World::Resort => "resort",
            World::Supermarket => "supermarket",
            World::Farm => "farm",
            World::Toyshop => "toyshop",
            World::Tower => "tower",
        }
    }

    pub fn items(self) -> &'static [&'static str] {
        match self {
            World::Resort => &RESORT_ITEMS,
            World::Supermarket => &SUPERMARKET_ITEMS,
            World::Farm => &FARM_ITEMS,
            World::Toyshop => &TOYSHOP_ITEMS,
            World::Tower => &TOWER_ITEMS,
        }
    }

    pub fn shelf_image(self, slots: usize) -> &'static str {
        SHELF_IMAGES[self as usize * 2 + usize::from(slots == 1)]
    }
}

pub fn lock_image(slots: usize) -> &'static str {
    LOCK_IMAGES[usize::from(slots == 1)]
}

pub fn all_items() -> impl Iterator<Item = &'static str> + Clone {
    World::ALL.into_iter().flat_map(|world| world.items().iter().copied())
}

/// For each world in turn, the three-slot shelf and then the single-slot one.
pub const SHELF_IMAGES: [&str; 10] = [
    "base_shelf",
    "base_single_slot_container",
    "supermarket_container",
    "supermarket_single_slot_container",
    "farm_container",
    "farm_single_slot_container",
    "toyshop_container",
    "toyshop_single_slot_container",
    "tower_container",
    "tower_single_slot_container",
];

pub const LOCK_IMAGES: [&str; 2] = ["base_lockoverlay", "base_single_slot_lockoverlay"];

const RESORT_ITEMS: [&str; 50] = [
    "coconut",
    "greencoconut",
    "pineapple",
    "beachball_mixed",
    "beachball_redblue",
    "beachball_yellowblue",
    "sandpale_green",
    "sandpale_blue",
    "sandpale_red",
    "sunscreen",
    "sunscreenspf50",
    "margarita",
    "maitai",
    "strawberrydaiquiri",
    "lemonade",
    "orangedrink",
    "watermelondrink",
    "vanilladrink",
    "icecreamcone",
    "vanillaicecreamcone",
    "sparkleicecreamcone",
    "icecreamconechocolate",
    "icecreamparfait",
    "piratepopsicle",
    "popsiclemintchocolate",
    "sandals",
    "flipflops",
    "flipflopsgreen",
    "surfboardblueyellow",
    "surfboardbluepink",
    "surfboardpalmtrees",
    "surfboardbluewhitestripes",
    "surfboardredorange",
    "surfboardbluewhitepeace",
    "pinkpolkadotbikini",
    "bluesunglasses",
    "sunglassespurple",
    "sunglassesorange",
    "scubatanks",
    "swimmask",
    "sunhat",
    "hibiscusflower",
    "watermelonslice",
    "messageinabottle",
    "suitcaseyellow",
    "lifepreserver",
    "beachbag",
    "camera",
    "oysterblue",
    "lemonadepitcher",
];

const SUPERMARKET_ITEMS: [&str; 43] = [
    "honey",
    "milk",
    "milkbottle",
    "chips",
    "soda",
    "grapesoda",
    "ketchup",
    "eggs",
    "pickles",
    "mustard",
    "mayo",
    "hotsauce",
    "garlicsauce",
    "peanutbutter",
    "raspberryjam",
    "strawberryjam",
    "cannedcorn",
    "cannedtomato",
    "peas",
    "olivejar",
    "coffeebeans",
    "chocolatebar",
    "nutbar",
    "popcornbucket",
    "bananayogurt",
    "coconutyogurt",
    "orangejuice",
    "greenapplejuice",
    "redapplejuice",
    "peachjuice",
    "strawberryjuice",
    "carrotjuice",
    "lemonjuice",
    "energydrink",
    "cider",
    "greenwaterbottle",
    "orangewaterbottle",
    "bluethermos",
    "pinkthermos",
    "greenthermosstraw",
    "pinkthermosstraw",
    "whiteflower",
    "pinkflower",
];

const FARM_ITEMS: [&str; 7] =
    ["greentomato", "redtomato", "potato", "romaine", "whiteonion", "carrot", "turnip"];

const TOYSHOP_ITEMS: [&str; 32] = [
    "aeroplane",
    "helicopter",
    "blocks",
    "puzzlecube",
    "dice",
    "car",
    "train",
    "scooter",
    "rollerskate",
    "sailboat",
    "crayons",
    "dinosaur",
    "giraffe",
    "elephant",
    "rockinghorse",
    "rabbit",
    "penguin",
    "whale",
    "doll",
    "toysoldier",
    "jackinthebox",
    "drum",
    "guitar",
    "trumpet",
    "xylophone",
    "football",
    "gamepad",
    "jigsawpiece",
    "kite",
    "pinwheel",
    "spinningtop",
    "stackingrings",
];

const TOWER_ITEMS: [&str; 32] = [
    "bat",
    "owl",
    "cat",
    "frog",
    "snail",
    "snake",
    "spider",
    "broom",
    "wand",
    "quill",
    "sword",
    "key",
    "candle",
    "lantern",
    "cauldron",
    "goblet",
    "crystalball",
    "globe",
    "magnifier",
    "telescope",
    "harp",
    "hourglass",
    "scales",
    "moon",
    "pumpkin",
    "skull",
    "ring",
    "scroll",
    "spellbook",
    "shield",
    "treasurechest",
    "wizardhat",
];
