//! Writes the mnemonic and the operands of a decoded instruction.

use std::io::Write;

use super::DecodeMode;
use super::template::{ImageShape, OperandCoding, OperandTemplate, Template};
use crate::isa::grammar::Item;
use crate::isa::opcode::Property;
use crate::isa::operand::{OperandKind, RegisterKind, Registers};
use crate::isa::parser::{InstructionBuilder, parse_literal};
use crate::text::push_number;

/// The bits of a source's modifier field.
pub(super) const NEG: u64 = 1;
pub(super) const ABS: u64 = 2;
pub(super) const OP_SEL: u64 = 4;
/// `op_sel_hi` of a packed source. In the first source of any other instruction, `op_sel` of the destination.
pub(super) const OP_SEL_HIGH: u64 = 8;
const SEXT: u64 = 16;

const INLINE_FLOATS: [&str; 9] = ["0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"];
const INV_2PI_F64: &str = "0.15915494309189532";
/// For each `dim`, its name and the number of coordinates and of gradients.
pub(super) const DIMENSIONS: [(&str, u32, u32); 8] = [
    ("1D", 1, 2),
    ("2D", 2, 4),
    ("3D", 3, 6),
    ("CUBE", 3, 4),
    ("1D_ARRAY", 2, 2),
    ("2D_ARRAY", 3, 4),
    ("2D_MSAA", 3, 4),
    ("2D_MSAA_ARRAY", 4, 4),
];

/// Before gfx10 an encoding has no dimension, and this is the minimum, as in LLVM's disassembler.
pub(super) fn count_image_addresses(template: &Template, image: ImageShape, bits: u128) -> u32 {
    let (_, coordinates, gradients) = DIMENSIONS[template.extract_modifier("dim", bits).unwrap_or(0) as usize % 8];
    let components = coordinates * u32::from(image.has_coordinates) + u32::from(image.has_lod);
    let gradients = if image.has_16_bit_gradients { (gradients / 2).next_multiple_of(2) } else { gradients };
    let components =
        if template.extract_modifier("a16", bits) == Some(1) { components.div_ceil(2) } else { components };
    image.extra_count + components + gradients * u32::from(image.has_gradients)
}

/// Appends to a statement, and records each operand and modifier with its span.
pub(super) struct StatementWriter<'w, 'a> {
    pub text: &'w mut Vec<u8>,
    builder: &'w mut InstructionBuilder<'a>,
    line_start: usize,
    pub mode: DecodeMode,
    pub bits: u128,
    code: &'w [u8],
    literal_offset: usize,
    relocation: Option<&'w [u8]>,
    /// The size of the literal that an operand has read.
    pub literal_size: usize,
}

impl<'w, 'a> StatementWriter<'w, 'a> {
    #[inline(always)]
    pub fn new(
        text: &'w mut Vec<u8>,
        builder: &'w mut InstructionBuilder<'a>,
        mode: DecodeMode,
        bits: u128,
        code: &'w [u8],
        literal_offset: usize,
        relocation: Option<&'w [u8]>,
    ) -> StatementWriter<'w, 'a> {
        StatementWriter {
            line_start: text.len(),
            text,
            builder,
            mode,
            bits,
            code,
            literal_offset,
            relocation,
            literal_size: 0,
        }
    }

    /// Records `item`, whose text starts at `text[start]`.
    #[inline(always)]
    pub fn add_item(&mut self, item: Item, start: usize) {
        self.builder.add_item(item, (start - self.line_start) as u32..(self.text.len() - self.line_start) as u32);
    }

    #[inline(always)]
    pub fn push(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }

    #[inline(always)]
    pub fn push_decimal(&mut self, number: i64) {
        push_number(self.text, number);
    }

