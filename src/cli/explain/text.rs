//! Writes an explanation as text.

use std::io;

use mcexpr::asm::display_name;
use mcexpr::kernel::{
    CallChainEntry, Cause, Definition, EdgeKind, Explanation, GrowthReason, Interval, Kernel, LdsUsage, LimitShare,
    Quantity, StackGrowth, UnresolvedCall,
};
use mcexpr::target::Limit;

use crate::cli::console::{Console, Style};
use crate::cli::formatting::{NO_TARGET, format_count, format_kernel, format_symbol, join};
use crate::cli::table::{Cell, Table};

/// The number of calls shown at each end of a call chain without `--all`.
const CHAIN_END_LENGTH: usize = 3;
const MAX_DEFINITIONS_SHOWN: usize = 100;
const MAX_VARIABLES_SHOWN: usize = 6;
/// The number of characters after which a formula is truncated on a terminal.
const MAX_FORMULA_CHARS: usize = 300;

pub fn write(explanation: &Explanation, shows_all: bool, out: &mut Console) -> io::Result<()> {
    let Explanation { name, kernel, limits, causes, definitions, stack_growth, .. } = explanation;
    match (kernel, definitions.first()) {
        (Some(kernel), _) => {
            let target = kernel.target_or_gpu().unwrap_or(NO_TARGET);
            let name = format_kernel(display_name(&kernel.demangled), kernel.triton);
            out.write_heading(&format!("{name} ({target}, {})", kernel.format_location()))?;
            // Spills affect performance more than occupancy does, so they are listed first.
            write_spills(explanation, kernel, shows_all, out)?;
            write_occupancy(kernel, limits, out)?;
            explanation.lds.iter().try_for_each(|lds| write_lds(lds, shows_all, out))?;
        }
        (None, Some(definition)) => out.write_heading(&format!("{name} = {}", definition.value))?,
        (None, None) => out.write_heading(name)?,
    }
    for cause in causes {
        out.write_line("")?;
        write_cause(cause, explanation, shows_all, out)?;
    }
    if let (Some(growth), Some(kernel)) = (stack_growth, kernel)
        && causes.iter().all(|cause| cause.resource != Quantity::Scratch)
    {
        out.write_line("")?;
        write_stack_growth(growth, kernel.range(Quantity::Scratch), out)?;
    }
    explanation.pressure.iter().try_for_each(|summary| crate::cli::pressure::write_summary(summary, out))?;
    // A call chain summarizes the definitions, so fewer are shown if `causes` has one.
    let default_max_rows = if causes.is_empty() { MAX_DEFINITIONS_SHOWN } else { 2 * CHAIN_END_LENGTH };
    write_definitions(definitions, if shows_all { usize::MAX } else { default_max_rows }, out)
}

fn write_remarks(remarks: impl IntoIterator<Item = Option<String>>, out: &mut Console) -> io::Result<()> {
    remarks.into_iter().flatten().try_for_each(|remark| out.write_line(&format!("  {remark}")))
}

fn add_omitted_count(table: &mut Table, row_count: usize, max_rows: usize) {
    if row_count > max_rows {
        table.add_span(Style::Dim, format!("  … {} more; --all shows them", row_count - max_rows));
    }
}

fn write_spills(explanation: &Explanation, kernel: &Kernel, shows_all: bool, out: &mut Console) -> io::Result<()> {
    let Explanation { spills, uncounted_spill_call, .. } = explanation;
    if spills.is_empty() && uncounted_spill_call.is_none() {
        return Ok(());
    }
    let [vgprs, sgprs] = [Quantity::VgprSpills, Quantity::SgprSpills].map(|kind| kernel.range(kind));
    let counts = format!("Spills: {}, {}", format_count(vgprs, "VGPR"), format_count(sgprs, "SGPR"));
    out.start_section(if spills.is_empty() { "Spills: none detected" } else { &counts })?;
    let mut table = Table::new(["", ">", ">", ""]).indented().with_wide_names();
    let max_rows = if shows_all { usize::MAX } else { 2 * CHAIN_END_LENGTH };
    for function in spills.iter().take(max_rows) {
        let [vgprs, sgprs] = [(function.vgpr_spills, "VGPR"), (function.sgpr_spills, "SGPR")]
            .map(|(count, kind)| if count > 0 { format_count(count, kind) } else { String::new() });
        let location = create_location_cell(Some(&function.file), Some(function.line).filter(|&line| line > 0));
        table.add_row([display_name(&function.demangled).into(), vgprs.into(), sgprs.into(), location]);
    }
    add_omitted_count(&mut table, spills.len(), max_rows);
    table.write(out)?;
    let describe_call = |call: &UnresolvedCall| {
        format!("{} {} and that may spill.", format_symbol(&call.caller), describe_unresolved_call(call))
    };
    let cap_remark = kernel.spill_cap.map(|cap| format!("Why: {cap}."));
    write_remarks([cap_remark, uncounted_spill_call.as_ref().map(describe_call)], out)
}

