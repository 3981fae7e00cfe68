//! Reads the source, and finds the file that defines each name that another file uses.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemImpl, UseTree, Visibility};

/// The segments of a path, such as `["super", "gpu", "Gpu"]`. A module's own path leaves out `crate`.
type Segments = Vec<String>;

/// What one file's product code says. Tests are left out.
#[derive(Default)]
struct Module {
    file: String,
    /// The path behind each name that `use` brings in.
    aliases: BTreeMap<String, Segments>,
    /// Every path that the code relies on. A re-export that the file itself never uses is not one.
    paths: BTreeSet<Segments>,
    /// The type of each `impl` block.
    implemented: BTreeSet<Segments>,
}

fn segments(path: &syn::Path) -> Segments {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

fn is_for_tests(attribute: &Attribute) -> bool {
    attribute
        .meta
        .require_list()
        .is_ok_and(|it| it.path.is_ident("cfg") && it.tokens.to_string() == "test")
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree, is_private: bool) {
        let joined = |name: String| [prefix, &[name]].concat();
        let (name, path) = match tree {
            UseTree::Path(it) => {
                return self.add_use(&joined(it.ident.to_string()), &it.tree, is_private);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(prefix, tree, is_private);
                }
                return;
            }
            UseTree::Name(it) if it.ident == "self" => {
                (prefix.last().unwrap().clone(), prefix.to_vec())
            }
            UseTree::Name(it) => (it.ident.to_string(), joined(it.ident.to_string())),
            UseTree::Rename(it) => (it.rename.to_string(), joined(it.ident.to_string())),
            UseTree::Glob(_) => ("*".into(), prefix.to_vec()),
        };
        if is_private {
            self.paths.insert(path.clone());
        }
        self.aliases.insert(name, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(it) if it.attrs.iter().any(is_for_tests) => {}
            Item::Impl(it) if it.attrs.iter().any(is_for_tests) => {}
            Item::Use(it) => self.add_use(&[], &it.tree, matches!(it.vis, Visibility::Inherited)),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_item_impl(&mut self, block: &ItemImpl) {
        if let syn::Type::Path(it) = &*block.self_ty {
            self.implemented.insert(segments(&it.path));
        }
        visit::visit_item_impl(self, block);
    }

    /// `pub(super)` and `pub(crate)` hold a path, but rely on nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(segments(path));
        visit::visit_path(self, path);
    }
}

pub struct Source(BTreeMap<Segments, Module>);

impl Source {
    /// `files` are paths under `src/`, with their text.
    pub fn parse(files: &[(PathBuf, String)]) -> Self {
        let modules = files.iter().map(|(file, text)| {
            let name = file.to_string_lossy().replace('\\', "/");
            let mut module = Module { file: name, ..Module::default() };
            module.visit_file(&syn::parse_file(text).unwrap());
            (module_path(file), module)
        });
        Self(modules.collect())
    }

    /// The module that defines what `path` means in the module `from`, and the item's name there.
    /// `None` for a path that ends at a module.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<(Segments, String)> {
        let (first, rest) = path.split_first()?;
        let child = [from, std::slice::from_ref(first)].concat();
        let alias = self.0.get(from)?.aliases.get(first).filter(|alias| alias[0] != *first);
        match (first.as_str(), alias) {
            ("crate", _) => self.resolve(&[], rest),
            ("self", _) => self.resolve(from, rest),
            ("super", _) => self.resolve(from.split_last()?.1, rest),
            _ if self.0.contains_key(&child) && !rest.is_empty() => self.resolve(&child, rest),
            (_, Some(alias)) => self.resolve(from, &[alias, rest].concat()),
            _ if self.0.contains_key(&child) => None,
            _ => Some((from.to_vec(), first.clone())),
        }
    }

    /// Each file, with the other files whose items it uses.
    fn uses(&self) -> BTreeMap<&str, BTreeSet<&str>> {
        let of_module = |path: &Segments, module: &Module| {
            let used = module.paths.iter().filter_map(|used| self.resolve(path, used));
            let others = used.filter(|(home, _)| home != path);
            others.map(|(home, _)| self.0[&home].file.as_str()).collect()
        };
        self.0.iter().map(|(path, it)| (it.file.as_str(), of_module(path, it))).collect()
    }

    /// Each largest set of files that all lead to one another.
    pub fn circles(&self) -> BTreeSet<Vec<&str>> {
        let uses = self.uses();
        let reached_from = |start| {
            let mut reached = BTreeSet::new();
            let mut next = vec![start];
            while let Some(file) = next.pop() {
                next.extend(uses[file].iter().filter(|used| reached.insert(**used)));
            }
            reached
        };
        let reach: BTreeMap<_, _> = uses.keys().map(|file| (*file, reached_from(*file))).collect();
        let circles = reach.iter().map(|(file, reached)| {
            reached.iter().copied().filter(|other| reach[other].contains(file)).collect::<Vec<_>>()
        });
        circles.filter(|circle| !circle.is_empty()).collect()
    }

    /// Each type, as `file: Name`, with the files that have `impl` blocks for it.
    pub fn impl_files(&self) -> BTreeMap<String, Vec<&str>> {
        let mut files = BTreeMap::<_, Vec<_>>::new();
        for (path, module) in &self.0 {
            for (home, name) in module.implemented.iter().filter_map(|it| self.resolve(path, it)) {
                files
                    .entry(format!("{}: {name}", self.0[&home].file))
                    .or_default()
                    .push(&*module.file);
            }
        }
        files
    }
}

fn module_path(file: &Path) -> Segments {
    let names = file.with_extension("");
    let names = names.iter().skip(1).map(|name| name.to_string_lossy().into_owned());
    names.filter(|name| name != "mod" && name != "lib").collect()
}
