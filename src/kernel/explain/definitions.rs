//! The definitions that a symbol or descriptor depends on, from a pass that retains formulas.

use foldhash::HashSet;

use super::cause::{CauseQuery, TRACED_QUANTITIES};
use super::explanation::{Cause, Definition, NoValue};
use crate::asm::{Unit, get_count_bounds};
use crate::expr::SymbolId;
use crate::ir::{Function, FunctionId, Interval, Module, Quantity, ReportedValue};
use crate::kernel::calls::FunctionRef;
use crate::kernel::program::Image;
use crate::resolver::{Origin, Resolution, Term};
use crate::target::descriptor::Field;
use crate::text::text_of;

const DESCRIPTOR_FIELDS: [Field; 5] = [
    Field::NextFreeVgpr,
    Field::AccumOffset,
    Field::NextFreeSgpr,
    Field::GroupSegmentFixedSize,
    Field::PrivateSegmentFixedSize,
];
const HEADER_FIELDS: [(Quantity, &str); 3] = [
    (Quantity::TotalVgprs, "workitem_vgpr_count"),
    (Quantity::Sgprs, "wavefront_sgpr_count"),
    (Quantity::Lds, "workgroup_group_segment_byte_size"),
];

/// One module of an image, reparsed with its formulas.
pub(super) struct ModuleFormulas<'i> {
    pub image: &'i Image,
    pub module: usize,
    /// The reported values in this module refer to definitions in `unit`.
    pub contents: Module,
    pub unit: Unit,
}

impl ModuleFormulas<'_> {
    /// The referenced symbol names that have a term.
    pub fn list_symbols(&self) -> impl Iterator<Item = Vec<u8>> {
        let resolver = &self.unit.resolver;
        let names = resolver.referenced_name_ids().filter(|&name| resolver.get_term(name).is_some());
        names.map(|name| resolver.name(name).to_vec())
    }

    /// Looks the function up by name, since an override may change function ids.
    fn find_function(&self, id: FunctionId) -> Option<&Function> {
        let (functions, name) = (&self.contents.functions, self.image.name(FunctionRef { module: self.module, id }));
        Some(&functions[functions.find(name)?])
    }

    /// Whether the function's symbol for `quantity` references other symbols in a form that LLVM does not emit.
    pub fn has_custom_formula(&self, id: FunctionId, quantity: Quantity) -> bool {
        let function = self.find_function(id).filter(|function| function.find_derivation(quantity).is_none());
        let formula = function.and_then(|function| function.symbols.get_entry(quantity)?.formula);
        formula.is_some_and(|formula| self.list_referenced_symbols(formula).next().is_some())
    }

    fn list_referenced_symbols(&self, formula: SymbolId) -> impl Iterator<Item = SymbolId> {
        self.unit.resolver.formula(formula).iter().filter_map(|node| node.symbol())
    }

    /// The cause of `symbol`, if it is a traced resource symbol of a function.
    pub fn find_cause(&self, symbol: SymbolId) -> Option<Cause> {
        let name = self.unit.resolver.definition_name(symbol);
        let (stem, quantity) =
            Quantity::split_symbol(&name).filter(|(_, quantity)| TRACED_QUANTITIES.contains(quantity))?;
        let functions = &self.image.modules[self.module].functions;
        let id = functions.find(stem).or_else(|| functions.find(stem.strip_prefix(b".L")?));
        let id = id.filter(|&id| !self.has_custom_formula(id, quantity))?;
        CauseQuery { image: self.image, function: FunctionRef { module: self.module, id }, has_spills: false }
            .trace_symbols(quantity)
    }

    pub fn collect_symbol_definitions(&mut self, id: FunctionId, quantities: &[Quantity]) -> Vec<Definition> {
        let find_formula = |&quantity: &Quantity| self.find_function(id)?.symbols.get_entry(quantity)?.formula;
        let roots = quantities.iter().filter_map(find_formula).collect();
        self.collect_definitions(roots)
    }

    /// Returns a kernel's allocation directives with their dependencies, and the symbols that the directives reference.
    pub fn collect_descriptor_definitions(&mut self, id: FunctionId) -> (Vec<Definition>, Vec<SymbolId>) {
        let Some(function) = self.find_function(id) else { return Default::default() };
        let fields = DESCRIPTOR_FIELDS
            .into_iter()
            .filter_map(|field| Some((field.to_string(), function.descriptor.as_ref()?.values.get_entry(field)?)));
        let header = HEADER_FIELDS.into_iter().filter_map(|(quantity, name)| {
            Some((name.to_owned(), function.code_header.as_ref()?.get_entry(quantity)?))
        });
        let (lines, mut seen): (Vec<(String, ReportedValue)>, _) = (fields.chain(header).collect(), HashSet::default());
        let formulas = lines.iter().filter_map(|line| line.1.formula);
        let referenced = formulas.flat_map(|formula| self.list_referenced_symbols(formula));
        let used = Vec::from_iter(referenced.filter(|&id| seen.insert(id)));
        let to_definition = |(name, reported): (String, ReportedValue)| {
            let term = reported.formula.map(Term::Definition).or(reported.value.known().map(Term::Number))?;
            Some(self.build_definition(name, term, Some(reported.origin)))
        };
        let mut definitions: Vec<Definition> = lines.into_iter().filter_map(to_definition).collect();
        definitions.append(&mut self.collect_definitions(used.clone()));
        (definitions, used)
    }

    /// Returns `roots` and their named transitive dependencies, dependents first.
    pub fn collect_definitions(&mut self, roots: Vec<SymbolId>) -> Vec<Definition> {
        let dependencies = self.unit.resolver.collect_dependencies(roots.into_iter().rev(), |_| true);
        let build_named = |id| {
            let (name, origin) =
                (text_of(&self.unit.resolver.definition_name(id)).into_owned(), self.unit.resolver.origin(id));
            (!name.is_empty()).then(|| self.build_definition(name, Term::Definition(id), origin))
        };
        dependencies.into_iter().rev().filter_map(build_named).collect()
    }

    fn build_definition(&mut self, name: String, term: Term, origin: Option<Origin>) -> Definition {
        let resolver = &mut self.unit.resolver;
        let (value, reason) = match (resolver.resolve(term), term) {
            (Resolution::Known(value), _) | (_, Term::Number(value)) => (Interval::from_constant(value), None),
            (Resolution::Failed(error), _) => (Interval::UNKNOWN, Some(NoValue::Error(resolver.get_error(error)))),
            (Resolution::Unknown(_), Term::Definition(id)) => {
                (get_count_bounds(resolver, id), Some(NoValue::Unknown(resolver.collect_reason([id]))))
            }
        };
        let expr = match term {
            Term::Number(number) => Some(number.to_string()),
            Term::Definition(id) => resolver.build_source_expr(id).map(|expr| expr.to_string()),
        };
        let origin = origin.filter(|origin| *origin != Origin::NONE);
        let file = origin.map(|origin| self.contents.sources.file(origin).to_owned());
        let line = origin.map(|origin| origin.line).filter(|&line| line > 0);
        Definition { name, is_defined: !resolver.is_undefined(term), expr, value, reason, file, line }
    }
}
