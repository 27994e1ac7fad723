//! The encoded size of an instruction: that of the first form that accepts its operands, plus any literal.

use thiserror::Error;

use super::constants::{Constant, ConstantType, is_inline_integer};
use super::grammar::{is_reserved, skip_input_modifiers};
use super::instruction::Instruction;
use super::opcode::{Class, Opcode};
use super::operand::{Operand, OperandKind, RegisterKind, Registers};
use super::table::{Encoding, Form, InputModifier, Isa, Literal, OperandClass, OperandSpec, RegisterClass};
use crate::expr::token;

/// Why the size of an instruction is unknown.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum SizeError {
    #[error("no GPU is specified")]
    NoGpu,
    #[error("the instruction table does not have this GPU")]
    UnknownGpu,
    #[error("the instruction table does not have this mnemonic")]
    UnknownMnemonic,
    #[error("this GPU has no such instruction")]
    Unsupported,
    #[error("no encoding accepts these operands")]
    NoEncoding,
    #[error("more than one encoding accepts these operands")]
    AmbiguousEncoding,
    #[error("the encoding depends on an operand that has no value")]
    UnknownOperand,
    #[error("this GPU's assembler pads a branch by its distance, which is unknown")]
    UnknownBranchDistance,
    #[error("the condition that controls the line has no value")]
    Speculative,
}

/// `None` if a form rejects an operand, and otherwise the size of the literal that it needs.
type Match = Result<Option<u8>, SizeError>;

/// The bytes of the `s_nop` after a padded branch.
pub(crate) const BRANCH_PADDING: u8 = 4;

/// Whether the assembler appends `s_nop` to a branch on a GPU with [`Isa::has_branch_bug`], given the bytes from the
/// start of the branch to its target.
pub(crate) fn needs_branch_padding(distance: i64) -> bool {
    distance / 4 - 1 == 0x3f
}

impl Opcode {
    /// The size of every instruction with this opcode, if that is independent of the operands.
    #[inline]
    pub fn get_fixed_size(self, isa: &Isa) -> Option<u8> {
        self.forms()?.fixed_sizes.get(isa.index).copied().filter(|&size| size > 0)
    }

    pub(super) fn iter_forms(self, isa: &Isa) -> Result<impl Iterator<Item = &'static Form>, SizeError> {
        let forms = self.forms().ok_or(SizeError::UnknownMnemonic)?;
        let available = forms.forms.iter().filter(|(isas, _)| isa.is_in(*isas)).map(|(_, form)| form);
        if isa.is_in(forms.isas) { Ok(available) } else { Err(SizeError::Unsupported) }
    }
}

