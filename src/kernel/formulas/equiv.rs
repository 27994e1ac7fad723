//! Compares two expressions that may use the symbols of a file.

use std::io::{self, Write};

use super::error::FormulaError;
use crate::asm::{self, Binding};
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use crate::equiv::{Domain, Equivalence, Goal, Query, SymbolPolicy, normalize_symbol};
use crate::expr::Expr;
use crate::json::Json;
use crate::kernel::with_diagnostics::WithDiagnostics;
use crate::source::Source;
use crate::text::{text_of, truncate_for_message};

/// [`crate::equiv()`] with the target and the definitions of `file` and `options`. An undecided result has an error.
///
/// A resource symbol is a variable even if `file` defines it, unless its definition depends on a binding or on another
/// variable. Any other symbol is replaced by its definition, unless `domain` has a range for it.
///
/// ```
/// use mcexpr::{Domain, asm::Source, kernel};
///
/// let file = Source::text("k.s", "tile = 4\nbytes = tile*64");
/// let domain = Domain::new().with("tile", 0..=1000);
/// let result = kernel::equiv(&"bytes".parse()?, &"tile<<6".parse()?, Some(&file), &domain, &Default::default())?;
/// assert_eq!(result.value.is_equivalent, Some(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn equiv(
    left: &Expr,
    right: &Expr,
    file: Option<&Source>,
    domain: &Domain,
    options: &asm::Options,
) -> Result<WithDiagnostics<Equivalence>, Diagnostics> {
    let (mut options, mut domain) = (options.clone(), domain.clone());
    options.target.gpu = options.target.gpu.or(domain.gpu);
    // A binding takes precedence over the file's definition, and gives a value to lines that need one.
    options
        .bindings
        .extend(domain.ranges.iter().map(|(name, [min, _])| Binding { name: name.clone(), expr: (*min).into() }));
    let symbols = Vec::from_iter(domain.ranges.iter().map(|(name, _)| Expr::symbol(name)));
    let exprs = Vec::from_iter([left, right].into_iter().chain(&symbols));
    let (mut assembly, terms) = asm::read_with_exprs(file, &exprs, &options, true);
    let (Some(unit), [left, right, symbol_terms @ ..]) = (assembly.units.first_mut(), &terms[..]) else {
        return Err(assembly.diagnostics());
    };
    let inputs = Vec::from_iter(
        symbol_terms.iter().filter_map(|term| unit.resolver.formula(term.definition()?).first()?.symbol()),
    );
    for ((name, _), &input) in domain.ranges.iter_mut().zip(&inputs) {
        let canonical = unit.resolver.definition_name(input);
        if normalize_symbol(&canonical) != normalize_symbol(name.as_bytes()) {
            *name = text_of(&canonical).into_owned();
        }
    }
    // An error at the first value of a range is part of the comparison.
    unit.resolver.undefine(&inputs);
    domain.gpu = unit.spec.gpu;
    let mut diagnostics = assembly.diagnostics();
    if diagnostics.has_errors() {
        return Err(diagnostics);
    }
    let unit = &assembly.units[0];
    let terms = [*left, *right].map(|term| (&unit.resolver, term));
    let query = Query::new(terms, &domain, SymbolPolicy::Declared).map_err(ErrorKind::from)?;
    if let Some(&input) = inputs.iter().chain(&query.variable_definitions).find(|&&input| unit.is_controlled_by(input))
    {
        let name = truncate_for_message(&unit.resolver.definition_name(input));
        return Err(ErrorKind::from(FormulaError::ControlsAssembly(name)).into());
    }
    if let Some((name, _)) = domain.ranges.first()
        && unit.uses_instruction_sizes([left, right].into_iter().filter_map(|term| term.definition()))
    {
        return Err(ErrorKind::from(FormulaError::MayChangeSizes(name.clone())).into());
    }
    for name in query.unused_symbols() {
        diagnostics.push(Diagnostic::from(ErrorKind::from(FormulaError::UnusedRange(name.to_owned()))).into_warning());
    }
    let value = query.decide(Goal::AllDifferences);
    if value.is_equivalent.is_none() {
        diagnostics.push(ErrorKind::from(FormulaError::StepLimit(domain.step_limit)));
    }
    Ok(WithDiagnostics { value, diagnostics })
}

impl WithDiagnostics<Equivalence> {
    /// Writes the result and the diagnostics to `out`, as `mcexpr equiv --format json` does.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        let result = &self.value;
        Json::new(out)
            .field("is_equivalent", &result.is_equivalent)?
            .field("point_count", &result.point_count)?
            .field("difference_count", &result.difference_count)?
            .field("domain", &result.domain)?
            .list("differences", &result.differences)?
            .field("has_all_differences", &result.has_all_differences)?
            .field("difference_ranges", &result.difference_ranges)?
            .list("operands", &result.operands)?
            .list("operand_differences", &result.operand_differences)?
            .field("counterexample", &result.counterexample)?
            .field("step_count", &result.step_count)?
            .end_with(&self.diagnostics)
    }
}
