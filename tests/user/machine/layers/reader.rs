//! Parses a crate from `lib.rs` down, and notes each name that it declares and each path that it
//! mentions. Only code under `#[cfg(test)]` is left out.

use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Ident, Item, Meta, Token, Type, UseTree, Visibility};

use super::names::{Crate, GLOB, Kind, Meaning, Mention, Path, ROOT, Scope, ScopeId};
use super::tokens::{self, Found};

/// Gives the text of a file in `src/`, if there is one.
pub type Files<'a> = &'a dyn Fn(&str) -> Option<String>;

pub fn read(files: Files<'_>) -> Crate {
    let mut reader = Reader { files, source: Crate::default(), scope: ROOT, variables: Vec::new() };
    let (file, module) = ("lib.rs".to_string(), Path::new());
    reader.source.scopes.push(Scope { file, module, parent: None, is_block: false, names: vec![] });
    reader.read_file();
    reader.source
}

struct Reader<'a> {
    files: Files<'a>,
    source: Crate,
    scope: ScopeId,
    /// The local variables in reach. Each hides any item of the same name.
    variables: Vec<String>,
}

impl Reader<'_> {
    fn here(&mut self) -> &mut Scope {
        &mut self.source.scopes[self.scope]
    }

    fn read_file(&mut self) {
        let name = self.here().file.clone();
        let text = (self.files)(&name).unwrap_or_else(|| panic!("there is no {name}"));
        let file = syn::parse_file(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        if !is_test_only(&file.attrs) {
            self.visit_file(&file);
        }
    }

    fn in_new_scope(&mut self, is_block: bool, read: impl FnOnce(&mut Self)) -> ScopeId {
        let (outer, inner) = (self.scope, self.source.scopes.len());
        let (file, module) = (self.here().file.clone(), self.here().module.clone());
        let parent = Some(outer);
        self.source.scopes.push(Scope { file, module, parent, is_block, names: Vec::new() });
        self.scope = inner;
        self.with_own_variables(read);
        self.scope = outer;
        inner
    }

    fn with_own_variables(&mut self, read: impl FnOnce(&mut Self)) {
        let count = self.variables.len();
        read(self);
        self.variables.truncate(count);
    }

    fn declare(&mut self, name: &Ident, meaning: Meaning) {
        self.here().names.push((text(name), meaning));
    }

    fn mention(&mut self, path: Path, kind: Kind) {
        if !matches!((&path[..], kind), ([name], Kind::Code) if self.variables.contains(name)) {
            self.source.mentions.push(Mention { scope: self.scope, path, kind });
        }
    }

    fn import(&mut self, mut path: Path, tree: &UseTree, kind: Kind) {
        let (last, rename) = match tree {
            UseTree::Path(step) => {
                path.push(text(&step.ident));
                return self.import(path, &step.tree, kind);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree, kind));
            }
            UseTree::Name(name) => (text(&name.ident), None),
            UseTree::Rename(name) => (text(&name.ident), Some(text(&name.rename))),
            UseTree::Glob(_) => (GLOB.to_string(), None),
        };
        if last != "self" || path.is_empty() {
            path.push(last);
        }
        let name = rename.unwrap_or_else(|| path.last().unwrap().clone());
        self.here().names.push((name, Meaning::Import(path.clone())));
        self.mention(path, kind);
    }

    fn note(&mut self, found: Vec<Found>) {
        for found in found {
            match found {
                Found::Path(path, kind) => self.mention(path, kind),
                Found::Import(item) => self.visit_item(&item),
            }
        }
    }

    fn read_module(&mut self, item: &syn::ItemMod) {
        let is_moved = item.attrs.iter().any(|attribute| attribute.path().is_ident("path"));
        assert!(!is_moved, "{}: #[path] would hide a file's layer", self.here().file);
        let module = self.in_new_scope(false, |reader| {
            reader.here().module.push(text(&item.ident));
            if let Some((_, items)) = &item.content {
                return items.iter().for_each(|item| reader.visit_item(item));
            }
            let stem = reader.here().module.join("/");
            let (file, folder) = (format!("{stem}.rs"), format!("{stem}/mod.rs"));
            reader.here().file = if (reader.files)(&file).is_some() { file } else { folder };
            reader.read_file();
        });
        self.declare(&item.ident, Meaning::Module(module));
    }
}

/// Writes the visits that skip a node if it is only for tests, and otherwise go on as usual.
macro_rules! unless_test_only {
    ($($visit:ident: $node:ident),*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            if !is_test_only(&node.attrs) {
                self.with_own_variables(|reader| visit::$visit(reader, node));
            }
        }
    )*};
}

impl Visit<'_> for Reader<'_> {
    unless_test_only!(
        visit_impl_item_fn: ImplItemFn, visit_impl_item_const: ImplItemConst,
        visit_trait_item_fn: TraitItemFn, visit_field: Field, visit_field_value: FieldValue,
        visit_variant: Variant, visit_arm: Arm, visit_stmt_macro: StmtMacro,
        visit_expr_block: ExprBlock, visit_expr_closure: ExprClosure, visit_expr_if: ExprIf,
        visit_expr_while: ExprWhile, visit_expr_for_loop: ExprForLoop
    );

