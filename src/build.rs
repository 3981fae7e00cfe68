//! Build script: lists every SVG under `assets/`, so that new art needs no line of code.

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

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=assets");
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
