//! Parses TOML into entries, with a located error for each invalid key or value.

use std::io::Read;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::budget::{Budget, parse_bytes};
use super::count_limit::CountLimit;
use super::error::ConfigError;
use super::pattern::PatternCompiler;
use super::rule::{LimitKind, Rule};
use super::{Config, ConfigEntry};
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind, InputLimit, Location};
use crate::source::Source;
use crate::suggest::find_similar_names;
use crate::text::truncate_for_message;

const NON_LIMIT_KEYS: [&str; 11] = [
    "match",
    "gpu",
    "variant",
    "wg-size",
    "dynamic-lds",
    "allow",
    "ignore-unknown",
    "callee-checksums",
    "stack-checksums",
    "recursive-frames",
    "addressed-lds",
];
/// The TOML parser needs dozens of times the size of its input, so a file is parsed in chunks of about this size.
const CHUNK_BYTES: usize = 1 << 20;

impl Config {
    /// Reads a budget file. Any error rejects the whole file, so that a check never runs with a limit missing.
    pub fn read(source: &Source) -> Result<Config, Diagnostics> {
        let in_file = |error: ErrorKind| Diagnostic::in_file(source.name(), error);
        let mut bytes = Vec::new();
        let read = source.open().and_then(|text| text.take(InputLimit::CONFIG_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|error| in_file(error.into()))? as u64 > InputLimit::CONFIG_BYTES {
            return Err(in_file(ErrorKind::Limit(InputLimit::ConfigSize)).into());
        }
        let text = String::from_utf8_lossy(&bytes);
        let mut parser = ConfigParser { file: source.name(), ..ConfigParser::default() };
        let mut entries = Vec::new();
        let mut rest = &*text;
        while !rest.is_empty() {
            let (chunk, after) = rest.split_at(find_chunk_end(rest));
            if chunk.len() > InputLimit::CONFIG_ENTRY_BYTES {
                return Err(in_file(ErrorKind::Limit(InputLimit::ConfigEntries)).into());
            }
            entries.append(&mut parser.parse_chunk(chunk));
            if entries.len() > InputLimit::CONFIG_ENTRIES {
                return Err(in_file(ErrorKind::Limit(InputLimit::ConfigEntries)).into());
            }
            rest = after;
        }
        if entries.is_empty() && !parser.diagnostics.has_errors() {
            parser.diagnostics.push(in_file(ConfigError::NoEntries.into()));
        }
        if parser.diagnostics.has_errors() { Err(parser.diagnostics) } else { Ok(Config::new(entries)) }
    }
}

/// The offset of the first table header after [`CHUNK_BYTES`], or the length of `text`.
fn find_chunk_end(text: &str) -> usize {
    let tail = text.as_bytes().get(CHUNK_BYTES..).unwrap_or_default();
    let mut line_starts = memchr::memchr_iter(b'\n', tail).map(|end| CHUNK_BYTES + end + 1);
    line_starts.find(|&start| text[start..].trim_start_matches([' ', '\t']).starts_with("[[")).unwrap_or(text.len())
}

#[derive(Default)]
struct ConfigParser<'t> {
    file: &'t str,
    text: &'t str,
    /// The number of lines before `text`, the current chunk.
    line_offset: usize,
    line_starts: Vec<usize>,
    patterns: PatternCompiler,
    diagnostics: Diagnostics,
}

impl<'t> ConfigParser<'t> {
    fn locate(&self, span: Range<usize>) -> Location {
        let number = self.line_starts.partition_point(|&start| start <= span.start);
        let (start, end) = (self.line_starts[number - 1], self.line_starts.get(number).copied());
        let line = self.text.as_bytes()[start..end.unwrap_or(self.text.len())].trim_ascii_end();
        let columns = span.start - start..span.end.saturating_sub(start);
        Location::with_excerpt(self.file, (self.line_offset + number) as u32, line, columns)
    }

    fn report_error(&mut self, span: Range<usize>, error: impl Into<ErrorKind>) {
        self.diagnostics.push(Diagnostic::at_location(self.locate(span), error));
    }

