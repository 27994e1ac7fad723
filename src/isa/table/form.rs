//! A form: one encoding of an instruction, with its size and operands.

use std::ops::RangeInclusive;

use crate::isa::constants::ConstantType;
use crate::isa::operand::{Halves, RegisterKind, Role};

/// A group of encodings, in the order in which the assembler tries them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::isa) enum Encoding {
    /// Scalar, memory and export instructions.
    Other,
    /// The 32-bit vector encodings.
    Vop,
    Vop3,
    Sdwa,
    Dpp,
    Vop3Dpp,
    /// The first and second half of a dual instruction.
    VopdX,
    VopdY,
    Vopd3X,
    Vopd3Y,
}

impl Encoding {
    pub fn from_form_id(id: &str) -> Encoding {
        match id.split_once('-').map_or(id, |(encoding, _)| encoding) {
            "VOP1" | "VOP2" | "VOPC" | "VINTRP" => Encoding::Vop,
            "VOP3" | "VOP3P" => Encoding::Vop3,
            "SDWA" => Encoding::Sdwa,
            "DPP" | "DPP8" => Encoding::Dpp,
            "VOP3_DPP" | "VOP3_DPP8" => Encoding::Vop3Dpp,
            "VOPDX" => Encoding::VopdX,
            "VOPDY" => Encoding::VopdY,
            "VOPD3X" => Encoding::Vopd3X,
            "VOPD3Y" => Encoding::Vopd3Y,
            _ => Encoding::Other,
        }
    }
}

/// The end of a mnemonic, which restricts its encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::isa) enum Suffix {
    None,
    E32,
    E64,
    Sdwa,
    Dpp,
    E64Dpp,
}

impl Suffix {
    pub const NAMES: [(Suffix, &str); 6] = [
        (Suffix::E64Dpp, "_e64_dpp"),
        (Suffix::E64, "_e64"),
        (Suffix::E32, "_e32"),
        (Suffix::Dpp, "_dpp"),
        (Suffix::Sdwa, "_sdwa"),
        (Suffix::None, ""),
    ];

    pub fn split(mnemonic: &[u8]) -> (&[u8], Suffix) {
        let split = |&(suffix, name): &(Suffix, &str)| Some((mnemonic.strip_suffix(name.as_bytes())?, suffix));
        Suffix::NAMES.iter().find_map(split).unwrap_or((mnemonic, Suffix::None))
    }

    pub fn allows(self, encoding: Encoding) -> bool {
        match self {
            Suffix::None => true,
            Suffix::E32 => !(Encoding::Vop3..=Encoding::Vop3Dpp).contains(&encoding),
            Suffix::E64 => encoding == Encoding::Vop3,
            Suffix::Sdwa => encoding == Encoding::Sdwa,
            Suffix::Dpp => encoding == Encoding::Dpp,
            Suffix::E64Dpp => encoding == Encoding::Vop3Dpp,
        }
    }
}

/// How an operand holds a constant that is not inline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::isa) enum Literal {
    #[default]
    Unsupported,
    /// In the literal that the form always has.
    Shared,
    /// In 4 more bytes.
    Bits32,
    /// In 4 or 8 more bytes.
    Bits64,
    /// In 4 more bytes, or in 8 if the operand is written as `lit64(...)`.
    Explicit64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::isa) enum InputModifier {
    /// `neg` and `abs`.
    Float,
    /// `sext`.
    Integer,
}

/// The registers and constants that an operand accepts.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::isa) struct RegisterClass {
    /// Indexed by [`RegisterKind`], where the scalar registers include the special ones.
    files: [bool; 3],
    /// Whether only the first 128 VGPRs can be encoded.
    pub is_low_128: bool,
    /// Whether a tuple must start at an even register.
    pub is_even: bool,
    /// `None` if the width depends on modifiers or on the wavefront size.
    pub register_count: Option<u8>,
    pub constant_type: Option<ConstantType>,
    pub literal: Literal,
    pub input_modifier: Option<InputModifier>,
}

impl RegisterClass {
    pub fn contains(self, kind: RegisterKind) -> bool {
        self.files[(kind as usize).min(RegisterKind::Sgpr as usize)]
    }

    fn parse(text: &str) -> RegisterClass {
        let mut parts = text.split('.');
        let files = parts.next().map_or("", |files| if files == "mask" { "s" } else { files });
        let mut class = RegisterClass { files: ['v', 'a', 's'].map(|file| files.contains(file)), ..Default::default() };
        let width = files.trim_start_matches(char::is_alphabetic).parse::<u32>();
        class.register_count = width.ok().map(|bits| bits.div_ceil(32) as u8);
        for part in parts {
            match part {
                "even" => class.is_even = true,
                "lo128" => class.is_low_128 = true,
                "shared" => class.literal = Literal::Shared,
                "lit" => class.literal = Literal::Bits32,
                "lit64" => class.literal = Literal::Bits64,
                "explicit64" => class.literal = Literal::Explicit64,
                "neg" => class.input_modifier = Some(InputModifier::Float),
                "sext" => class.input_modifier = Some(InputModifier::Integer),
                _ => class.constant_type = class.constant_type.or(ConstantType::from_name(part)),
            }
        }
        class
    }
}

