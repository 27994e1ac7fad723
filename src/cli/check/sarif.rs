//! Writes findings as SARIF 2.1.0, for annotations on code hosts.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Component, Path};

use flate2::write::GzEncoder;
use flate2::{Compression, Crc};
use foldhash::HashMap;
use mcexpr::diagnostic::{Diagnostic, Diagnostics};
use mcexpr::json::Json;
use mcexpr::kernel::{Finding, Rule};
use mcexpr::printable;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};

use crate::cli::console::Console;
use crate::cli::formatting::{format_symbol, join};

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// GitHub rejects a run with more results, or a file above 10 MB after gzip.
const MAX_RESULTS: usize = 25_000;
const MAX_COMPRESSED_BYTES: usize = 9_000_000;

#[derive(Serialize)]
struct Run<R> {
    tool: Value,
    invocations: [Value; 1],
    properties: Value,
    results: R,
}

/// Creates each SARIF result lazily during serialization.
#[derive(Clone, Copy)]
struct SarifResults<'f> {
    findings: &'f [Finding],
    rules: &'f [Rule],
    working_dir: &'f Path,
}

impl Serialize for SarifResults<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// Writes the findings that fit GitHub's limits or, with `writes_all`, all of them.
pub fn write(findings: &[Finding], diagnostics: &Diagnostics, writes_all: bool, out: &mut Console) -> io::Result<()> {
    let working_dir = std::env::current_dir().unwrap_or_default();
    let rules = Vec::from_iter(BTreeSet::from_iter(findings.iter().map(|finding| finding.rule)));
    let rule_descriptors = rules.iter().map(|rule| {
        json!({
            "id": rule,
            "shortDescription": { "text": rule.description() },
            "fullDescription": { "text": format!("{}. {}.", rule.description(), rule.help()) },
            "help": { "text": format!("{}.", rule.help()) },
        })
    });
    let results = SarifResults { findings, rules: &rules, working_dir: &working_dir };
    let written_count = if writes_all { findings.len() } else { results.count_within_limits()? };
    let omitted_count = findings.len() - written_count;
    let mut notifications =
        Vec::from_iter(diagnostics.iter().map(|diagnostic| create_notification(diagnostic, &working_dir)));
    if omitted_count > 0 {
        let total = findings.len();
        let text = format!("{omitted_count} of {total} findings are omitted to fit GitHub's limits; --all writes them");
        notifications.push(json!({ "level": "warning", "message": create_message(&text) }));
        out.add_warning(text);
    }
    let is_successful = !diagnostics.has_errors();
    let run = Run {
        tool: json!({ "driver": { "name": "mcexpr", "version": env!("CARGO_PKG_VERSION"), "rules": Vec::from_iter(rule_descriptors) } }),
        invocations: [json!({ "executionSuccessful": is_successful, "toolExecutionNotifications": notifications })],
        properties: json!({ "omittedResults": omitted_count }),
        results: SarifResults { findings: &findings[..written_count], ..results },
    };
    Json::new(out).field("$schema", &SCHEMA)?.field("version", &"2.1.0")?.list("runs", [run])?.end()
}

