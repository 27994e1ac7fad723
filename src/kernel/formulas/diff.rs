//! Matches the fields of two assembly files, and classifies each pair.

use std::collections::BTreeMap;

use super::change::{FormulaChange, FormulaDiff, FormulaStatus};
use super::comparator::Comparator;
use super::error::FormulaError;
use crate::asm::{self, FormOptions, FormRecord, FormTable, TextKind, Unit};
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use crate::equiv::{Counterexample, Outcome, normalize_symbol};
use crate::kernel::options::Options;
use crate::kernel::with_diagnostics::WithDiagnostics;
use crate::names::demangle;
use crate::parallel;
use crate::source::Source;
use crate::target::descriptor::Field;
use crate::text::text_of;

struct ParsedFile {
    unit: Unit,
    table: FormTable,
}

impl ParsedFile {
    /// The file is `None` if it has no unit.
    fn read(source: &Source, options: &asm::Options) -> WithDiagnostics<Option<ParsedFile>> {
        let form_options = FormOptions { includes_literals: true, normalizes: true };
        let (assembly, tables) = asm::read_form_tables(source, options, form_options, true);
        let mut assembly = assembly.require_single_gpu();
        let diagnostics = assembly.diagnostics();
        let value = assembly.units.into_iter().zip(tables).next().map(|(unit, table)| ParsedFile { unit, table });
        WithDiagnostics { value, diagnostics }
    }

    fn get_value(&self, record: &FormRecord) -> Option<i64> {
        self.unit.resolver.get_resolution(record.term).known()
    }

    /// The final value of each symbol of `record` that the file assigns, by normalized name.
    fn collect_inputs(&self, record: &FormRecord) -> BTreeMap<String, i64> {
        let get_input =
            |name| Some((text_of(&normalize_symbol(name)).into_owned(), self.unit.resolver.get_assigned_value(name)?));
        record.symbols().filter_map(get_input).collect()
    }

    /// The value that the assembler uses for the descriptor field `name` if it is omitted.
    fn get_default_value(&self, name: &str) -> Option<i64> {
        let field = Field::named(name.strip_prefix(".amdhsa_")?.as_bytes())?;
        field.default_on(&self.unit.target()?).filter(|_| field != Field::UserSgprCount)
    }
}

/// Compares the comments, descriptor fields, assignments and data of two assembly files for one GPU.
///
/// Two formulas are compared at every value of their resource symbols, and a number is compared with the other side's
/// value in its file. Of `options`, only `asm`, `selection` and `filter` apply. It is an error if nothing can be compared,
/// or if a field is undecided and none is different.
///
/// ```
/// use mcexpr::asm::Source;
/// use mcexpr::kernel::{self, FormulaStatus};
///
/// let old = Source::text("old.s", ".set k.uses_vcc, or(0, f.uses_vcc)\n.set k.num_vgpr, 10");
/// let new = Source::text("new.s", ".set .Lk.uses_vcc, .Lf.uses_vcc\n.set .Lk.num_vgpr, 12");
/// let diff = kernel::diff_formulas(&old, &new, &Default::default()).into_result()?;
/// let statuses = Vec::from_iter(diff.formulas.iter().map(|change| (&*change.field, change.status)));
/// assert_eq!(statuses, [("num_vgpr", FormulaStatus::Different), ("uses_vcc", FormulaStatus::Equivalent)]);
/// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
/// ```
pub fn diff_formulas(old: &Source, new: &Source, options: &Options) -> WithDiagnostics<FormulaDiff> {
    let (sources, mut diagnostics, mut files) = ([old, new], Diagnostics::default(), Vec::new());
    for read in parallel::map(&sources, 1, |source| ParsedFile::read(source, &options.asm)) {
        diagnostics.append(read.diagnostics);
        files.extend(read.value);
    }
    let [old, new] = &mut files[..] else { return WithDiagnostics { value: FormulaDiff::default(), diagnostics } };
    if let Some((old, new)) = old.unit.spec.gpu.zip(new.unit.spec.gpu).filter(|(old, new)| old != new) {
        diagnostics.push(ErrorKind::from(FormulaError::DifferentGpus { old: old.name(), new: new.name() }));
        return WithDiagnostics { value: FormulaDiff::default(), diagnostics };
    }
    for (source, _) in sources.iter().zip([&old, &new]).filter(|(_, file)| file.table.has_speculative_fields) {
        diagnostics.push(Diagnostic::in_file(source.name(), FormulaError::SpeculativeFields));
    }
    // From here on, the records of both files index the names of the old one.
    let name_indices = Vec::from_iter(new.table.names.iter().map(|name| old.table.intern_name(name)));
    for record in &mut new.table.records {
        record.kernel = record.kernel.map(|kernel| name_indices[kernel as usize]);
        record.field = name_indices[record.field as usize];
    }
    let value = Classifier::new([old, new]).classify_fields(options, &mut diagnostics);
    parallel::discard(files);
    WithDiagnostics { value, diagnostics }
}

