//! The options recorded in a report.

use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::asm::Binding;
use crate::kernel::options::Options;
use crate::target::WorkgroupSizes;

/// The options that affect a report's metrics, named as on the command line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RecordedOptions {
    /// The workgroup size at launch.
    pub wg_size: Option<WorkgroupSizes>,
    /// Dynamic LDS at launch, in bytes.
    pub dynamic_lds: Option<u32>,
    /// The bindings, as `NAME=EXPR`.
    pub bind: Vec<String>,
    /// Whether the inputs were linked.
    pub link: bool,
    /// The symbols that were defined before each file, as `NAME=EXPR`.
    pub defsym: Vec<String>,
    /// The target that was selected, or named for input without one.
    pub mcpu: Option<String>,
    /// The `--kernel` patterns.
    pub kernel: Vec<String>,
    /// The `--exclude` patterns.
    pub exclude: Vec<String>,
}

impl RecordedOptions {
    pub(in crate::kernel) fn from_options(options: &Options) -> RecordedOptions {
        let format_bindings =
            |bindings: &[Binding]| bindings.iter().map(|Binding { name, expr }| format!("{name}={expr}")).collect();
        let format_patterns = |patterns: &[Regex]| patterns.iter().map(Regex::to_string).collect();
        RecordedOptions {
            wg_size: options.workgroup,
            dynamic_lds: options.dynamic_lds,
            bind: format_bindings(&options.asm.bindings),
            link: options.link,
            defsym: format_bindings(&options.asm.defsyms),
            mcpu: options.asm.target.target().map(|target| target.id()),
            kernel: format_patterns(&options.selection.kernels),
            exclude: format_patterns(&options.selection.excluded),
        }
    }

    /// The first option that may have excluded a kernel which `other` selects.
    pub(in crate::kernel) fn find_narrower_option(&self, other: &RecordedOptions) -> Option<String> {
        let includes_other =
            !other.kernel.is_empty() && other.kernel.iter().all(|pattern| self.kernel.contains(pattern));
        let options = [
            ("--mcpu", self.mcpu.as_ref().filter(|_| self.mcpu != other.mcpu)),
            ("--kernel", self.kernel.first().filter(|_| !includes_other)),
            ("--exclude", self.exclude.iter().find(|pattern| !other.exclude.contains(pattern))),
        ];
        options.into_iter().find_map(|(option, value)| Some(format!("{option} {}", value?)))
    }

    /// Each option with its formatted value: first the measurement options, then `--defsym`, which is part of the
    /// build.
    pub(in crate::kernel) fn format_options(&self) -> ([(&'static str, String); 4], (&'static str, String)) {
        let format_value = |value: Option<String>| value.unwrap_or_else(|| "not given".to_owned());
        let list = |bindings: &[String]| {
            let mut sorted = bindings.to_vec();
            sorted.sort_by(|a, b| a.split('=').next().cmp(&b.split('=').next()));
            format_value((!sorted.is_empty()).then(|| sorted.join(" ")))
        };
        let measurement_options = [
            ("--wg-size", format_value(self.wg_size.map(|sizes| sizes.to_string()))),
            ("--dynamic-lds", format_value(self.dynamic_lds.map(|bytes| bytes.to_string()))),
            ("--bind", list(&self.bind)),
            ("--link", format_value(self.link.then(|| "given".to_owned()))),
        ];
        (measurement_options, ("--defsym", list(&self.defsym)))
    }
}