    pub fn push_hex(&mut self, number: i64) {
        self.push(if number < 0 { "-0x" } else { "0x" });
        let magnitude = number.unsigned_abs();
        let digits = (0..=magnitude.max(1).ilog2() / 4).rev();
        self.text.extend(digits.map(|index| b"0123456789abcdef"[(magnitude >> (4 * index) & 15) as usize]));
    }

    pub fn push_format(&mut self, arguments: std::fmt::Arguments<'_>) {
        // Writing to a vector cannot fail.
        drop(self.text.write_fmt(arguments));
    }

    /// `first_half` is set for the second half of a dual instruction. Returns `None` if an operand is invalid.
    #[inline]
    pub fn write_operands(&mut self, template: &Template, first_half: Option<&Template>) -> Option<()> {
        if first_half.is_some() {
            self.push(" :: ");
            self.add_item(Item::SecondOpcode(template.opcode), self.text.len());
        }
        self.push(&template.mnemonic);
        for (index, operand) in template.operands.iter().enumerate() {
            match operand.syntax {
                "waitcnt" => self.write_wait_counts(operand.field.extract(self.bits)),
                // `s_endpgm` has an operand that nothing sets.
                "optional" if index == 0 && operand.field.extract(self.bits) == 0 => {}
                _ => self.write_listed_operand(template, index, first_half)?,
            }
        }
        Some(())
    }

    #[inline(always)]
    fn write_listed_operand(&mut self, template: &Template, index: usize, first_half: Option<&Template>) -> Option<()> {
        let operand = &template.operands[index];
        if index > 0 && template.operands[index - 1].syntax != "target" {
            self.text.push(b',');
        }
        self.text.push(b' ');
        let is_address =
            |index: usize| template.operands.get(index).is_some_and(|operand| operand.name.starts_with("vaddr"));
        // Only an image instruction has several addresses, which are a list.
        let is_listed = template.opcode.has(Property::Image) && is_address(index) && is_address(2);
        if is_listed && index == 1 {
            self.push("[");
        }
        let start = self.text.len();
        let kind = self.write_operand(template, operand, first_half)?;
        if is_listed && !is_address(index + 1) {
            self.push("]");
        }
        self.add_item(Item::Operand(kind), start);
        Some(())
    }

    #[inline(always)]
    fn write_operand(
        &mut self,
        template: &Template,
        operand: &OperandTemplate,
        first_half: Option<&Template>,
    ) -> Option<OperandKind> {
        let (mut value, mask_width) = (operand.field.extract(self.bits), if self.mode.is_wave64 { 64 } else { 32 });
        if let Some(offset) = operand.tail_offset {
            value = u64::from(*self.code.get(usize::from(offset))?);
        }
        if let Some(first_half) =
            first_half.filter(|_| !operand.field.has_bit(0) && operand.coding == OperandCoding::Vector)
        {
            // The short encoding of a dual instruction implies that its destinations differ in parity.
            value |= !first_half.operands.first()?.field.extract(self.bits) & 1;
        }
        let modifiers = if operand.has_input_modifiers { operand.modifier_field.extract(self.bits) } else { 0 };
        let is_vector = match operand.coding {
            OperandCoding::Source => value & 0x100 != 0,
            OperandCoding::SdwaSource => value & 0x100 == 0,
            coding => coding == OperandCoding::Vector,
        };
        let [prefix, suffix] = match (modifiers & (NEG | ABS | SEXT), operand.is_float) {
            (0, _) => ["", ""],
            (_, false) => ["sext(", ")"],
            (ABS, _) => ["|", "|"],
            (NEG, _) if is_vector || value & 0xff < 128 => ["-", ""],
            (NEG, _) => ["neg(", ")"],
            _ => ["-|", "|"],
        };
        if !prefix.is_empty() {
            self.push(prefix);
        }
        let kind = match operand.coding {
            _ if is_vector => self.write_vector(template, operand, value),
            OperandCoding::Mask => self.write_scalar(operand, value, mask_width)?,
            OperandCoding::SdwaMask if value & 0x80 != 0 => self.write_scalar(operand, value & 0x7f, mask_width)?,
            OperandCoding::SdwaMask | OperandCoding::Vcc => {
                self.write_named(if self.mode.is_wave64 { "vcc" } else { "vcc_lo" })
            }
            OperandCoding::Keyword => self.write_named(operand.syntax),
            OperandCoding::Export => match operand
                .name
                .bytes()
                .last()
                .map(|digit| template.export_mask.extract(self.bits) >> (digit & 3) & 1)
            {
                Some(1) => self.write_vector(template, operand, value),
                _ => self.write_named("off"),
            },
            OperandCoding::Immediate => self.write_immediate(template, operand, value)?,
            _ => self.write_scalar(operand, value & 0xff, operand.width)?,
        };
        if prefix.is_empty() {
            return Some(kind);
        }
        self.push(suffix);
        // As in text, only a general-purpose register keeps its kind inside modifiers.
        Some(if matches!(kind, OperandKind::Registers(Registers { kind, .. }) if kind != RegisterKind::Special) {
            kind
        } else {
            OperandKind::Other
        })
    }

