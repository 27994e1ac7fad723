//! The instruction table: each mnemonic's forms on each instruction set. `docs/instructions.md` has the file formats.
//!
//! The files are sorted by their first column and searched in place, so only the rows in use are ever parsed.

mod form;

use std::sync::{LazyLock, OnceLock};

use foldhash::HashMap;

pub(crate) use form::ImplicitRegisters;
pub(super) use form::{Encoding, Form, InputModifier, Literal, OperandClass, OperandSpec, RegisterClass, Suffix};

use crate::target::Gpu;

const GPUS: &str = include_str!("gpus.txt");
pub(super) const INSTRUCTIONS: &str = include_str!("instructions.txt");
pub(super) const FORMS: &str = include_str!("forms.txt");
pub(super) const LAYOUTS: &str = include_str!("layouts.txt");
/// The GPUs and mnemonics of other LLVM releases, each defined by ones of the generated files.
const SUPPLEMENT_GPUS: &str = include_str!("supplement_gpus.txt");
const SUPPLEMENT_INSTRUCTIONS: &str = include_str!("supplement_instructions.txt");

/// The number of bits in an [`IsaSet`].
pub(super) const MAX_ISA_COUNT: usize = 32;

/// A bit for each [`Isa::index`].
pub(super) type IsaSet = u32;

/// The instruction set of one or more GPUs.
#[derive(Debug)]
pub(crate) struct Isa {
    pub(super) index: usize,
    name: &'static str,
    pub(super) gpu_names: &'static str,
    /// That of the first GPU.
    pub version: [u32; 3],
    /// For a GPU of the supplement, the indices of other instruction sets. The first that has a mnemonic applies.
    pub(super) bases: Vec<usize>,
    /// Whether 1/(2π) is an inline constant.
    pub(super) has_inv_2pi: bool,
    /// Whether the assembler appends `s_nop` to a branch by 0x3f words, to avoid a hardware bug.
    pub has_branch_bug: bool,
    mnemonics: OnceLock<Vec<&'static str>>,
}

static ISAS: LazyLock<Vec<Isa>> = LazyLock::new(|| {
    let mut isas = Vec::new();
    for line in iter_rows(GPUS).chain(iter_rows(SUPPLEMENT_GPUS)) {
        let [name, flags, gpu_names, bases] = split_columns(line);
        let has_flag = |flag| flags.split(',').any(|candidate| candidate == flag);
        let (has_inv_2pi, has_branch_bug) = (has_flag("inv2pi"), has_flag("branch-bug"));
        let bases = bases.split(' ').filter_map(|base| find_isa_index(base, &isas)).collect();
        let first_gpu = Gpu::all().iter().find(|gpu| gpu_names.split(' ').next() == Some(gpu.name()));
        let version = first_gpu.map(Gpu::version).unwrap_or_default();
        isas.push(Isa {
            index: isas.len(),
            name,
            gpu_names,
            version,
            bases,
            has_inv_2pi,
            has_branch_bug,
            mnemonics: OnceLock::new(),
        });
    }
    isas
});

