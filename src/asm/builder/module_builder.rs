//! Dispatches each statement to the builder for its kind, and finalizes the module.

use super::descriptor::DescriptorBuilder;
use super::header_and_link_info::{add_code_header_entry, add_link_info_entry, parse_lds_variable};
use super::metadata::MetadataParser;
use super::raw_descriptor::RawDescriptor;
use super::reported_values::{add_info_comment, evaluate_reported_values, get_assumed_bounds, get_count_bounds};
use super::resource_symbols::ResourceSymbols;
use crate::asm::Options;
use crate::asm::lex::{
    Block, Directive, Line, LineError, LineKind, LineResult, parse_function_type, parse_single_name,
    parse_string_operand,
};
use crate::asm::lowering::{DebugFiles, FunctionSplitter, LabelKind};
use crate::asm::reader::{Consumer, Context, ParsedExpression, RequestedValues, Skippable, Statement, UnitResult};
use crate::asm::unit::Unit;
use crate::diagnostic::ErrorKind;
use crate::expr::Node;
use crate::expr::token::{self, skip_whitespace};
use crate::ir::{
    BodyLayout, FunctionId, HIP_UNIT_SYMBOL, HipUnitId, InstKind, Linkage, Module, Quantity, ReportedValues,
    SourceSite, is_resource_symbol,
};
use crate::isa::Isa;
use crate::parallel;
use crate::resolver::{Formula, Origin};
use crate::target::descriptor::Field;
use crate::text::truncate_for_message;

/// With more functions, their symbols are resolved on a second thread.
const PARALLEL_FUNCTION_COUNT: usize = 1000;

pub(in crate::asm) struct ModuleBuilder<'a> {
    module: Module,
    splitter: FunctionSplitter<'a>,
    /// Set once an operand may depend on a symbol. Until then, operands are parsed on worker threads.
    parses_eagerly: bool,
    symbols: ResourceSymbols,
    descriptor: DescriptorBuilder,
    raw_descriptors: Vec<(FunctionId, RawDescriptor)>,
    is_in_raw_descriptor: bool,
    metadata: MetadataParser,
    debug_files: DebugFiles,
    /// The function of the most recent label or block, which owns the following info comments.
    current: Option<FunctionId>,
    /// The function of the open block.
    block_function: Option<FunctionId>,
    /// The last non-local label, which may name a kernel.
    last_label: Vec<u8>,
}

impl Consumer for ModuleBuilder<'_> {
    // The prefetch size is the one descriptor field that depends on code layout, and no result reads it.
    const REQUESTED_VALUES: RequestedValues = RequestedValues::Symbols;

    #[inline(always)]
    fn try_skip(&mut self, context: &mut Context<'_>, text: Skippable<'_>) -> bool {
        match text {
            Skippable::Instructions(text) => self.try_add_unparsed(context, text),
            Skippable::Statement(LineKind::Info(quantity)) => !self.uses_info(quantity),
            Skippable::Statement(kind) => kind == LineKind::OtherInfo,
            Skippable::MetadataLine(parts, text) => !self.metadata.needs_line(parts, text),
        }
    }

    #[inline(always)]
    fn consume(&mut self, context: &mut Context<'_>, line: Line<'_>, statement: Statement<'_>) -> LineResult {
        match statement {
            Statement::Instruction => self.add_instruction(context, line),
            Statement::Flag(field, is_one) => self.descriptor.add_flag(context, field, is_one),
            Statement::Field(field) => drop(self.descriptor.add_field(context, line, field)),
            Statement::Assignment { name, value } => self.add_assignment(context, name, value),
            Statement::Info(Some(quantity)) if self.uses_info(quantity) => self.add_info(context, line, quantity),
            Statement::Line(_) | Statement::Info(_) => {}
            Statement::Advance(advance) => {
                if let Some(builder) = self.splitter.find_builder(context.sections.current()) {
                    builder.body.layout.advances.push((builder.next_inst(), advance));
                }
            }
            Statement::NumberedLabel => self.add_label(context, line.word(), LabelKind::Numbered),
            Statement::ImplicitDef => self.add_pseudo_inst(context, InstKind::ImplicitDef, line.rest()),
            Statement::MetadataLine => self.metadata.add_line(context, line),
            Statement::Label(name) => self.define_label(context, name),
            Statement::Directive(directive) => self.apply_directive(context, line, directive)?,
            Statement::Open(block) => self.open_block(context, line, block)?,
            Statement::Entry(block) => self.add_block_entry(context, line, block)?,
            Statement::Close { block, is_incomplete } => self.close_block(context, block, is_incomplete),
            Statement::InfoHeading { is_kernel } => self.add_info_heading(context, is_kernel),
            Statement::InlineAssembly => {
                let builder = self.splitter.find_builder(context.sections.current());
                builder.into_iter().for_each(|builder| builder.body.has_inline_assembly = true)
            }
            Statement::EndMetadata(start) => self.end_metadata(context, start),
        }
        Ok(())
    }
}

