//! The names in a crate, and what a path means in the place where it is written.

use std::collections::HashMap;

/// A path's segments. The first is empty if the path starts with `::`.
pub type Path = Vec<String>;
/// An index into [`Crate::scopes`].
pub type ScopeId = usize;

pub const ROOT: ScopeId = 0;
/// The name under which a scope keeps its glob imports.
pub const GLOB: &str = "*";

/// Lower-case names that can start a path without being a crate.
const PRIMITIVES: &str =
    "bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

#[derive(Default)]
pub struct Crate {
    pub scopes: Vec<Scope>,
    pub mentions: Vec<Mention>,
    /// Where each `macro_rules!` is defined. Such a macro can be called without an import.
    pub macros: HashMap<String, ScopeId>,
    /// The names given by `extern crate a as b`, which hold in the whole crate.
    pub crate_aliases: HashMap<String, String>,
}

/// A module, or a block of code inside one.
pub struct Scope {
    /// The file's path inside `src/`.
    pub file: String,
    /// The module's path from the crate's root.
    pub module: Path,
    /// The scope in which this one is written.
    pub parent: Option<ScopeId>,
    pub is_block: bool,
    pub names: Vec<(String, Meaning)>,
}

pub enum Meaning {
    Module(ScopeId),
    /// A struct, an enum or a trait.
    Type,
    /// `type Name = Path;`. The path is empty for a type such as a tuple.
    Alias(Path),
    /// A function, a constant or a static. It does not hide a module or a crate of the same name.
    Value,
    Import(Path),
}

/// One place where the code names something.
pub struct Mention {
    pub scope: ScopeId,
    pub path: Path,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Import,
    ReExport,
    MacroCall,
    Code,
}

#[derive(Clone)]
pub enum Target {
    Module(ScopeId),
    /// An item of ours, with the scope that defines it.
    Item(ScopeId, String),
    /// The full path of something in another crate.
    Outside(Path),
}

impl Crate {
    /// Everything that `mention` may mean, and each module that its path goes through. There can
    /// be several meanings, because every platform's code is read, and because we cannot see what
    /// a glob brings in from another crate.
    pub fn targets(&self, mention: &Mention) -> Vec<Target> {
        let Mention { scope, path, kind } = mention;
        let mut search = Search { source: self, following: Vec::new() };
        let mut found = match (kind, &path[..]) {
            (Kind::Code | Kind::MacroCall, [name]) => search.visible(*scope, name, &[]),
            _ => search.resolve(*scope, path),
        };
        if let (Kind::MacroCall, [name]) = (kind, &path[..]) {
            found.push(match self.macros.get(name) {
                Some(&home) => Target::Item(home, format!("{name}!")),
                None => Target::Outside(vec!["std".into(), format!("{name}!")]),
            });
        }
        for length in 1..path.len() {
            let on_the_way = search.resolve(*scope, &[&path[..length], &[GLOB.into()]].concat());
            found.extend(on_the_way.into_iter().filter(|step| matches!(step, Target::Module(_))));
        }
        found
    }

    fn module_around(&self, id: ScopeId) -> ScopeId {
        match self.scopes[id] {
            Scope { is_block: true, parent: Some(parent), .. } => self.module_around(parent),
            _ => id,
        }
    }
}

struct Search<'a> {
    source: &'a Crate,
    /// The imports that are being followed, so that none is followed into itself.
    following: Vec<(ScopeId, usize)>,
}

