//! Build script: lists the art and the languages, so that neither needs a line of code to add.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn collect(folder: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(&path, found)?;
        } else if path.extension().is_some_and(|extension| extension == "svg") {
            found.push(path);
        }
    }
    Ok(())
}

/// Each message starts a line, with its id.
fn messages(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let starts = file.lines().filter(|line| line.starts_with(|it: char| it.is_ascii_lowercase()));
    starts.filter_map(|line| line.split_once(" =")).map(|(id, text)| (id, text.trim()))
}

fn language_tables() -> io::Result<String> {
    let english = fs::read_to_string("locales/en.ftl")?;
    let mut ids: Vec<&str> = messages(&english).map(|(id, _)| id).collect();
    ids.sort_unstable();
    let mut languages = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let file = fs::read_to_string(&path)?;
            let name = messages(&file).find(|(id, _)| *id == "language-name").unwrap_or_default().1;
            let code = path.file_stem().unwrap_or_default().to_string_lossy();
            languages.push((code.into_owned(), name.to_owned()));
        }
    }
    languages.sort_by(|a, b| a.1.cmp(&b.1));
    Ok(format!(
        "const IDS: &[&str] = &{ids:?};\npub const LANGUAGES: &[(&str, &str)] = &{languages:?};"
    ))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=locales");
    fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), language_tables()?)?;
    // Tests that need the real sample files report themselves as ignored without them.
    println!("cargo::rerun-if-env-changed=PIECEBOX_SAMPLES");
    println!("cargo::rustc-check-cfg=cfg(has_samples)");
    if env::var_os("PIECEBOX_SAMPLES").is_some() {
        println!("cargo::rustc-cfg=has_samples");
    }

    let mut files = Vec::new();
    collect(Path::new("assets"), &mut files)?;
    files.sort();

    let mut table = String::from("&[\n");
    for file in files {
        let path = file.to_string_lossy().replace('\\', "/");
        let name = path.trim_start_matches("assets/").trim_end_matches(".svg");
        let markup = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\"))");
        writeln!(table, "({name:?}, {markup}),")?;
    }
    table.push(']');
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("art.rs"), table)?)
}
