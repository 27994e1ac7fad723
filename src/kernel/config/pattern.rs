//! The regular expressions in the `match` and `gpu` of an entry.

use std::fmt;
use std::sync::Arc;

use foldhash::HashMap;
use regex::{Regex, RegexBuilder};

use super::error::ConfigError;
use crate::diagnostic::{ErrorKind, InputLimit};

#[derive(Clone, Debug)]
pub(in crate::kernel) enum Pattern {
    /// `^NAME$`, which is matched by string comparison instead of a compiled regex.
    Name(String),
    Regex(Regex),
}

impl Pattern {
    pub(super) fn is_match(&self, text: &str) -> bool {
        match self {
            Pattern::Name(name) => name == text,
            Pattern::Regex(regex) => regex.is_match(text),
        }
    }
}

/// The inverse of `regex::escape`; `None` if `escaped` is not a literal pattern.
fn unescape_literal(escaped: &str) -> Option<String> {
    let (mut text, mut characters) = (String::with_capacity(escaped.len()), escaped.chars());
    while let Some(character) = characters.next() {
        text.push(if character == '\\' { characters.next()? } else { character });
    }
    (regex::escape(&text) == escaped).then_some(text)
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Pattern::Name(name) => write!(f, "^{}$", regex::escape(name)),
            Pattern::Regex(regex) => regex.fmt(f),
        }
    }
}

/// Compiles the patterns of one file.
#[derive(Default)]
pub(super) struct PatternCompiler {
    /// Cache of compiled `gpu` patterns, which most entries share.
    gpu_cache: HashMap<String, Arc<Regex>>,
    compiled_count: usize,
}

impl PatternCompiler {
    pub fn compile_kernel_pattern(&mut self, text: &str) -> Result<Pattern, ErrorKind> {
        match text.strip_prefix('^').and_then(|text| unescape_literal(text.strip_suffix('$')?)) {
            Some(name) => Ok(Pattern::Name(name)),
            None => self.compile(&RegexBuilder::new(text)).map(Pattern::Regex),
        }
    }

    pub fn compile_gpu_pattern(&mut self, text: &str) -> Result<Arc<Regex>, ErrorKind> {
        if !self.gpu_cache.contains_key(text) {
            let pattern = self.compile(RegexBuilder::new(text).case_insensitive(true))?;
            self.gpu_cache.insert(text.to_owned(), pattern.into());
        }
        Ok(Arc::clone(&self.gpu_cache[text]))
    }

    fn compile(&mut self, pattern: &RegexBuilder) -> Result<Regex, ErrorKind> {
        self.compiled_count += 1;
        if self.compiled_count > InputLimit::CONFIG_PATTERNS {
            return Err(ErrorKind::Limit(InputLimit::ConfigPatterns));
        }
        pattern.build().map_err(|error| {
            // Only the last line has the cause; the others quote the pattern, which the diagnostic already shows.
            let message = error.to_string();
            let cause = message.lines().last().unwrap_or_default().trim_start_matches("error: ");
            ConfigError::BadPattern(cause.to_owned()).into()
        })
    }
}
