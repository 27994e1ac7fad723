//! Operands, modifiers and registers.

use std::fmt;
use std::ops::Range;

use crate::expr::token;

/// A register file. The first three index arrays, in the order of [`RegisterKind::GENERAL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RegisterKind {
    Vgpr,
    Agpr,
    Sgpr,
    /// `vcc`, `exec`, `m0` and `scc`, numbered by [`Registers::from_special_name`].
    Special,
}

impl RegisterKind {
    pub const GENERAL: [RegisterKind; 3] = [RegisterKind::Vgpr, RegisterKind::Agpr, RegisterKind::Sgpr];

    pub fn is_vector(self) -> bool {
        matches!(self, RegisterKind::Vgpr | RegisterKind::Agpr)
    }

    /// Splits off the prefix of a general-purpose register.
    pub(super) fn split_prefix(text: &[u8]) -> Option<(&[u8], RegisterKind)> {
        match text {
            [b'v', rest @ ..] => Some((rest, RegisterKind::Vgpr)),
            [b's', rest @ ..] => Some((rest, RegisterKind::Sgpr)),
            [b'a', b'c', b'c', rest @ ..] | [b'a', rest @ ..] => Some((rest, RegisterKind::Agpr)),
            _ => None,
        }
    }
}

/// Consecutive registers of one kind. Invariant: `first <= last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Registers {
    pub kind: RegisterKind,
    pub first: u32,
    pub last: u32,
}

impl Registers {
    /// The number of `exec_lo` in [`RegisterKind::Special`].
    pub const EXEC: u32 = 2;
    /// The number of `m0` in [`RegisterKind::Special`].
    pub const M0: u32 = 4;

    pub fn single(kind: RegisterKind, number: u32) -> Registers {
        Registers { kind, first: number, last: number }
    }

    pub fn from_special_name(name: &[u8]) -> Option<Registers> {
        let (first, count) = match name {
            b"vcc" => (0, 2),
            b"vcc_lo" => (0, 1),
            b"vcc_hi" => (1, 1),
            b"exec" => (Registers::EXEC, 2),
            b"exec_lo" => (Registers::EXEC, 1),
            b"exec_hi" => (Registers::EXEC + 1, 1),
            b"m0" => (Registers::M0, 1),
            b"scc" => (5, 1),
            _ => return None,
        };
        Some(Registers { kind: RegisterKind::Special, first, last: first + count - 1 })
    }

    /// Parses the name of one general register, such as `v90`.
    pub fn from_general_name(name: &str) -> Option<Registers> {
        let name = name.to_ascii_lowercase();
        let (digits, kind) = RegisterKind::split_prefix(name.as_bytes())?;
        let digits = digits.strip_prefix(b"[").and_then(|inner| inner.strip_suffix(b"]")).unwrap_or(digits);
        Some(Registers::single(kind, str::from_utf8(digits).ok()?.parse().ok()?))
    }

    pub fn overlaps(self, other: Registers) -> bool {
        self.kind == other.kind && self.first <= other.last && other.first <= self.last
    }

    pub fn contains(self, kind: RegisterKind, number: u32) -> bool {
        self.kind == kind && (self.first..=self.last).contains(&number)
    }
}

/// Prints assembly syntax.
impl fmt::Display for Registers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = (self.first, self.last);
        match ["v", "a", "s"].get(self.kind as usize) {
            Some(prefix) if first == last => write!(f, "{prefix}{first}"),
            Some(prefix) => write!(f, "{prefix}[{first}:{last}]"),
            None => {
                let mut names = ["vcc", "vcc_lo", "vcc_hi", "exec", "exec_lo", "exec_hi", "m0", "scc"].into_iter();
                let name = names.find(|name| Registers::from_special_name(name.as_bytes()) == Some(*self));
                f.write_str(name.unwrap_or_default())
            }
        }
    }
}

/// A subset of the two 16-bit halves of each register of an operand, as two bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halves {
    Neither = 0,
    Low = 1,
    High = 2,
    Both = 3,
}

