//! Generates `web/messages.d.ts`, against which `tsc` checks the page's JavaScript.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::{
    AppendToDownload, Command, CropDetail, EncodeJpeg, FinishDownload, HandOnText, Inbox,
    IsDrawing, JoinDetail, LoadCuttings, LoadImage, PreparePhoto, PreparePicture, Query, ReadFile,
    ReadOwnPage, ReadRecords, Request, ScaleDetail, WriteRecords,
};
use crate::host::Startup;

const FILE: &str = "web/messages.d.ts";
const UPDATE: &str = "PIECEBOX_UPDATE_TYPES=1 cargo test --lib typescript";

/// The declaration of each type met so far, by its name.
struct Declarations {
    config: Config,
    found: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Only our own types have a path; arrays, options and numbers need no declaration.
        if T::output_path().is_some()
            && self.found.insert(T::ident(&self.config), T::decl(&self.config)).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

impl Declarations {
    fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    fn query<Q: Query + TS + 'static>(&mut self) -> String {
        format!("    {}(): {};\n", Q::NAME, self.name::<Q>())
    }

    fn request<R: Request<Result: TS> + TS + 'static>(&mut self) -> String {
        let (request, result) = (self.name::<R>(), self.name::<R::Result>());
        let result = if result == "null" { "void" } else { &result };
        format!("    {}: (request: {request}) => Promise<{result}>;\n", R::NAME)
    }
}

/// Leaves out the doc comments, so that rewording one does not change the file, and gives each
/// variant of an enum a line.
fn tidy(declaration: &str) -> String {
    let code = declaration.split("/**").map(|part| part.split_once("*/").map_or(part, |it| it.1));
    let words: Vec<_> = code.flat_map(str::split_whitespace).collect();
    words.join(" ").replace(", }", " }").replace(" | { \"type\"", "\n    | { \"type\"")
}

fn generate() -> String {
    let config = Config::new().with_large_int("number");
    let mut types = Declarations { config, found: BTreeMap::new() };
    types.visit::<Command>();
    let queries = [types.query::<Startup>(), types.query::<Inbox>(), types.query::<IsDrawing>()];
    let requests = [
        types.request::<ReadFile>(),
        types.request::<ReadOwnPage>(),
        types.request::<EncodeJpeg>(),
        types.request::<HandOnText>(),
        types.request::<AppendToDownload>(),
        types.request::<FinishDownload>(),
        types.request::<PreparePicture>(),
        types.request::<PreparePhoto>(),
        types.request::<CropDetail>(),
        types.request::<ScaleDetail>(),
        types.request::<JoinDetail>(),
        types.request::<LoadCuttings>(),
        types.request::<LoadImage>(),
        types.request::<ReadRecords>(),
        types.request::<WriteRecords>(),
    ];
    let declarations: Vec<_> = types.found.values().map(|it| format!("  {}\n", tidy(it))).collect();
    format!(
        "// Generated from src/host/ by `{UPDATE}`.\n\n\
         declare namespace Game {{\n  \
         interface Queries {{\n{}  }}\n  interface Requests {{\n{}  }}\n{}}}\n",
        queries.concat(),
        requests.concat(),
        declarations.concat(),
    )
}

#[test]
fn the_pages_types_are_those_of_the_messages() {
    if env::var_os("PIECEBOX_UPDATE_TYPES").is_some() {
        fs::write(FILE, generate()).unwrap();
    }
    let is_current = fs::read_to_string(FILE).unwrap() == generate();
    assert!(is_current, "{FILE} is out of date. Run: {UPDATE}");
}
