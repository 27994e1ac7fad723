//! Spill detection.

use mcexpr::kernel::pressure::{Pressure, SpillKind};

use super::{analyze_kernel, analyze_text};
use crate::support::{read_data_file, run_report};

fn list_spill_kinds(result: &Pressure) -> Vec<(SpillKind, bool)> {
    result.spills.iter().map(|spill| (spill.kind, spill.is_reload)).collect()
}

#[test]
fn sgprs_saved_in_vgpr_lanes_are_spills() {
    let code = "v_writelane_b32 v1, s4, 0\nv_readlane_b32 s4, v1, 0\nv_readlane_b32 s5, v1, 1\ns_endpgm";
    assert_eq!(list_spill_kinds(&analyze_kernel(code)), [(SpillKind::Sgpr, false), (SpillKind::Sgpr, true)]);
}

#[test]
fn callee_spills_sgprs_only_to_reserved_vgprs() {
    let saves = |vgpr| {
        format!(
            "s_xor_saveexec_b64 s[6:7], -1\nscratch_store_dword off, {vgpr}, s32 ; 4-byte Folded Spill\ns_mov_b64 exec, s[6:7]"
        )
    };
    let comment = "; implicit-def: $vgpr1 : SGPR spill to VGPR lane".to_owned();
    for (prologue, count) in [(String::new(), 0), (saves("v1"), 1), (saves("v40"), 0), (comment, 1)] {
        let text = format!(
            ".type f,@function ; -- Begin function f\nf:\n; %bb.0:\n{prologue}\nv_writelane_b32 v1, s4, 3\n\
             s_setpc_b64 s[30:31]\n; Function info:\n; NumVgprs: 41\n; TotalNumSgprs: 40\n; ScratchSize: 4\n"
        );
        assert_eq!(analyze_text(&text)[0].spills.len(), count, "{prologue}");
        assert_eq!(run_report("- --functions --mcpu gfx942", &text)[0]["own_sgpr_spills"], count, "{prologue}");
    }
}

#[test]
fn scratch_accesses_count_as_spills_without_comments() {
    let [commented, uncommented] =
        ["s", "dis"].map(|form| analyze_text(&read_data_file(&format!("pressure/blur.{form}"))));
    let as_scratch = commented[0].spills.iter().map(|spill| (SpillKind::Scratch, spill.is_reload));
    assert_eq!(list_spill_kinds(&uncommented[0]), as_scratch.collect::<Vec<_>>());
    // The comments show that the array accesses of kernel `count` are not spills.
    assert_eq!(
        (commented[1].spills.len(), commented[1].scratch_accesses.len(), uncommented[1].spills.len()),
        (0, 3, 3)
    );
}

#[test]
fn buffer_access_is_not_scratch_if_the_stack_is_accessed_differently() {
    let count = |stack: &str| {
        let code = format!(
            "buffer_store_dword v0, v1, s[0:3], 0 offen\nbuffer_load_dword v0, off, s[8:11], 0\n{stack}\ns_endpgm"
        );
        let fields = ["next_free_vgpr 4", "next_free_sgpr 16", "private_segment_fixed_size 8"];
        let result = analyze_text(&crate::support::format_kernel("k", "gfx900", &code, &fields, "")).remove(0);
        result.spills.len() + result.scratch_accesses.len()
    };
    let spill = "buffer_store_dword v0, off, s[0:3], 0 ; 4-byte Folded Spill";
    assert_eq!(["", "scratch_store_dword off, v0, s4", spill].map(count), [2, 1, 2]);
}

#[test]
fn spill_comment_on_a_clause_applies_to_its_instructions() {
    let code = "s_clause 0x1 ; 12-byte Folded Spill\nscratch_store_b64 off, v[0:1], off\n\
                scratch_store_b32 off, v2, off offset:8\nscratch_store_b32 v3, v2, off\n\
                s_clause 0x1 ; 8-byte Folded Reload\nscratch_load_b32 v0, off, off\n\
                scratch_load_b32 v1, off, off offset:4\ns_endpgm";
    let fields = ["next_free_vgpr 4", "next_free_sgpr 8", "private_segment_fixed_size 16"];
    let result = analyze_text(&crate::support::format_kernel("k", "gfx1201", code, &fields, "")).remove(0);
    assert_eq!(list_spill_kinds(&result), [false, false, true, true].map(|is_reload| (SpillKind::Vgpr, is_reload)));
    assert_eq!(result.scratch_accesses.len(), 1);
}