    #[inline(always)]
    fn write_registers(&mut self, prefix: &str, first: u32, count: u32) {
        self.push(prefix);
        if count <= 1 {
            self.push_decimal(first.into());
        } else {
            self.text.push(b'[');
            self.push_decimal(first.into());
            self.text.push(b':');
            self.push_decimal((first + count - 1).into());
            self.text.push(b']');
        }
    }

    #[inline(always)]
    fn write_vector(&mut self, template: &Template, operand: &OperandTemplate, value: u64) -> OperandKind {
        let is_agpr = operand.is_agpr || (operand.may_be_agpr && self.has_accumulation_bit(template, operand, value));
        let (mut first, mut half) = (value as u32 & 0xff, None);
        let count = match operand.width {
            32 => 1,
            16 if operand.is_low_128 => {
                (first, half) = (first & 0x7f, Some(first >= 0x80));
                1
            }
            16 => {
                let (field, bit) = match operand.name {
                    "vdst" => (&template.source_modifiers[0], OP_SEL_HIGH),
                    _ => (&operand.modifier_field, OP_SEL),
                };
                half = Some(field.extract(self.bits) & bit != 0);
                1
            }
            _ => self.count_registers(template, operand),
        };
        let (kind, prefix) = if is_agpr { (RegisterKind::Agpr, "a") } else { (RegisterKind::Vgpr, "v") };
        self.write_registers(prefix, first, count);
        if let Some(is_high) = half {
            self.push(if is_high { ".h" } else { ".l" });
        }
        OperandKind::Registers(Registers { kind, first, last: first + count - 1 })
    }

    /// A memory instruction has one such bit for all its data operands.
    fn has_accumulation_bit(&self, template: &Template, operand: &OperandTemplate, value: u64) -> bool {
        const ACCUMULATION_BIT: u8 = 9;
        let is_set = |value: u64| value >> ACCUMULATION_BIT & 1 != 0;
        is_set(value)
            || (!operand.field.has_bit(ACCUMULATION_BIT)
                && template.operands.iter().any(|other| other.may_be_agpr && is_set(other.field.extract(self.bits))))
    }