impl Instruction<'_> {
    /// The size in bytes, without the `s_nop` that the assembler can append to a branch.
    #[inline]
    pub fn compute_size(&self, isa: &Isa) -> Result<u8, SizeError> {
        match self.opcode.get_fixed_size(isa) {
            Some(size) => Ok(size),
            None if self.second_half.is_some() => self.compute_dual_size(isa),
            None => {
                let is_candidate = |form: &Form| self.has_modifiers_of(form);
                self.match_forms(self.opcode, self.operands, isa, is_candidate)?.ok_or(SizeError::NoEncoding)
            }
        }
    }

    /// The target of a branch that the assembler may pad, unless that is a number.
    pub fn find_padded_branch_target(&self, isa: &Isa) -> Option<&Operand> {
        let is_branch = isa.has_branch_bug && matches!(self.opcode.class, Class::Jump | Class::Branch);
        if let [target] = self.operands {
            Some(target).filter(|target| is_branch && target.number().is_none())
        } else {
            None
        }
    }

    fn compute_dual_size(&self, isa: &Isa) -> Result<u8, SizeError> {
        let match_halves = |encodings: [Encoding; 2]| {
            self.split_halves().zip(encodings).try_fold(Some(0), |size, ((opcode, operands), encoding)| {
                let half_size = self.match_forms(opcode, operands, isa, |form| form.encoding == encoding)?;
                Ok(size.zip(half_size).map(|(size, half_size)| half_size.max(size)))
            })
        };
        let short_size = match_halves([Encoding::VopdX, Encoding::VopdY])?;
        let Some(long_size) = match_halves([Encoding::Vopd3X, Encoding::Vopd3Y])? else {
            return short_size.ok_or(SizeError::NoEncoding);
        };
        // The short encoding needs one even and one odd destination.
        let mut destinations = self.split_halves().map(|(_, operands)| Some(operands.first()?.registers()?.first));
        let sum = destinations.try_fold(0, |sum, number| Some(sum + number?)).ok_or(SizeError::UnknownOperand)?;
        let has_modifier = |operand| InputModifiers::parse(self.get_text(operand)).0.is_enclosing;
        match short_size.filter(|_| sum % 2 == 1) {
            // Both encodings accept a constant in `neg(...)`, and the assembler's choice is arbitrary.
            Some(_) if self.operands.iter().any(has_modifier) => Err(SizeError::AmbiguousEncoding),
            size => Ok(size.unwrap_or(long_size)),
        }
    }

    /// Returns the size by the first candidate form that accepts `operands`.
    fn match_forms(
        &self,
        opcode: Opcode,
        operands: &[Operand],
        isa: &Isa,
        is_candidate: impl Fn(&Form) -> bool,
    ) -> Match {
        for form in opcode.iter_forms(isa)? {
            if form.accepts_operand_count(operands.len())
                && is_candidate(form)
                && let Some(literal_size) = self.match_operands(form, operands, isa)?
            {
                return Ok(Some(form.size + literal_size));
            }
        }
        Ok(None)
    }

    /// Whether a modifier selects a DPP encoding.
    pub fn has_dpp_modifier(&self) -> bool {
        // The `v_permlane` instructions have these two without DPP.
        let is_shared = |text: &[u8]| matches!(&text[..token::scan_word_length(text)], b"bound_ctrl" | b"fi");
        self.iter_modifier_texts().any(|text| get_required_encoding(text) == Encoding::Dpp && !is_shared(text))
    }

    /// Whether the modifiers fit `form`. They select the encoding of a vector ALU instruction only.
    #[inline]
    fn has_modifiers_of(&self, form: &Form) -> bool {
        let required = || self.iter_modifier_texts().map(get_required_encoding);
        let has_dpp = || self.has_dpp_modifier();
        match form.encoding {
            Encoding::Other => true,
            Encoding::Vop => !self.has_modifiers(),
            Encoding::Vop3 => !has_dpp() && required().all(|required| required != Encoding::Sdwa),
            Encoding::Sdwa => !has_dpp(),
            Encoding::Dpp if form.is_dpp8() != self.find_setting(b"dpp8").is_some() => false,
            Encoding::Dpp => has_dpp() && required().all(|required| required == Encoding::Dpp),
            Encoding::Vop3Dpp => has_dpp(),
            Encoding::VopdX | Encoding::VopdY | Encoding::Vopd3X | Encoding::Vopd3Y => false,
        }
    }

    fn match_operands(&self, form: &Form, operands: &[Operand], isa: &Isa) -> Match {
        let (mut literal_size, mut error) = (0, None);
        for (spec, operand) in form.operands.iter().zip(operands) {
            match self.match_operand(spec, operand, isa) {
                Ok(Some(size)) => literal_size = literal_size.max(size),
                Ok(None) => return Ok(None),
                // A later operand may still rule the form out.
                Err(cause) => error = Some(cause),
            }
        }
        error.map_or(Ok(Some(literal_size)), Err)
    }

    #[inline]
    fn match_operand(&self, spec: &OperandSpec, operand: &Operand, isa: &Isa) -> Match {
        let is_accepted = match (&spec.class, operand.kind) {
            (&OperandClass::Register(class), _) => return self.match_source(class, operand, isa),
            (OperandClass::Vcc, _) => {
                matches!(self.get_text(operand), b"vcc" | b"vcc_lo" | [b'[', b'v', b'c', b'c', b'_', b'l', ..])
            }
            (OperandClass::Keyword, _) => matches!(self.get_text(operand), b"off" | b"m0"),
            (OperandClass::Immediate(_), OperandKind::Registers(_) | OperandKind::UnknownRegisters(_)) => false,
            (OperandClass::Immediate(Some(range)), OperandKind::Number(number)) => range.contains(&number),
            (OperandClass::Immediate(Some(_)), OperandKind::UnknownNumber) => return Err(SizeError::UnknownOperand),
            (OperandClass::Immediate(_), _) => true,
        };
        Ok(is_accepted.then_some(0))
    }

    #[inline]
    fn match_source(&self, class: RegisterClass, operand: &Operand, isa: &Isa) -> Match {
        let text = self.get_text(operand);
        let (kind, number) = match operand.kind {
            OperandKind::Registers(Registers { kind, first, .. }) => (kind, Some(first)),
            OperandKind::UnknownRegisters(kind) => (kind, None),
            // `-0.0` also has the number 0.
            OperandKind::Number(number) if is_inline_integer(number) && (number != 0 || text == b"0") => {
                return Ok(match_constant(class, Constant::Integer(number), isa));
            }
            _ if is_named_register(text) => (RegisterKind::Special, None),
            _ => return match_value(class, operand.kind, text, isa),
        };
        let modifier = InputModifiers::parse(text).0.kind();
        if !class.contains(kind) || (modifier.is_some() && modifier != class.input_modifier) {
            return Ok(None);
        }
        // `s_set_vgpr_msb` supplies the bits above the low 8.
        let is_encodable =
            !(class.is_low_128 && kind == RegisterKind::Vgpr) || number.ok_or(SizeError::UnknownOperand)? % 256 < 128;
        Ok(is_encodable.then_some(0))
    }
}

