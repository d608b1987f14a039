//! Finds the paths in a macro's or an attribute's arguments, which `syn` leaves as bare tokens.

use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Ident, Item, LitStr, Token};

use super::names::{GLOB, Kind, Path};
use super::reader::segments;

pub enum Found {
    Path(Path, Kind),
    /// A whole `use` or `extern crate` item.
    Import(Box<Item>),
}

pub fn in_macro(call: &syn::Macro) -> Vec<Found> {
    call.parse_body_with(|input: ParseStream| scan(input, names_in_format)).unwrap()
}

pub fn in_attribute(list: &syn::MetaList) -> Vec<Found> {
    let in_string = if list.path.is_ident("serde") { path_in_string } else { names_in_format };
    list.parse_args_with(|input: ParseStream| scan(input, in_string)).unwrap()
}

/// The constants in a format string such as `"{LIMIT} at most"`.
fn names_in_format(string: &LitStr) -> Vec<Path> {
    let text = string.value();
    let names = text.split('{').skip(1).filter_map(|rest| rest.split(['}', ':']).next());
    names
        .filter(|name| name.starts_with(char::is_uppercase))
        .map(|name| vec![name.into()])
        .collect()
}

/// The path in an argument such as serde's `with = "crate::pc::hex"`.
fn path_in_string(string: &LitStr) -> Vec<Path> {
    string.parse().iter().map(segments).collect()
}

fn scan(input: ParseStream, in_string: fn(&LitStr) -> Vec<Path>) -> syn::Result<Vec<Found>> {
    let mut found = Vec::new();
    while !input.is_empty() {
        if let Ok(Item::Use(_) | Item::ExternCrate(_)) = input.fork().parse() {
            found.push(Found::Import(input.parse()?));
        } else if input.peek(LitStr) {
            let paths = in_string(&input.parse()?);
            found.extend(paths.into_iter().map(|path| Found::Path(path, Kind::Code)));
        } else if input.peek(Token![..]) {
            input.parse::<Token![..]>()?;
        } else if is_at_field_or_parameter(input) {
            skip_token(input)?;
            path(input)?;
        } else if input.peek(Ident::peek_any) || input.peek(Token![::]) {
            let path = path(input)?;
            let is_call = input.peek(Token![!]) && !input.peek(Token![!=]);
            found.push(Found::Path(path, if is_call { Kind::MacroCall } else { Kind::Code }));
        } else {
            if let Some((inside, ..)) = input.cursor().any_group() {
                let scan_group = |input: ParseStream| scan(input, in_string);
                found.extend(scan_group.parse2(inside.token_stream())?);
            }
            // In `Vec::<u8>::new`, the last `::` does not start a new path.
            let ends_generics = input.peek(Token![>]) && input.peek2(Token![::]);
            skip_token(input)?;
            if ends_generics && input.fork().call(path)?.len() <= 2 {
                path(input)?;
            }
        }
    }
    Ok(found)
}

/// Whether `.name` or a macro's own `$name` comes next. Neither names an item.
fn is_at_field_or_parameter(input: ParseStream) -> bool {
    (input.peek(Token![.]) || input.peek(Token![$])) && input.peek2(Ident)
}

/// Reads as much of a path as there is. A macro could finish `std::$name` with anything, so that
/// counts as a glob.
fn path(input: ParseStream) -> syn::Result<Path> {
    let mut path = Path::new();
    if !input.peek(Ident::peek_any) {
        path.push(String::new());
    } else {
        // A keyword before `::std` is not part of the path.
        let is_name = input.peek(Ident);
        let first = Ident::parse_any(input)?.unraw().to_string();
        let can_go_on = is_name || ["crate", "self", "Self", "super"].contains(&first.as_str());
        path.push(first);
        if !can_go_on {
            return Ok(path);
        }
    }
    while input.parse::<Option<Token![::]>>()?.is_some() {
        if input.peek(Ident::peek_any) {
            path.push(Ident::parse_any(input)?.unraw().to_string());
        } else if !input.peek(Token![<]) {
            path.push(GLOB.into());
        }
    }
    Ok(path)
}

fn skip_token(input: ParseStream) -> syn::Result<()> {
    input.step(|cursor| Ok(((), cursor.token_tree().map_or(*cursor, |(_, rest)| rest))))
}
