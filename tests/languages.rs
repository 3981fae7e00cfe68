//! Every language has every message, with the same variables and all its plural forms.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    /// The named variants of each choice in it.
    plural_forms: Vec<BTreeSet<String>>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) =
                expression;
            match inline {
                InlineExpression::VariableReference { id } => {
                    _ = self.variables.insert(id.name.into());
                }
                InlineExpression::StringLiteral { .. } => {}
                other => panic!("{other:?} is not supported"),
            }
            let Expression::Select { variants, .. } = expression else { continue };
            let names = variants.iter().filter_map(|variant| match variant.key {
                VariantKey::Identifier { name } => Some(name.to_owned()),
                VariantKey::NumberLiteral { .. } => None,
            });
            self.plural_forms.push(names.collect());
            for variant in variants {
                self.read(&variant.value);
            }
        }
    }
}

fn messages(code: &str) -> BTreeMap<String, Message> {
    let file = fs::read_to_string(format!("locales/{code}.ftl")).unwrap();
    let parsed = fluent_syntax::parser::parse(file.as_str()).unwrap_or_else(|(_, errors)| {
        panic!(
            "{code}: {:?}",
            errors.iter().map(|it| &file[it.slice.clone().unwrap()]).collect::<Vec<_>>()
        )
    });
    let mut messages = BTreeMap::new();
    for entry in parsed.body {
        let Entry::Message(it) = entry else { continue };
        let mut message = Message::default();
        message.read(it.value.as_ref().unwrap());
        assert!(
            messages.insert(it.id.name.to_owned(), message).is_none(),
            "{code} has {} twice",
            it.id.name
        );
    }
    messages
}

fn codes() -> Vec<String> {
    let files = fs::read_dir("locales").unwrap().map(|entry| entry.unwrap().path());
    files.map(|path| path.file_stem().unwrap().to_string_lossy().into_owned()).collect()
}

/// Those that whole numbers take, as Fluent itself chooses them.
fn plural_forms(code: &str) -> BTreeSet<String> {
    let forms = ["zero", "one", "two", "few", "many"].map(|form| format!(" [{form}] {form}\n"));
    let source = format!("form = {{ $count ->\n{} *[other] other\n}}", forms.concat());
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
    let pattern = bundle.get_message("form").unwrap().value().unwrap();
    let form = |count: i32| {
        let values: FluentArgs = [("count", count)].into_iter().collect();
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    };
    (0..=200).map(form).collect()
}

#[test]
fn every_language_has_every_message_with_its_variables_and_plural_forms() {
    let (english, mut faults) = (messages("en"), Vec::new());
    assert!(codes().len() >= 16);
    for code in codes() {
        let (translated, forms) = (messages(&code), plural_forms(&code));
        let unknown = translated.keys().filter(|id| !english.contains_key(*id));
        faults.extend(unknown.map(|id| format!("{code}: {id} is unknown")));
        for (id, original) in &english {
            let fault = match translated.get(id) {
                None => "is missing",
                Some(it) if it.variables != original.variables => "has other variables",
                Some(it)
                    if it
                        .plural_forms
                        .iter()
                        .any(|it| !it.is_empty() && !it.is_superset(&forms)) =>
                {
                    "lacks a plural form"
                }
                Some(_) => continue,
            };
            faults.push(format!("{code}: {id} {fault}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_pages_texts_are_plain_lines() {
    for code in codes() {
        let file = fs::read_to_string(format!("locales/{code}.ftl")).unwrap();
        for line in file.lines().filter(|line| line.starts_with("page-")) {
            assert!(
                line.contains(" = ") && !line.contains(['{', '"', '<', '&', '\\']),
                "{code}: {line}"
            );
        }
    }
}

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

/// The names of the values in a use of `t!`, given all that follows its id.
fn values_in(call: &str) -> BTreeSet<String> {
    let (mut depth, mut values) = (0, BTreeSet::new());
    for (at, letter) in call.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = call[at + 1..]
                    .trim_start()
                    .split(|it: char| !it.is_alphanumeric() && it != '_');
                values.extend(name.take(1).filter(|name| !name.is_empty()).map(String::from));
            }
            _ => {}
        }
    }
    values
}

#[test]
fn every_message_is_used_and_given_its_variables() {
    let code = source(Path::new("src"));
    let found_otherwise = ["page-", "cause-", "item-", "figure-", "name-", "language-name"];
    for (id, message) in messages("en") {
        let quoted = format!("\"{id}\"");
        let is_macro =
            |at: &usize| ["t!(", "english!("].iter().any(|it| code[..*at].trim_end().ends_with(it));
        let uses: Vec<_> = code.match_indices(&quoted).map(|(at, _)| at).filter(is_macro).collect();
        for at in &uses {
            assert_eq!(values_in(&code[at + quoted.len()..]), message.variables, "{id}");
        }
        let is_named = code.contains(&format!("named({quoted})"));
        assert!(
            !uses.is_empty() || is_named || found_otherwise.iter().any(|it| id.starts_with(it)),
            "{id} is unused"
        );
    }
}

#[test]
fn every_picture_and_figure_has_a_message_and_every_cause_a_source() {
    let english = fs::read_to_string("locales/en.ftl").unwrap();
    let art = ["assets/pictures", "assets/scenes"].map(|it| source(Path::new(it))).concat();
    let titles = art.split("<title>").skip(1).map(|rest| rest.split_once("</title>").unwrap().0);
    let figures = fs::read_to_string("assets/figures.txt").unwrap();
    for name in titles.chain(figures.lines().map(|line| line.split_once(':').unwrap().0)) {
        assert!(english.contains(&format!(" = {}\n", name.replace("&amp;", "&"))), "{name}");
    }
    let reporters =
        ["web", "decoder/src", "src/platform", "src/host"].map(|it| source(Path::new(it)));
    let words =
        |text: &str| text.split([' ', '\n', '\\']).filter(|it| !it.is_empty()).collect::<String>();
    let reporters = words(&reporters.concat());
    for line in english.lines().filter(|line| line.starts_with("cause-")) {
        let text = line.split_once(" = ").unwrap().1;
        let longest =
            text.split(['{', '}']).flat_map(|it| it.split("64")).max_by_key(|it| it.len());
        assert!(reporters.contains(&words(longest.unwrap())), "{line}");
    }
}
