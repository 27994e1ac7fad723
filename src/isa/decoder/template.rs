//! Reads the table's rows for the decoder: each form with its bit layout.

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::isa::opcode::Opcode;
use crate::isa::table::{self, Encoding, FORMS, INSTRUCTIONS, Isa, LAYOUTS, split_columns};
use crate::target::Gpu;

/// The values of the source field that mark DPP8, without and with `fi`.
pub(super) const DPP8_MARKERS: [u32; 2] = [0xe9, 0xea];

/// The columns of one form of one mnemonic.
#[derive(Clone, Copy)]
pub(super) struct FormText {
    pub mnemonic: &'static str,
    /// Whether the mnemonic has both a 32-bit and a 64-bit vector encoding, so that its name takes a suffix.
    has_two_lengths: bool,
    /// `Some` if the same bits have other operand widths in the other wave size.
    is_wave64: Option<bool>,
    attributes: &'static str,
    id: &'static str,
    size: &'static str,
    flags: &'static str,
    operands: &'static str,
    modifiers: &'static str,
    fields: &'static str,
}

impl FormText {
    pub fn encoding(&self) -> Encoding {
        Encoding::from_form_id(self.id)
    }

    /// Among forms with the same constant bits, the highest shows the most: an implicit `vcc`, each address of an image
    /// instruction, and the half of a register.
    pub fn rank(&self) -> (usize, usize) {
        let operands = self.operands.as_bytes();
        (memchr::memchr_iter(b' ', operands).count(), operands.array_windows().filter(|&pair| pair == b"16").count())
    }

    /// LLVM's assembler accepts a few forms of gfx12 and of gfx9 on other generations, whose bits mean something else.
    fn is_of_other_generation(&self, major: u32) -> bool {
        let is_buffer = self.id.starts_with("MUBUF") || self.id.starts_with("MTBUF");
        (is_buffer && self.size == "12" && major < 12)
            || (self.encoding() == Encoding::Dpp && !self.fields.contains("fi@") && major >= 12)
    }

    fn find_field(&self, name: &str) -> Field {
        let parts = self.fields.split(' ').find_map(|field| field.strip_prefix(name)?.strip_prefix('@'));
        Field(parts.into_iter().flat_map(|parts| parts.split(',')).filter_map(BitRange::parse).collect())
    }

    fn count_result_bits(&self) -> u32 {
        let class = self.operands.split(' ').next().and_then(|operand| operand.rsplit(':').next());
        parse_width(class.unwrap_or_default())
    }
}

/// Returns the mask, the constant bits and the columns of each form that a disassembler can print for `isa`.
pub(super) fn list_forms(isa: &Isa) -> Vec<(u128, u128, FormText)> {
    let index_rows = |file| HashMap::from_iter(table::iter_rows(file).filter_map(|row| row.split_once('\t')));
    let (forms, layouts) = (index_rows(FORMS), index_rows(LAYOUTS));
    let major = isa.gpu_names.split(' ').find_map(|name| Gpu::named(name).ok()).map_or(0, Gpu::major);
    let mut is_listed = HashMap::default();
    let mut listed = Vec::new();
    for [mnemonic, isas, attributes, encodings] in table::iter_rows(INSTRUCTIONS).map(split_columns) {
        if attributes == "alias" || !*is_listed.entry(isas).or_insert_with(|| isa.is_in(table::parse_isa_set(isas))) {
            continue;
        }
        let has_two_lengths = encodings.contains("VOP3-")
            && ["VOP1-", "VOP2-", "VOPC-", "VINTRP-"].iter().any(|id| encodings.contains(id));
        let parse_encoding = |encoding: &'static str| {
            let (id, value) = encoding.split_once('=')?;
            let [size, layout, flags, operands, modifiers] = split_columns(forms.get(id)?);
            let [mask, fields] = split_columns(layouts.get(layout)?);
            let text = FormText {
                mnemonic,
                has_two_lengths,
                is_wave64: None,
                attributes,
                id,
                size,
                flags,
                operands,
                modifiers,
                fields,
            };
            Some((u128::from_str_radix(mask, 16).ok()?, u128::from_str_radix(value, 16).ok()?, text))
        };
        let mut row = Vec::from_iter(encodings.split(' ').filter_map(parse_encoding));
        row.retain(|(_, _, text)| !text.is_of_other_generation(major));
        // An alias of a decodable form is kept if it names the `vcc` that the form leaves implicit.
        let is_decodable = |text: &FormText| !text.flags.contains("parse-only");
        let decodable = Vec::from_iter(row.iter().filter(|form| is_decodable(&form.2)).map(|form| (form.0, form.1)));
        row.retain(|(mask, value, text)| {
            is_decodable(text) || (text.operands.contains("vcc") && decodable.contains(&(*mask, *value)))
        });
        if attributes.contains("matrix") || mnemonic.contains("_load_tr") {
            assign_wave_sizes(&mut row);
        }
        for (mask, value, text) in row {
            match text.id.contains("DPP8").then(|| text.find_field("fi").0.first().copied()).flatten() {
                Some(marker) => {
                    let add_marker = |bits: u32| {
                        (mask | 0x1ff << marker.position, value | u128::from(bits) << marker.position, text)
                    };
                    listed.extend(DPP8_MARKERS.map(add_marker));
                }
                None => listed.push((mask, value, text)),
            }
        }
    }
    listed
}