#[derive(Clone, Debug)]
pub(in crate::isa) enum OperandClass {
    Register(RegisterClass),
    /// The word `vcc` or `vcc_lo`, for which the encoding has no field.
    Vcc,
    /// The word `off` or `m0`, for which the encoding has no field.
    Keyword,
    /// A number in its range, or an operand with a syntax of its own.
    Immediate(Option<RangeInclusive<i64>>),
}

impl OperandClass {
    pub fn accepts(&self, kind: RegisterKind) -> bool {
        matches!(self, OperandClass::Register(class) if class.contains(kind))
    }
}

#[derive(Clone, Debug)]
pub(in crate::isa) struct OperandSpec {
    pub role: Role,
    pub class: OperandClass,
    pub is_optional: bool,
}

impl OperandSpec {
    fn parse(text: &str) -> Option<OperandSpec> {
        let (role, class) = text.split_once(':')?.1.split_once(':')?;
        let (class, range) = split_range(class);
        let halves = match role.as_bytes() {
            [_, b'l'] => Halves::Low,
            [_, b'h'] => Halves::High,
            _ => Halves::Both,
        };
        let [reads, writes] = ['r', 'w'].map(|access| if role.contains(access) { halves } else { Halves::Neither });
        let parsed_class = match class {
            "vcc" => OperandClass::Vcc,
            "off" | "m0" => OperandClass::Keyword,
            _ if class.starts_with("imm") => OperandClass::Immediate(range),
            _ => OperandClass::Register(RegisterClass::parse(class)),
        };
        Some(OperandSpec { role: Role { reads, writes }, class: parsed_class, is_optional: class == "imm.optional" })
    }
}

/// Splits `name=first..last`.
fn split_range(text: &str) -> (&str, Option<RangeInclusive<i64>>) {
    let (name, range) = text.split_once('=').unwrap_or((text, ""));
    (name, range.split_once("..").and_then(|(first, last)| Some(first.parse().ok()?..=last.parse().ok()?)))
}

/// The accesses without an operand that matter to waits and hazards.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ImplicitRegisters {
    pub reads_vcc: bool,
    pub writes_exec: bool,
}

impl ImplicitRegisters {
    pub(in crate::isa) fn intersect(self, other: ImplicitRegisters) -> ImplicitRegisters {
        ImplicitRegisters {
            reads_vcc: self.reads_vcc && other.reads_vcc,
            writes_exec: self.writes_exec && other.writes_exec,
        }
    }
}

#[derive(Clone, Debug)]
pub(in crate::isa) struct Form {
    pub id: &'static str,
    pub encoding: Encoding,
    /// In bytes, without the literal that an operand may add.
    pub size: u8,
    pub is_decode_only: bool,
    /// Whether this is an atomic operation that returns the old value.
    pub returns_value: bool,
    pub is_store: bool,
    pub has_vector_counter: bool,
    pub has_lgkm_counter: bool,
    pub operands: Vec<OperandSpec>,
    /// The name and range of each numeric modifier.
    pub modifier_ranges: Vec<(&'static str, RangeInclusive<i64>)>,
    pub implicit: ImplicitRegisters,
}

impl Form {
    pub(super) fn parse(line: &'static str) -> Option<Form> {
        let mut columns = line.split('\t');
        let [id, size, _layout, flags, operands, modifiers, implicit] =
            std::array::from_fn(|_| columns.next().unwrap_or("-"));
        let has_flag = |flag| flags.split(',').any(|candidate| candidate == flag);
        Some(Form {
            id,
            encoding: Encoding::from_form_id(id),
            size: size.parse().ok()?,
            is_decode_only: has_flag("decode-only"),
            returns_value: has_flag("return"),
            is_store: has_flag("store"),
            has_vector_counter: has_flag("vmcnt"),
            has_lgkm_counter: has_flag("lgkmcnt"),
            operands: operands.split(' ').filter_map(OperandSpec::parse).collect(),
            modifier_ranges: modifiers
                .split(' ')
                .map(split_range)
                .filter_map(|(name, range)| Some((name.trim_end_matches('!'), range?)))
                .collect(),
            implicit: ImplicitRegisters {
                reads_vcc: implicit.contains("r:vcc"),
                writes_exec: implicit.contains("w:exec"),
            },
        })
    }

    /// Trailing optional operands may be omitted.
    #[inline]
    pub fn accepts_operand_count(&self, count: usize) -> bool {
        self.operands.get(count..).is_some_and(|omitted| omitted.iter().all(|operand| operand.is_optional))
    }

    pub fn is_dpp8(&self) -> bool {
        self.id.contains("DPP8")
    }

    pub fn is_flat(&self) -> bool {
        self.id.starts_with("FLAT")
    }

    /// Whether the form has this size whatever its operands are.
    pub fn has_fixed_size(&self) -> bool {
        self.operands.iter().all(|operand| match operand.class {
            OperandClass::Register(class) => matches!(class.literal, Literal::Unsupported | Literal::Shared),
            _ => true,
        })
    }
}