struct Classifier<'f> {
    files: [&'f ParsedFile; 2],
    comparator: Comparator,
    diff: FormulaDiff,
    /// The fields whose formula is the same or equivalent, and whose value changed with that of a symbol.
    propagated: Vec<[&'f FormRecord; 2]>,
}

impl<'f> Classifier<'f> {
    fn new(files: [&'f ParsedFile; 2]) -> Classifier<'f> {
        let gpu = files[0].unit.spec.gpu.or(files[1].unit.spec.gpu);
        let diff = FormulaDiff { gpu, ..FormulaDiff::default() };
        Classifier { files, comparator: Comparator::new(gpu), diff, propagated: Vec::new() }
    }

    fn get_name(&self, index: u32) -> &'f str {
        self.files[0].table.get_name(index)
    }

    fn classify_fields(mut self, options: &Options, diagnostics: &mut Diagnostics) -> FormulaDiff {
        let list_records = |side: usize| self.files[side].table.records.iter().map(move |record| (record, side));
        let mut records = Vec::from_iter(list_records(0).chain(list_records(1)));
        // The sort is stable, so the old records of a field precede the new ones, each in source order.
        records.sort_by_cached_key(|(record, _)| (record.kernel.unwrap_or(u32::MAX), record.kind as u8, record.field));
        let has_functions = records.first().is_some_and(|(record, _)| record.kernel.is_some());
        let has_patterns = !options.selection.kernels.is_empty() || !options.selection.excluded.is_empty();
        let (mut has_common_field, mut names) = (false, Vec::new());
        for function in records.chunk_by(|first, second| first.0.kernel == second.0.kernel) {
            let name = function[0].0.kernel.map(|kernel| self.get_name(kernel));
            if let Some(name) = name.filter(|_| has_patterns || options.filter.is_some()) {
                names.push((name, demangle(name)));
                if names.last().is_some_and(|(name, demangled)| !options.is_selected(name, demangled)) {
                    continue;
                }
            } else if name.is_none() && !options.selection.kernels.is_empty() {
                continue;
            }
            let has_descriptor =
                |side| function.iter().any(|item| (item.0.kind, item.1) == (TextKind::Descriptors, side));
            let has_both_descriptors = has_descriptor(0) && has_descriptor(1);
            for field in
                function.chunk_by(|first, second| (first.0.kind, first.0.field) == (second.0.kind, second.0.field))
            {
                let (old, new) = field.split_at(field.partition_point(|&(_, side)| side == 0));
                has_common_field |= !old.is_empty() && !new.is_empty() && (name.is_some() || !has_functions);
                // Repeated fields are aligned at their ends, so that the final values of a symbol are compared.
                for distance in (1..=old.len().max(new.len())).rev() {
                    match [old, new].map(|side| Some(side[side.len().checked_sub(distance)?].0)) {
                        [Some(old), Some(new)] => self.classify_pair([old, new]),
                        records => self.classify_unmatched(records, has_both_descriptors),
                    }
                }
            }
        }
        let names = names.iter().map(|(name, demangled)| (*name, demangled.as_str()));
        options.selection.collect_unmatched_errors(names).for_each(|error| diagnostics.push(error));
        if !has_common_field && !diagnostics.has_errors() {
            diagnostics.push(ErrorKind::from(FormulaError::NoCommonFields));
        }
        self.finish(diagnostics)
    }

    fn finish(mut self, diagnostics: &mut Diagnostics) -> FormulaDiff {
        // A changed value always fails, even if the field that causes it is not selected.
        let has_cause = self.diff.fails();
        for records in std::mem::take(&mut self.propagated) {
            match has_cause {
                true if records[0].has_same_expr(records[1]) => self.diff.identical_count += 1,
                true => self.diff.formulas.extend(self.create_change(records.map(Some), FormulaStatus::Equivalent)),
                false => self.add_value_change(records),
            }
        }
        self.diff.formulas.sort_by_key(|change| change.status);
        if let Some(&count) = self.diff.count_by_status().get(&FormulaStatus::Undecided).filter(|_| !self.diff.fails())
        {
            diagnostics.push(ErrorKind::from(FormulaError::UndecidedFormulas(count)));
        }
        self.diff
    }

    /// Returns `None` if neither file has a record.
    fn create_change(&self, records: [Option<&FormRecord>; 2], status: FormulaStatus) -> Option<FormulaChange> {
        let record = records[0].or(records[1])?;
        let [old, new] = records.map(|record| Some(record?.to_expr(true)));
        let [old_value, new_value] = [0, 1].map(|side| self.files[side].get_value(records[side]?));
        let (kernel, field) =
            (record.kernel.map(|kernel| self.get_name(kernel).to_owned()), self.get_name(record.field).to_owned());
        let (kind, counterexample, reason) = (record.kind, None, None);
        Some(FormulaChange { kernel, field, kind, old, new, status, counterexample, old_value, new_value, reason })
    }

    /// Adds `change` as different, with its two values as the counterexample.
    fn add_different(&mut self, change: FormulaChange, symbols: BTreeMap<String, i64>) {
        let values = change.old_value.zip(change.new_value);
        let counterexample =
            values.map(|(old, new)| Counterexample { symbols, left: Outcome::Value(old), right: Outcome::Value(new) });
        self.diff.formulas.push(FormulaChange { status: FormulaStatus::Different, counterexample, ..change });
    }

    /// Adds a field whose known values differ. The counterexample has the symbols on which the files do not disagree.
    fn add_value_change(&mut self, records: [&FormRecord; 2]) {
        let [mut symbols, new_inputs] = [0, 1].map(|side| self.files[side].collect_inputs(records[side]));
        for (name, value) in new_inputs {
            if symbols.insert(name.clone(), value).is_some_and(|old_value| old_value != value) {
                symbols.remove(&name);
            }
        }
        if let Some(change) = self.create_change(records.map(Some), FormulaStatus::Different) {
            self.add_different(change, symbols);
        }
    }

    /// A descriptor field that one side omits is different if the other side's value is not the default.
    fn classify_unmatched(&mut self, records: [Option<&FormRecord>; 2], has_both_descriptors: bool) {
        let (status, missing_side) =
            if records[0].is_none() { (FormulaStatus::Added, 0) } else { (FormulaStatus::Removed, 1) };
        let Some(mut change) = self.create_change(records, status) else { return };
        let default = self.files[missing_side].get_default_value(&change.field);
        match default.zip(change.old_value.or(change.new_value)) {
            Some((default, value))
                if default != value && has_both_descriptors && change.kind == TextKind::Descriptors =>
            {
                *[&mut change.old_value, &mut change.new_value][missing_side] = Some(default);
                self.add_different(change, BTreeMap::new());
            }
            _ => self.diff.formulas.push(change),
        }
    }

    fn classify_pair(&mut self, records: [&'f FormRecord; 2]) {
        let files = self.files;
        let values = files[0].get_value(records[0]).zip(files[1].get_value(records[1]));
        let has_changed_value = values.is_some_and(|(old, new)| old != new);
        let has_changed_input = || {
            let [old, new] = [0, 1].map(|side| files[side].collect_inputs(records[side]));
            old.iter().any(|(name, value)| new.get(name).is_some_and(|new_value| new_value != value))
        };
        if records[0].has_same_expr(records[1]) {
            return match has_changed_value {
                false => self.diff.identical_count += 1,
                true if has_changed_input() => self.propagated.push(records),
                true => self.add_value_change(records),
            };
        }
        let Some(change) = self.create_change(records.map(Some), FormulaStatus::Equivalent) else { return };
        let result = match change.old.as_ref().zip(change.new.as_ref()) {
            // The compiler folded a number for the values in its file, so it is not a claim about other values.
            Some((old, new)) if change.is_symbolic() || values.is_none() => {
                let is_bound =
                    |side: usize| records[side].symbols().any(|name| files[side].unit.resolver.is_bound(name));
                let terms = [0, 1].map(|side| (&files[side].unit.resolver, records[side].term));
                self.comparator.compare([old, new], terms, is_bound(0) || is_bound(1))
            }
            _ => Ok(None),
        };
        match result {
            Ok(None) if has_changed_value && has_changed_input() => self.propagated.push(records),
            _ if has_changed_value && (result.is_err() || !has_changed_input()) => self.add_value_change(records),
            Ok(None) => self.diff.formulas.push(change),
            Ok(counterexample) => {
                self.diff.formulas.push(FormulaChange { status: FormulaStatus::Different, counterexample, ..change })
            }
            Err(reason) => self.diff.formulas.push(FormulaChange {
                status: FormulaStatus::Undecided,
                reason: Some(reason),
                ..change
            }),
        }
    }
}
