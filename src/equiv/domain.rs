//! The points to compare at, and the default ranges of LLVM's resource symbols.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::expr::Expr;
use crate::target::descriptor::Field;
use crate::target::{Agprs, Gpu, Quantity, is_resource_symbol};

/// The highest index of a named barrier.
const MAX_NAMED_BARRIERS: u32 = 31;

/// A range for each symbol, the GPU, and the limit of the search.
///
/// A resource symbol such as `k.num_vgpr` defaults to the range that the GPU allows, and denotes the same variable with
/// or without a `.L` prefix. Any other symbol needs a range.
#[derive(Clone, Debug)]
pub struct Domain {
    pub(crate) ranges: Vec<(String, [i64; 2])>,
    pub(crate) gpu: Option<&'static Gpu>,
    pub(crate) step_limit: u64,
}

impl Default for Domain {
    fn default() -> Domain {
        Domain { ranges: Vec::new(), gpu: None, step_limit: Domain::DEFAULT_STEP_LIMIT }
    }
}

impl Domain {
    /// About ten seconds of search. A step is the evaluation of one operator at one point.
    pub const DEFAULT_STEP_LIMIT: u64 = 1_000_000_000;

    /// Creates a domain with no ranges and no GPU.
    pub fn new() -> Domain {
        Domain::default()
    }

    /// Sets the GPU.
    #[must_use]
    pub fn on(self, gpu: &'static Gpu) -> Domain {
        Domain { gpu: Some(gpu), ..self }
    }

    /// Adds the `range` of the symbol `name`.
    #[must_use]
    pub fn with(mut self, name: &str, range: RangeInclusive<i64>) -> Domain {
        self.ranges.push((name.to_owned(), [*range.start(), *range.end()]));
        self
    }

    /// Replaces [`Domain::DEFAULT_STEP_LIMIT`].
    #[must_use]
    pub fn with_step_limit(self, step_limit: u64) -> Domain {
        Domain { step_limit, ..self }
    }
}

/// Returns the spelling of a resource symbol that all LLVM releases share: no `.L` prefix, and `amdgpu.` for a module
/// maximum. Returns any other `name` unchanged.
pub(crate) fn normalize_symbol(name: &[u8]) -> Cow<'_, [u8]> {
    let mut unprefixed = name;
    while let Some(rest) = unprefixed.strip_prefix(b".L").filter(|rest| is_resource_symbol(rest)) {
        unprefixed = rest;
    }
    match unprefixed.strip_prefix(b"amdgcn.max_num_") {
        Some(resource) => [b"amdgpu.max_num_", resource].concat().into(),
        None => unprefixed.into(),
    }
}

impl Expr {
    /// Returns a copy in which resource symbols have the spelling that all LLVM releases share.
    ///
    /// ```
    /// let expr: mcexpr::Expr = "max(.Lk.num_vgpr, amdgcn.max_num_vgpr, .Lsize)".parse()?;
    /// assert_eq!(expr.normalize_symbols().to_string(), "max(k.num_vgpr, amdgpu.max_num_vgpr, .Lsize)");
    /// # Ok::<(), mcexpr::expr::ParseError>(())
    /// ```
    #[must_use]
    pub fn normalize_symbols(&self) -> Expr {
        self.rename_symbols(|name| Some(normalize_symbol(name).into()))
    }
}

/// The resource that the symbol `name` counts, in any spelling.
pub(crate) fn find_resource(name: &[u8]) -> Option<Quantity> {
    let name = normalize_symbol(name);
    Quantity::from_module_maximum(&name).or_else(|| Some(Quantity::split_symbol(&name)?.1))
}

/// The values that `resource` can have; `None` if they depend on a missing `gpu`.
pub(super) fn get_default_range(resource: Quantity, gpu: Option<&Gpu>) -> Option<[i64; 2]> {
    let max = match resource {
        Quantity::Agprs if gpu?.agprs() == Agprs::None => 0,
        Quantity::Vgprs | Quantity::Agprs => gpu?.addressable_arch_vgprs(),
        Quantity::NumberedSgprs => gpu?.addressable_sgprs(),
        Quantity::NamedBarriers if Field::NamedBarrierCount.exists_on(gpu?) => MAX_NAMED_BARRIERS,
        Quantity::NamedBarriers => 0,
        Quantity::Scratch => u32::MAX,
        _ => 1,
    };
    Some([0, max.into()])
}