    fn parse_chunk(&mut self, text: &'t str) -> Vec<ConfigEntry> {
        self.line_offset += self.line_starts.len().saturating_sub(1);
        self.line_starts =
            [0].into_iter().chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1)).collect();
        self.text = text;
        let mut entries = Vec::new();
        let parsed = DeTable::parse(text).inspect_err(|error| {
            self.report_error(error.span().unwrap_or(0..0), ConfigError::Toml(error.message().to_owned()));
        });
        for (key, value) in parsed.into_iter().flat_map(Spanned::into_inner) {
            match value.into_inner() {
                DeValue::Array(tables) if key.get_ref() == "kernels" => {
                    entries.extend(tables.into_iter().filter_map(|table| self.parse_entry(table)));
                }
                _ => self.report_error(key.span(), ConfigError::NotAnEntry),
            }
        }
        entries
    }

    fn parse_entry(&mut self, table: Spanned<DeValue<'_>>) -> Option<ConfigEntry> {
        let Some(keys) = table.get_ref().as_table() else {
            self.report_error(table.span(), ConfigError::NotAnEntry);
            return None;
        };
        let (mut kernel, mut gpu, mut variant, mut budget) = (None, None, None, Budget::default());
        for (key, spanned) in keys {
            let value = spanned.get_ref();
            let result = match &**key.get_ref() {
                "match" => {
                    let pattern = get_pattern_text(value).and_then(|text| self.patterns.compile_kernel_pattern(text));
                    kernel = Some((pattern.clone().ok(), spanned.span()));
                    pattern.map(drop)
                }
                "gpu" => get_pattern_text(value)
                    .and_then(|text| self.patterns.compile_gpu_pattern(text))
                    .map(|pattern| gpu = Some(pattern)),
                "variant" => get_pattern_text(value).map(|text| variant = Some(text.to_owned())),
                other => match set_budget_key(&mut budget, other, value) {
                    Some(result) => result.map_err(ErrorKind::from),
                    None => {
                        self.report_error(key.span(), create_unknown_key_error(other));
                        continue;
                    }
                },
            };
            result.unwrap_or_else(|error| self.report_error(spanned.span(), error));
        }
        if kernel.is_none() {
            self.report_error(table.span(), ConfigError::NoMatch);
        }
        let (kernel, span) = kernel?;
        Some(ConfigEntry { kernel: kernel?, gpu, variant, budget, location: self.locate(span), comments: Vec::new() })
    }
}

fn get_pattern_text<'v>(value: &'v DeValue<'_>) -> Result<&'v str, ErrorKind> {
    Ok(value.as_str().ok_or(ConfigError::NotAPattern)?)
}

/// Parses `value` into the field `key` of `budget`. Returns `None` if `key` is not a budget key.
fn set_budget_key(budget: &mut Budget, key: &str, value: &DeValue<'_>) -> Option<Result<(), ConfigError>> {
    let count = parse_count(value);
    let text = || count.map(|count| count.to_string()).or(value.as_str().map(str::to_owned)).unwrap_or_default();
    Some(match key {
        "wg-size" => text().parse().map(|sizes| budget.workgroup = Some(sizes)).or(Err(ConfigError::BadWorkgroupSize)),
        "dynamic-lds" => parse_bytes(&text()).map(|bytes| budget.dynamic_lds = Some(bytes)),
        "allow" => {
            let rules = parse_list(value, |item| Rule::from_name(item.as_str()?));
            rules.map(|rules| budget.allow = Some(rules)).ok_or(ConfigError::BadRule)
        }
        "ignore-unknown" => {
            let kinds = parse_list(value, |item| find_limit_kind(item.as_str()?));
            kinds.map(|kinds| budget.ignore_unknown = Some(kinds)).ok_or(ConfigError::BadLimitName)
        }
        "callee-checksums" => parse_list(value, parse_count)
            .map(|checksums| budget.callee_checksums = Some(checksums))
            .ok_or(ConfigError::BadChecksum),
        "stack-checksums" => parse_list(value, parse_count)
            .map(|checksums| budget.stack_checksums = Some(checksums))
            .ok_or(ConfigError::BadChecksum),
        "recursive-frames" => parse_bytes(&text()).map(|bytes| budget.recursive_frames = Some(bytes)),
        "addressed-lds" => parse_bytes(&text()).map(|bytes| budget.addressed_lds = Some(bytes)),
        _ => {
            let kind = find_limit_kind(key)?;
            let limit = match kind {
                _ if LimitKind::COUNTS.contains(&kind) => return Some(set_count_limits(budget, kind, value)),
                LimitKind::MaxLds | LimitKind::MaxScratch => parse_bytes(&text()),
                _ => text().trim().parse().or(Err(ConfigError::BadCount)),
            };
            limit.map(|limit| budget.limits[kind as usize] = Some(limit))
        }
    })
}

fn set_count_limits(budget: &mut Budget, kind: LimitKind, value: &DeValue<'_>) -> Result<(), ConfigError> {
    for (name, count) in value.as_table().ok_or(ConfigError::BadCountLimit)? {
        let count = parse_count(count.get_ref()).ok_or(ConfigError::BadCount)?;
        budget.tighten_count_limit(kind, CountLimit { selector: name.get_ref().parse()?, count });
    }
    Ok(())
}

fn parse_count(value: &DeValue<'_>) -> Option<u32> {
    value.as_integer().and_then(|integer| u32::from_str_radix(integer.as_str(), integer.radix()).ok())
}

fn find_limit_kind(key: &str) -> Option<LimitKind> {
    LimitKind::iter_config_keys().find(|kind| kind.name() == key)
}

/// A single item counts as a list of one.
fn parse_list<T>(value: &DeValue<'_>, parse_item: impl Fn(&DeValue<'_>) -> Option<T>) -> Option<Vec<T>> {
    match value.as_array() {
        Some(items) => items.iter().map(|item| parse_item(item.get_ref())).collect(),
        None => parse_item(value).map(|item| vec![item]),
    }
}

fn create_unknown_key_error(key: &str) -> ConfigError {
    let known = NON_LIMIT_KEYS.into_iter().chain(LimitKind::iter_config_keys().map(LimitKind::name));
    ConfigError::UnknownKey { key: truncate_for_message(key.as_bytes()), suggestions: find_similar_names(key, known) }
}
