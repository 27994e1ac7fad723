//! Kernels with internal linkage, whose symbols are in `.symtab` but not in `.dynsym`.

use serde_json::json;

use crate::support::{assert_fields, run_report};

/// `readelf -s` lists `app.fill` with 32 bytes. Its 2 VGPRs permit the maximum of gfx942, 8 waves per EU.
#[test]
fn a_local_descriptor_is_read_from_the_static_symbol_table() {
    let kernels = run_report("pressure/alias.hsaco", "");
    assert_eq!(kernels.len(), 1);
    assert_fields(&kernels[0], json!({"name": "app.fill", "occupancy": 8, "code_bytes": 32}));
}
