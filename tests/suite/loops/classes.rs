//! The class and the access width of each kind of instruction.

use serde_json::{Value, json};

use super::{format_loop, run_loops};
use crate::support::{format_kernel, run_mcexpr};

fn list_classes(region: &Value) -> Value {
    Value::from_iter(region["counts"].as_object().unwrap().clone().into_iter().filter(|(_, count)| count != 0))
}

#[test]
fn each_instruction_has_one_class_and_the_width_of_its_mnemonic() {
    for (instruction, class, access) in [
        ("v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]", "matrix", None),
        ("v_wmma_f32_16x16x16_f16 v[0:7], v[8:15], v[16:23], v[0:7]", "matrix", None),
        ("V_ACCVGPR_READ v0, a0", "agpr_copy", None),
        ("v_readlane_b32 s0, v0, 63", "valu", None),
        ("v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v3, v2", "valu", None),
        ("s_add_u32 s0, s0, 1", "salu", None),
        ("s_load_dwordx8 s[0:7], s[8:9], 0", "smem", Some(("load", json!(256)))),
        ("ds_read2st64_b32 v[0:1], v2 offset1:1", "lds", Some(("load", json!(64)))),
        ("ds_store_2addr_stride64_b64 v0, v[2:3], v[4:5]", "lds", Some(("store", json!(128)))),
        ("ds_read_u8_d16 v0, v1", "lds", Some(("load", json!(8)))),
        ("ds_read_b64_tr_b16 v[0:1], v2", "lds", Some(("load", json!(64)))),
        ("ds_add_rtn_u32 v0, v1, v2", "lds", Some(("atomic", json!(32)))),
        ("ds_bpermute_b32 v0, v1, v2", "lds", None),
        ("global_load_ushort v0, v[2:3], off", "global_load", Some(("load", json!(16)))),
        ("flat_load_dwordx3 v[0:2], v[2:3]", "global_load", Some(("load", json!(96)))),
        ("global_load_lds_dwordx4 v[2:3], off", "global_load", Some(("load", json!(128)))),
        ("buffer_load_format_x v0, v1, s[4:7], 0 idxen", "global_load", Some(("load", json!(null)))),
        ("global_store_d16_hi_b8 v[2:3], v0, off", "global_store", Some(("store", json!(8)))),
        ("global_atomic_add_x2 v[2:3], v[0:1], off", "global_store", Some(("atomic", json!(64)))),
        ("global_atomic_pk_add_f16 v[2:3], v0, off", "global_store", Some(("atomic", json!(32)))),
        ("scratch_store_dwordx4 off, v[0:3], s0", "scratch", Some(("store", json!(128)))),
        ("s_wait_loadcnt 0", "wait", None),
        ("s_nop 3", "nop", None),
        ("s_barrier_wait -1", "barrier", None),
        ("s_swappc_b64 s[30:31], s[4:5]", "call", None),
        ("buffer_wbinvl1_vol", "other", None),
        ("s_delay_alu 0", "other", None),
        ("v_from_a_later_release v0, v1", "other", None),
    ] {
        let found = &run_loops(&format_loop(instruction))["loops"][0];
        assert_eq!(list_classes(found), json!({class: 1, "branch": 1}), "{instruction}");
        let expected = access.map(|(kind, bits)| json!({"class": class, "kind": kind, "bits": bits, "count": 1}));
        assert_eq!(found["accesses"], Value::from_iter(expected), "{instruction}");
    }
}

#[test]
fn a_lane_is_a_spill_only_if_it_is_written_and_read() {
    let reload_first = "v_readlane_b32 s30, v9, 2|v_writelane_b32 v9, s30, 2";
    let scan = "v_readlane_b32 s4, v1, 15|v_writelane_b32 v2, s4, 16";
    let kernel = run_loops(&format_loop(&format!("{reload_first}|{scan}")));
    assert_eq!(list_classes(&kernel["in_loops"]), json!({"lane_spill": 2, "valu": 2, "branch": 1}));
}

#[test]
fn a_buffer_access_is_scratch_only_in_a_kernel_with_a_stack() {
    let code = "again:\nbuffer_load_dword v0, v1, s[0:3], 0 offen\ns_cbranch_scc1 again\ns_endpgm";
    for (size, class) in [(0, "global_load"), (16, "scratch")] {
        let fields = ["next_free_vgpr 8", "next_free_sgpr 16", &format!("private_segment_fixed_size {size}")];
        let kernel = run_loops(&format_kernel("k", "gfx900", code, &fields, ""));
        assert_eq!(list_classes(&kernel["in_loops"]), json!({class: 1, "branch": 1}));
    }
}

#[test]
fn a_binary_and_a_disassembly_have_the_counts_of_their_assembly() {
    let read_loops = |path: &str| {
        let mut output = run_mcexpr(&format!("loops {path} --format json")).assert_success().parse_json();
        let loops = output["kernels"][0]["loops"].take();
        let keys = ["depth", "counts", "accesses", "mnemonics", "code_bytes"];
        Vec::from_iter(loops.as_array().unwrap().iter().map(|found| keys.map(|key| found[key].clone())))
    };
    for (assembly, other) in [("loops/norm_call.s", "loops/norm_call.o"), ("pressure/blur.s", "pressure/blur.dis")] {
        assert!(!read_loops(assembly).is_empty());
        assert_eq!(read_loops(assembly), read_loops(other), "{other}");
    }
}