fn write_lds(lds: &LdsUsage, shows_all: bool, out: &mut Console) -> io::Result<()> {
    let [static_bytes, dynamic_bytes] =
        [lds.static_bytes, lds.dynamic_bytes].map(|bytes| bytes.map_or("?".to_owned(), |bytes| bytes.to_string()));
    out.start_section(&format!("LDS: {static_bytes} bytes static, {dynamic_bytes} dynamic"))?;
    let shown_count = if shows_all { usize::MAX } else { MAX_VARIABLES_SHOWN };
    let mut table = Table::new(["", ">", ""]).indented().with_wide_names();
    for variable in lds.variables.iter().take(shown_count) {
        let scope = join(variable.function.iter().map(|function| format!("declared in {function}")), "");
        table.add_row([variable.name.clone(), format!("{} bytes", variable.bytes), scope]);
    }
    add_omitted_count(&mut table, lds.variables.len(), shown_count);
    table.write(out)?;
    let named_bytes = lds.variables.iter().fold(0i64, |sum, variable| sum.saturating_add(variable.bytes));
    let variables_remark = match lds.static_bytes.unwrap_or(named_bytes).saturating_sub(named_bytes) {
        0 => None,
        _ if lds.variables.is_empty() => Some("No symbol or debug information (-g) names its variables.".to_owned()),
        ..0 => Some("The compiler removed or shrank some of these variables.".to_owned()),
        rest => Some(format!("{rest} bytes are padding, or variables that the input does not name.")),
    };
    let address_remark =
        lds.dynamic_address.map(|address| format!("The kernel accesses address {address}, past the static bytes."));
    write_remarks([variables_remark, address_remark], out)
}

fn write_stack_growth(growth: &StackGrowth, fixed_bytes: Interval, out: &mut Console) -> io::Result<()> {
    let description = match (growth.reason, growth.callee.as_deref()) {
        (GrowthReason::UnresolvedCall, callee) => describe_callee(callee, growth.line),
        (GrowthReason::Recursion, Some(callee)) => {
            format!("calls {}, which calls it recursively", format_symbol(callee))
        }
        (GrowthReason::Recursion | GrowthReason::PossibleRecursion, _) => "makes a call that may recurse".to_owned(),
        (GrowthReason::DynamicAlloca, _) => "allocates stack at run time".to_owned(),
        (GrowthReason::Declared, _) => "declares a dynamic stack".to_owned(),
    };
    out.write_heading(&format!("Scratch: unbounded, on top of {fixed_bytes} bytes"))?;
    let location = format_location_suffix(&growth.file, growth.line);
    out.write_line(&format!("  {} {description}{location}.", format_symbol(&growth.function)))
}

