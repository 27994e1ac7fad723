//! What the forms of one mnemonic have in common: the roles of its operands, and a size that needs no operand.

use super::operand::{Operand, RegisterKind, Role};
use super::table::{self, Encoding, Form, Isa, IsaSet, MAX_ISA_COUNT, OperandClass, Suffix};

/// No instruction writes a later operand, or reads only half of one.
const ROLE_COUNT: usize = 6;

/// The roles of the leading operands of the forms with one shape, on any GPU.
#[derive(Clone, Copy, Debug)]
pub(super) struct Signature {
    /// The operand count. A flat atomic with a scalar address has as many as one that returns a value, so flat
    /// instructions also count their vector operands.
    shape: (usize, usize),
    pub roles: [Role; ROLE_COUNT],
    /// Whether the first operand is written only if a modifier requests the old value of an atomic operation.
    pub has_optional_result: bool,
}

impl Signature {
    pub const READ_ALL: Signature =
        Signature { shape: (0, 0), roles: [Role::READ; ROLE_COUNT], has_optional_result: false };

    fn from_form(form: &Form) -> Signature {
        let roles = std::array::from_fn(|index| form.operands.get(index).map_or(Role::READ, |operand| operand.role));
        let has_optional_result = form.returns_value && roles[0] == Role::UPDATE;
        let is_vector = |class: &&OperandClass| class.accepts(RegisterKind::Vgpr) || class.accepts(RegisterKind::Agpr);
        let vector_count = form.operands.iter().map(|operand| &operand.class).filter(is_vector).count();
        Signature {
            shape: (form.operands.len(), if form.is_flat() { vector_count } else { 0 }),
            roles,
            has_optional_result,
        }
    }

    fn merge(&mut self, other: &Signature) {
        self.roles.iter_mut().zip(other.roles).for_each(|(role, other)| *role = role.union(other));
        self.has_optional_result |= other.has_optional_result;
    }
}

#[derive(Debug)]
pub(super) struct OpcodeForms {
    /// In the order in which the assembler tries them.
    pub forms: Vec<(IsaSet, Form)>,
    /// The union of the sets in `forms`.
    pub isas: IsaSet,
    /// By [`Isa::index`]; 0 if the size depends on the operands.
    pub fixed_sizes: [u8; MAX_ISA_COUNT],
    /// Sorted by shape.
    signatures: Vec<Signature>,
    is_flat: bool,
}

impl OpcodeForms {
    pub fn load(mnemonic: &str, suffix: Suffix) -> OpcodeForms {
        let forms = table::collect_forms(mnemonic, suffix);
        let mut fixed_sizes = [0; MAX_ISA_COUNT];
        for (isa, fixed_size) in Isa::all().iter().zip(&mut fixed_sizes) {
            let get_size =
                |form: &Form| (form.has_fixed_size() && form.encoding < Encoding::VopdX).then_some(form.size);
            let sizes = forms.iter().filter(|(isas, _)| isa.is_in(*isas)).map(|(_, form)| get_size(form));
            *fixed_size = sizes.reduce(|size, other| size.filter(|_| size == other)).flatten().unwrap_or(0);
        }
        // A DPP form has the operands of the plain form, but does not give the width of each source.
        let is_dpp = |form: &Form| matches!(form.encoding, Encoding::Dpp | Encoding::Vop3Dpp);
        let described = forms.iter().filter(|(_, form)| suffix != Suffix::None || !is_dpp(form));
        let mut signatures = Vec::from_iter(described.map(|(_, form)| Signature::from_form(form)));
        signatures.sort_by_key(|signature| signature.shape);
        signatures.dedup_by(|next, kept| {
            let has_same_shape = next.shape == kept.shape;
            if has_same_shape {
                kept.merge(next);
            }
            has_same_shape
        });
        let is_flat = forms.iter().any(|(_, form)| form.is_flat());
        OpcodeForms {
            is_flat,
            isas: forms.iter().fold(0, |union, (isas, _)| union | isas),
            forms,
            fixed_sizes,
            signatures,
        }
    }

    /// Older syntax and truncated lines have other operand counts, and take the nearest smaller count that exists.
    #[inline]
    pub fn find_signature(&self, operands: &[Operand]) -> Option<&Signature> {
        let is_vector = |operand: &&Operand| operand.register_kind().is_some_and(RegisterKind::is_vector);
        let shape = (operands.len(), if self.is_flat { operands.iter().filter(is_vector).count() } else { 0 });
        let smaller = self.signatures.iter().rev().find(|signature| signature.shape <= shape);
        smaller.or(self.signatures.first())
    }
}