    fn count_registers(&self, template: &Template, operand: &OperandTemplate) -> u32 {
        let get_modifier = |name| template.extract_modifier(name, self.bits).unwrap_or(0);
        match template.image.filter(|_| operand.width == 0) {
            Some(image) if operand.name == "vdata" => {
                let channel_count = if image.is_gather { 4 } else { get_modifier("dmask").count_ones().max(1) };
                // gfx80x does not pack 16-bit data.
                let is_packed = get_modifier("d16") == 1 && self.mode.gpu.version()[..2] != [8, 0];
                let data_count = if is_packed { channel_count.div_ceil(2) } else { channel_count };
                data_count + u32::from(get_modifier("tfe") == 1)
            }
            // The last address operand holds all remaining addresses, and no tuple has 13 to 15 registers.
            Some(image)
                if template
                    .operands
                    .get(image.address_count as usize)
                    .is_some_and(|last| std::ptr::eq(last, operand)) =>
            {
                let count = (count_image_addresses(template, image, self.bits) + 1).saturating_sub(image.address_count);
                if count > 12 { 16 } else { count.max(1) }
            }
            Some(_) => 1,
            // The table has these with 8-bit elements. A modifier selects 6-bit or 4-bit ones for each matrix.
            None if operand.width >= 256 && template.mnemonic.ends_with("f8f6f4") => {
                let format = match operand.name {
                    "src0" => get_modifier("cbsz") + get_modifier("matrix_a_fmt"),
                    "src1" => get_modifier("blgp") + get_modifier("matrix_b_fmt"),
                    _ => 0,
                };
                operand.width / 256
                    * match format {
                        2 | 3 => 6,
                        4 => 4,
                        _ => 8,
                    }
            }
            None => (operand.width / 32).max(1),
        }
    }

    fn write_named(&mut self, name: &str) -> OperandKind {
        self.push(name);
        Registers::from_special_name(name.as_bytes()).map_or(OperandKind::Other, OperandKind::Registers)
    }

    #[inline]
    fn write_scalar(&mut self, operand: &OperandTemplate, value: u64, width: u32) -> Option<OperandKind> {
        let (first, count) = (value as u32, (width / 32).max(1));
        let sgpr_count = match self.mode.major {
            ..=7 => 104,
            8 | 9 => 102,
            _ => 106,
        };
        let number = match first {
            _ if first < sgpr_count => {
                // The hardware ignores the low bits of the number of a tuple.
                let first = first & !(count.next_power_of_two().min(4) - 1);
                self.write_registers("s", first, count);
                return Some(OperandKind::Registers(Registers {
                    kind: RegisterKind::Sgpr,
                    first,
                    last: first + count - 1,
                }));
            }
            128..=192 => i64::from(first) - 128,
            193..=208 => 192 - i64::from(first),
            240..=248 => {
                let text = if first == 248 && width == 64 { INV_2PI_F64 } else { INLINE_FLOATS[first as usize - 240] };
                self.push(text);
                return Some(parse_literal(text.as_bytes()).map_or(OperandKind::Other, OperandKind::Number));
            }
            254 if operand.has_wide_literal => return self.write_literal(8),
            255 => return self.write_literal(4),
            _ => return self.write_special_register(first, count),
        };
        self.push_decimal(number);
        Some(OperandKind::Number(number))
    }

    fn write_literal(&mut self, size: usize) -> Option<OperandKind> {
        let bytes = self.code.get(self.literal_offset..self.literal_offset + size)?;
        self.literal_size = size;
        if let Some(relocation) = self.relocation {
            self.text.extend_from_slice(relocation);
            return Some(OperandKind::Relocation);
        }
        let number = bytes.iter().rev().fold(0, |number, &byte| number << 8 | i64::from(byte));
        self.push_hex(number);
        Some(OperandKind::Number(number))
    }