fn write_occupancy(kernel: &Kernel, limits: &[LimitShare], out: &mut Console) -> io::Result<()> {
    if !limits.is_empty() {
        let waves = kernel.waves();
        let limits_suffix = match kernel.causes() {
            limits if !limits.is_empty() => format!(", limited by {}", join(limits, " and ")),
            _ if kernel.occupancy.is_some() => ", the maximum for this GPU".to_owned(),
            _ => String::new(),
        };
        let size = kernel.occupancy_at_expected_size().and(kernel.reference_workgroup_size);
        let size = join(size.map(|size| format!(" at {size} threads")), "");
        out.start_section(&format!("Occupancy: {} per EU{size}{limits_suffix}", format_count(waves, "wave")))?;
        let mut table = Table::new(["", "", "", ""]).indented();
        for share in limits {
            let qualifier = if kernel.occupancy.is_none() { "up to " } else { "" };
            let is_limiting = share.binds && kernel.causes().contains(&share.limit);
            let mark = Cell::styled(Style::Warning, if is_limiting { "← the limit" } else { "" });
            let is_total = share.limit == Limit::Vgprs && kernel.has_separate_total();
            let label = if is_total { Quantity::TotalVgprs.label().to_owned() } else { share.limit.to_string() };
            let waves = format!("allows {qualifier}{}", share.waves);
            table.add_row([label.into(), format_usage(kernel, share.limit).into(), waves.into(), mark]);
        }
        table.write(out)?;
    }
    const UNLAUNCHABLE: &str = "The kernel cannot be launched at its workgroup size; `mcexpr check` shows the cause.";
    const UNLINKED: &str = "Not final: the kernel is compiled for object linking. Pass --link and all its files.";
    let remarks = [
        kernel.describe_next_step().map(|step| format!("Next step: {step}")),
        kernel.occupancy_at_expected_size().map(|(size, waves)| {
            let waves = format_count(waves, "wave");
            format!("At {size} threads the kernel has {waves}; specify the launch size with --wg-size.")
        }),
        kernel.max_launch_size().map(|size| format!("The kernel launches only up to {size} threads.")),
        kernel.unlaunchable.then(|| UNLAUNCHABLE.to_owned()),
        kernel.awaits_dynamic_lds.then(|| "The launch adds LDS; give its size with --dynamic-lds.".to_owned()),
        (!kernel.waiting_for.is_empty()).then(|| format!("The kernel waits for {}.", kernel.waiting_for.join(", "))),
        kernel.awaits_linking.then(|| UNLINKED.to_owned()),
    ];
    let differences =
        kernel.llvm_differences().map(|(waves, reason)| format!("LLVM reports {waves}, because {reason}."));
    write_remarks(remarks.into_iter().chain(differences.map(Some)), out)
}

/// Formats the usage by `kernel` of the resource that `limit` denotes.
fn format_usage(kernel: &Kernel, limit: Limit) -> String {
    let format_registers = |allocated, used| match (kernel.range(allocated), kernel.range(used)) {
        (allocated, used) if allocated == used => allocated.to_string(),
        (allocated, used) => format!("{allocated} allocated, {used} used"),
    };
    let agprs = kernel.agprs.filter(|_| kernel.has_separate_total());
    let agprs_suffix = join(agprs.map(|agprs| format!(", a total with {agprs} AGPRs")), "");
    let dynamic_suffix = join(kernel.dynamic_lds.map(|bytes| format!(" + {bytes} dynamic")), "");
    match limit {
        Limit::Vgprs => format_registers(Quantity::AllocatedVgprs, Quantity::TotalVgprs) + &agprs_suffix,
        Limit::Sgprs => format_registers(Quantity::AllocatedSgprs, Quantity::Sgprs),
        Limit::Lds => format!("{}{dynamic_suffix} bytes", kernel.range(Quantity::Lds)),
        Limit::Workgroup => match (kernel.min_workgroup_size, kernel.workgroup_size) {
            (min_size, Some(max_size)) if min_size == Some(max_size) => max_size.to_string(),
            (_, Some(max_size)) => match kernel.reference_workgroup_size.filter(|&size| size != max_size) {
                Some(size) => format!("{size} of up to {max_size}"),
                None => format!("up to {max_size}"),
            },
            _ => "not stated".to_owned(),
        },
    }
}

fn create_location_cell(file: Option<&String>, line: Option<u32>) -> Cell {
    Cell::styled(Style::Dim, join(file.cloned().into_iter().chain(line.map(|line| line.to_string())), ":"))
}

