//! The table of functions: names, operands and formulas.

use std::fmt;

use super::EvalErrorKind;
use crate::target::{Gpu, RegisterFile, compute_legacy_sgpr_waves};

/// A function of the AMDGPU assembler. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Function {
    /// `max`: the signed maximum of the operands.
    Max,
    /// `min`: the signed minimum of the operands.
    Min,
    /// `or`: the bitwise or of all operands.
    Or,
    /// `alignto`: a value rounded up to a multiple.
    AlignTo,
    /// `extrasgprs`: the SGPRs reserved for VCC, flat scratch and xnack.
    ExtraSgprs,
    /// `totalnumvgprs`: the VGPRs to allocate for AGPRs and VGPRs together.
    TotalNumVgprs,
    /// `instprefsize`: the descriptor's instruction prefetch size.
    InstPrefSize,
    /// `occupancy`: waves per EU. Both forms end in the SGPR and the VGPR count.
    Occupancy,
}

struct FunctionInfo {
    function: Function,
    name: &'static str,
    /// The operand names of each accepted signature; empty for a variadic function.
    signatures: &'static [&'static [&'static str]],
}

/// Indexed by [`Function`].
const FUNCTIONS: [FunctionInfo; 8] = [
    FunctionInfo { function: Function::Max, name: "max", signatures: &[] },
    FunctionInfo { function: Function::Min, name: "min", signatures: &[] },
    FunctionInfo { function: Function::Or, name: "or", signatures: &[] },
    FunctionInfo { function: Function::AlignTo, name: "alignto", signatures: &[&["value", "alignment"]] },
    FunctionInfo {
        function: Function::ExtraSgprs,
        name: "extrasgprs",
        signatures: &[&["vcc", "flat_scratch", "xnack"]],
    },
    FunctionInfo { function: Function::TotalNumVgprs, name: "totalnumvgprs", signatures: &[&["agprs", "vgprs"]] },
    FunctionInfo { function: Function::InstPrefSize, name: "instprefsize", signatures: &[&["code_bytes"]] },
    FunctionInfo {
        function: Function::Occupancy,
        name: "occupancy",
        signatures: &[
            &["max_waves", "vgpr_granule", "vgpr_total", "generation", "initial", "sgprs", "vgprs"],
            &[
                "max_waves",
                "vgpr_granule",
                "vgpr_total",
                "initial",
                "sgpr_total",
                "sgpr_granule",
                "trap_sgprs",
                "sgprs",
                "vgprs",
            ],
        ],
    },
];

impl Function {
    fn info(self) -> &'static FunctionInfo {
        &FUNCTIONS[self as usize]
    }

    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        FUNCTIONS.iter().map(|row| row.name)
    }

    #[inline]
    pub(crate) fn from_name(name: &[u8]) -> Option<Function> {
        FUNCTIONS.iter().find(|row| row.name.as_bytes() == name).map(|row| row.function)
    }

    /// The name in assembly syntax.
    pub fn name(self) -> &'static str {
        self.info().name
    }

    /// Whether the function takes any number of operands. All such functions are commutative and associative.
    pub(crate) fn is_variadic(self) -> bool {
        self.info().signatures.is_empty()
    }

    pub(crate) fn needs_gpu(self) -> bool {
        matches!(self, Function::ExtraSgprs | Function::TotalNumVgprs | Function::InstPrefSize)
    }

    pub(crate) fn accepts_operand_count(self, count: usize) -> bool {
        if self.is_variadic() { count > 0 } else { self.operand_names(count).is_some() }
    }

    /// The operand names of the signature with `count` operands; `None` if there is none, or the function is variadic.
    pub fn operand_names(self, count: usize) -> Option<&'static [&'static str]> {
        self.info().signatures.iter().copied().find(|signature| signature.len() == count)
    }

    /// Formats each accepted signature as a call.
    pub(crate) fn format_signatures(self) -> Vec<String> {
        let FunctionInfo { name, signatures, .. } = self.info();
        if signatures.is_empty() {
            return vec![format!("{name}(a, ...)")];
        }
        signatures.iter().map(|signature| format!("{name}({})", signature.join(", "))).collect()
    }

    /// Evaluates a call with a valid operand count; `None` if the function requires `gpu` and that is `None`.
    #[inline]
    pub(crate) fn apply(self, operands: &[i64], gpu: Option<&Gpu>) -> Result<Option<i64>, EvalErrorKind> {
        Ok(match (self, operands) {
            (Function::Max, _) => operands.iter().copied().max(),
            (Function::Min, _) => operands.iter().copied().min(),
            (Function::Or, _) => Some(operands.iter().fold(0, |bits, operand| bits | operand)),
            (Function::AlignTo, &[value, alignment]) => Some(align_to(value as u64, alignment as u64)? as i64),
            (Function::ExtraSgprs, &[vcc, flat, xnack]) => {
                gpu.map(|gpu| gpu.extra_sgprs(vcc != 0, flat != 0, xnack != 0).into())
            }
            (Function::TotalNumVgprs, &[agprs, vgprs]) => {
                gpu.map(|gpu| gpu.total_vgprs(agprs as u64, vgprs as u64) as i64)
            }
            (Function::InstPrefSize, &[bytes]) => gpu.map(|gpu| gpu.prefetch_size(bytes as u64) as i64),
            (Function::Occupancy, _) => evaluate_occupancy(operands)?.map(i64::from),
            _ => None,
        })
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Unsigned and wrapping; the alignment need not be a power of two.
fn align_to(value: u64, alignment: u64) -> Result<u64, EvalErrorKind> {
    (alignment != 0).then(|| value.div_ceil(alignment).wrapping_mul(alignment)).ok_or(EvalErrorKind::ZeroAlignment)
}

/// A register count of 0 imposes no limit. As in LLVM, that test uses 64 bits, and the arithmetic the low 32.
fn evaluate_occupancy(operands: &[i64]) -> Result<Option<u32>, EvalErrorKind> {
    let &[max_waves, vgpr_granule, vgpr_total, ref dialect @ .., sgprs, vgprs] = operands else { return Ok(None) };
    let file = |total: i64, granule: i64, reserved: i64| RegisterFile {
        max_waves: max_waves as u32,
        total: total as u32,
        granule: granule as u32,
        reserved_per_wave: reserved as u32,
    };
    let mut waves = match *dialect {
        [_, initial] | [initial, _, _, _] if sgprs == 0 => initial as u32,
        [generation, initial] => {
            compute_legacy_sgpr_waves(generation as i32, max_waves as u32, sgprs as u32).min(initial as u32)
        }
        [_, _, _, _] if max_waves as u32 == 0 => return Err(EvalErrorKind::ZeroMaxWaves),
        [initial, total, granule, trap] => {
            file(total, granule, trap).sgpr_waves(sgprs as u32).ok_or(EvalErrorKind::ZeroGranule)?.min(initial as u32)
        }
        _ => return Ok(None),
    };
    if vgprs != 0 {
        let error = if vgpr_granule as u32 == 0 { EvalErrorKind::ZeroGranule } else { EvalErrorKind::VgprCountWraps };
        waves = waves.min(file(vgpr_total, vgpr_granule, 0).vgpr_waves(vgprs as u32).ok_or(error)?);
    }
    Ok(Some(waves))
}

/// The occupancy limit that each of `initial`, `sgprs` and `vgprs` imposes alone, by index into `operands`. A count of
/// 0 imposes none.
pub(crate) fn compute_occupancy_limits(operands: &[i64]) -> impl Iterator<Item = (usize, i64)> {
    let names = Function::Occupancy.operand_names(operands.len()).unwrap_or_default();
    let get_neutral_value = |index: usize| match names[index] {
        "initial" => Some(u32::MAX.into()),
        "sgprs" | "vgprs" => Some(0),
        _ => None,
    };
    let limiting =
        (0..names.len()).filter(move |&index| get_neutral_value(index).is_some_and(|value| value != operands[index]));
    limiting.filter_map(move |index| {
        let isolate = |other| get_neutral_value(other).filter(|_| other != index).unwrap_or(operands[other]);
        let waves = evaluate_occupancy(&Vec::from_iter((0..names.len()).map(isolate))).ok()??;
        Some((index, waves.into()))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn table_order_matches_enum() {
        for (index, row) in super::FUNCTIONS.iter().enumerate() {
            assert_eq!(row.function as usize, index, "{}", row.name);
        }
    }
}
