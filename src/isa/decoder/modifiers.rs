//! Writes the modifiers of a decoded instruction. One that has its default value is omitted.

use super::operands::{ABS, DIMENSIONS, NEG, OP_SEL, OP_SEL_HIGH, StatementWriter, sign_extend};
use super::template::{DPP8_MARKERS, ModifierTemplate, Template};
use crate::isa::grammar::Item;
use crate::target::Agprs;

const SDWA_SELECTORS: [&str; 8] = ["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD", "7"];
const SDWA_UNUSED_MODES: [&str; 4] = ["UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE", "3"];
const LOAD_HINTS: [&str; 8] = ["RT", "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT", "7"];
const STORE_HINTS: [&str; 8] = ["RT", "NT", "HT", "WB", "NT_RT", "RT_NT", "NT_HT", "NT_WB"];
const ATOMIC_HINTS: [&str; 8] = ["RT", "RETURN", "NT", "NT_RETURN", "CASCADE_RT", "5", "CASCADE_NT", "7"];
const SCOPES: [&str; 4] = ["CU", "SE", "DEV", "SYS"];

#[inline(always)]
pub(super) fn write_modifiers(writer: &mut StatementWriter<'_, '_>, template: &Template) {
    for modifier in &template.modifiers {
        let value = modifier.field.extract(writer.bits);
        if value != 0 || modifier.is_required || modifier.may_show_zero {
            writer.write_modifier(template, modifier, value);
        }
    }
}

impl StatementWriter<'_, '_> {
    /// `write` appends the modifier's text. `value` is that of a numeric setting.
    #[inline(always)]
    fn add_modifier(&mut self, value: Option<i64>, write: impl FnOnce(&mut Self)) {
        self.text.push(b' ');
        let start = self.text.len();
        write(self);
        self.add_item(Item::Modifier(value), start);
    }

    fn add_words(&mut self, words: &[&str]) {
        self.add_modifier(None, |writer| words.iter().for_each(|word| writer.push(word)));
    }

    fn add_number(&mut self, name: &str, number: i64, is_hex: bool) {
        self.add_modifier(Some(number), |writer| {
            writer.push(name);
            writer.text.push(b':');
            if is_hex { writer.push_hex(number) } else { writer.push_decimal(number) }
        });
    }

    fn add_list(&mut self, name: &str, entries: impl Iterator<Item = u64>) {
        self.add_modifier(None, |writer| {
            writer.push(name);
            for (index, entry) in entries.enumerate() {
                writer.push(if index == 0 { ":[" } else { "," });
                writer.push_decimal(entry as i64);
            }
            writer.push("]");
        });
    }

    fn write_modifier(&mut self, template: &Template, modifier: &ModifierTemplate, value: u64) {
        let (name, number) = (modifier.name, value as i64);
        match name {
            "offset" if let Some(width) = modifier.signed_width => {
                self.add_number(name, sign_extend(value, width), template.is_scalar_memory)
            }
            "offset" => self.add_number(name, number, template.is_scalar_memory),
            "cpol" => self.write_cache_policy(template, value | u64::from(template.returns_value)),
            "omod" => self.add_number(if value == 3 { "div" } else { "mul" }, if value == 2 { 4 } else { 2 }, false),
            "dst_sel" | "src0_sel" | "src1_sel" => self.add_words(&[name, ":", SDWA_SELECTORS[value as usize % 8]]),
            "dst_unused" => self.add_words(&[name, ":", SDWA_UNUSED_MODES[value as usize % 4]]),
            "dim" => self.add_words(&["dim:SQ_RSRC_IMG_", DIMENSIONS[value as usize % 8].0]),
            "dpp_ctrl" => self.write_dpp_control(value),
            "dpp8" => self.add_list(name, (0..8).map(|lane| value >> (3 * lane) & 7)),
            "fi" if value == u64::from(DPP8_MARKERS[0]) => {}
            "fi" | "bound_ctrl" => self.add_number(name, 1, false),
            "op_sel" | "op_sel_hi" | "neg_lo" | "neg_hi" => self.write_source_bits(template, name),
            "src0_modifiers" => self.write_source_bits(template, "op_sel"),
            "src1_modifiers" => self.write_source_bits(template, "op_sel_hi"),
            "row_mask" | "bank_mask" | "dmask" | "bitop3" => self.add_number(name, number, true),
            "waitexp" => self.add_number("wait_exp", number, false),
            "waitvdst" => {
                self.add_number(if self.mode.major >= 12 { "wait_va_vdst" } else { "wait_vdst" }, number, false)
            }
            "waitvsrc" => self.add_number("wait_vm_vsrc", number, false),
            "a16" if value == 0 => {
                // A ray instruction has a form for each value, so the table has this bit as a constant.
                let position = [62, 16, 6][self.mode.major.clamp(10, 12) as usize - 10];
                if modifier.field.width() == 0 && self.bits >> position & 1 != 0 {
                    self.add_words(&[name]);
                }
            }
            "r128" if self.mode.major == 9 => self.add_words(&["a16"]),
            _ if name.starts_with("index_key") => self.add_number("index_key", number, false),
            _ if modifier.field.width() <= 1 && !name.ends_with("_scale") => self.add_words(&[name]),
            _ => self.add_number(name, number, false),
        }
    }