impl Isa {
    pub(super) fn all() -> &'static [Isa] {
        &ISAS
    }

    /// Returns `None` for a GPU that is newer than the table.
    pub fn find(gpu: &Gpu) -> Option<&'static Isa> {
        static BY_GPU_NAME: LazyLock<HashMap<&str, &Isa>> = LazyLock::new(|| {
            ISAS.iter().flat_map(|isa| isa.gpu_names.split(' ').map(move |name| (name, isa))).collect()
        });
        BY_GPU_NAME.get(gpu.name()).copied()
    }

    /// The generated instruction set that is most similar to this one.
    pub(super) fn get_first_base(&'static self) -> &'static Isa {
        self.bases.first().map_or(self, |&index| &ISAS[index])
    }

    /// The generated instruction set with the same encodings. A GPU that mixes several has encodings of its own.
    pub(super) fn get_encoding_isa(&'static self) -> Option<&'static Isa> {
        (self.bases.len() <= 1).then(|| self.get_first_base())
    }

    /// Whether the table only approximates the instruction set by others.
    pub fn is_approximate(&self) -> bool {
        !self.bases.is_empty()
    }

    /// The mnemonics that have a row for this instruction set.
    pub fn list_mnemonics(&self) -> &[&'static str] {
        self.mnemonics.get_or_init(|| {
            let set = self.bases.iter().fold(1 << self.index, |set: IsaSet, base| set | 1 << base);
            let rows = iter_rows(INSTRUCTIONS).map(split_columns);
            rows.filter_map(|[mnemonic, isas]| (parse_isa_set(isas) & set != 0).then_some(mnemonic)).collect()
        })
    }

    pub(super) fn is_in(&self, set: IsaSet) -> bool {
        set >> self.index & 1 != 0
    }
}

pub(super) fn iter_rows(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

/// A missing column is empty.
pub(super) fn split_columns<const COUNT: usize>(line: &'static str) -> [&'static str; COUNT] {
    let mut rest = line;
    std::array::from_fn(|_| {
        let (column, tail) = rest.split_at(memchr::memchr(b'\t', rest.as_bytes()).unwrap_or(rest.len()));
        rest = tail.get(1..).unwrap_or_default();
        column
    })
}

/// Returns the lines of `file` whose first column is `key`.
pub(super) fn find_rows(file: &'static str, key: &[u8]) -> impl Iterator<Item = &'static str> {
    let bytes = file.as_bytes();
    let (mut low, mut high) = (0, bytes.len());
    while low < high {
        let start = memchr::memrchr(b'\n', &bytes[..low.midpoint(high)]).map_or(0, |end| end + 1);
        // A tab sorts before every character of a key, so a line is less than `key` exactly if its key is.
        if &bytes[start..bytes.len().min(start + key.len())] < key {
            low = memchr::memchr(b'\n', &bytes[start..]).map_or(bytes.len(), |length| start + length + 1);
        } else {
            high = start;
        }
    }
    let has_key = move |line: &&str| matches!(line.as_bytes().strip_prefix(key), Some([b'\t', ..]));
    file[low..].lines().take_while(has_key)
}

fn find_isa_index(name: &str, isas: &[Isa]) -> Option<usize> {
    isas.iter().position(|isa| isa.name == name)
}

/// Parses a list such as `600..810,90a`.
pub(super) fn parse_isa_set(text: &str) -> IsaSet {
    let ranges = text.split(',').filter_map(|range| {
        let (first, last) = range.split_once('.').map_or((range, range), |(first, rest)| (first, &rest[1..]));
        Some(find_isa_index(first, &ISAS)?..=find_isa_index(last, &ISAS)?)
    });
    ranges.flatten().fold(0, |set, index| set | 1 << index)
}

/// Returns the table's own copy of `mnemonic`, which must be in lower case and have no encoding suffix.
pub(super) fn find_mnemonic(mnemonic: &[u8]) -> Option<&'static str> {
    let mut rows = find_rows(INSTRUCTIONS, mnemonic).chain(find_rows(SUPPLEMENT_INSTRUCTIONS, mnemonic));
    rows.next().map(|line| &line[..mnemonic.len()])
}

/// The class of a mnemonic in the table, which is the same on all instruction sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Category {
    Valu,
    Salu,
    Smem,
    Lds,
    Matrix,
    Global,
    Flat,
    Buffer,
    Image,
    Scratch,
    Export,
    /// Also that of an unknown mnemonic.
    #[default]
    Other,
}

/// The attributes column of a mnemonic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Attributes {
    pub category: Category,
    pub is_transcendental: bool,
    pub is_dot: bool,
}

impl Attributes {
    fn parse(text: &str) -> Attributes {
        let mut attributes = Attributes::default();
        for name in text.split(',') {
            attributes.is_transcendental |= name == "trans";
            attributes.is_dot |= name == "dot";
            attributes.category = match name {
                "valu" => Category::Valu,
                "salu" => Category::Salu,
                "smem" => Category::Smem,
                "lds" => Category::Lds,
                "matrix" => Category::Matrix,
                "global" => Category::Global,
                "flat" => Category::Flat,
                "buffer" => Category::Buffer,
                "image" => Category::Image,
                "scratch" => Category::Scratch,
                "export" => Category::Export,
                _ => attributes.category,
            };
        }
        attributes
    }
}

/// Returns the mnemonics that `mnemonic` is an alias of on some instruction set.
pub(super) fn iter_alias_targets(mnemonic: &[u8]) -> impl Iterator<Item = &'static str> {
    let rows = find_rows(INSTRUCTIONS, mnemonic).map(split_columns);
    rows.filter_map(|[_, _, attributes, target]| (attributes == "alias").then_some(target))
}

