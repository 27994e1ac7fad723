//! Sweeps an expression by substituting values for its symbols.

use super::grid::PointResult;
use super::range::{PointCost, SweepRange, bind_point, check_point_limit, validate_ranges};
use super::runs::Sweep;
use crate::asm::{self, Assembly, Unit};
use crate::diagnostic::{Diagnostics, ErrorKind};
use crate::expr::{EvalError, Expr, SymbolId};
use crate::resolver::{Resolution, ResolveError, Term};
use crate::source::Source;

pub(super) fn evaluate_point(unit: &mut Unit, term: Term) -> PointResult {
    match unit.resolver.resolve(term) {
        Resolution::Failed(error) => Err(ErrorKind::Resolve(unit.resolver.get_error(error)).into()),
        resolution => Ok(resolution.known()),
    }
}

/// Evaluates the single term of a file that was parsed for one sweep point.
fn evaluate_parsed_point((mut assembly, terms): (Assembly, Vec<Term>)) -> PointResult {
    let point =
        assembly.units.first_mut().zip(terms.first()).map_or(Ok(None), |(unit, &term)| evaluate_point(unit, term))?;
    assembly.diagnostics().into_first_error().map_or(Ok(point), |error| Err(error.into()))
}

/// The definition of the swept symbol, which is the last binding.
pub(super) fn find_swept_symbol(unit: &Unit, name: &str) -> Option<SymbolId> {
    let canonical_name = asm::find_canonical_name(name, [unit].into_iter()).unwrap_or_else(|_| name.to_owned());
    unit.resolver.lookup_term(canonical_name.as_bytes())?.definition()
}

impl Sweep {
    /// Sweeps `expression`, which may use the symbols of `file`. Compiler-derived constants are not recomputed.
    pub fn of_expression(
        expression: &str,
        file: Option<&Source>,
        range: &SweepRange,
        options: &asm::Options,
    ) -> Result<Sweep, Diagnostics> {
        let (expression, file) = (expression.to_owned(), file.cloned());
        Sweep::from_reader(std::slice::from_ref(range), options, move |options, keeps_formulas| {
            asm::evaluate_terms(file.as_ref(), &[&expression], None, options, keeps_formulas)
        })
    }

    /// Like [`Sweep::of_expression`], over the product of `ranges`. The last symbol varies fastest.
    ///
    /// ```
    /// use mcexpr::{Expr, kernel::Sweep};
    ///
    /// let expr = Expr::symbol("a") / 2 + Expr::symbol("b") / 4;
    /// let runs = Sweep::from_expr(&expr, None, &["a=0..3".parse()?, "b=0..3".parse()?], &Default::default())?;
    /// let runs: Vec<_> = runs.map(|run| (run.outer_ranges[0], run.from, run.to, run.value)).collect();
    /// assert_eq!(runs, [([0, 1], 0, 3, Some(0)), ([2, 3], 0, 3, Some(1))]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_expr(
        expr: &Expr,
        file: Option<&Source>,
        ranges: &[SweepRange],
        options: &asm::Options,
    ) -> Result<Sweep, Diagnostics> {
        let (expr, file) = (expr.clone(), file.cloned());
        Sweep::from_reader(ranges, options, move |options, keeps_formulas| {
            asm::read_with_exprs(file.as_ref(), &[&expr], options, keeps_formulas)
        })
    }

    /// `read` parses the input with the given options, and retains formulas if its flag is set.
    fn from_reader(
        ranges: &[SweepRange],
        options: &asm::Options,
        read: impl Fn(&asm::Options, bool) -> (Assembly, Vec<Term>) + Send + Sync + 'static,
    ) -> Result<Sweep, Diagnostics> {
        validate_ranges(ranges)?;
        let first_point = Vec::from_iter(ranges.iter().map(|range| range.from));
        let (mut assembly, terms) = read(&bind_point(options, ranges, &first_point), true);
        let find_inputs =
            |unit| ranges.iter().map(|range| find_swept_symbol(unit, &range.name)).collect::<Option<Vec<_>>>();
        let (Some(inputs), &[term]) = (assembly.units.first().and_then(find_inputs), &terms[..]) else {
            let diagnostics = assembly.diagnostics();
            let usage_error = ErrorKind::Expected("one expression to sweep");
            return Err(if diagnostics.has_errors() { diagnostics } else { usage_error.into() });
        };
        if let Some(index) = (0..inputs.len()).find(|&index| inputs[..index].contains(&inputs[index])) {
            return Err(ErrorKind::Duplicate(ranges[index].name.clone()).into());
        }
        // Errors at the first point are reported with that point.
        assembly.units[0].resolver.undefine(&inputs);
        let mut diagnostics = assembly.diagnostics();
        let mut unit = assembly.units.swap_remove(0);
        if inputs.iter().any(|&input| unit.is_controlled_by(input)) || unit.uses_instruction_sizes(term.definition()) {
            check_point_limit(ranges, PointCost::Reparse)?;
            let (options, swept_ranges) = (options.clone(), ranges.to_vec());
            return Ok(Sweep::from_grid(ranges, diagnostics, move |point| {
                evaluate_parsed_point(read(&bind_point(&options, &swept_ranges, point), false))
            }));
        }
        if let Err(error) = evaluate_point(&mut unit, term) {
            if !diagnostics.has_errors() {
                diagnostics.push(*error);
            }
            return Err(diagnostics);
        }
        Sweep::from_term(unit, term, inputs, ranges, diagnostics)
    }

    /// Sweeps the resolved `term`, re-evaluating only the dependents of `inputs`.
    fn from_term(
        mut unit: Unit,
        term: Term,
        inputs: Vec<SymbolId>,
        ranges: &[SweepRange],
        diagnostics: Diagnostics,
    ) -> Result<Sweep, Diagnostics> {
        let mut plan = unit.resolver.build_plan(term, &inputs);
        if plan.is_closed() {
            check_point_limit(ranges, PointCost::Arithmetic(plan.node_count()))?;
            let to_error_kind = |error: EvalError| ErrorKind::Resolve(ResolveError::Arithmetic(error.kind)).into();
            return Ok(Sweep::from_grid(ranges, diagnostics, move |point| {
                plan.evaluate_at(point).map_err(to_error_kind)
            }));
        }
        check_point_limit(ranges, PointCost::Resolution(plan.node_count()))?;
        let dependents = unit.resolver.collect_dependents(term.definition(), &inputs);
        Ok(Sweep::from_grid(ranges, diagnostics, move |point| {
            inputs
                .iter()
                .zip(point)
                .for_each(|(&input, &value)| unit.resolver.override_value(input, value, &dependents));
            evaluate_point(&mut unit, term)
        }))
    }
}
