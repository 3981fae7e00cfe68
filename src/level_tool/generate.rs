//! The commands that make levels: `generate` and `campaign`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};

use super::exit::Exit;
use super::files;
use super::progress::{Progress, SLICE};
use super::report::summary;
use crate::rules::shelf::generator::{Generated, Generator, Recipe};
use crate::rules::shelf::solver::DEFAULT_BUDGET;
use crate::rules::shelf::{World, format};

#[derive(Args)]
pub struct Request {
    #[command(flatten)]
    options: Options,
    /// Write level_NNN.json files into this folder, instead of printing one level
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// How many levels, each with the next seed and id
    #[arg(long, default_value_t = 1, requires = "out", value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
}

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Options {
    #[arg(long, default_value = "resort", ignore_case = true, value_parser = world_parser())]
    world: World,
    /// The level's number
    #[arg(long, default_value_t = 1)]
    id: u16,
    /// The same seed and options always give the same level
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// From 1 to 10: chooses a size and mechanics, which other options override
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=10))]
    difficulty: Option<u8>,
    /// All shelves, those of the mechanics included [default: 9]
    #[arg(long)]
    shelves: Option<u8>,
    /// The most rows on a shelf [default: 2]
    #[arg(long)]
    depth: Option<u8>,
    /// Sets of three items [default: to suit the shelves]
    #[arg(long)]
    triples: Option<u8>,
    /// Different items [default: one a triple, as far as the world has them]
    #[arg(long)]
    item_types: Option<u8>,
    /// Empty front slots at the start [default: 6, or fewer on few shelves]
    #[arg(long)]
    free_slots: Option<u8>,
    /// Percent of triples planned with two items side by side [default: 25]
    #[arg(long)]
    pairs: Option<u32>,
    /// Percent of triples that the planned win digs for [default: 20]
    #[arg(long)]
    digging: Option<u32>,
    /// The lowest par to accept
    #[arg(long, default_value_t = 0)]
    least_moves: u32,
    /// Accept only a level whose par is proved
    #[arg(long)]
    proved: bool,
    /// Items that a ribbon holds in place
    #[arg(long)]
    ties: Option<u8>,
    /// Shelves that take only the item on their sign
    #[arg(long)]
    signs: Option<u8>,
    /// The highest par to accept
    #[arg(long)]
    most_moves: Option<u32>,
    /// Locked shelves; every other one has a ready triple behind its lock
    #[arg(long)]
    locks: Option<u8>,
    /// Shelves with one slot
    #[arg(long)]
    single_slots: Option<u8>,
    /// Endless trains across the stage, of four shelves each
    #[arg(long)]
    trains: Option<u8>,
    /// Endless trains up or down the stage, of six shelves each
    #[arg(long)]
    lifts: Option<u8>,
    /// Shelves that go back and forth
    #[arg(long)]
    patrols: Option<u8>,
    /// Bonus shelves that fall into place and despawn
    #[arg(long)]
    falling: Option<u8>,
    /// Columns of despawning shelves
    #[arg(long)]
    stacks: Option<u8>,
    /// Shelves in each stack [default: 3]
    #[arg(long)]
    stack_height: Option<u8>,
}

fn world_parser() -> impl TypedValueParser<Value = World> {
    PossibleValuesParser::new(World::ALL.map(World::id))
        .try_map(|id| World::from_id(&id.to_lowercase()).ok_or("unknown world"))
}

