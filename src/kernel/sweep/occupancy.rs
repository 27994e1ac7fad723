//! Sweeps a kernel's occupancy: over the call graph for a resource symbol, and through the formulas for other symbols.

use super::expression::{evaluate_point, find_swept_symbol};
use super::grid::PointResult;
use super::range::{PointCost, SweepRange, bind_point, check_point_limit, validate_ranges};
use super::runs::Sweep;
use crate::asm::{self, ReadModule};
use crate::diagnostic::{Diagnostics, ErrorKind};
use crate::ir::Interval;
use crate::kernel::calls::FunctionRef;
use crate::kernel::error::KernelError;
use crate::kernel::options::{Options, is_override};
use crate::kernel::program::{Image, Program};
use crate::kernel::resources::Resources;
use crate::names::lookup_name;
use crate::resolver::Term;
use crate::source::Source;

/// Exceeds any real usage, so a total that reaches it depends on the swept symbol.
const PROBE_VALUE: i64 = 1 << 40;

fn compute_occupancy(image: &Image, kernel: FunctionRef, resources: &Resources) -> Option<i64> {
    image.analyze_occupancy(kernel, resources)?.waves.known()
}

fn get_first_error(diagnostics: Diagnostics) -> Box<ErrorKind> {
    Box::new(diagnostics.into_first_error().unwrap_or(KernelError::NoKernels.into()))
}

impl Sweep {
    /// [`Program::sweep`] of one source.
    ///
    /// ```
    /// use mcexpr::{asm::Source, kernel::Sweep};
    ///
    /// let text = r#"
    ///     .amdgcn_target "amdgcn-amd-amdhsa--gfx900"
    ///     .amdhsa_kernel k
    ///         .amdhsa_next_free_vgpr 8*tile
    ///         .amdhsa_next_free_sgpr 16
    ///     .end_amdhsa_kernel"#;
    /// let runs = Sweep::of_kernel("k", &Source::text("k.s", text), &"tile=7..10".parse()?, &Default::default())?;
    /// assert_eq!(runs.map(|run| (run.to, run.value)).collect::<Vec<_>>(), [(8, Some(4)), (10, Some(3))]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_kernel(name: &str, source: &Source, range: &SweepRange, options: &Options) -> Result<Sweep, Diagnostics> {
        let mut options = options.clone();
        // Parsing may require a value for a non-resource symbol.
        options.asm.bindings.extend(Some(range.make_binding(range.from)).filter(|binding| !is_override(binding)));
        Program::load(&[source.clone().into()], &options).sweep(name, range)
    }

    /// Like [`Sweep::of_kernel`], over the product of `ranges`. The last symbol varies fastest, and `source` is read
    /// again for each combination of the others.
    pub fn from_kernel(
        name: &str,
        source: &Source,
        ranges: &[SweepRange],
        options: &Options,
    ) -> Result<Sweep, Diagnostics> {
        validate_ranges(ranges)?;
        let (outer, inner) = (ranges[..ranges.len() - 1].to_vec(), ranges[ranges.len() - 1].clone());
        check_point_limit(&outer, PointCost::Reparse)?;
        check_point_limit(ranges, PointCost::Resolution(1))?;
        if let Some(range) = outer.iter().find(|range| range.from < 0 && is_override(&range.make_binding(0))) {
            return Err(ErrorKind::NegativeCount(range.from).into());
        }
        let mut outer_point = Vec::from_iter(outer.iter().map(|range| range.from));
        let (name, source, options) = (name.to_owned(), source.clone(), options.clone());
        let start_row = move |outer_point: &[i64]| {
            let options = Options { asm: bind_point(&options.asm, &outer, outer_point), ..options.clone() };
            Sweep::of_kernel(&name, &source, &inner, &options)
        };
        let first_row = start_row(&outer_point)?;
        if first_row.rereads_input {
            check_point_limit(ranges, PointCost::Reparse)?;
        }
        let (diagnostics, mut row) = (first_row.diagnostics.clone(), Ok(first_row));
        Ok(Sweep::from_grid(ranges, diagnostics, move |point| {
            let (outer_values, inner_value) = point.split_at(outer_point.len());
            if outer_values != outer_point {
                outer_point.copy_from_slice(outer_values);
                let has_errors = |row: &Sweep| row.diagnostics.has_errors();
                row = start_row(outer_values)
                    .and_then(|row| if has_errors(&row) { Err(row.diagnostics) } else { Ok(row) });
            }
            row.as_mut().map_err(|diagnostics| get_first_error(diagnostics.clone()))?.evaluate_at(inner_value)
        }))
    }
}

impl Program {
    /// Sweeps the occupancy of the kernel called `name`. A resource symbol is varied as an override.
    pub fn sweep(&self, name: &str, range: &SweepRange) -> Result<Sweep, Diagnostics> {
        range.check_point_limit(PointCost::Resolution(1))?;
        let is_resource = is_override(&range.make_binding(0));
        if is_resource && range.from < 0 {
            return Err(ErrorKind::NegativeCount(range.from).into());
        }
        let (image, kernel) = self.find_unique_kernel(name)?;
        if is_resource && !image.modules.iter().any(|module| module.has_custom_formulas) {
            return sweep_call_graph(image.clone(), kernel, range, self.diagnostics());
        }
        let start = self.reload_with_value(range, range.from);
        let (image, kernel) = start.find_unique_kernel(name)?;
        let is_derived =
            is_resource && (image.function(kernel).is_compiled() || image.modules[kernel.module].maxima.has_entries());
        if !is_derived
            && !image.is_linked()
            && !self.options.asm.bindings.iter().any(is_override)
            && let Some(sweep) = start.sweep_formulas(image, kernel, range)?
        {
            return Ok(sweep);
        }
        range.check_point_limit(PointCost::Reparse)?;
        let (diagnostics, name, swept_range) = (start.diagnostics(), name.to_owned(), range.clone());
        let mut sweep = Sweep::new(range, diagnostics, move |value| {
            start.reload_with_value(&swept_range, value).evaluate_point(&name)
        });
        sweep.rereads_input = true;
        Ok(sweep)
    }