/// Returns the site of a line in a macro or an included file, with the outermost macro call that led to it.
fn find_nested_site(context: &Context<'_>, files: &mut DebugFiles) -> Option<SourceSite> {
    let (position, sources) = (&context.position, &context.unit.sources);
    let mut intern = |origin| files.intern_location(sources.file(origin).as_bytes(), origin.line);
    (!position.is_top_level()).then(|| SourceSite {
        location: intern(position.line_origin()),
        caller: position.outermost_call().map(intern),
        is_debug_line: false,
    })
}

impl<'a> ModuleBuilder<'a> {
    pub fn new(splitter: FunctionSplitter<'a>, parses_eagerly: bool) -> ModuleBuilder<'a> {
        let (module, symbols, descriptor, raw_descriptors, metadata, debug_files, last_label) = Default::default();
        ModuleBuilder {
            module,
            splitter,
            parses_eagerly,
            symbols,
            descriptor,
            raw_descriptors,
            is_in_raw_descriptor: false,
            metadata,
            debug_files,
            current: None,
            block_function: None,
            last_label,
        }
    }

    /// Adds the instruction lines in `text` unparsed. Returns false if each line requires its own evaluation or site.
    fn try_add_unparsed(&mut self, context: &mut Context<'_>, text: &[u8]) -> bool {
        if self.parses_eagerly || context.speculation_cause().is_some() || !context.position.is_top_level() {
            return false;
        }
        let builder = self.splitter.prepare_instruction(context.sections.current());
        if builder.site().is_some_and(|site| !site.is_debug_line) {
            builder.set_site(None);
        }
        builder.add_unparsed_lines(text, context.origin());
        true
    }

    fn add_instruction(&mut self, context: &mut Context<'_>, line: Line<'_>) {
        let (builder, origin) = (self.splitter.prepare_instruction(context.sections.current()), context.origin());
        if builder.body.is_selected && !builder.site().is_some_and(|site| site.is_debug_line) {
            builder.set_site(find_nested_site(context, &mut self.debug_files));
        }
        if context.speculation_cause().is_some() {
            return builder.add_pseudo_inst(InstKind::Indeterminate, b"", origin);
        }
        builder.body.layout.sizes.extend(context.computes_sizes().then_some(context.instruction_size.ok()));
        if self.parses_eagerly {
            builder.add_parsed(line.text, line.parts.start, origin, context);
        } else {
            builder.add_unparsed(line.text, line.parts.start, origin);
        }
    }

    fn add_pseudo_inst(&mut self, context: &mut Context<'_>, kind: InstKind, text: &[u8]) {
        let section = context.sections.current();
        if self.splitter.find_builder(section).is_some() {
            self.splitter.enforce_size_limit(section);
            if let Some(builder) = self.splitter.find_builder(section) {
                builder.add_pseudo_inst(kind, text, context.origin());
            }
        }
    }

    fn add_label(&mut self, context: &mut Context<'_>, name: &[u8], kind: LabelKind) {
        let section = context.sections.current();
        // The assembler accepts instructions in any section, so a function label is valid in any section.
        if kind == LabelKind::Function || context.sections.is_code() {
            self.splitter.set_gpu(context.unit.spec.gpu);
            self.splitter.add_label(section, name, kind, context.origin(), &self.module.functions);
            if matches!(kind, LabelKind::Function | LabelKind::Global) {
                self.start_layout(context, section);
            }
        } else if self.splitter.find_builder(section).is_some() {
            let kind = if kind == LabelKind::Global { LabelKind::Local } else { kind };
            self.splitter.add_label(section, name, kind, context.origin(), &self.module.functions);
        }
    }

    /// Records the address of the body of `section`, if its first label was just defined.
    fn start_layout(&mut self, context: &mut Context<'_>, section: usize) {
        if let Some(builder) = self.splitter.find_builder(section)
            && builder.body.layout.start.is_none()
            && builder.next_inst() == 0
        {
            let start = Some(context.unit.resolver.location_counter().cursor);
            builder.body.layout =
                BodyLayout { isa: context.unit.spec.gpu.and_then(Isa::find), start, ..BodyLayout::default() };
        }
    }

    fn uses_info(&self, quantity: Quantity) -> bool {
        // These quantities are only needed for a shader, which has no descriptor.
        !matches!(quantity, Quantity::VgprBlocks | Quantity::TrapHandler)
            || self.current.is_some_and(|id| self.module.functions[id].descriptor.is_none())
    }

    pub fn has_resource_symbols(&self) -> bool {
        self.symbols.has_symbols
    }

    /// Marks function `id` as defined at `origin`, unless it is already defined.
    fn define_function(&mut self, id: FunctionId, origin: impl FnOnce() -> Origin) {
        let function = &mut self.module.functions[id];
        if !function.is_defined {
            (function.is_defined, function.origin) = (true, origin());
            self.module.order.push(id);
        }
    }

    fn define_by_name(&mut self, context: &mut Context<'_>, name: &[u8]) -> FunctionId {
        // Fast path: most lines that name a function follow its label.
        let current = self.current.filter(|&id| self.module.functions.name(id) == name);
        let id = current.unwrap_or_else(|| self.module.functions.intern(name));
        self.define_function(id, || context.origin());
        id
    }

    fn define_label(&mut self, context: &mut Context<'_>, name: &[u8]) {
        self.is_in_raw_descriptor = false;
        if name.starts_with(b".LBB") {
            return self.add_label(context, name, LabelKind::Local);
        }
        if let Some(kernel) = name.strip_suffix(b".kd").filter(|_| context.speculation_cause().is_none()) {
            let id = self.define_by_name(context, kernel);
            self.raw_descriptors.push((id, RawDescriptor::new(context.origin())));
            self.is_in_raw_descriptor = true;
            return;
        }
        let functions = &self.module.functions;
        let function = functions.find(name).filter(|&id| functions[id].is_defined || functions[id].has_function_type);
        if let Some(id) = function {
            self.define_function(id, || context.origin());
            self.current = function;
        }
        let kind = match function {
            Some(_) => LabelKind::Function,
            None if name.starts_with(b".L") => return self.add_label(context, name, LabelKind::Local),
            None => LabelKind::Global,
        };
        name.clone_into(&mut self.last_label);
        self.add_label(context, name, kind);
    }

    fn add_assignment(&mut self, context: &mut Context<'_>, name: &[u8], value: ParsedExpression) {
        if let Some(assigned @ (id, _, origin)) =
            self.symbols.record_assignment(&mut self.module, name, value.term, || context.origin())
        {
            self.define_function(id, || origin);
            if context.options.bindings.iter().all(|binding| binding.name.as_bytes() != name) {
                self.symbols.decompose_formula(context, &mut self.module, assigned);
            }
        } else if let [Node::Symbol(aliased)] = *context.formula().nodes()
            && value.term.definition().is_some()
        {
            let functions = &mut self.module.functions;
            let (alias, aliased) =
                (functions.intern(name), functions.intern(&context.unit.resolver.name(Formula::name_id(aliased))));
            functions[alias].alias_of = Some(aliased);
        } else {
            self.parses_eagerly |= !is_resource_symbol(name);
        }
    }

    /// Opens the info comments of the preceding function. If an excerpt lacks its label, defines a function `<line N>`.
    fn add_info_heading(&mut self, context: &mut Context<'_>, is_kernel: bool) {
        let functions = &self.module.functions;
        let lacks_comments = |id: &FunctionId| functions[*id].comments.is_none();
        let id = self.current.filter(lacks_comments).ok_or_else(|| {
            let is_usable =
                !self.last_label.is_empty() && functions.find(&self.last_label).is_none_or(|id| lacks_comments(&id));
            if is_usable { self.last_label.clone() } else { format!("<line {}>", context.position.line).into_bytes() }
        });
        let id = id.unwrap_or_else(|name| self.define_by_name(context, &name));
        let function = &mut self.module.functions[id];
        (function.comments, self.current) = (Some(ReportedValues::default()), Some(id));
        function.is_kernel |= is_kernel;
    }

    fn add_info(&mut self, context: &mut Context<'_>, line: Line<'_>, quantity: Quantity) {
        if let Some(comments) = self.current.and_then(|id| self.module.functions[id].comments.as_mut()) {
            add_info_comment(context, line, quantity, comments, &mut self.module.producer);
        }
    }

    fn apply_directive(&mut self, context: &mut Context<'_>, line: Line<'_>, directive: Directive) -> LineResult {
        if let Some((_, raw)) = self.raw_descriptors.last_mut().filter(|_| self.is_in_raw_descriptor) {
            self.is_in_raw_descriptor = raw.add_directive(context, directive, line);
        }
        if !matches!(directive, Directive::Type | Directive::Linkage(_) | Directive::SourceFile | Directive::SourceLine)
        {
            self.splitter.separate_labels();
        }
        let (module, operands) = (&mut self.module, line.rest());
        match directive {
            Directive::Type => {
                if let Some(name) = parse_function_type(operands) {
                    let id = module.functions.intern(&name);
                    module.functions[id].has_function_type = true;
                    match context.unit.resolver.is_label(&name) {
                        // The label started no segment, so it is contained in the current function, like `.Lf$local`.
                        true if name.starts_with(b".L") && !module.functions[id].is_defined => {
                            module.functions[id].alias_of = self.current
                        }
                        true => self.define_function(id, || context.origin()),
                        false => {}
                    }
                }
            }
            Directive::HsaKernel => drop(self.define_by_name(context, &parse_single_name(line.text, operands)?)),
            Directive::Size if context.sections.is_code() => self.splitter.end_function(context.sections.current()),
            Directive::Linkage(linkage) => self.set_linkage(operands, linkage),
            Directive::Data(width) => self.add_data(context, line, width),
            Directive::Lds => module.lds_variables.extend(parse_lds_variable(context, line)?),
            Directive::CodeObjectVersion => {
                module.producer.code_object_version = context.evaluate_absolute(line.text, operands).ok()
            }
            Directive::Target => {
                let id = parse_string_operand(line.text, operands)?.0;
                module.producer.is_since_llvm_23 |=
                    id.starts_with(b"amdgpu") || id.split(|&byte| byte == b'-').nth(3) == Some(b"unknown");
            }
            Directive::SourceFile => self.debug_files.add_file(operands),
            Directive::SourceLine => {
                let source = self.current.map(|id| &mut module.functions[id].source).filter(|source| source.is_none());
                let builder =
                    self.splitter.find_builder(context.sections.current()).filter(|builder| builder.body.is_selected);
                if (source.is_some() || builder.is_some())
                    && let Some(site) = self.debug_files.parse_site(operands)
                {
                    let location = site.caller.as_ref().unwrap_or(&site.location);
                    source.into_iter().for_each(|source| *source = Some(location.to_location().into()));
                    builder.into_iter().for_each(|builder| builder.set_site(Some(site.clone())));
                }
            }
            Directive::Metadata => self.metadata = MetadataParser::default(),
            _ => {}
        }
        Ok(())
    }

    fn set_linkage(&mut self, mut names: &[u8], linkage: Linkage) {
        while let Ok((rest, name)) = token::parse_name(names) {
            let id = self.module.functions.intern(&name);
            self.module.producer.is_hip |= name.starts_with(HIP_UNIT_SYMBOL);
            self.module.hip_unit_ids.extend(HipUnitId::from_symbol(&name));
            // `.globl` does not override `.weak`.
            let current_linkage = self.module.functions[id].linkage.get_or_insert(linkage);
            *current_linkage = linkage.min(*current_linkage);
            names = skip_whitespace(rest).strip_prefix(b",").map_or(&[], skip_whitespace);
        }
    }

    fn add_data(&mut self, context: &mut Context<'_>, line: Line<'_>, width: u8) {
        let operands = line.rest();
        if context.sections.is_code() {
            let bytes = context.evaluate_data_bytes(line, width).unwrap_or_default();
            self.add_pseudo_inst(context, InstKind::Data, &bytes);
            if let Some((builder, target)) =
                self.splitter.find_builder(context.sections.current()).zip(context.unit.spec.target())
                && !bytes.is_empty()
            {
                builder.body.layout.data_target = Some((target.gpu, target.wavefront_size() == 64));
            }
        }
        self.module.producer.has_debug_info |= context.sections.name() == b".debug_info";
        // Only an 8-byte value can be a function pointer, and addresses in debug or stack-size sections are not called.
        let is_metadata_section = |name: &[u8]| name.starts_with(b".debug") || name.starts_with(b".stack_sizes");
        if width == 8 && !is_metadata_section(context.sections.name()) {
            for operand in operands.split(|&byte| byte == b',').map(skip_whitespace) {
                if let Ok((rest, name)) = token::parse_name(operand)
                    && (token::is_statement_end(skip_whitespace(rest)) || rest.starts_with(b"@"))
                {
                    let id = self.module.functions.intern(&name);
                    self.module.functions[id].is_address_taken = true;
                }
            }
        }
    }

    fn open_block(&mut self, context: &mut Context<'_>, line: Line<'_>, block: Block) -> LineResult {
        (self.block_function, self.descriptor) = (None, DescriptorBuilder::new(context.origin()));
        let name = match block {
            Block::CodeHeader => self.last_label.clone().into(),
            _ => parse_single_name(line.text, line.rest())?,
        };
        // A function that is only declared can also have link info, which specifies its type.
        let id = match block {
            Block::LinkInfo => self.module.functions.intern(&name),
            _ => self.define_by_name(context, &name),
        };
        let function = &mut self.module.functions[id];
        let is_repeated = match block {
            Block::Descriptor => function.descriptor.is_some(),
            Block::CodeHeader => function.code_header.is_some(),
            Block::LinkInfo => function.link_info.is_some(),
        };
        if is_repeated {
            return Err(LineError::at(line.text, line.rest(), ErrorKind::Duplicate(truncate_for_message(&name))));
        }
        match block {
            Block::Descriptor => {}
            Block::CodeHeader => function.code_header = Some(ReportedValues::default()),
            Block::LinkInfo => function.link_info = Some(Box::default()),
        }
        function.is_kernel |= block != Block::LinkInfo;
        (self.block_function, self.current) = (Some(id), Some(id));
        Ok(())
    }

    fn add_block_entry(&mut self, context: &mut Context<'_>, line: Line<'_>, block: Block) -> LineResult {
        let Some(id) = self.block_function else { return Ok(()) };
        match self.module.functions[id].code_header.as_mut().filter(|_| block == Block::CodeHeader) {
            Some(header) => add_code_header_entry(context, line, header),
            None => add_link_info_entry(context, line, &mut self.module.functions, id)?,
        }
        Ok(())
    }

    fn close_block(&mut self, context: &mut Context<'_>, block: Block, is_incomplete: bool) {
        let Some(id) = self.block_function.take() else { return };
        let function = &mut self.module.functions[id];
        if block == Block::Descriptor {
            let descriptor = self.descriptor.finish(is_incomplete);
            for field in [Field::NextFreeVgpr, Field::NextFreeSgpr, Field::AccumOffset] {
                let is_missing = field.is_required_on(context.unit.spec.gpu) && descriptor.get(field).is_none();
                if is_missing && !descriptor.is_incomplete {
                    context.unit.errors.add_error(ErrorKind::MissingField(field.to_string()), descriptor.origin);
                }
            }
            (function.descriptor, function.padding) = (Some(descriptor), self.descriptor.padding);
        } else if function.link_info.as_ref().is_some_and(|info| info.reported_values.contains_key(Quantity::Vgprs)) {
            self.define_function(id, || context.origin());
        }
    }

    fn end_metadata(&mut self, context: &mut Context<'_>, start: Origin) {
        let metadata = std::mem::take(&mut self.metadata);
        if context.speculation_cause().is_some() {
            context.is_incomplete = true;
            return;
        }
        for entry in metadata.into_entries(context, start) {
            let id = self.define_by_name(context, entry.symbol());
            let function = &mut self.module.functions[id];
            // Under amdhsa a kernel requires a descriptor; PAL has no descriptors.
            function.is_kernel |= entry.is_shader_stage && context.unit.resolver.is_label(entry.symbol());
            function.is_shader_stage = entry.is_shader_stage;
            (function.has_lds_pointer_argument, function.has_lds_size_argument) =
                (entry.has_lds_pointer_argument, entry.has_lds_size_argument);
            function.metadata = Some(entry.values);
        }
    }

    /// Returns the module, its unit and the result of [`FunctionSplitter::finish`].
    pub fn finish(part: UnitResult<ModuleBuilder<'_>>, options: &Options) -> (Module, Unit, bool) {
        let UnitResult { mut unit, consumer: mut builder, .. } = part;
        unit.resolver.set_undefined_bounds(get_assumed_bounds);
        // A resource symbol may be defined only in `options`.
        for name in options.defsyms.iter().chain(&options.bindings).map(|binding| binding.name.as_bytes()) {
            let unassigned = unit.resolver.find_name(name).filter(|&id| !unit.resolver.is_assigned(id));
            if let Some(term) = unassigned.and_then(|id| unit.resolver.get_term(id)) {
                builder.symbols.record_assignment(&mut builder.module, name, term, || Origin::NONE);
            }
        }
        let ModuleBuilder { mut module, splitter, raw_descriptors, .. } = builder;
        raw_descriptors.iter().for_each(|&(id, _)| module.functions[id].is_kernel = true);
        // If no function has a descriptor, as in a metadata dump, each metadata entry is treated as a kernel.
        let has_kernels = module.functions.iter().any(|(_, function)| function.is_kernel);
        for function in module.functions.iter_mut() {
            function.is_kernel |= !has_kernels && function.metadata.is_some();
        }
        let is_large = module.functions.len() > PARALLEL_FUNCTION_COUNT;
        let is_final =
            parallel::join_in_place(is_large, || unit.resolver.resolve_all(), || splitter.finish(&mut module, false));
        for (id, raw) in raw_descriptors {
            module.functions[id].descriptor.get_or_insert_with(|| raw.decode(&unit.resolver, unit.spec.gpu));
        }
        for function in module.functions.iter_mut() {
            let unknown = evaluate_reported_values(function, &mut unit.resolver);
            if !unknown.is_empty() {
                function.undefined_dependencies = unit.resolver.collect_reason(unknown).unbound;
            }
            module.has_custom_formulas |=
                !function.undefined_dependencies.is_empty() || (function.is_kernel && !function.is_compiled());
        }
        module.maxima.evaluate(|id| get_count_bounds(&unit.resolver, id));
        module.has_custom_formulas |= unit.has_control_dependencies;
        (module.producer.is_compiler, module.producer.has_comments) =
            (part.is_from_compiler, part.has_compiler_comments);
        (module.target, module.is_incomplete, module.sources) = (unit.spec, part.is_incomplete, unit.sources.clone());
        (module, unit, is_final)
    }
}