impl Search<'_> {
    /// What `path` means when it is written in `scope`.
    fn resolve(&mut self, scope: ScopeId, path: &[String]) -> Vec<Target> {
        match path {
            [] => Vec::new(),
            [first, name, rest @ ..] if first.is_empty() => self.in_crate(name, rest),
            [first, rest @ ..] if first == "crate" => self.inside(ROOT, rest),
            [first, ..] if first == "self" || first == "super" => {
                self.inside(self.source.module_around(scope), path)
            }
            [first, rest @ ..] => {
                let mut found = self.visible(scope, first, rest);
                let may_be_crate = first.starts_with(char::is_lowercase)
                    && !PRIMITIVES.split(' ').any(|primitive| primitive == first);
                if may_be_crate && !self.is_declared(scope, first) {
                    found.extend(self.in_crate(first, rest));
                }
                found
            }
        }
    }

    /// Whether `name` is surely a module or an import in `scope`, and so not a crate.
    fn is_declared(&mut self, scope: ScopeId, name: &str) -> bool {
        let guess_from_glob = |target: &Target| match target {
            Target::Outside(path) => path.ends_with(&[GLOB.into(), name.into(), GLOB.into()]),
            _ => false,
        };
        !self.visible(scope, name, &[GLOB.into()]).iter().all(guess_from_glob)
    }

    fn in_crate(&mut self, name: &str, rest: &[String]) -> Vec<Target> {
        let name = match self.source.crate_aliases.get(name).map_or(name, String::as_str) {
            "self" => return self.inside(ROOT, rest),
            "core" | "alloc" => "std",
            name => name,
        };
        vec![Target::Outside([&[name.to_string()], rest].concat())]
    }

    /// Looks for `name` in `scope` and the blocks around it, and then for `rest` inside that.
    fn visible(&mut self, scope: ScopeId, name: &str, rest: &[String]) -> Vec<Target> {
        let mut found = self.member(scope, name, rest);
        // An import of another crate's item cannot be told from a guess, so the search goes on.
        let is_settled = found.iter().any(|target| !matches!(target, Target::Outside(_)));
        if let Scope { is_block: true, parent: Some(parent), .. } = self.source.scopes[scope]
            && !is_settled
        {
            found.extend(self.visible(parent, name, rest));
        }
        found
    }

    /// What `path` means when it follows the name of `module`.
    fn inside(&mut self, module: ScopeId, path: &[String]) -> Vec<Target> {
        match path {
            [] => vec![Target::Module(module)],
            [only] if only == GLOB => vec![Target::Module(module)],
            [first, rest @ ..] if first == "self" || first == GLOB => self.inside(module, rest),
            [first, rest @ ..] if first == "super" => {
                let parent = self.source.scopes[module].parent.expect("the root has no `super`");
                self.inside(self.source.module_around(parent), rest)
            }
            [first, rest @ ..] => self.member(module, first, rest),
        }
    }

    /// Looks for `name` among the names of `scope` alone, and then for `rest` inside that.
    fn member(&mut self, scope: ScopeId, name: &str, rest: &[String]) -> Vec<Target> {
        let found = self.meanings(scope, name, rest);
        if !found.is_empty() {
            return found;
        }
        // A glob of an enum brings in only variants, and its import has already named the enum.
        let mut through_globs = self.meanings(scope, GLOB, &[&[name.to_string()], rest].concat());
        let enums = self.meanings(scope, GLOB, &[]);
        through_globs.retain(|target| !enums.iter().any(|other| target.is_same_item(other)));
        through_globs
    }

    fn meanings(&mut self, scope: ScopeId, name: &str, rest: &[String]) -> Vec<Target> {
        let mut found = Vec::new();
        let item = || Target::Item(scope, name.to_string());
        let names = self.source.scopes[scope].names.iter().enumerate();
        for (place, (_, meaning)) in names.filter(|(_, (declared, _))| declared == name) {
            match meaning {
                Meaning::Module(module) => found.extend(self.inside(*module, rest)),
                Meaning::Value if !rest.is_empty() => {}
                Meaning::Value | Meaning::Type => found.push(item()),
                Meaning::Alias(path) if path.is_empty() => found.push(item()),
                Meaning::Alias(path) => {
                    let behind = self.follow(scope, place, path, rest);
                    found.extend(behind.into_iter().filter(|to| matches!(to, Target::Outside(_))));
                    found.push(item());
                }
                Meaning::Import(path) => found.extend(self.follow(scope, place, path, rest)),
            }
        }
        found
    }

    fn follow(&mut self, scope: ScopeId, place: usize, to: &Path, rest: &[String]) -> Vec<Target> {
        if self.following.contains(&(scope, place)) {
            return Vec::new();
        }
        self.following.push((scope, place));
        let found = self.resolve(scope, &[to, rest].concat());
        self.following.pop();
        found
    }
}

impl Target {
    fn is_same_item(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Item(a, x), Self::Item(b, y)) if a == b && x == y)
    }
}