impl SarifResults<'_> {
    fn count_within_limits(self) -> io::Result<usize> {
        // Most runs fit without compression.
        let estimate_bytes =
            |finding: &Finding| 1000 + 8 * (finding.kernel.len() + finding.message.len() + finding.file.len());
        if self.findings.iter().map(estimate_bytes).sum::<usize>() < MAX_COMPRESSED_BYTES {
            return Ok(self.findings.len());
        }
        let (mut encoder, mut count) = (GzEncoder::new(Vec::new(), Compression::fast()), 0);
        for result in self.iter().take(MAX_RESULTS) {
            encoder.write_all(&serde_json::to_vec(&result)?)?;
            if encoder.get_ref().len() > MAX_COMPRESSED_BYTES {
                break;
            }
            count += 1;
        }
        Ok(count)
    }

    fn iter(self) -> impl Iterator<Item = Value> {
        let mut occurrences = HashMap::<u32, u32>::default();
        self.findings.iter().map(move |finding| {
            let name = format_symbol(&finding.kernel);
            // Excludes line numbers, values and build hashes, so that the fingerprint is stable across commits.
            let identity = [
                finding.rule.name(),
                &name,
                finding.target.as_deref().unwrap_or_default(),
                &finding.triton.to_string(),
            ];
            let mut checksum = Crc::new();
            checksum.update(identity.join("\0").as_bytes());
            let occurrence = *occurrences.entry(checksum.sum()).and_modify(|count| *count += 1).or_insert(1);
            self.create_result(finding, &name, format!("{:08x}:{occurrence}", checksum.sum()))
        })
    }

    fn create_result(&self, finding: &Finding, name: &str, fingerprint: String) -> Value {
        let locate = |file: &str, line| create_location(file, line, self.working_dir);
        let output_location = locate(&finding.file, finding.line);
        let mut primary =
            finding.source.as_ref().map_or(output_location.clone(), |source| locate(&source.file, source.line));
        primary["logicalLocations"] =
            json!([{ "fullyQualifiedName": name, "decoratedName": finding.kernel, "kind": "function" }]);
        let calls = finding.expansion_stack.iter().map(|call| (locate(&call.file, call.line), "reached from here"));
        let output = finding.source.iter().map(|_| (output_location.clone(), "compiled to this"));
        let related = output.chain(calls).enumerate().map(|(id, (mut entry, role))| {
            (entry["id"], entry["message"]) = (id.into(), create_message(role));
            entry
        });
        let triton = finding.triton.to_string();
        let member = finding.member.as_ref().filter(|&member| Some(member) != finding.target.as_ref());
        let context = join(finding.target.iter().chain([&triton]).chain(member).filter(|part| !part.is_empty()), ", ");
        let context = if context.is_empty() { context } else { format!(" ({context})") };
        json!({
            "ruleId": finding.rule,
            "ruleIndex": self.rules.partition_point(|rule| *rule < finding.rule),
            "level": finding.severity(),
            "message": create_message(&format!("{name}{context}: {}", finding.message)),
            "locations": [primary],
            "partialFingerprints": { "primaryLocationLineHash": fingerprint },
            "relatedLocations": Vec::from_iter(related),
        })
    }
}

fn create_notification(diagnostic: &Diagnostic, working_dir: &Path) -> Value {
    json!({
        "level": diagnostic.severity,
        "message": create_message(&diagnostic.kind.to_string()),
        "locations": Vec::from_iter(diagnostic.location.iter().map(|position| create_location(&position.file, position.line, working_dir))),
    })
}

/// Escapes `text`: SARIF interprets square brackets as links and braces as placeholders, even in plain text.
fn create_message(text: &str) -> Value {
    let mut escaped = String::with_capacity(text.len());
    for character in printable(text).chars() {
        match character {
            '[' | ']' | '\\' => escaped.extend(['\\', character]),
            '{' | '}' => escaped.extend([character, character]),
            _ => escaped.push(character),
        }
    }
    json!({ "text": escaped })
}

/// GitHub requires a region, so line 0, which denotes the whole file, becomes line 1.
fn create_location(file: &str, line: u32, working_dir: &Path) -> Value {
    let artifact = json!({ "uri": format_uri(Path::new(file), working_dir) });
    json!({ "physicalLocation": { "artifactLocation": artifact, "region": { "startLine": line.max(1) } } })
}

/// Returns a relative URI if `path` is inside `working_dir`, which a code host requires to locate the file.
fn format_uri(path: &Path, working_dir: &Path) -> String {
    let mut parts: Vec<Component<'_>> = Vec::new();
    for part in path.components().filter(|part| *part != Component::CurDir) {
        match (part, parts.last()) {
            (Component::ParentDir, Some(Component::Normal(_))) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    let path = std::path::PathBuf::from_iter(parts);
    let path = path.strip_prefix(working_dir).unwrap_or(&path);
    let names = path.components().filter(|part| *part != Component::RootDir).map(|part| match part {
        Component::Prefix(drive) => drive.as_os_str().to_string_lossy().into_owned(),
        _ => utf8_percent_encode(&part.as_os_str().to_string_lossy(), RESERVED).to_string(),
    });
    format!("{}{}", if path.has_root() { "file:///" } else { "" }, join(names, "/"))
}