/// A matrix is spread over the lanes, so of two forms with the same bits, that of wave64 has the narrower result.
fn assign_wave_sizes(row: &mut [(u128, u128, FormText)]) {
    let widths = Vec::from_iter(row.iter().map(|(_, value, text)| (*value, text.count_result_bits())));
    for ((_, _, text), &(value, width)) in row.iter_mut().zip(&widths) {
        let other = widths.iter().find(|other| other.0 == value && other.1 != width);
        text.is_wave64 = other.map(|other| width < other.1);
    }
}

/// Bits `position..position+width` of an instruction, which are those from `shift` on of a value.
#[derive(Clone, Copy)]
struct BitRange {
    position: u8,
    width: u8,
    shift: u8,
}

impl BitRange {
    fn parse(text: &str) -> Option<BitRange> {
        let (position, rest) = text.split_once('+')?;
        let (width, shift) = rest.split_once('>').unwrap_or((rest, "0"));
        Some(BitRange { position: position.parse().ok()?, width: width.parse().ok()?, shift: shift.parse().ok()? })
    }
}

/// The bits of one value. A value that the encoding lacks has none, and is 0.
#[derive(Clone, Default)]
pub(super) struct Field(SmallVec<[BitRange; 4]>);

impl Field {
    #[inline(always)]
    pub fn extract(&self, bits: u128) -> u64 {
        let extract =
            |range: &BitRange| ((bits >> range.position) as u64 & u64::MAX >> (64 - range.width)) << range.shift;
        self.0.iter().fold(0, |value, range| value | extract(range))
    }

    pub fn has_bit(&self, index: u8) -> bool {
        self.0.iter().any(|range| (range.shift..range.shift + range.width).contains(&index))
    }

    pub fn width(&self) -> u32 {
        self.0.iter().map(|range| u32::from(range.shift + range.width)).max().unwrap_or(0)
    }
}

/// How the field of an operand selects a register or a constant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OperandCoding {
    /// A scalar register, a constant or a literal.
    Scalar,
    /// A lane mask, whose width is the wave size.
    Mask,
    /// Bit 8 selects a vector register, and otherwise the value is as for `Scalar`.
    Source,
    Vector,
    /// Bit 8 selects a scalar value, and otherwise the value is a VGPR.
    SdwaSource,
    /// Bit 7 selects a scalar register, and otherwise the operand is `vcc`.
    SdwaMask,
    /// A VGPR or `off`, by the export's enable mask.
    Export,
    Vcc,
    /// A word without a field.
    Keyword,
    Immediate,
}