impl Halves {
    pub fn overlaps(self, other: Halves) -> bool {
        self as u8 & other as u8 != 0
    }

    fn union(self, other: Halves) -> Halves {
        [Halves::Neither, Halves::Low, Halves::High, Halves::Both][self as usize | other as usize]
    }
}

/// How an instruction accesses a register operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Role {
    pub reads: Halves,
    pub writes: Halves,
}

impl Role {
    pub const READ: Role = Role::read(Halves::Both);
    pub const WRITE: Role = Role::write(Halves::Both);
    pub(super) const UPDATE: Role = Role { reads: Halves::Both, writes: Halves::Both };
    pub(super) const IGNORED: Role = Role::read(Halves::Neither);

    pub(super) const fn read(reads: Halves) -> Role {
        Role { reads, writes: Halves::Neither }
    }

    pub const fn write(writes: Halves) -> Role {
        Role { reads: Halves::Neither, writes }
    }

    pub(super) fn union(self, other: Role) -> Role {
        Role { reads: self.reads.union(other.reads), writes: self.writes.union(other.writes) }
    }

    pub(super) fn restrict_to(self, half: Halves) -> Role {
        let restrict = |halves| if halves == Halves::Neither { halves } else { half };
        Role { reads: restrict(self.reads), writes: restrict(self.writes) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OperandKind {
    Registers(Registers),
    /// Registers whose index expression has no value.
    UnknownRegisters(RegisterKind),
    /// A literal, or an expression that has a value at its line.
    Number(i64),
    /// A wait counter whose argument has a value, such as `vmcnt(n)`.
    Counter(i64),
    /// An expression with a relocation specifier, such as `f@rel32@lo+4`.
    Relocation,
    /// An expression that may have a value at its line, but depends on an error or on an undecided condition.
    UnknownNumber,
    /// A label, a keyword such as `off`, or an expression that has no value at its line.
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Operand {
    pub kind: OperandKind,
    /// Byte offsets in the instruction's line.
    pub span: Range<u32>,
}

impl Operand {
    pub fn registers(&self) -> Option<Registers> {
        if let OperandKind::Registers(registers) = self.kind { Some(registers) } else { None }
    }

    pub(super) fn register_kind(&self) -> Option<RegisterKind> {
        match self.kind {
            OperandKind::Registers(Registers { kind, .. }) | OperandKind::UnknownRegisters(kind) => Some(kind),
            _ => None,
        }
    }

    /// The number of the first register, if the operand is of `kind`.
    pub fn first_register(&self, kind: RegisterKind) -> Option<u32> {
        self.registers().filter(|registers| registers.kind == kind).map(|registers| registers.first)
    }

    pub fn number(&self) -> Option<i64> {
        if let OperandKind::Number(number) = self.kind { Some(number) } else { None }
    }
}

/// A flag such as `glc`, or a setting such as `offset:16`.
#[derive(Clone, Debug)]
pub(super) struct Modifier {
    pub span: Range<u32>,
    /// The value of a numeric setting, if it has one.
    pub value: Option<i64>,
}

/// Parses the registers of an `; implicit-def:` comment. `text` follows the colon, as in `$vgpr0_vgpr1` or `$vgpr0_hi16`.
pub(crate) fn parse_implicit_def(text: &[u8]) -> impl Iterator<Item = (Registers, Halves)> {
    let names = text.trim_ascii_start().strip_prefix(b"$").unwrap_or_default();
    let parts = names[..token::scan_word_length(names)].split(|&byte| byte == b'_');
    let halves = match parts.clone().next_back() {
        Some(b"lo16") => Halves::Low,
        Some(b"hi16") => Halves::High,
        _ => Halves::Both,
    };
    parts.filter_map(move |name| {
        let ([b'g', b'p', b'r', digits @ ..], kind) = RegisterKind::split_prefix(name)? else { return None };
        let number = u32::try_from(token::parse_short_decimal(digits).ok()?.1).ok()?;
        Some((Registers::single(kind, number), halves))
    })
}
