//! The crate's source, parsed, with each name traced to the file that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use syn::visit::{self, Visit};
use syn::{Attribute, Item, Pat, UseTree};

/// A module's path from the crate's root, or a path as it is written.
pub type Names = Vec<String>;

/// What one file holds, leaving out its tests.
#[derive(Default)]
pub struct File {
    /// Its structs, enums, traits and aliases.
    pub types: Vec<String>,
    defined: BTreeSet<String>,
    imported: BTreeMap<String, Names>,
    globs: Vec<Names>,
    /// Every path that its code uses. Passing a name on with `pub use` is not using it.
    pub paths: Vec<Names>,
    /// The methods that it calls, `f32::sin` and `x.sin()` alike.
    pub methods: BTreeSet<String>,
    /// Each `match` or `matches!` that picks some kinds and lumps the rest together.
    pub lumps: Vec<String>,
}

pub static FILES: LazyLock<BTreeMap<Names, File>> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: &Path| {
        let inside = path.strip_prefix(&root).unwrap().with_extension("");
        let mut module: Names = inside.iter().map(|part| part.to_string_lossy().into_owned()).collect();
        module.retain(|part| part != "mod" && part != "lib");
        let is_left_out = module.iter().any(|part| ["tests", "scenarios", "main"].contains(&part.as_str()));
        (!is_left_out).then(|| (module, File::parse(&std::fs::read_to_string(path).unwrap())))
    };
    paths.filter(|path| path.extension().is_some_and(|it| it == "rs")).filter_map(|path| read(&path)).collect()
});

/// The files whose definitions this one uses.
pub fn imports_of(module: &Names) -> BTreeSet<Names> {
    FILES[module].paths.iter().filter_map(|path| resolve(module, path)).filter(|other| other != module).collect()
}

/// The file that defines what a path names, if it is ours.
fn resolve(from: &[String], path: &[String]) -> Option<Names> {
    let (module, is_item) = follow(from, path)?;
    is_item.then_some(module)
}

/// Where a path leads, and whether to an item there or to the module itself.
fn follow(from: &[String], path: &[String]) -> Option<(Names, bool)> {
    let mut at = (from.to_vec(), false);
    for name in path {
        at = match name.as_str() {
            _ if at.1 => break,
            "crate" => (Vec::new(), false),
            "super" => (at.0.split_last()?.1.to_vec(), false),
            "self" => at,
            _ => find(&at.0, name)?,
        };
    }
    Some(at)
}

fn find(module: &[String], name: &String) -> Option<(Names, bool)> {
    let (file, child) = (FILES.get(module)?, [module, std::slice::from_ref(name)].concat());
    if FILES.contains_key(&child) {
        Some((child, false))
    } else if file.defined.contains(name) {
        Some((module.to_vec(), true))
    } else if let Some(path) = file.imported.get(name) {
        follow(module, path)
    } else {
        // Only what a child defines: it may import the name from here.
        let mut children = file.globs.iter().map(|child| [module, child].concat());
        children.find(|child| FILES.get(child).is_some_and(|it| it.defined.contains(name))).map(|child| (child, true))
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let is_cfg_test = |list: &syn::MetaList| list.path.is_ident("cfg") && list.tokens.to_string() == "test";
    attributes.iter().any(|attribute| attribute.meta.require_list().is_ok_and(is_cfg_test))
}

impl File {
    fn parse(text: &str) -> Self {
        let (syntax, mut file) = (syn::parse_file(text).unwrap(), Self::default());
        for item in &syntax.items {
            let (name, is_type) = match item {
                Item::Struct(it) => (&it.ident, true),
                Item::Enum(it) => (&it.ident, true),
                Item::Trait(it) => (&it.ident, true),
                Item::Type(it) => (&it.ident, true),
                Item::Fn(it) => (&it.sig.ident, false),
                Item::Const(it) => (&it.ident, false),
                Item::Static(it) => (&it.ident, false),
                _ => continue,
            };
            file.defined.insert(name.to_string());
            file.types.extend(is_type.then(|| name.to_string()));
        }
        // The lists of kinds are enums that a macro writes.
        for name in ["Kind", "Spec"].into_iter().filter(|name| text.contains(&format!("  pub enum {name} {{"))) {
            file.defined.insert(name.to_owned());
            file.types.push(name.to_owned());
        }
        file.visit_file(&syntax);
        file
    }

    fn import(&mut self, tree: &UseTree, mut path: Names, is_used: bool) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, is_used);
            }
            UseTree::Group(group) => return group.items.iter().for_each(|it| self.import(it, path.clone(), is_used)),
            UseTree::Glob(_) => {
                self.paths.extend(is_used.then(|| path.clone()));
                return self.globs.push(path);
            }
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.paths.extend(is_used.then(|| path.clone()));
        // `use log::log` would otherwise be followed for ever.
        let alias = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        if path[0] != alias {
            self.imported.insert(alias, path);
        }
    }
}

/// The variants of `Kind` and `Spec` that a pattern names.
fn kinds_in(pattern: &Pat) -> Vec<String> {
    struct Kinds(Vec<String>);
    impl Visit<'_> for Kinds {
        fn visit_path(&mut self, path: &syn::Path) {
            let names: Names = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
            if matches!(&names[..], [list, _] if list == "Kind" || list == "Spec") {
                self.0.push(names.join("::"));
            }
        }
    }
    let mut kinds = Kinds(Vec::new());
    kinds.visit_pat(pattern);
    kinds.0
}

impl Visit<'_> for File {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if !is_for_tests(&module.attrs) {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.import(&item.tree, Vec::new(), matches!(item.vis, syn::Visibility::Inherited));
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Names = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        self.methods.extend(names.get(1).filter(|_| names[0] == "f32" || names[0] == "f64").cloned());
        // A lone word in lower case may be a variable.
        if names.len() > 1 || names[0].starts_with(char::is_uppercase) {
            self.paths.push(names);
        }
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.methods.insert(call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }

    fn visit_expr_match(&mut self, it: &syn::ExprMatch) {
        let kinds: BTreeSet<String> = it.arms.iter().flat_map(|arm| kinds_in(&arm.pat)).collect();
        let catches_the_rest = it.arms.iter().any(|arm| arm.guard.is_none() && kinds_in(&arm.pat).is_empty());
        if kinds.len() > 1 && catches_the_rest {
            self.lumps.push(format!("{kinds:?}"));
        }
        visit::visit_expr_match(self, it);
    }

    fn visit_macro(&mut self, it: &syn::Macro) {
        let text = it.tokens.to_string();
        if it.path.is_ident("matches") && text.matches(" Kind ::").chain(text.matches(" Spec ::")).count() > 1 {
            self.lumps.push(text);
        }
    }
}