pub(super) struct OperandTemplate {
    pub name: &'static str,
    pub coding: OperandCoding,
    /// For a keyword, that word. For an immediate, its syntax.
    pub syntax: &'static str,
    pub field: Field,
    /// The byte that holds an image address past the 128 bits that a [`Field`] is extracted from.
    pub tail_offset: Option<u8>,
    /// In bits. 0 if the modifiers of an image instruction determine it.
    pub width: u32,
    pub is_agpr: bool,
    /// Whether the encoding's accumulation bit selects an AGPR.
    pub may_be_agpr: bool,
    /// Whether bit 7 selects the high half of a 16-bit register.
    pub is_low_128: bool,
    pub is_signed: bool,
    pub has_wide_literal: bool,
    pub has_input_modifiers: bool,
    /// Whether the source's modifier bits are `neg` and `abs`, rather than `sext`.
    pub is_float: bool,
    pub modifier_field: Field,
}

pub(super) struct ModifierTemplate {
    pub name: &'static str,
    pub field: Field,
    pub is_required: bool,
    /// Whether 0 is not the default, or the value is not in `field`.
    pub may_show_zero: bool,
    /// The width of a signed value, which can be less than that of `field`.
    pub signed_width: Option<u32>,
}

/// What the number of address and data registers of an image instruction depends on.
#[derive(Clone, Copy)]
pub(super) struct ImageShape {
    /// The number of address operands of the form.
    pub address_count: u32,
    pub extra_count: u32,
    pub has_coordinates: bool,
    pub has_gradients: bool,
    pub has_16_bit_gradients: bool,
    pub has_lod: bool,
    pub is_gather: bool,
}

pub(super) struct Template {
    /// With its encoding suffix.
    pub mnemonic: String,
    pub opcode: Opcode,
    pub encoding: Encoding,
    pub size: usize,
    /// The offset of the literal, which is inside the form if it always has one.
    pub literal_offset: usize,
    pub is_wave64: Option<bool>,
    pub image: Option<ImageShape>,
    pub is_scalar_memory: bool,
    pub is_store: bool,
    pub is_atomic: bool,
    pub returns_value: bool,
    pub operands: Vec<OperandTemplate>,
    pub modifiers: Vec<ModifierTemplate>,
    /// The `srcN_modifiers` fields.
    pub source_modifiers: [Field; 3],
    /// The fields that belong to no operand or modifier of their own.
    pub export_mask: Field,
    pub attribute_channel: Field,
}

fn parse_width(class: &str) -> u32 {
    let head = class.split('.').next().unwrap_or_default();
    head.trim_start_matches(|character: char| character.is_ascii_alphabetic()).parse().unwrap_or(0)
}

impl OperandTemplate {
    fn parse(text: &'static str, form: &FormText) -> Option<OperandTemplate> {
        let (name, class) = text.split_once(':').map(|(name, rest)| (name, rest.rsplit(':').next().unwrap_or(rest)))?;
        let (class, range) = class.split_once('=').unwrap_or((class, ""));
        let (head, syntax) = class.split_once('.').unwrap_or((class, ""));
        let (field, has_part) = (form.find_field(name), |part| syntax.split('.').any(|candidate| candidate == part));
        let (is_sdwa, is_vector) = (form.encoding() == Encoding::Sdwa, head.starts_with(['v', 'a']));
        let coding = match head {
            "vcc" => OperandCoding::Vcc,
            "off" | "m0" => OperandCoding::Keyword,
            "imm" => OperandCoding::Immediate,
            "mask" if is_sdwa => OperandCoding::SdwaMask,
            "mask" => OperandCoding::Mask,
            _ if has_part("off") => OperandCoding::Export,
            _ if !is_vector => OperandCoding::Scalar,
            _ if !field.has_bit(8) => OperandCoding::Vector,
            _ if is_sdwa => OperandCoding::SdwaSource,
            _ => OperandCoding::Source,
        };
        let tail_offset = field.0.first().filter(|range| range.position >= 128).map(|range| range.position / 8);
        Some(OperandTemplate {
            name,
            coding,
            syntax: if coding == OperandCoding::Keyword { head } else { syntax },
            field: if tail_offset.is_some() { Field::default() } else { field },
            tail_offset,
            width: parse_width(head),
            is_agpr: head.starts_with('a'),
            may_be_agpr: head.starts_with("va"),
            is_low_128: has_part("lo128"),
            is_signed: range.starts_with('-') && name == "offset",
            has_wide_literal: has_part("lit64"),
            has_input_modifiers: has_part("neg") || has_part("sext"),
            is_float: has_part("neg"),
            modifier_field: form.find_field(&format!("{name}_modifiers")),
        })
    }
}

