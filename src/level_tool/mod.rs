//! The `levels` command line: checks, solves and generates Shelf sort levels.

mod exit;
mod files;
mod generate;
mod progress;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use self::exit::Exit;
use self::report::Search;
use crate::rules::shelf::format;

/// Checks, solves and generates Shelf sort levels.
#[derive(Parser)]
#[command(
    name = "levels",
    version,
    after_help = "Exit status: 0 on success, 1 for a faulty level, 2 for a wrong call."
)]
enum Command {
    /// Prints every error and warning, with the repeats of a mistake under its first
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Finds the shortest win it can, and a lower bound
    Solve {
        /// Print one line of JSON a file
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        search: Search,
    },
    /// Recomputes star thresholds from the solver
    Thresholds {
        /// Put them in the files, changing nothing else
        #[arg(long)]
        write: bool,
        #[command(flatten)]
        search: Search,
    },
    /// Makes solvable levels from a seed
    Generate(generate::Request),
    /// Makes every level of a recipe file, and a list of their wins, in that file's folder
    Campaign {
        /// One level a line, written as the options of `generate`
        recipe: PathBuf,
    },
    /// Prints the level format's JSON Schema
    Schema,
}

/// Runs the tool on the process's arguments.
pub fn run() -> ExitCode {
    let out = &mut io::stdout().lock();
    let outcome = match Command::parse() {
        Command::Check { files } => report::check(&files, out),
        Command::Solve { json, search } => report::solve(&search, json, out),
        Command::Thresholds { write, search } => report::thresholds(&search, write, out),
        Command::Generate(request) => generate::levels(&request, out),
        Command::Campaign { recipe } => generate::campaign(&recipe, out),
        Command::Schema => writeln!(out, "{:#}", format::schema()).map(|()| Exit::Success),
    };
    let exit = outcome.unwrap_or_else(|error| {
        // A reader such as `head` that has seen enough needs no complaint.
        if error.kind() != io::ErrorKind::BrokenPipe {
            eprintln!("error: {error}");
        }
        Exit::WrongCall
    });
    ExitCode::from(exit as u8)
}
