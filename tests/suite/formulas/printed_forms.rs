//! One snapshot for each form that LLVM prints, in each style.

use mcexpr::{Expr, Style};

use crate::support::{assert_snapshot, read_data_file};

/// The name of each form, a file in `tests/data/compiled`, and the text that precedes the form there.
const FORMS: [(&str, &str, &str); 22] = [
    ("occupancy_7_operands", "llvm22-gfx950", "; Occupancy: "),
    ("occupancy_9_operands", "llvm24-gfx942", "; Occupancy: "),
    ("occupancy_9_operands_without_sgprs", "llvm24-gfx1250", "; Occupancy: "),
    ("total_sgprs", "llvm22-gfx950", "; TotalNumSgprs: "),
    ("total_vgprs", "llvm22-gfx950", "; TotalNumVgprs: "),
    ("sgpr_blocks", "llvm20-gfx90a", "; SGPRBlocks: "),
    ("vgpr_blocks", "llvm20-gfx90a", "; VGPRBlocks: "),
    ("next_free_sgpr", "llvm20-gfx90a", ".amdhsa_next_free_sgpr "),
    ("next_free_vgpr", "llvm22-gfx950", ".amdhsa_next_free_vgpr "),
    ("accum_offset", "llvm22-gfx950", ".amdhsa_accum_offset "),
    ("accum_offset_comment", "llvm20-gfx90a", "; AccumOffset: "),
    ("accum_offset_bits", "llvm20-gfx90a", ":ACCUM_OFFSET: "),
    ("scratch_size", "llvm22-gfx802", "; ScratchSize: "),
    ("mesa_config", "llvm22-gfx900-mesa", ".long\t"),
    ("mesa_vgpr_blocks", "llvm22-gfx900-mesa", "granulated_workitem_vgpr_count = "),
    ("mesa_sgpr_blocks", "llvm22-gfx900-mesa", "granulated_wavefront_sgpr_count = "),
    ("inst_pref_size", "llvm24-gfx1250", ".amdhsa_inst_pref_size "),
    ("named_barrier_count", "llvm24-gfx1250", ".amdhsa_named_barrier_count "),
    ("named_barrier_comment", "llvm24-gfx1250", "; NamedBarCnt: "),
    ("register_count", "llvm24-gfx942", ".num_vgpr, "),
    ("flag", "llvm24-gfx942", ".uses_vcc, "),
    ("stack_size", "llvm20-gfx90a", ".private_seg_size, "),
];

/// Returns the first formula after `prefix` in `text`.
fn find_form<'t>(text: &'t str, prefix: &str) -> Option<&'t str> {
    let is_formula = |form: &&str| form.parse::<Expr>().is_ok_and(|expr| expr.symbols().next().is_some());
    text.lines().filter_map(|line| Some(line.split_once(prefix)?.1)).find(is_formula)
}

#[test]
fn each_form_prints_as_its_snapshot() {
    for (name, file, prefix) in FORMS {
        let text = read_data_file(&format!("compiled/{file}.s"));
        let form = find_form(&text, prefix).unwrap_or_else(|| panic!("{file} has no {name}"));
        let expr: Expr = form.parse().unwrap();
        let compiler_style = if file.starts_with("llvm20") { Style::Llvm20 } else { Style::Llvm21 };
        assert_eq!(expr.styled(compiler_style).to_string(), form, "{name}");
        for (style_name, style) in [("llvm20", Style::Llvm20), ("llvm21", Style::Llvm21)] {
            assert_snapshot(&format!("form_{name}_{style_name}"), &expr.styled(style).to_string());
        }
    }
}
