//! Describes a Triton configuration beyond `num_warps`, `num_stages` and `waves_per_eu`. The cache does not record
//! `constexpr` arguments by name, so tile shapes are read from the Triton IR.

use std::io::Read;

use indexmap::IndexSet;
use serde_json::{Map, Value};

use crate::kernel::input::read_json;
use crate::source::Source;

/// Options that users tune, each with the values that Triton's releases have as its default.
const TUNING_OPTIONS: [(&str, &[&str]); 8] = [
    ("num_ctas", &["1"]),
    ("matrix_instr_nonkdim", &["0"]),
    ("kpack", &["1"]),
    ("schedule_hint", &["", "none"]),
    ("instrumentation_mode", &[""]),
    ("allow_flush_denorm", &["false"]),
    ("launch_cooperative_grid", &["false"]),
    ("debug", &["false", "null"]),
];
const MAX_IR_BYTES: u64 = 16 << 20;
const MAX_LISTED_ITEMS: usize = 8;

/// A label such as `tile=128x64x32 types=f16,f32 kpack=2`, from the files beside `code`.
pub(super) fn describe_variant(code: &Source) -> Option<String> {
    let open_sibling = |extension| {
        Source::file(code.path().map(|path| path.with_extension(extension)).filter(|path| path.is_file())?).ok()
    };
    let mut ir = Vec::new();
    if let Some(source) = open_sibling("ttir").or_else(|| open_sibling("ttgir")) {
        source.open().and_then(|text| text.take(MAX_IR_BYTES).read_to_end(&mut ir)).ok()?;
    }
    let ir = String::from_utf8_lossy(&ir);
    let json = code.triton_json().cloned().or_else(|| open_sibling("json"));
    let json: Map<String, Value> = json.and_then(|json| read_json(&json).ok()).unwrap_or_default();
    let options = TUNING_OPTIONS.into_iter().filter_map(|(key, defaults)| {
        let value = json.get(key).map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned))?;
        (!defaults.contains(&value.as_str())).then_some((key, value))
    });
    let fields = [("tile", list_tiles(&ir)), ("types", list_pointee_types(&ir))];
    let fields = fields.into_iter().filter(|(_, value)| !value.is_empty());
    let label = Vec::from_iter(fields.chain(options).map(|(key, value)| format!("{key}={value}"))).join(" ");
    Some(label).filter(|label| !label.is_empty())
}

fn join_distinct<T: AsRef<str>>(items: impl Iterator<Item = T>, separator: &str) -> String {
    let distinct = IndexSet::<String>::from_iter(items.map(|item| item.as_ref().to_owned()));
    Vec::from_iter(distinct.into_iter().take(MAX_LISTED_ITEMS)).join(separator)
}

/// `MxNxK` of each matrix product or, without one, the extents of the index ranges.
fn list_tiles(ir: &str) -> String {
    let parse_product = |line: &str| {
        let parse_shape = |tensor: &str| Vec::from_iter(tensor.split('x').map_while(|text| text.parse::<u32>().ok()));
        let mut shapes = line.rsplit_once(" : ")?.1.split("tensor<").skip(1).map(parse_shape);
        match (&shapes.next()?[..], &shapes.next()?[..]) {
            ([.., rows, depth], [.., columns]) => Some(format!("{rows}x{columns}x{depth}")),
            _ => None,
        }
    };
    let products = join_distinct(ir.lines().filter(|line| line.contains("= tt.dot")).filter_map(parse_product), ",");
    let extents = ir.split("tt.make_range {end = ").skip(1).filter_map(|rest| rest.split_once(' ')).map(|(end, _)| end);
    if products.is_empty() { join_distinct(extents, "x") } else { products }
}

/// The element types of the kernel's pointer arguments.
fn list_pointee_types(ir: &str) -> String {
    let signature = ir.lines().find(|line| line.trim_start().starts_with("tt.func public")).unwrap_or_default();
    join_distinct(signature.split("!tt.ptr<").skip(1).filter_map(|rest| rest.split(['>', ',']).next()), ",")
}
