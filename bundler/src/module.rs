//! Takes the imports and exports out of one JavaScript module.

/// `let` is missing because an importer gets a copy, and would not see a later change.
const EXPORTABLE: [&str; 4] = ["function ", "async function ", "const ", "class "];

pub struct Import {
    pub file: String,
    pub names: Vec<String>,
}

#[derive(Default)]
pub struct Module {
    pub imports: Vec<Import>,
    pub exports: Vec<String>,
    /// The code, without its imports and the word `export`.
    pub body: String,
}

impl Module {
    pub fn parse(source: &str) -> Result<Self, String> {
        if source.to_ascii_lowercase().contains("</script") {
            return Err("`</script` would end the script that holds it".into());
        }
        let mut module = Self::default();
        let mut lines = source.lines();
        while let Some(line) = lines.next() {
            if line.starts_with("import ") {
                let mut statement = line.to_owned();
                while !statement.ends_with(';')
                    && let Some(more) = lines.next()
                {
                    statement += more;
                }
                module.imports.push(parse_import(&statement).ok_or_else(|| {
                    format!("`{statement}` is not like `import {{ a, b }} from \"./file.js\";`")
                })?);
                continue;
            }
            let declaration = line.strip_prefix("export ");
            if let Some(declaration) = declaration {
                module.exports.push(declared_name(declaration).ok_or_else(|| {
                    format!("`{line}` is not the export of one named function, const or class")
                })?);
            }
            module.body += declaration.unwrap_or(line);
            module.body.push('\n');
        }
        Ok(module)
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

fn parse_import(statement: &str) -> Option<Import> {
    let inside = statement.strip_prefix("import {")?.strip_suffix("\";")?;
    let (names, file) = inside.split_once("} from \"./")?;
    let names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
    let names: Vec<_> = names.map(str::to_owned).collect();
    let is_plain = !file.contains('/') && names.iter().all(|name| name.chars().all(is_in_name));
    is_plain.then(|| Import { file: file.to_owned(), names })
}

fn declared_name(declaration: &str) -> Option<String> {
    let rest = EXPORTABLE.iter().find_map(|keyword| declaration.strip_prefix(keyword))?;
    let name: String = rest.chars().take_while(|letter| is_in_name(*letter)).collect();
    (!name.is_empty()).then_some(name)
}
