//! Build script: lists the art and the languages, so that neither needs a line of code to add.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use miniz_oxide::deflate::compress_to_vec;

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

/// Deflates each folder of art as one text, so that the page need not unpack it all to start.
fn art_tables(out: &Path) -> io::Result<String> {
    let mut paths = Vec::new();
    collect(Path::new("assets"), &mut paths)?;
    paths.sort();
    let (mut folders, mut files) = (Vec::<(String, String)>::new(), Vec::new());
    for path in paths {
        let name = path.to_string_lossy().replace('\\', "/");
        let name = name.trim_start_matches("assets/").trim_end_matches(".svg").to_owned();
        let folder = name.split('/').next().unwrap_or_default();
        if folders.last().is_none_or(|(last, _)| last != folder) {
            folders.push((folder.to_owned(), String::new()));
        }
        let index = folders.len() - 1;
        let text = &mut folders[index].1;
        let start = text.len();
        *text += &fs::read_to_string(&path)?;
        files.push((name, index, start..text.len()));
    }
    let mut packed = String::new();
    for (folder, text) in &folders {
        fs::write(out.join(folder), compress_to_vec(text.as_bytes(), 9))?;
        packed += &format!("include_bytes!({folder:?}),");
    }
    Ok(format!(
        "const FOLDERS: &[&[u8]] = &[{packed}];\nconst FILES: &[(&str, usize, Range<usize>)] = &{files:?};"
    ))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("languages.rs"), language_tables()?)?;
    // Tests that need the real sample files report themselves as ignored without them.
    println!("cargo::rerun-if-env-changed=PIECEBOX_SAMPLES");
    println!("cargo::rustc-check-cfg=cfg(has_samples)");
    if env::var_os("PIECEBOX_SAMPLES").is_some() {
        println!("cargo::rustc-cfg=has_samples");
    }

    Ok(fs::write(out.join("art.rs"), art_tables(&out)?)?)
}
