//! Launch parameters from the options, a config or Triton's JSON.

use std::io;

use super::triton::{TritonConfig, TritonJson, is_shared_static};
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use crate::ir::{Function, Interval};
use crate::kernel::input::read_json;
use crate::kernel::options::Options;
use crate::source::Source;
use crate::target::WorkgroupSizes;
use crate::target::descriptor::Field;

/// Triton's JSON is a few kilobytes, so a larger file belongs to another program.
const MAX_TRITON_JSON_BYTES: u64 = 1 << 20;

/// Launch parameters that the assembly does not contain.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::kernel) struct Launch {
    pub workgroup: Option<WorkgroupSizes>,
    /// Whether the user specified `workgroup`, which may then be outside the compiled range.
    pub is_size_specified: bool,
    pub dynamic_lds: Option<Interval>,
    /// Whether `dynamic_lds` is the `shared` of Triton's JSON.
    is_lds_from_triton: bool,
    pub triton: TritonConfig,
    /// Whether the file has Triton's `.amdgcn` extension and its JSON is missing.
    pub lacks_triton_json: bool,
}

impl Launch {
    /// `options` take precedence over the Triton JSON with the same file stem as `source`.
    pub fn from_source(source: &Source, options: &Options, diagnostics: &mut Diagnostics) -> Launch {
        Launch::from_triton_json(source, diagnostics).with_overrides(options.workgroup, options.dynamic_lds)
    }

    pub fn with_overrides(self, workgroup: Option<WorkgroupSizes>, dynamic_lds: Option<u32>) -> Launch {
        Launch {
            workgroup: workgroup.or(self.workgroup),
            is_size_specified: self.is_size_specified || workgroup.is_some(),
            dynamic_lds: dynamic_lds.map(|bytes| Interval::from_constant(bytes.into())).or(self.dynamic_lds),
            is_lds_from_triton: self.is_lds_from_triton && dynamic_lds.is_none(),
            ..self
        }
    }

    /// Sets `dynamic_lds` to 0 if it is Triton's `shared` and the descriptor of `kernel` already allocates that.
    pub fn without_static_lds(self, kernel: &Function) -> Launch {
        let static_lds = || kernel.descriptor.as_ref()?.known_value(Field::GroupSegmentFixedSize);
        let is_static =
            self.is_lds_from_triton && is_shared_static(static_lds(), self.dynamic_lds.and_then(Interval::known));
        if is_static { Launch { dynamic_lds: Some(Interval::ZERO), ..self } } else { self }
    }

    fn from_triton_json(source: &Source, diagnostics: &mut Diagnostics) -> Launch {
        let path = source.path().map(|code| code.with_extension("json"));
        let extension = source.path().and_then(|code| code.extension());
        let is_triton = source.triton_json().is_some()
            || extension.is_some_and(|extension| extension.eq_ignore_ascii_case("amdgcn"));
        let may_be_triton_json = |json: std::fs::Metadata| json.is_file() && json.len() <= MAX_TRITON_JSON_BYTES;
        let (name, json) = match (source.triton_json(), path) {
            (Some(json), _) => (json.name().to_owned(), Ok(json.clone())),
            (None, Some(path)) if is_triton || path.metadata().is_ok_and(may_be_triton_json) => {
                (path.display().to_string(), Source::file(path))
            }
            _ => return Launch::default(),
        };
        match json.map_err(ErrorKind::from).and_then(|json| read_json::<TritonJson>(&json)) {
            Ok(json) => Launch {
                workgroup: json.to_workgroup_sizes(),
                dynamic_lds: Some(Interval::from_constant(json.shared.into())),
                is_lds_from_triton: true,
                triton: json.to_config(),
                ..Launch::default()
            },
            Err(_) if !is_triton => Launch::default(),
            Err(ErrorKind::Io { kind: io::ErrorKind::NotFound, .. }) => {
                Launch { lacks_triton_json: true, ..Launch::default() }
            }
            Err(error) => {
                diagnostics.push(Diagnostic::in_file(&name, error));
                Launch { dynamic_lds: Some(Interval::UNKNOWN), ..Launch::default() }
            }
        }
    }
}