    fn visit_item(&mut self, item: &Item) {
        let (attributes, declared) = match item {
            Item::Const(item) => (&item.attrs, Some((&item.ident, Meaning::Value))),
            Item::Static(item) => (&item.attrs, Some((&item.ident, Meaning::Value))),
            Item::Fn(item) => (&item.attrs, Some((&item.sig.ident, Meaning::Value))),
            Item::Struct(item) => (&item.attrs, Some((&item.ident, Meaning::Type))),
            Item::Enum(item) => (&item.attrs, Some((&item.ident, Meaning::Type))),
            Item::Union(item) => (&item.attrs, Some((&item.ident, Meaning::Type))),
            Item::Trait(item) => (&item.attrs, Some((&item.ident, Meaning::Type))),
            Item::Type(item) => {
                (&item.attrs, Some((&item.ident, Meaning::Alias(type_path(&item.ty)))))
            }
            Item::Macro(item) => {
                (&item.attrs, item.ident.as_ref().map(|name| (name, Meaning::Value)))
            }
            Item::ExternCrate(item) => (&item.attrs, None),
            // Foreign functions reach the outside world, so only the host may declare them.
            Item::ForeignMod(item) if self.here().file.starts_with("host/") => (&item.attrs, None),
            Item::Impl(item) => (&item.attrs, None),
            Item::Mod(item) => (&item.attrs, None),
            Item::Use(item) => (&item.attrs, None),
            _ => panic!("{}: the layer check cannot read this kind of item", self.here().file),
        };
        if is_test_only(attributes) {
            return;
        }
        if let Some((name, meaning)) = declared {
            self.declare(name, meaning);
            if matches!(item, Item::Macro(_)) {
                self.source.macros.insert(text(name), self.scope);
            }
        }
        // An item inside a function cannot see that function's variables.
        let variables = std::mem::take(&mut self.variables);
        visit::visit_item(self, item);
        self.variables = variables;
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.read_module(item);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_private = matches!(item.vis, Visibility::Inherited);
        let start = item.leading_colon.iter().map(|_| String::new()).collect();
        self.import(start, &item.tree, if is_private { Kind::Import } else { Kind::ReExport });
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        let name = item.rename.as_ref().map_or(&item.ident, |(_, name)| name);
        let path = vec![String::new(), text(&item.ident)];
        self.source.crate_aliases.insert(text(name), text(&item.ident));
        self.declare(name, Meaning::Import(path.clone()));
        self.mention(path, Kind::Import);
    }

    fn visit_block(&mut self, block: &syn::Block) {
        self.in_new_scope(true, |reader| visit::visit_block(reader, block));
    }

    /// In `let roll = roll()`, the call is read before the variable hides the function.
    fn visit_local(&mut self, local: &syn::Local) {
        if !is_test_only(&local.attrs) {
            local.init.iter().for_each(|value| self.visit_local_init(value));
            self.visit_pat(&local.pat);
        }
    }

    fn visit_expr_let(&mut self, test: &syn::ExprLet) {
        self.visit_expr(&test.expr);
        self.visit_pat(&test.pat);
    }

    /// A capitalised name in a pattern is a constant or a variant, and any other is a new variable.
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        match text(&pattern.ident) {
            name if name.starts_with(char::is_uppercase) => self.mention(vec![name], Kind::Code),
            name => self.variables.push(name),
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        // `<Zoned>::now` means `Zoned::now`.
        if let Expr::Path(syn::ExprPath { qself: Some(owner), path, .. }) = expression
            && owner.position == 0
        {
            let rest = path.segments.iter().map(|segment| text(&segment.ident));
            let owner_path = type_path(&owner.ty);
            if !owner_path.is_empty() {
                self.mention(owner_path.into_iter().chain(rest).collect(), Kind::Code);
            }
            self.visit_type(&owner.ty);
            return visit::visit_path(self, path);
        }
        visit::visit_expr(self, expression);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(segments(path), Kind::Code);
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let path = segments(&call.path);
        let is_include = path.last().is_some_and(|name| name == "include");
        assert!(!is_include, "{}: include! would hide code", self.here().file);
        self.mention(path, Kind::MacroCall);
        self.note(tokens::in_macro(call));
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.note(tokens::in_attribute(list));
    }

    /// `pub(in crate::pc)` uses nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn text(name: &Ident) -> String {
    name.unraw().to_string()
}

pub fn segments(path: &syn::Path) -> Path {
    let start = path.leading_colon.iter().map(|_| String::new());
    start.chain(path.segments.iter().map(|segment| text(&segment.ident))).collect()
}

/// Empty for a type that is not a plain path, such as a tuple.
fn type_path(of: &Type) -> Path {
    match of {
        Type::Path(named) => segments(&named.path),
        _ => Path::new(),
    }
}

fn is_test_only(attributes: &[Attribute]) -> bool {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.filter_map(|attribute| attribute.parse_args().ok()).any(|meta| needs_test(&meta))
}

/// True of `test` and `all(test, unix)`, but not of `not(test)` or `any(test, unix)`.
fn needs_test(condition: &Meta) -> bool {
    match condition {
        Meta::List(list) if list.path.is_ident("all") => list
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .is_ok_and(|parts| parts.iter().any(needs_test)),
        _ => condition.path().is_ident("test"),
    }
}
