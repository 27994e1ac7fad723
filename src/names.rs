//! Symbol name lookup and display: `.L` prefixes, build hashes, demangling, and the aliases in LLVM's manual.

use std::borrow::Cow;
use std::hash::Hash;

use cpp_demangle::{DemangleOptions, Symbol};
use foldhash::HashMap;
use smallvec::SmallVec;

use crate::diagnostic::ErrorKind;
use crate::suggest::find_similar_names;
use crate::text::{text_of, truncate_for_message};

/// Substitutions let a short mangled name expand exponentially.
const MAX_DEMANGLED_BYTES: usize = 1 << 16;

/// Compilers put these before the hash that makes a local name unique across a program.
const HASH_MARKERS: [&str; 6] = [".intern.", ".static.", "__intern__", "__static__", ".llvm.", ".__uniq."];

struct BoundedString(String);

impl std::fmt::Write for BoundedString {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.0.push_str(text);
        if self.0.len() > MAX_DEMANGLED_BYTES { Err(std::fmt::Error) } else { Ok(()) }
    }
}

/// Removes the hashes that change with each build from `name`.
pub(crate) fn strip_build_hash(name: &str) -> Cow<'_, str> {
    let mut name = Cow::Borrowed(name);
    let may_have_hash = name.contains('.') || name.contains("__");
    for marker in HASH_MARKERS.iter().filter(|_| may_have_hash) {
        if let Some((before, after)) = name.rsplit_once(marker) {
            let after_hash = after.trim_start_matches(|digit: char| digit.is_ascii_hexdigit());
            if after_hash.len() < after.len() && (after_hash.is_empty() || after_hash.starts_with('.')) {
                name = [before, after_hash].concat().into();
            }
        }
    }
    name
}

/// Returns true if the mangled `symbol` is `static` or in an anonymous namespace, so that each translation unit can have
/// a different function of that name.
pub(crate) fn has_internal_linkage(symbol: &str) -> bool {
    let Some(mut rest) = symbol.strip_prefix("_ZN").or_else(|| symbol.strip_prefix("_Z")) else { return false };
    // Each enclosing namespace is a length and a name.
    while let Some(digit_count @ 1..) = rest.find(|character: char| !character.is_ascii_digit()) {
        let end = rest[..digit_count].parse().ok().and_then(|length: usize| length.checked_add(digit_count));
        rest = end.and_then(|end| rest.get(end..)).unwrap_or_default();
    }
    rest.starts_with('L') || symbol.contains("_GLOBAL__N_")
}

fn try_demangle(name: &str, options: &DemangleOptions) -> Option<String> {
    use std::fmt::Write;
    if !name.starts_with("_Z") && !name.starts_with("_R") {
        return None;
    }
    let (name, mut text) = (&*strip_build_hash(name), BoundedString(String::with_capacity(2 * name.len())));
    // Legacy Rust mangling is also valid C++ mangling, so try Rust first if the name has its `17h` hash.
    match rustc_demangle::try_demangle(name) {
        Ok(rust) if name.starts_with("_R") || name.contains("17h") => write!(text, "{rust:#}").ok()?,
        _ => Symbol::new(name).ok()?.structured_demangle(&mut text, options).ok()?,
    }
    Some(text.0)
}

/// Demangles a C++ or Rust `name`; returns any other name unchanged.
///
/// ```
/// assert_eq!(mcexpr::asm::demangle("_Z4gemmILi64EEvPf"), "void gemm<64>(float*)");
/// ```
pub fn demangle(name: &str) -> String {
    try_demangle(name, &DemangleOptions::new()).unwrap_or_else(|| name.to_owned())
}

/// Strips the return type `void`, which all kernels have, from `demangled`.
pub fn display_name(demangled: &str) -> &str {
    demangled.strip_prefix("void ").unwrap_or(demangled)
}

/// Demangles and truncates `symbol` for use in a message.
pub(crate) fn format_symbol(symbol: &[u8]) -> String {
    truncate_for_message(display_name(&demangle(&text_of(symbol))).as_bytes())
}

