//! Following the advice on vector registers yields the stated occupancy.

use mcexpr::kernel::pressure::{Pressure, RegisterAdvice};

use super::analyze_text;
use crate::support::{format_kernel, run_with_stdin};

/// Returns a kernel that uses `vgprs` and `agprs` registers, with the specified `next_free_vgpr` and `accum_offset`.
fn generate_kernel(gpu: &str, [vgprs, agprs]: [u32; 2], next_free_vgpr: u32, accum_offset: Option<u32>) -> String {
    let write_agpr = agprs.checked_sub(1).map(|last| format!("v_accvgpr_write_b32 a{last}, v0")).unwrap_or_default();
    let code = format!("v_mov_b32 v{}, 0\n{write_agpr}\ns_endpgm", vgprs - 1);
    let mut fields = vec![format!("next_free_vgpr {next_free_vgpr}"), "next_free_sgpr 8".to_owned()];
    fields.extend(accum_offset.map(|offset| format!("accum_offset {offset}")));
    format_kernel("k", gpu, &code, &Vec::from_iter(fields.iter().map(String::as_str)), "")
}

/// Analyses a kernel whose descriptor allocates exactly the registers that its code uses.
fn analyze_minimal(gpu: &str, usage @ [vgprs, agprs]: [u32; 2]) -> Pressure {
    let accum_offset = (gpu == "gfx942").then(|| vgprs.next_multiple_of(4));
    let total = accum_offset.filter(|_| agprs > 0).map_or(vgprs.max(agprs), |offset| offset + agprs);
    analyze_text(&generate_kernel(gpu, usage, total, accum_offset)).remove(0)
}

#[test]
fn removing_the_advised_registers_gains_the_stated_waves() {
    let mut rng = fastrand::Rng::with_seed(25);
    let mut checked_count = 0;
    for gpu in ["gfx908", "gfx942"].repeat(200) {
        let usage @ [vgprs, agprs] = [rng.u32(1..=256), rng.u32(..=300).saturating_sub(44)];
        let before = analyze_minimal(gpu, usage);
        let Some(step) = before.next_step else { continue };
        let removals = match before.register_advice.unwrap() {
            RegisterAdvice::RemoveEach { vgprs, agprs } => vec![[vgprs, agprs]],
            RegisterAdvice::RemoveEither { vgprs, agprs } => vec![[vgprs, 0], [0, agprs]],
            other => panic!("{other} for {usage:?}"),
        };
        for [removed_vgprs, removed_agprs] in removals {
            let after = analyze_minimal(gpu, [vgprs - removed_vgprs, agprs - removed_agprs]);
            assert_eq!(after.kernel.occupancy, Some(step.occupancy.into()), "{gpu} {usage:?}");
            checked_count += 1;
        }
    }
    assert!(checked_count > 300);
}

#[test]
fn oversized_descriptor_advice_gives_the_minimal_values() {
    // Two VGPRs round up to an offset of 4, and 8 AGPRs follow.
    let text = generate_kernel("gfx942", [2, 8], 264, Some(256));
    let stdout = run_with_stdin("pressure -", &text).assert_success().stdout;
    assert!(stdout.contains("set .amdhsa_next_free_vgpr 12 and .amdhsa_accum_offset 4 → 8 waves"), "{stdout}");
    assert!(!stdout.contains("remove "), "{stdout}");
    assert_eq!(analyze_text(&generate_kernel("gfx942", [2, 8], 12, Some(4)))[0].kernel.occupancy, Some(8));
    assert_eq!(analyze_text(&generate_kernel("gfx942", [4, 1], 200, Some(4)))[0].unused_agprs, [[1, 195]]);
}

#[test]
fn separate_agprs_are_named_as_the_limit() {
    // Five waves share 256 AGPRs at 48 each.
    let advice = analyze_minimal("gfx908", [2, 64]).register_advice.unwrap();
    assert_eq!(advice.to_string(), "remove 16 AGPRs");
}

#[test]
fn peak_is_at_one_instruction_and_allocation_gap_has_a_cause() {
    let code = "ds_read_b128 v[4:7], v0\nds_write_b128 v0, v[4:7]\nds_read_b128 a[0:3], v0\nds_read_b64 a[254:255], v0\n\
                ds_write_b128 v0, a[0:3]\nds_write_b64 v0, a[254:255]\nv_mov_b32 v255, 0\n\
                scratch_store_dword off, v255, off ; 4-byte Folded Spill\ns_endpgm\n\
                ; Kernel info:\n; TotalNumSgprs: 14\n; NumVgprs: 256\n; NumAgprs: 256\n; TotalNumVgprs: 512\n; ScratchSize: 4";
    let fields = ["next_free_vgpr 512", "next_free_sgpr 8", "accum_offset 256", "private_segment_fixed_size 4"];
    let metadata = ".max_flat_workgroup_size: 256, .vgpr_spill_count: 1, .sgpr_spill_count: 0";
    let text = format_kernel("k", "gfx942", code, &fields, metadata);
    let explanation = run_with_stdin("explain - k", &text).assert_success().stdout;
    assert!(explanation.contains("Live at the peak: 1 VGPR and 6 AGPRs"), "{explanation}");
    let stdout = run_with_stdin("pressure -", &text).assert_success().stdout;
    assert!(stdout.contains("Why it spills: only 7 of 512 registers") && stdout.contains("allocator"), "{stdout}");
}

#[test]
fn inline_assembly_clobbers_are_not_an_allocation_gap() {
    let results = analyze_text(&crate::support::read_data_file("compiled/llvm22-gfx802.s"));
    assert!(!results.is_empty() && results.iter().all(|result| result.allocation_gap.is_none()));
}