    fn write_special_register(&mut self, code: u32, count: u32) -> Option<OperandKind> {
        let major = self.mode.major;
        let first_trap_temporary = if major >= 9 { 108 } else { 112 };
        let pair = match (code & !1, major) {
            (102, _) | (104, 7) => "flat_scratch",
            (104, 8 | 9) => "xnack_mask",
            (106, _) => "vcc",
            (126, _) => "exec",
            (230, 12..) => "src_flat_scratch_base",
            (first, _) if (first_trap_temporary..124).contains(&first) => {
                self.write_registers("ttmp", code - first_trap_temporary, count);
                return Some(OperandKind::Other);
            }
            (108, _) => "tba",
            (110, _) => "tma",
            _ => {
                return Some(self.write_named(match (code, major) {
                    (124, ..=10) | (125, 11..) => "m0",
                    (124, _) | (125, 10) => "null",
                    (235, 9..) => "src_shared_base",
                    (236, 9..) => "src_shared_limit",
                    (237, 9..) => "src_private_base",
                    (238, 9..) => "src_private_limit",
                    (239, 9..) => "src_pops_exiting_wave_id",
                    (251, _) => "src_vccz",
                    (252, _) => "src_execz",
                    (253, _) => "src_scc",
                    (254, _) => "src_lds_direct",
                    _ => return None,
                }));
            }
        };
        let start = self.text.len();
        self.push(pair);
        self.push(if count > 1 { "" } else { ["_lo", "_hi"][code as usize % 2] });
        Some(Registers::from_special_name(&self.text[start..]).map_or(OperandKind::Other, OperandKind::Registers))
    }

    fn write_immediate(&mut self, template: &Template, operand: &OperandTemplate, value: u64) -> Option<OperandKind> {
        let number = if operand.is_signed { sign_extend(value, operand.field.width()) } else { value as i64 };
        match operand.syntax {
            _ if operand.name == "imm" => return self.write_literal(if operand.field.width() > 32 { 8 } else { 4 }),
            "hwreg" => match (value & 63, value >> 6 & 31, (value >> 11) + 1) {
                (id, 0, 32) => self.push_format(format_args!("hwreg({id})")),
                (id, offset, size) => self.push_format(format_args!("hwreg({id}, {offset}, {size})")),
            },
            "attr" => {
                let channel = char::from(b"xyzw"[template.attribute_channel.extract(self.bits) as usize % 4]);
                self.push_format(format_args!("attr{value}.{channel}"));
            }
            "slot" => self.push(["p10", "p20", "p0"].get(value as usize)?),
            "target" => match value {
                0..=7 => self.push_format(format_args!("mrt{value}")),
                12..=16 => self.push_format(format_args!("pos{}", value - 12)),
                32..=63 => self.push_format(format_args!("param{}", value - 32)),
                21 | 22 => self.push_format(format_args!("dual_src_blend{}", value - 21)),
                _ => self.push([(8, "mrtz"), (9, "null"), (20, "prim")].iter().find(|(code, _)| *code == value)?.1),
            },
            _ => {
                if operand.syntax == "label" || (operand.name != "offset" && number <= 64) {
                    self.push_decimal(number)
                } else {
                    self.push_hex(number)
                }
                return Some(OperandKind::Number(number));
            }
        }
        Some(OperandKind::Other)
    }

    /// A counter at its maximum does not wait, and is omitted.
    fn write_wait_counts(&mut self, value: u64) {
        let counters = match self.mode.major {
            ..=8 => [(value & 15, 15), (value >> 4 & 7, 7), (value >> 8 & 15, 15)],
            9 => [(value & 15 | value >> 14 << 4, 63), (value >> 4 & 7, 7), (value >> 8 & 15, 15)],
            10 => [(value & 15 | value >> 14 << 4, 63), (value >> 4 & 7, 7), (value >> 8 & 63, 63)],
            _ => [(value >> 10, 63), (value & 7, 7), (value >> 4 & 63, 63)],
        };
        let shows_all = counters.iter().all(|(count, max)| count == max);
        for ((count, max), name) in counters.into_iter().zip(["vmcnt(", "expcnt(", "lgkmcnt("]) {
            if count != max || shows_all {
                self.push(" ");
                let start = self.text.len();
                self.push(name);
                self.push_decimal(count as i64);
                self.push(")");
                self.add_item(Item::Operand(OperandKind::Counter(count as i64)), start);
            }
        }
    }
}

pub(super) fn sign_extend(value: u64, width: u32) -> i64 {
    let unused = 64 - width.clamp(1, 64);
    (value << unused) as i64 >> unused
}