/// The first encoding that has the modifier `text`.
fn get_required_encoding(text: &[u8]) -> Encoding {
    match &text[..token::scan_word_length(text)] {
        b"dst_sel" | b"dst_unused" | b"src0_sel" | b"src1_sel" => Encoding::Sdwa,
        b"quad_perm" | b"dpp8" | b"bank_mask" | b"bound_ctrl" | b"fi" => Encoding::Dpp,
        name if name.starts_with(b"row_") || name.starts_with(b"wave_") => Encoding::Dpp,
        _ => Encoding::Vop3,
    }
}

/// Whether `text` is a scalar register that the IR does not model, or one in input modifiers.
pub(super) fn is_named_register(text: &[u8]) -> bool {
    let inner = skip_input_modifiers(text.strip_prefix(b"[").unwrap_or(text));
    let word = &inner[..token::scan_word_length(inner)];
    is_reserved(word) || word.strip_prefix(b"ttmp").is_some_and(|number| number.iter().all(u8::is_ascii_digit))
}

#[derive(Default)]
struct InputModifiers {
    has_neg: bool,
    has_abs: bool,
    has_sext: bool,
    /// Whether a modifier is more than a minus sign, which can also be part of an expression.
    is_enclosing: bool,
}

impl InputModifiers {
    /// Also returns the text inside the modifiers. A leading minus sign always counts as `neg`.
    #[inline]
    fn parse(mut text: &[u8]) -> (InputModifiers, &[u8]) {
        let mut modifiers = InputModifiers { is_enclosing: text.starts_with(b"neg("), ..InputModifiers::default() };
        if let [b'-', inner @ ..] | [b'n', b'e', b'g', b'(', inner @ .., b')'] = text {
            (modifiers.has_neg, text) = (true, inner.trim_ascii());
        }
        if let [b'|', inner @ .., b'|'] | [b'a', b'b', b's', b'(', inner @ .., b')'] = text {
            (modifiers.has_abs, text) = (true, inner.trim_ascii());
        } else if let [b's', b'e', b'x', b't', b'(', inner @ .., b')'] = text {
            (modifiers.has_sext, text) = (true, inner.trim_ascii());
        }
        modifiers.is_enclosing |= modifiers.has_abs || modifiers.has_sext;
        (modifiers, text)
    }