    fn write_cache_policy(&mut self, template: &Template, value: u64) {
        let gpu = self.mode.gpu;
        let flags: &[(u64, &str)] = if self.mode.major >= 12 {
            let (kind, hints) = match template {
                Template { is_atomic: true, .. } => ("ATOMIC_", ATOMIC_HINTS),
                Template { is_store: true, .. } => ("STORE_", STORE_HINTS),
                _ => ("LOAD_", LOAD_HINTS),
            };
            let (hint, scope) = (value as usize & 7, value as usize >> 3 & 3);
            if value & 1 << 11 != 0 {
                self.add_words(&["scale_offset"]);
            }
            if hint != 0 {
                self.add_words(&[
                    "th:TH_",
                    kind,
                    if hint == 3 && scope == 3 && !template.is_atomic { "BYPASS" } else { hints[hint] },
                ]);
            }
            if scope != 0 {
                self.add_words(&["scope:SCOPE_", SCOPES[scope]]);
            }
            &[(32, "nv")]
        } else if gpu.agprs() == Agprs::Unified && gpu.version()[1] > 0 && !template.is_scalar_memory {
            &[(1, "sc0"), (2, "nt"), (16, "sc1")]
        } else {
            &[(1, "glc"), (2, "slc"), (4, "dlc"), (16, "scc")]
        };
        flags.iter().filter(|(bit, _)| value & bit != 0).for_each(|(_, name)| self.add_words(&[name]));
    }

    fn write_dpp_control(&mut self, value: u64) {
        let (name, number) = match (value >> 4, value as i64 & 15) {
            (0..=0xf, _) => return self.add_list("quad_perm", (0..4).map(|lane| value >> (2 * lane) & 3)),
            (0x10, count) => ("row_shl", count),
            (0x11, count) => ("row_shr", count),
            (0x12, count) => ("row_ror", count),
            (0x13, kind) => (["wave_shl", "wave_rol", "wave_shr", "wave_ror"][kind as usize / 4], 1),
            (0x14, 0) => return self.add_words(&["row_mirror"]),
            (0x14, 1) => return self.add_words(&["row_half_mirror"]),
            (0x14, kind) => ("row_bcast", if kind == 2 { 15 } else { 31 }),
            (0x15, lane) => (if self.mode.major == 9 { "row_newbcast" } else { "row_share" }, lane),
            (_, mask) => ("row_xmask", mask),
        };
        self.add_number(name, number, false);
    }

    /// Writes a list that has one bit of each source's modifier field.
    fn write_source_bits(&mut self, template: &Template, name: &str) {
        let is_packed =
            template.modifiers.iter().any(|modifier| matches!(modifier.name, "op_sel_hi" | "src1_modifiers"));
        let has_input_modifiers = template.operands.iter().any(|operand| operand.has_input_modifiers);
        let (bit, default) = match name {
            // The half of a 16-bit register is written as its suffix.
            "op_sel" if template.operands.iter().any(|operand| operand.width == 16) => return,
            "op_sel" => (OP_SEL, 0),
            "op_sel_hi" => (OP_SEL_HIGH, u64::from(!has_input_modifiers && template.size <= 8)),
            "neg_lo" => (NEG, 0),
            _ => (ABS, 0),
        };
        let source_count = template.operands.iter().filter(|operand| operand.name.starts_with("src")).count();
        let get_entry = |index: usize, bit| u64::from(template.source_modifiers[index].extract(self.bits) & bit != 0);
        let mut entries =
            smallvec::SmallVec::<[u64; 4]>::from_iter((0..source_count.min(3)).map(|index| get_entry(index, bit)));
        entries.extend((bit == OP_SEL && !is_packed).then(|| get_entry(0, OP_SEL_HIGH)));
        if entries.iter().any(|&entry| entry != default) {
            self.add_list(name, entries.into_iter());
        }
    }
}