/// Returns the display name without its parameter list.
pub(crate) fn strip_parameters<'n>(symbol: &str, demangled: &'n str) -> &'n str {
    let (name, mut depth) = (display_name(demangled), 0);
    if demangled == symbol || !name.ends_with(')') {
        return name;
    }
    let opens_parameters = |byte| {
        depth += i32::from(byte == b')') - i32::from(byte == b'(');
        depth == 0
    };
    name.bytes().rposition(opens_parameters).filter(|&end| end > 0).map_or(name, |end| &name[..end])
}

/// Lists the forms of a name that patterns are matched against.
pub(crate) fn list_name_forms<'n>(symbol: &'n str, demangled: &'n str) -> SmallVec<[Cow<'n, str>; 5]> {
    let forms = [demangled, display_name(demangled), strip_parameters(symbol, demangled)].map(Cow::Borrowed);
    let mut forms: SmallVec<_> = [symbol.into(), strip_build_hash(symbol)].into_iter().chain(forms).collect();
    forms.dedup();
    forms
}

/// Returns the name without parameters and with `<…>` for each template argument list; `None` if it has none.
pub(crate) fn elide_template_arguments(symbol: &str, demangled: &str) -> Option<String> {
    let (mut name, mut depth) = (String::new(), 0u32);
    for character in strip_parameters(symbol, demangled).chars() {
        match character {
            '<' if depth == 0 => name.push_str("<…>"),
            _ if depth == 0 => name.push(character),
            _ => {}
        }
        depth = depth.saturating_add_signed(i32::from(character == '<') - i32::from(character == '>'));
    }
    (demangled != symbol && name.contains('<')).then_some(name)
}

/// Returns the shortest form of each name that is unique in its scope: without parameters, with parameters, or mangled.
/// Each item of `names` is `(scope, symbol, demangled)`.
///
/// ```
/// let kernels = [((), "_Z1fi", "f(int)"), ((), "_Z1fl", "f(long)"), ((), "_Z1gi", "g(int)")];
/// assert_eq!(mcexpr::kernel::distinct_names(kernels), ["f(int)", "f(long)", "g"]);
/// ```
pub fn distinct_names<'n, S: Hash + Eq + Copy>(names: impl IntoIterator<Item = (S, &'n str, &'n str)>) -> Vec<&'n str> {
    let names: Vec<_> = names.into_iter().collect();
    let mut labels: Vec<&str> =
        names.iter().map(|&(_, symbol, demangled)| strip_parameters(symbol, demangled)).collect();
    let mut ambiguous: Vec<usize> = (0..names.len()).collect();
    for longer_form in [|_, demangled| display_name(demangled), |symbol, _| symbol] {
        // Maps each form to its symbol, or to `None` if several symbols share it.
        let mut symbol_by_label =
            HashMap::<_, Option<&str>>::with_capacity_and_hasher(ambiguous.len(), Default::default());
        for &index in &ambiguous {
            let (scope, symbol, _) = names[index];
            symbol_by_label
                .entry((scope, labels[index]))
                .or_insert(Some(symbol))
                .take_if(|existing| *existing != symbol);
        }
        ambiguous.retain(|&index| symbol_by_label[&(names[index].0, labels[index])].is_none());
        ambiguous.iter().for_each(|&index| labels[index] = longer_form(names[index].1, names[index].2));
    }
    labels
}

/// Demangles `symbol` without parameters and return type.
fn demangle_base_name(symbol: &str) -> String {
    try_demangle(symbol, &DemangleOptions::new().no_params().no_return_type()).unwrap_or_else(|| symbol.to_owned())
}

pub(crate) fn strip_local_prefix(name: &str) -> &str {
    name.trim_start_matches(".L")
}

/// A mangled name has no dot, so the first one starts the suffix.
fn split_suffix(name: &str) -> (&str, &str) {
    let name = strip_local_prefix(name);
    name.split_at(name.find('.').unwrap_or(name.len()))
}

