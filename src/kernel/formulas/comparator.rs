//! Compares the two expressions of one field. Results are cached by shape, since most kernels share their forms.

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::error::FormulaError;
use crate::equiv::{Counterexample, Domain, EquivError, Goal, Query, SymbolPolicy, find_resource};
use crate::expr::Expr;
use crate::resolver::{Resolver, Term};
use crate::target::Gpu;
use crate::text::text_of;

/// The step limit of one comparison after the shared limit is used up.
const MIN_STEP_LIMIT: u64 = 200_000;

/// `Ok(None)` if the expressions are equivalent; `Err` with the reason if that is undecided.
pub(super) type ComparisonResult = Result<Option<Counterexample>, String>;

pub(super) struct Comparator {
    gpu: Option<&'static Gpu>,
    remaining_steps: u64,
    /// Keyed by the expressions with their symbols renamed in order of first use.
    cache: HashMap<[Expr; 2], ComparisonResult>,
}

impl Comparator {
    pub fn new(gpu: Option<&'static Gpu>) -> Comparator {
        Comparator { gpu, remaining_steps: Domain::DEFAULT_STEP_LIMIT, cache: HashMap::default() }
    }

    /// `exprs` are the normalized expressions of `terms`.
    pub fn compare(&mut self, exprs: [&Expr; 2], terms: [(&Resolver, Term); 2], has_binding: bool) -> ComparisonResult {
        let names: IndexSet<&[u8], RandomState> = exprs.iter().flat_map(|expr| expr.symbol_bytes()).collect();
        let make_generic_name =
            |(index, name): (usize, &&[u8])| find_resource(name)?.make_symbol_name(format!("f{index}").as_bytes());
        let generic_names: Option<IndexSet<Vec<u8>, RandomState>> =
            names.iter().enumerate().map(make_generic_name).collect();
        let Some(generic_names) = generic_names.filter(|_| !has_binding && self.gpu.is_some()) else {
            return self.decide(|domain| Query::new(terms, domain, SymbolPolicy::Unconstrained));
        };
        let shape =
            exprs.map(|expr| expr.rename_symbols(|name| Some(generic_names[names.get_index_of(name)?][..].into())));
        if !self.cache.contains_key(&shape) {
            let result = self.decide(|domain| Query::from_exprs(shape.each_ref(), domain, SymbolPolicy::Unconstrained));
            self.cache.insert(shape.clone(), result);
        }
        let restore_name = |(name, value): (String, i64)| {
            Some((text_of(names[generic_names.get_index_of(name.as_bytes())?]).into_owned(), value))
        };
        Ok(self.cache[&shape].clone()?.map(|found| Counterexample {
            symbols: found.symbols.into_iter().filter_map(restore_name).collect(),
            ..found
        }))
    }

    fn decide(&mut self, build_query: impl FnOnce(&Domain) -> Result<Query, EquivError>) -> ComparisonResult {
        // Half of the remainder, so that one hard comparison leaves steps for the others.
        let step_limit = (self.remaining_steps / 2).max(MIN_STEP_LIMIT);
        let query = build_query(&Domain { gpu: self.gpu, step_limit, ..Domain::new() });
        let result = query.map_err(|error| error.to_string())?.decide(Goal::FirstDifference);
        self.remaining_steps = self.remaining_steps.saturating_sub(result.step_count);
        result
            .is_equivalent
            .map(|_| result.counterexample)
            .ok_or_else(|| FormulaError::StepLimit(step_limit).to_string())
    }
}