    /// Reloads the inputs with the swept symbol bound to `value`.
    fn reload_with_value(&self, range: &SweepRange, value: i64) -> Program {
        let options = Options {
            asm: bind_point(&self.options.asm, std::slice::from_ref(range), &[value]),
            ..self.options.clone()
        };
        let is_unchanged = options.asm.bindings == self.options.asm.bindings;
        if is_unchanged { self.clone() } else { Program::load(&self.inputs, &options) }
    }

    fn evaluate_point(&self, name: &str) -> PointResult {
        let (image, kernel) = self.find_unique_kernel(name).map_err(get_first_error)?;
        if self.diagnostics().has_errors() {
            return Err(get_first_error(self.diagnostics()));
        }
        Ok(compute_occupancy(image, kernel, &image.compute_resources(kernel)))
    }

    fn find_unique_kernel(&self, query: &str) -> Result<(&Image, FunctionRef), Diagnostics> {
        let kernels = || self.images.iter().flat_map(|image| image.kernels().map(move |func_ref| (image, func_ref)));
        let found = lookup_name(query, kernels().map(|(image, func_ref)| image.name(func_ref))).and_then(|name| {
            let named = Vec::from_iter(kernels().filter(|&(image, func_ref)| image.name(func_ref) == name.as_bytes()));
            let target = |&(image, func_ref): &(&Image, FunctionRef)| image.module(func_ref).target_id();
            match named[..] {
                [only] => Ok(only),
                _ => Err(ErrorKind::SeveralGpus(named.iter().filter_map(target).collect())),
            }
        });
        let mut diagnostics = self.diagnostics();
        match found {
            Ok(_) if self.has_unmatched_binding => return Err(diagnostics),
            Ok(found) => return Ok(found),
            Err(_) if self.images.is_empty() && diagnostics.has_errors() => {}
            Err(error) => diagnostics.push(error),
        }
        Err(diagnostics)
    }

    /// Re-evaluates only the symbol's dependents. Returns `None` if the symbol controls which lines are assembled.
    fn sweep_formulas(
        &self,
        image: &Image,
        kernel: FunctionRef,
        range: &SweepRange,
    ) -> Result<Option<Sweep>, Diagnostics> {
        let context = image.context(kernel);
        let Some(ReadModule { module, mut unit }) = context.reparse(&self.options, true).0 else { return Ok(None) };
        let Some(input) = find_swept_symbol(&unit, &range.name).filter(|&input| !unit.is_controlled_by(input)) else {
            return Ok(None);
        };
        let (mut image, kernel) = (Image::from_module(module, context.clone()), FunctionRef { module: 0, ..kernel });
        unit.resolver.undefine(&[input]);
        let roots = asm::evaluate_reported_values(&mut image.modules[0].functions[kernel.id], &mut unit.resolver);
        if unit.uses_instruction_sizes(roots.iter().copied()) {
            return Ok(None);
        }
        let dependents = unit.resolver.collect_dependents(roots.iter().copied(), &[input]);
        let node_count = dependents.iter().map(|&id| unit.resolver.formula(id).len()).sum();
        range.check_point_limit(PointCost::Resolution(node_count))?;
        Ok(Some(Sweep::new(range, self.diagnostics(), move |value| {
            unit.resolver.override_value(input, value, &dependents);
            let unknown = asm::evaluate_reported_values(&mut image.modules[0].functions[kernel.id], &mut unit.resolver);
            let error = unknown.into_iter().find_map(|id| evaluate_point(&mut unit, Term::Definition(id)).err());
            match (compute_occupancy(&image, kernel, &image.compute_reported_resources(kernel)), error) {
                (None, Some(error)) => Err(error),
                (waves, _) => Ok(waves),
            }
        })))
    }
}

/// The kernel's usage is either `max(symbol, base_usage)` or independent of the symbol.
fn sweep_call_graph(
    image: Image,
    kernel: FunctionRef,
    range: &SweepRange,
    diagnostics: Diagnostics,
) -> Result<Sweep, Diagnostics> {
    let (mut propagation, nodes) = image.find_resource_symbol(&range.name)?;
    let [base_usage, probed] = [0, PROBE_VALUE].map(|value| {
        propagation.override_usage(&nodes, Interval::from_constant(value));
        propagation.inclusive(image.node(kernel))
    });
    let (quantity, is_reported) = (propagation.quantity, propagation.exclusive(image.node(kernel)).is_some());
    Ok(Sweep::new(range, diagnostics, move |value| {
        let usage = if probed.lower_bound() >= PROBE_VALUE { base_usage.clamp_min(value) } else { base_usage };
        let resources = image.compute_resources_assuming(kernel, quantity, is_reported.then_some(usage));
        Ok(compute_occupancy(&image, kernel, &resources))
    }))
}