/// Formats `name` in the style of `query`, mangled or demangled, for suggestions.
fn format_suggestion(name: &str, query: &str) -> String {
    match split_suffix(name) {
        (mangled, suffix) if suffix == split_suffix(query).1 && !query.starts_with('_') => {
            demangle_base_name(mangled) + suffix
        }
        _ => strip_local_prefix(name).to_owned(),
    }
}

/// Demangles `name` in full and keeps its suffix. The result is a valid query.
fn format_candidate(name: &str) -> String {
    let name = strip_build_hash(name);
    let (mangled, suffix) = split_suffix(&name);
    display_name(&demangle(mangled)).to_owned() + suffix
}

/// Whether `query` is the demangled form of `mangled`, optionally without return type, parameters or template
/// arguments.
fn is_demangling_of(query: &str, mangled: &str) -> bool {
    let strip_spaces = |text: &str| text.replace(' ', "");
    let forms = [DemangleOptions::new(), DemangleOptions::new().no_return_type()];
    let short = demangle_base_name(mangled);
    let mut forms = forms.iter().filter_map(|options| try_demangle(mangled, options));
    strip_spaces(&short) == strip_spaces(query)
        || short.split_once('<').is_some_and(|(template, _)| template == query)
        || (query.contains('(') && forms.any(|form| strip_spaces(&form) == strip_spaces(query)))
}

fn canonicalize_query(query: &str) -> String {
    strip_local_prefix(query).replace("amdgcn.max_num_", "amdgpu.max_num_")
}

/// Returns true if `query` is `name` without its build hash, or a demangled form of it.
fn is_source_name(query: &str, name: &str) -> bool {
    let name = strip_build_hash(name);
    let (mangled, suffix) = split_suffix(&name);
    let is_stem = |stem| stem == mangled || (mangled.starts_with('_') && is_demangling_of(stem, mangled));
    query.strip_suffix(suffix).is_some_and(is_stem)
}

/// Returns true if [`lookup_name`] can return `name` for `query`.
pub(crate) fn may_denote(query: &str, name: &str) -> bool {
    let canonical = canonicalize_query(query);
    query == name || strip_local_prefix(name) == canonical || is_source_name(&canonical, name)
}

/// Returns the element of `names` that `query`, a name from the command line, denotes.
pub(crate) fn lookup_name(query: &str, names: impl Iterator<Item = impl AsRef<[u8]>>) -> Result<String, ErrorKind> {
    let names: Vec<_> = names.collect();
    select_name(query, names.iter().filter_map(|name| str::from_utf8(name.as_ref()).ok()).collect())
}

/// Not generic, so that it is compiled once.
fn select_name(query: &str, names: Vec<&str>) -> Result<String, ErrorKind> {
    if names.contains(&query) {
        return Ok(query.to_owned());
    }
    let canonical = canonicalize_query(query);
    let mut matches: Vec<&str> = names.iter().copied().filter(|name| strip_local_prefix(name) == canonical).collect();
    if matches.is_empty() {
        matches.extend(names.iter().filter(|name| is_source_name(&canonical, name)));
    }
    matches.sort_unstable();
    matches.dedup();
    let name = truncate_for_message(query.as_bytes());
    match matches[..] {
        [only] => Ok(only.to_owned()),
        [] => Err(ErrorKind::UnknownName {
            name,
            near: find_similar_names(&canonical, names.into_iter().map(|name| format_suggestion(name, &canonical))),
        }),
        _ => {
            matches.truncate(5);
            let labels: Vec<String> = matches.iter().map(|name| format_candidate(name)).collect();
            let is_unique = |text: &&String| labels.iter().filter(|other| other == text).count() == 1;
            let candidate =
                |(text, name): (&String, &str)| Some(text).filter(is_unique).map_or(name, String::as_str).to_owned();
            let candidates = labels.iter().zip(matches).map(candidate).collect();
            Err(ErrorKind::AmbiguousName { name, candidates })
        }
    }
}
