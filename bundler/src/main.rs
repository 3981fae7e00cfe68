//! Joins the page's JavaScript modules into one script, and prints it.
//!
//! The page is one file, and a script inside it cannot import another. So each module becomes a
//! function, which keeps its names to itself and returns its exports. Imports and exports are
//! found by line, as Prettier lays them out. Any form that would change its meaning is refused.

mod module;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use module::Module;

/// Gives the text of a module by its file name.
type Reader<'a> = &'a dyn Fn(&str) -> Result<String, String>;

struct Bundle<'a> {
    read: Reader<'a>,
    script: String,
    /// The names that each module in the script exports.
    exports: HashMap<String, Vec<String>>,
    /// The chain of imports that led to the module being added.
    importers: Vec<String>,
}

impl Bundle<'_> {
    /// Adds a module after all that it imports.
    fn add(&mut self, file: &str) -> Result<(), String> {
        if self.exports.contains_key(file) {
            return Ok(());
        }
        if self.importers.iter().any(|importer| importer == file) {
            return Err(format!("an import circle: {} > {file}", self.importers.join(" > ")));
        }
        let module = Module::parse(&(self.read)(file)?).map_err(|why| format!("{file}: {why}"))?;
        self.importers.push(file.to_owned());
        let mut bindings = String::new();
        for import in &module.imports {
            self.add(&import.file)?;
            let exported = &self.exports[&import.file];
            if let Some(name) = import.names.iter().find(|name| !exported.contains(name)) {
                return Err(format!("{file}: {} does not export `{name}`", import.file));
            }
            bindings += &format!(
                "const {{ {} }} = $modules[{:?}];\n",
                import.names.join(", "),
                import.file
            );
        }
        self.importers.pop();
        let (body, exports) = (&module.body, module.exports.join(", "));
        self.script += &format!(
            "$modules[{file:?}] = (() => {{\n{bindings}{body}return {{ {exports} }};\n}})();\n"
        );
        self.exports.insert(file.to_owned(), module.exports);
        Ok(())
    }
}

fn bundle(entry: &str, read: Reader) -> Result<String, String> {
    let script = String::from("const $modules = {};\n");
    let mut bundle = Bundle { read, script, exports: HashMap::new(), importers: Vec::new() };
    bundle.add(entry)?;
    Ok(bundle.script)
}

fn main() -> ExitCode {
    let [_, folder, entry] = &env::args().collect::<Vec<_>>()[..] else {
        eprintln!("Usage: bundler FOLDER ENTRY.js");
        return ExitCode::from(2);
    };
    let read = |file: &str| {
        fs::read_to_string(Path::new(folder).join(file)).map_err(|why| format!("{file}: {why}"))
    };
    match bundle(entry, &read) {
        Ok(script) => {
            print!("{script}");
            ExitCode::SUCCESS
        }
        Err(why) => {
            eprintln!("bundler: {why}");
            ExitCode::FAILURE
        }
    }
}