/// A mnemonic without a row of its own has the attributes of its alias target, or of its model in the supplement.
pub(super) fn find_attributes(mnemonic: &[u8]) -> Attributes {
    let find_direct = |mnemonic: &[u8]| {
        let mut columns = find_rows(INSTRUCTIONS, mnemonic).map(|line| split_columns::<3>(line)[2]);
        columns.find(|&attributes| attributes != "alias").map(Attributes::parse)
    };
    let models = find_rows(SUPPLEMENT_INSTRUCTIONS, mnemonic).map(|line| split_columns::<3>(line)[2]);
    let mut substitutes = iter_alias_targets(mnemonic).chain(models);
    find_direct(mnemonic).or_else(|| substitutes.find_map(|name| find_direct(name.as_bytes()))).unwrap_or_default()
}

/// Returns the forms that the assembler accepts for `mnemonic` with `suffix`, in the order in which it tries them.
pub(super) fn collect_forms(mnemonic: &str, suffix: Suffix) -> Vec<(IsaSet, Form)> {
    let mut ids = Vec::new();
    collect_form_ids(mnemonic, &mut ids);
    let union = ids.iter().fold(0, |union, (isas, _)| union | isas);
    for isa in Isa::all() {
        if let Some(base) = isa.bases.iter().map(|&index| &ISAS[index]).find(|base| base.is_in(union)) {
            ids.iter_mut().filter(|(isas, _)| base.is_in(*isas)).for_each(|(isas, _)| *isas |= 1 << isa.index);
        }
    }
    for [_, isas, model_mnemonic, model_isa] in
        find_rows(SUPPLEMENT_INSTRUCTIONS, mnemonic.as_bytes()).map(split_columns)
    {
        let (isas, mut model_ids) = (parse_isa_set(isas), Vec::new());
        collect_form_ids(model_mnemonic, &mut model_ids);
        model_ids.retain(|(model_isas, _)| model_isas & parse_isa_set(model_isa) != 0);
        ids.iter_mut().for_each(|(replaced_isas, _)| *replaced_isas &= !isas);
        ids.extend(model_ids.into_iter().map(|(_, id)| (isas, id)));
    }
    let mut forms: Vec<(IsaSet, Form)> = Vec::new();
    for (isas, id) in ids {
        if let Some((known_isas, _)) = forms.iter_mut().find(|(_, form)| form.id == id) {
            *known_isas |= isas;
        } else if suffix.allows(Encoding::from_form_id(id)) {
            forms.extend(find_rows(FORMS, id.as_bytes()).filter_map(Form::parse).map(|form| (isas, form)));
        }
    }
    forms.retain(|(_, form)| !form.is_decode_only);
    forms.sort_by_key(|(_, form)| (form.encoding, form.size));
    forms
}

/// Returns the mask and the value of the constant bits of each form that `isa` has for `mnemonic` itself.
pub(super) fn iter_constant_bits(mnemonic: &str, isa: &Isa) -> impl Iterator<Item = (u128, u128)> {
    let rows = find_rows(INSTRUCTIONS, mnemonic.as_bytes()).map(split_columns);
    let rows = rows.filter(|[_, isas, _, _]| isa.is_in(parse_isa_set(isas)));
    rows.flat_map(|[.., encodings]| encodings.split(' ')).filter_map(|encoding| {
        let (id, value) = encoding.split_once('=')?;
        let [_, _, layout] = split_columns(find_rows(FORMS, id.as_bytes()).next()?);
        let [_, mask] = split_columns(find_rows(LAYOUTS, layout.as_bytes()).next()?);
        u128::from_str_radix(mask, 16).ok().zip(u128::from_str_radix(value, 16).ok())
    })
}

/// An alias replaces the mnemonic's own forms on its instruction sets.
pub(super) fn collect_form_ids(mnemonic: &str, ids: &mut Vec<(IsaSet, &'static str)>) {
    let mut add_row = |line, allowed_isas: IsaSet| {
        let [_, isas, attributes, encodings] = split_columns(line);
        let isas = parse_isa_set(isas) & allowed_isas;
        if attributes != "alias" && isas != 0 {
            ids.extend(encodings.split(' ').filter_map(|encoding| Some((isas, encoding.split_once('=')?.0))));
        }
    };
    let mut aliased_isas = 0;
    for [_, isas, attributes, target] in find_rows(INSTRUCTIONS, mnemonic.as_bytes()).map(split_columns) {
        if attributes == "alias" {
            let isas = parse_isa_set(isas);
            aliased_isas |= isas;
            find_rows(INSTRUCTIONS, target.as_bytes()).for_each(|line| add_row(line, isas));
        }
    }
    find_rows(INSTRUCTIONS, mnemonic.as_bytes()).for_each(|line| add_row(line, !aliased_isas));
}