fn write_cause(cause: &Cause, explanation: &Explanation, shows_all: bool, out: &mut Console) -> io::Result<()> {
    let is_scratch = cause.resource == Quantity::Scratch;
    let growth = explanation.stack_growth.as_ref().filter(|_| is_scratch);
    let (label, unit) = match cause.resource {
        Quantity::Scratch => ("Scratch", " bytes"),
        Quantity::Sgprs => ("SGPRs", " numbered"),
        other => (other.label(), ""),
    };
    let dominant = cause.chain.get(cause.culprit).map_or("", |entry| display_name(&entry.demangled));
    growth.map_or(Ok(()), |growth| write_stack_growth(growth, cause.value, out))?;
    let source = match cause.chain.len() {
        _ if cause.value.known() == Some(0) && growth.is_some() => return Ok(()),
        _ if cause.value.known() == Some(0) => return out.write_heading(&format!("{label}: 0")),
        _ if cause.assumed.is_some() && !is_scratch => "set by the module's maximum".to_owned(),
        1 if cause.assumed.is_none() && cause.value.known().is_some() => "set by the function itself".to_owned(),
        _ if cause.value.known().is_none() => format!("partly unknown; the known maximum is in {dominant}"),
        _ if is_scratch => format!("the largest frame is in {dominant}"),
        _ => format!("set by {dominant}"),
    };
    if growth.is_none() {
        out.write_heading(&format!("{label}: {}{unit}, {source}", cause.value))?;
    }

    let mut table = Table::new(["", ">", ""]).indented().with_wide_names();
    let is_complete = shows_all || cause.chain.len() <= 2 * CHAIN_END_LENGTH + 1;
    let hidden = if is_complete { 0..0 } else { CHAIN_END_LENGTH..cause.chain.len() - CHAIN_END_LENGTH };
    for (position, entry) in cause.chain.iter().enumerate() {
        if position == hidden.start && !hidden.is_empty() {
            table.add_span(Style::Dim, format!("    … {} more calls", hidden.len()));
        }
        if let Some(call) = cause.unresolved_call.as_ref().filter(|_| entry.via == EdgeKind::ModuleMaximum) {
            table.add_span(Style::Unstyled, format!("    {}", describe_unresolved_call(call)));
            let assumption = "    so the compiler assumes the maximum of all functions in the module, called or not:";
            table.add_span(Style::Unstyled, assumption);
        }
        if !hidden.contains(&position) || position == cause.culprit {
            let local_usage = entry.own.map_or("?".to_owned(), |value| value.to_string());
            let location = create_location_cell(entry.file.as_ref(), entry.line);
            table.add_row([format_chain_entry(entry).into(), format!("{local_usage} itself").into(), location]);
        }
    }
    table.write(out)?;
    let assumption = cause.assumed.and_then(|bytes| match &cause.unresolved_call {
        _ if is_scratch => Some(format!("The compiler assumes {bytes} more bytes for calls that it cannot resolve.")),
        call => Some(describe_unresolved_call(call.as_ref()?) + " and no function here needs that many."),
    });
    let second_largest = cause.second_largest.as_ref().map(|next| {
        let is_gain = |&waves: &_| explanation.kernel.as_ref().is_some_and(|kernel| kernel.occupancy < Some(waves));
        let effect = match next.occupancy.filter(is_gain).map(|waves| format_count(waves, "wave")) {
            _ if next.value == cause.value => "alone gains nothing".to_owned(),
            Some(waves) => format!("can bring this down to {}, which gives {waves}", next.value),
            None => format!("can bring this down to {}", next.value),
        };
        format!("Second largest: {}. Shrinking {dominant} {effect}.", format_symbol(&next.name))
    });
    write_remarks([assumption, second_largest], out)
}

/// Returns an empty string if `line` is 0, as it is for binaries.
fn format_location_suffix(file: &str, line: u32) -> String {
    if line > 0 { format!(" ({file}:{line})") } else { String::new() }
}

fn describe_callee(callee: Option<&str>, line: u32) -> String {
    match callee {
        Some(callee) => format!("calls {}, which is not in this module", format_symbol(callee)),
        None if line == 0 => "makes a call".to_owned(),
        None => "calls through a pointer".to_owned(),
    }
}

fn describe_unresolved_call(call: &UnresolvedCall) -> String {
    format!("{}{},", describe_callee(call.callee.as_deref(), call.line), format_location_suffix(&call.file, call.line))
}

fn format_chain_entry(entry: &CallChainEntry) -> String {
    let relation = match entry.via {
        EdgeKind::Start | EdgeKind::ModuleMaximum => "",
        EdgeKind::Call => "calls ",
        EdgeKind::Cycle => "reaches, through a cycle, ",
        EdgeKind::Pointer => "may call by pointer ",
    };
    format!("{}{relation}{}", if entry.via == EdgeKind::Start { "" } else { "  " }, display_name(&entry.demangled))
}

fn write_definitions(definitions: &[Definition], max_rows: usize, out: &mut Console) -> io::Result<()> {
    if !definitions.is_empty() {
        out.start_section("Definitions")?;
    }
    let mut table = Table::new(["", ">", "", ""]).indented().with_wide_names();
    for definition in definitions.iter().take(max_rows) {
        let value = definition.value.to_string();
        let remark = match &definition.expr {
            Some(expr) if *expr != value => out.truncate_text(&format!("= {expr}"), MAX_FORMULA_CHARS),
            _ if !definition.is_defined => "is not defined".to_owned(),
            _ => join(&definition.reason, ""),
        };
        let location = create_location_cell(definition.file.as_ref(), definition.line);
        table.add_row([definition.name.as_str().into(), value.into(), location, remark.into()]);
    }
    add_omitted_count(&mut table, definitions.len(), max_rows);
    table.write(out)
}