impl Options {
    fn recipe(&self, seed: u64) -> Recipe {
        let mut recipe = match self.difficulty {
            Some(difficulty) => Recipe::at_difficulty(self.world, difficulty, seed),
            None => Recipe::plain(self.world, seed, 9, 2),
        };
        for (field, given) in [
            (&mut recipe.shelves, self.shelves),
            (&mut recipe.depth, self.depth),
            (&mut recipe.free_slots, self.free_slots),
            (&mut recipe.locks, self.locks),
            (&mut recipe.ties, self.ties),
            (&mut recipe.signs, self.signs),
            (&mut recipe.single_slots, self.single_slots),
            (&mut recipe.trains, self.trains),
            (&mut recipe.lifts, self.lifts),
            (&mut recipe.patrols, self.patrols),
            (&mut recipe.falling, self.falling),
            (&mut recipe.stacks, self.stacks),
            (&mut recipe.stack_height, self.stack_height),
        ] {
            *field = given.map_or(*field, usize::from);
        }
        if self.free_slots.is_none() {
            recipe.free_slots = recipe.free_slots.min(recipe.shelves + 2);
        }
        recipe.fill_comfortably();
        let item_types = self.item_types.map(usize::from);
        let suitable = recipe.triples.max(item_types.unwrap_or(0));
        recipe.triples = self.triples.map_or(suitable, usize::from);
        recipe.item_types = item_types.unwrap_or(recipe.triples.min(self.world.items().len()));
        recipe.pairs = self.pairs.unwrap_or(recipe.pairs);
        recipe.digging = self.digging.unwrap_or(recipe.digging);
        (recipe.least_moves, recipe.most_moves) = (self.least_moves, self.most_moves);
        recipe.proved = self.proved;
        recipe
    }

    /// The level `offset` places after the one that the options name.
    fn generate(&self, offset: u16, progress: &mut Progress) -> io::Result<Generated> {
        let recipe = self.recipe(self.seed.wrapping_add(offset.into()));
        let mut generator = Generator::new(recipe, DEFAULT_BUDGET).map_err(io::Error::other)?;
        let id = i64::from(self.id) + i64::from(offset);
        let result = loop {
            progress.show(format_args!("generating {} level {id}", self.world.id()));
            if let Some(result) = generator.advance(SLICE) {
                break result;
            }
        };
        progress.finish_one();
        let mut generated = result.map_err(io::Error::other)?;
        generated.level.renumber(id);
        Ok(generated)
    }
}

pub fn levels(request: &Request, out: &mut impl Write) -> io::Result<Exit> {
    let mut progress = Progress::new(request.count.into());
    for offset in 0..request.count {
        let generated = request.options.generate(offset, &mut progress)?;
        match &request.out {
            Some(folder) => save(&generated, folder, out)?,
            None => out.write_all(format::write(&generated.level).as_bytes())?,
        }
    }
    Ok(Exit::Success)
}

pub fn campaign(recipe: &Path, out: &mut impl Write) -> io::Result<Exit> {
    let text = String::from_utf8_lossy(&files::read(recipe)?).into_owned();
    let at_line = |number: usize, error: &dyn std::fmt::Display| {
        io::Error::other(format!("{}, line {number}: {error}", recipe.display()))
    };
    let mut entries = Vec::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let words: Vec<&str> =
            line.split_whitespace().take_while(|it| !it.starts_with('#')).collect();
        if !words.is_empty() {
            let options =
                Options::try_parse_from(words).map_err(|error| at_line(number, &error))?;
            entries.push((number, options));
        }
    }
    let mut progress = Progress::new(entries.len());
    let mut wins = String::new();
    for (number, options) in entries {
        let generated =
            options.generate(0, &mut progress).map_err(|error| at_line(number, &error))?;
        let Generated { level, solution } = &generated;
        save(&generated, &recipe.with_file_name(&level.world_id), out)?;
        let moves = serde_json::to_string(&solution.moves)?;
        wins += &format!("{}/{} {moves}\n", level.world_id, level.name);
    }
    files::replace(&recipe.with_file_name("wins.txt"), wins.as_bytes())?;
    Ok(Exit::Success)
}

fn save(generated: &Generated, folder: &Path, out: &mut impl Write) -> io::Result<()> {
    let Generated { level, solution } = generated;
    let path = folder.join(format!("{}.json", level.name));
    files::replace(&path, format::write(level).as_bytes())?;
    writeln!(out, "{}: {} items, {}", path.display(), level.item_count(), summary(solution))
}