impl Template {
    #[cold]
    pub fn new(text: &FormText) -> Template {
        let encoding = text.encoding();
        let suffix = match encoding {
            Encoding::Vop if text.has_two_lengths && text.operands != "-" => "_e32",
            Encoding::Vop3 if text.has_two_lengths => "_e64",
            Encoding::Sdwa => "_sdwa",
            Encoding::Dpp => "_dpp",
            Encoding::Vop3Dpp => "_e64_dpp",
            _ => "",
        };
        let mnemonic = format!("{}{suffix}", text.mnemonic);
        let operands =
            Vec::from_iter(text.operands.split(' ').filter_map(|operand| OperandTemplate::parse(operand, text)));
        let parse_modifier = |modifier: &'static str| {
            let (name, range) = modifier.split_once('=').unwrap_or((modifier, ""));
            let (name, is_required) = name.strip_suffix('!').map_or((name, false), |name| (name, true));
            let may_show_zero = matches!(
                name,
                "cpol" | "dim" | "dst_sel" | "dst_unused" | "src0_sel" | "src1_sel" | "row_mask" | "bank_mask"
            ) || matches!(name, "op_sel" | "op_sel_hi" | "neg_lo" | "neg_hi" | "a16");
            ModifierTemplate {
                name,
                may_show_zero,
                field: text.find_field(name),
                is_required,
                signed_width: range
                    .strip_prefix('-')
                    .and_then(|rest| Some(rest.split_once("..")?.0.parse::<u64>().ok()?.checked_ilog2()? + 1)),
            }
        };
        let has = |list: &str, item: &str| list.split(',').any(|candidate| candidate == item);
        let has_attribute = |name| has(text.attributes, name);
        let image =
            operands.iter().any(|operand| operand.coding == OperandCoding::Vector && operand.width == 0).then(|| {
                ImageShape {
                    address_count: operands.iter().filter(|operand| operand.name.starts_with("vaddr")).count() as u32,
                    extra_count: ["extra1", "extra2", "extra3"]
                        .into_iter()
                        .zip(1..)
                        .find(|(name, _)| has_attribute(name))
                        .map_or(0, |(_, count)| count),
                    has_coordinates: has_attribute("coordinates"),
                    has_gradients: has_attribute("gradients"),
                    has_16_bit_gradients: has_attribute("g16"),
                    has_lod: has_attribute("lod"),
                    is_gather: has_attribute("gather"),
                }
            });
        let size = text.size.parse().unwrap_or(usize::MAX);
        Template {
            opcode: Opcode::lookup(mnemonic.as_bytes()),
            mnemonic,
            encoding,
            size,
            literal_offset: text.find_field("imm").0.first().map_or(size, |range| usize::from(range.position / 8)),
            is_wave64: text.is_wave64,
            image,
            is_scalar_memory: has_attribute("smem"),
            is_store: has(text.flags, "store"),
            is_atomic: text.mnemonic.contains("_atomic_"),
            returns_value: has(text.flags, "return") && !has_attribute("image"),
            operands,
            modifiers: text.modifiers.split(' ').filter(|modifier| *modifier != "-").map(parse_modifier).collect(),
            source_modifiers: ["src0_modifiers", "src1_modifiers", "src2_modifiers"].map(|name| text.find_field(name)),
            export_mask: text.find_field("en"),
            attribute_channel: text.find_field("attrchan"),
        }
    }

    /// The value of the modifier `name`; `None` if the form has no such modifier.
    pub fn extract_modifier(&self, name: &str, bits: u128) -> Option<u64> {
        self.modifiers.iter().find(|modifier| modifier.name == name).map(|modifier| modifier.field.extract(bits))
    }
}