    fn kind(&self) -> Option<InputModifier> {
        (self.has_neg || self.has_abs)
            .then_some(InputModifier::Float)
            .or(self.has_sext.then_some(InputModifier::Integer))
    }

    /// An encoding without modifier bits applies `abs` and `neg` to the constant itself.
    fn apply(&self, constant: Constant, width: u32) -> Constant {
        let apply_to_bits = |bits: u64, width: u32| {
            let sign = |is_set| u64::from(is_set) << (width - 1);
            (bits & !sign(self.has_abs)) ^ sign(self.has_neg)
        };
        match constant {
            Constant::Integer(value) => Constant::Integer(apply_to_bits(value as u64, width) as i64),
            Constant::Float(value) => Constant::Float(f64::from_bits(apply_to_bits(value.to_bits(), 64))),
        }
    }
}

/// Matches an operand that is not a register.
fn match_value(class: RegisterClass, kind: OperandKind, text: &[u8], isa: &Isa) -> Match {
    let Some(constant_type) = class.constant_type else { return Ok(None) };
    // The expression evaluator takes a float for its bit pattern, so the text comes first.
    if let Some(constant) = Constant::parse(text) {
        return Ok(match_constant(class, constant, isa));
    }
    let (modifiers, inner) = InputModifiers::parse(text);
    let is_forced_literal = inner.starts_with(b"lit(") || inner.starts_with(b"lit64(");
    let constant = match kind {
        // `lit(...)` of a 64-bit operand has 8 bytes in LLVM 22, and 4 in LLVM 24.
        _ if is_forced_literal && matches!(class.literal, Literal::Bits64 | Literal::Explicit64) => {
            return if inner.starts_with(b"lit64") { Ok(Some(8)) } else { Err(SizeError::AmbiguousEncoding) };
        }
        _ if is_forced_literal => return Ok(get_literal_size(class, true)),
        _ if modifiers.is_enclosing => Constant::parse(inner).ok_or(SizeError::UnknownOperand)?,
        OperandKind::Number(number) => return Ok(match_constant(class, Constant::Integer(number), isa)),
        OperandKind::UnknownNumber => return Err(SizeError::UnknownOperand),
        // An expression without a value at its line is a literal, whatever its final value.
        _ => return Ok(get_literal_size(class, true)),
    };
    let is_integer_f64 = constant_type == ConstantType::F64 && matches!(constant, Constant::Integer(_));
    Ok(match modifiers.kind() {
        kind if kind == class.input_modifier => match_constant(class, constant, isa),
        _ if class.literal == Literal::Unsupported || class.input_modifier.is_some() => None,
        Some(InputModifier::Float) if is_integer_f64 => None,
        _ => match_constant(class, modifiers.apply(constant, constant_type.width()), isa),
    })
}

#[inline]
fn match_constant(class: RegisterClass, constant: Constant, isa: &Isa) -> Option<u8> {
    let constant_type = class.constant_type?;
    let bits = constant_type.encode(constant, class.literal == Literal::Bits64);
    let is_inline = constant_type.is_inline(bits, isa.has_inv_2pi);
    if is_inline { Some(0) } else { get_literal_size(class, constant_type.needs_wide_literal(bits)) }
}

fn get_literal_size(class: RegisterClass, is_wide: bool) -> Option<u8> {
    match class.literal {
        Literal::Unsupported => None,
        Literal::Shared => Some(0),
        Literal::Bits64 if is_wide => Some(8),
        Literal::Bits32 | Literal::Bits64 | Literal::Explicit64 => Some(4),
    }
}
