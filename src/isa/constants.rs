//! Which constants an operand encodes inline, and which need a literal after the instruction.

use crate::expr::token;

/// The inline floats, apart from zero and 1/(2π). Their negations are inline too.
const INLINE_MAGNITUDES: [f64; 4] = [0.5, 1.0, 2.0, 4.0];
/// The value that LLVM prints for the bf16 1/(2π), and truncates instead of rounding.
const PRINTED_INV_2PI: f64 = 0.15915494;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Constant {
    Integer(i64),
    Float(f64),
}

impl Constant {
    /// Parses a number with an optional minus sign.
    pub fn parse(text: &[u8]) -> Option<Constant> {
        let digits = text.strip_prefix(b"-").map_or(text, token::skip_whitespace);
        let sign = if digits.len() < text.len() { -1 } else { 1 };
        let is_decimal = digits.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-'));
        if is_decimal && digits.iter().any(|byte| matches!(byte, b'.' | b'e' | b'E')) {
            return Some(Constant::Float(f64::from(sign) * str::from_utf8(digits).ok()?.parse::<f64>().ok()?));
        }
        let (rest, magnitude) = token::parse_number(digits).ok().filter(|_| matches!(digits, [b'0'..=b'9', ..]))?;
        rest.is_empty().then(|| Constant::Integer(magnitude.wrapping_mul(sign.into())))
    }
}

/// A binary floating-point format.
#[derive(Clone, Copy, PartialEq, Eq)]
struct FloatFormat {
    width: u32,
    mantissa_width: u32,
    inv_2pi: u64,
}

const HALF: FloatFormat = FloatFormat { width: 16, mantissa_width: 10, inv_2pi: 0x3118 };
const BFLOAT: FloatFormat = FloatFormat { width: 16, mantissa_width: 7, inv_2pi: 0x3e22 };
const SINGLE: FloatFormat = FloatFormat { width: 32, mantissa_width: 23, inv_2pi: 0x3e22_f983 };
const DOUBLE: FloatFormat = FloatFormat { width: 64, mantissa_width: 52, inv_2pi: 0x3fc4_5f30_6dc9_c882 };

impl FloatFormat {
    /// Rounds to the nearest value. The assembler rejects overflow, so that result is unspecified.
    fn encode(self, value: f64) -> u64 {
        if self == DOUBLE {
            return value.to_bits();
        } else if self == BFLOAT && value == PRINTED_INV_2PI {
            return self.inv_2pi;
        }
        let min_exponent = 2 - (1 << (self.width - self.mantissa_width - 2));
        let exponent = ((value.abs().to_bits() >> DOUBLE.mantissa_width) as i32 - 1023).max(min_exponent);
        let significand = (value.abs() * 2f64.powi(self.mantissa_width as i32 - exponent)).round_ties_even();
        // The significand's leading one increments the exponent field, which is 0 for a subnormal.
        let magnitude = (((exponent - min_exponent) as u64) << self.mantissa_width).wrapping_add(significand as u64);
        u64::from(value.is_sign_negative()) << (self.width - 1) | magnitude
    }

    fn is_inline(self, bits: u64, has_inv_2pi: bool) -> bool {
        let magnitude = bits & !(1 << (self.width - 1));
        // Only a power of two can match, and most literals are not one.
        let is_power_of_two = magnitude.trailing_zeros() >= self.mantissa_width;
        (is_power_of_two && INLINE_MAGNITUDES.iter().any(|&inline| self.encode(inline) == magnitude))
            || (has_inv_2pi && bits == self.inv_2pi)
    }
}

pub(super) fn is_inline_integer(value: i64) -> bool {
    (-16..=64).contains(&value)
}

/// The type as which an operand interprets a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ConstantType {
    I16,
    F16,
    Bf16,
    /// Any 32-bit type, pairs of them, and pairs of 16-bit integers.
    Bits32,
    PackedF16,
    PackedBf16,
    /// A pair of f16 values, of which an inline float gives both.
    SplatF16,
    /// A pair of f16 values that is never inline.
    LiteralF16,
    I64,
    F64,
}

impl ConstantType {
    pub fn from_name(name: &str) -> Option<ConstantType> {
        Some(match name {
            "i16" => ConstantType::I16,
            "f16" => ConstantType::F16,
            "bf16" => ConstantType::Bf16,
            "i32" | "f32" | "v2i32" | "v2f32" | "v2i16" => ConstantType::Bits32,
            "v2f16" => ConstantType::PackedF16,
            "v2bf16" => ConstantType::PackedBf16,
            "splat" => ConstantType::SplatF16,
            "noinline" => ConstantType::LiteralF16,
            "i64" => ConstantType::I64,
            "f64" => ConstantType::F64,
            _ => return None,
        })
    }

    fn float_format(self) -> FloatFormat {
        use ConstantType::*;
        match self {
            F16 | PackedF16 | SplatF16 | LiteralF16 => HALF,
            Bf16 | PackedBf16 => BFLOAT,
            I16 | Bits32 => SINGLE,
            I64 | F64 => DOUBLE,
        }
    }

    pub fn width(self) -> u32 {
        match self {
            ConstantType::I16 | ConstantType::F16 | ConstantType::Bf16 => 16,
            ConstantType::I64 | ConstantType::F64 => 64,
            _ => 32,
        }
    }

    /// The operand's value for `constant`. `has_wide_literal` is whether a literal can have 64 bits.
    pub fn encode(self, constant: Constant, has_wide_literal: bool) -> u64 {
        match constant {
            Constant::Float(value) if self == ConstantType::F64 && !has_wide_literal => {
                let bits = value.to_bits();
                if bits == DOUBLE.inv_2pi { bits } else { bits >> 32 << 32 }
            }
            Constant::Float(value) => self.float_format().encode(value),
            // A 32-bit literal is the high half of an f64.
            Constant::Integer(value)
                if self == ConstantType::F64
                    && !is_inline_integer(value)
                    && (i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(&value) =>
            {
                (value as u64) << 32
            }
            Constant::Integer(value) => value as u64,
        }
    }

    /// `bits` is a result of [`ConstantType::encode`].
    pub fn is_inline(self, bits: u64, has_inv_2pi: bool) -> bool {
        use ConstantType::*;
        let (integer, float) = match self {
            LiteralF16 => return false,
            F16 | Bf16 => (i64::from(bits as i16), u64::from(bits as u16)),
            SplatF16 if bits as u16 == (bits >> 16) as u16 => (i64::from(bits as i32), u64::from(bits as u16)),
            SplatF16 => return is_inline_integer((bits as i32).into()),
            I16 | Bits32 | PackedF16 | PackedBf16 => (i64::from(bits as i32), u64::from(bits as u32)),
            I64 | F64 => (bits as i64, bits),
        };
        is_inline_integer(integer) || self.float_format().is_inline(float, has_inv_2pi)
    }

    /// Whether the value `bits`, which is not inline, takes a 64-bit literal where those exist.
    pub fn needs_wide_literal(self, bits: u64) -> bool {
        if self == ConstantType::F64 { bits as u32 != 0 } else { bits > i32::MAX as u64 }
    }
}
