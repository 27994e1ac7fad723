//! Adds source lines to findings in binaries. DWARF is large, so it is read only for code objects with a finding.

use foldhash::{HashMap, HashSet};

use super::finding::Finding;
use crate::ir::SourceLocation;
use crate::kernel::input::Input;
use crate::object::{CodeObject, for_each_code_object};

pub(super) fn add_source_lines(findings: &mut [Finding], inputs: &[Input]) {
    let mut by_file = HashMap::<String, Vec<&mut Finding>>::default();
    for finding in findings.iter_mut().filter(|finding| finding.line == 0 && finding.rule.is_fixed_in_source()) {
        by_file.entry(finding.file.clone()).or_default().push(finding);
    }
    for Input { source, .. } in inputs {
        let Some(findings) = by_file.remove(source.name()) else { continue };
        let get_member = |finding: &Finding| finding.member.clone().unwrap_or_default();
        let members: HashSet<String> = findings.iter().map(|finding| get_member(finding)).collect();
        let read_lines =
            |object: &CodeObject| members.contains(object.member()).then(|| object.read_source_lines()).transpose();
        let mut lines = HashMap::<String, HashMap<Box<[u8]>, SourceLocation>>::default();
        for object_result in for_each_code_object(source, read_lines) {
            // Load errors are already reported, and a DWARF error only leaves `Finding::source` unset.
            lines.entry(object_result.member).or_default().extend(object_result.result.into_iter().flatten().flatten());
        }
        for finding in findings {
            finding.source =
                lines.get(&get_member(finding)).and_then(|lines| lines.get(finding.kernel.as_bytes())).cloned();
        }
    }
}
