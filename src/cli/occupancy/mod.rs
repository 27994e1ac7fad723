//! The `occupancy` command.

mod plot;

use std::io;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use mcexpr::expr::Dialect;
use mcexpr::json::Json;
use mcexpr::target::{Calculation, Demand, Target, TargetError, TargetSpec, Waves, WorkgroupSizes};
use mcexpr::{Bindings, Expr};

use super::arguments::{Format, FormatOption, GpuParser, ModeOptions};
use super::console::{Console, Style};
use super::csv::CsvWriter;
use super::formatting::{format_range, join};
use super::table::Table;
use super::{CommandError, CommandResult};

#[derive(Clone, Copy, ValueEnum)]
enum OperandCount {
    /// As LLVM 19 to 22 print it
    #[value(name = "7")]
    Seven,
    /// As LLVM 23 and later print it
    #[value(name = "9")]
    Nine,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr occupancy --mcpu gfx90a --vgprs 80 --sgprs 102 --lds 8k --wg-size 256
  mcexpr occupancy --mcpu gfx942,gfx1100 --vgprs 100 --plot occupancy.svg
  mcexpr occupancy --mcpu gfx90a --vgprs k.num_vgpr --sgprs 40 --expr 9")]
pub struct Occupancy {
    /// The GPU, or several to compare
    #[arg(long, value_name = "GPU", value_delimiter = ',', value_parser = GpuParser, hide_possible_values = true, help_heading = "Target")]
    mcpu: Vec<TargetSpec>,
    #[command(flatten)]
    modes: ModeOptions,
    /// The block size of dynamic VGPR mode: 16 or 32; 0 disables it
    #[arg(long, value_name = "N", help_heading = "Target")]
    dynamic_vgpr_block_size: Option<u32>,
    /// The workgroup size: N or MIN:MAX [default: 1:1024]
    #[arg(long, visible_alias = "flat-workgroup-size", value_name = "SIZE", help_heading = "Kernel")]
    wg_size: Option<WorkgroupSizes>,
    /// VGPRs per lane
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Kernel")]
    vgprs: Option<Expr>,
    /// AGPRs per lane
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Kernel")]
    agprs: Option<Expr>,
    /// SGPRs per wave, including the extra SGPRs
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Kernel")]
    sgprs: Option<Expr>,
    /// LDS per workgroup, in bytes or as 40k
    #[arg(long, value_name = "BYTES", value_parser = mcexpr::kernel::parse_bytes, default_value = "0", help_heading = "Kernel")]
    lds: u32,
    /// Also show the maximum register counts for each occupancy
    #[arg(long)]
    limits: bool,
    /// Print the occupancy(...) call with this many operands; register counts may then be expressions
    #[arg(long, value_enum, value_name = "OPERANDS", conflicts_with_all = ["limits", "plot"])]
    expr: Option<OperandCount>,
    /// Plot occupancy against VGPRs, LDS and workgroup size
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    format: FormatOption,
}

fn evaluate_constant(expr: &Expr, target: &Target) -> Option<i64> {
    expr.evaluate(&Bindings::new().on(target.gpu)).ok()?.known()
}

/// Treats a negative `count` as unspecified, as llvm-calc-occupancy does.
fn filter_specified(count: &Option<Expr>, target: &Target) -> Option<Expr> {
    count.clone().filter(|count| evaluate_constant(count, target).is_none_or(|value| value >= 0))
}

impl Occupancy {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let specs = if self.mcpu.is_empty() { &[TargetSpec::default()] } else { &self.mcpu[..] };
        let targets = specs.iter().map(|&spec| self.resolve_target(spec)).collect::<Result<Vec<_>, _>>()?;
        if let Some(operands) = self.expr {
            return self.write_calls(&targets, operands, out);
        }
        let columns =
            targets.iter().map(|target| self.calculate_occupancy(target, out)).collect::<Result<Vec<_>, _>>()?;
        if let Some(path) = &self.plot {
            plot::write(path, &columns.iter().map(|column| column.inputs).collect::<Vec<_>>())?;
        }
        match (self.format.format, &columns[..]) {
            (Format::Text, _) => write_text(&columns, out)?,
            (Format::Json, [only]) => Json::new(out).fields(only)?.end()?,
            (Format::Json, _) => Json::new(out).list("gpus", &columns)?.end()?,
            (Format::Csv, _) => write_csv(&columns, out)?,
        }
        Ok(())
    }

    fn resolve_target(&self, spec: TargetSpec) -> Result<Target, CommandError> {
        let target = self.modes.resolve_target(spec)?;
        let to_usage_error = |error: TargetError| CommandError::Usage(error.to_string());
        // A symbolic AGPR count may be nonzero.
        let has_agprs =
            filter_specified(&self.agprs, &target).is_some_and(|agprs| evaluate_constant(&agprs, &target) != Some(0));
        target.total_vgprs(0, has_agprs.into()).map_err(to_usage_error)?;
        target.with_dynamic_vgpr_block(self.dynamic_vgpr_block_size).map_err(to_usage_error)
    }

    /// Returns the SGPR and total VGPR counts, each folded to a constant if possible.
    fn fold_register_counts(&self, target: &Target) -> [Expr; 2] {
        let [sgprs, vgprs] =
            [&self.sgprs, &self.vgprs].map(|count| filter_specified(count, target).unwrap_or(0.into()));
        let total =
            filter_specified(&self.agprs, target).map_or(vgprs.clone(), |agprs| Expr::total_vgprs(agprs, vgprs));
        [sgprs, total].map(|count| evaluate_constant(&count, target).map_or(count, Expr::from))
    }

    fn write_calls(&self, targets: &[Target], operands: OperandCount, out: &mut Console) -> CommandResult {
        let dialect = if let OperandCount::Seven = operands { Dialect::SevenOperands } else { Dialect::NineOperands };
        let calls = Vec::from_iter(targets.iter().map(|target| {
            let [sgprs, vgprs] = self.fold_register_counts(target);
            let initial = dialect.initial_occupancy(target, self.lds, self.wg_size.unwrap_or_default());
            (target.gpu.name(), dialect.call(target, initial, sgprs, vgprs).to_string())
        }));
        let create_record = |(gpu, call): &(&str, String)| serde_json::json!({ "gpu": gpu, "expr": call });
        match (self.format.format, &calls[..]) {
            (Format::Text, [(_, call)]) => out.write_line(call)?,
            (Format::Text, _) => calls.iter().try_for_each(|(gpu, call)| out.write_line(&format!("{call} ; {gpu}")))?,
            (Format::Json, [only]) => Json::new(out).fields(&create_record(only))?.end()?,
            (Format::Json, _) => Json::new(out).list("gpus", calls.iter().map(create_record))?.end()?,
            (Format::Csv, _) => {
                let mut csv = CsvWriter::new(out, "gpu,expr")?;
                calls.iter().try_for_each(|(gpu, call)| csv.add_text(gpu)?.add_text(call)?.end_row())?;
                csv.finish()?;
            }
        }
        Ok(())
    }

    fn calculate_occupancy(&self, target: &Target, out: &mut Console) -> Result<Calculation, CommandError> {
        let evaluate_count = |count: Expr| {
            let value = evaluate_constant(&count, target).and_then(|value| u32::try_from(value).ok());
            let message = || format!("`{count}` is not a register count; an expression needs --expr 7 or --expr 9");
            value.ok_or_else(|| CommandError::Usage(message()))
        };
        let [sgprs, vgprs] = self.fold_register_counts(target);
        let (vgprs, sgprs) = (evaluate_count(vgprs)?, evaluate_count(sgprs)?);
        let demand = Demand { vgprs, sgprs, lds: self.lds, workgroup: self.wg_size.unwrap_or_default() };
        target.find_limit_violations(&demand).iter().for_each(|violation| out.add_warning(violation));
        let mut calculation = target.calculate(&demand);
        calculation.limits.retain(|_| self.limits);
        Ok(calculation)
    }
}

fn format_register_count(count: u32) -> String {
    if count == 0 { "not given".to_owned() } else { count.to_string() }
}

fn write_text(columns: &[Calculation], out: &mut Console) -> io::Result<()> {
    type MetricRow = (&'static str, fn(&Calculation) -> String);
    let hardware: &[MetricRow] = &[
        ("GPU", |column| column.gpu.to_owned()),
        ("Wavefront size", |column| column.wavefront_size.to_string()),
        ("Max waves per EU", |column| column.max_waves.to_string()),
        ("EUs per workgroup", |column| column.inputs.0.eus_per_workgroup().to_string()),
        ("LDS per CU", |column| column.inputs.0.lds_pool().to_string()),
        ("Addressable LDS", |column| column.inputs.0.max_lds().to_string()),
    ];
    let kernel: &[MetricRow] = &[
        ("Workgroup size", |column| column.inputs.1.workgroup.to_string()),
        ("VGPRs", |column| format_register_count(column.inputs.1.vgprs)),
        ("SGPRs", |column| format_register_count(column.inputs.1.sgprs)),
        ("LDS bytes", |column| column.inputs.1.lds.to_string()),
    ];
    let wave_limits: &[MetricRow] = &[
        ("Workgroup and LDS", |Calculation { inputs: (target, demand), .. }| {
            let Waves { min, max } = target.workgroup_waves(demand.lds, demand.workgroup);
            format_range(min, max)
        }),
        ("VGPRs", |column| column.by_vgprs.to_string()),
        ("SGPRs", |column| column.by_sgprs.to_string()),
    ];
    let mut result: Vec<MetricRow> =
        vec![("Waves per EU", |column| format_range(column.occupancy_min, column.occupancy))];
    if columns.iter().any(|column| column.llvm_occupancy != column.occupancy) {
        result.push(("LLVM's value", |column| column.llvm_occupancy.to_string()));
    }
    if columns.iter().map(|column| column.inputs.1.workgroup).any(|sizes| sizes.smallest() < sizes.largest()) {
        result.push(("Best size", |column| column.best_workgroup_size.to_string()));
    }
    result.extend::<[MetricRow; _]>([
        ("Workgroups per CU", |column| column.workgroups_per_cu.to_string()),
        ("Waves per CU", |column| column.waves_per_cu.to_string()),
        ("Limited by", |column| {
            if column.limited_by.is_empty() { "nothing".to_owned() } else { join(&column.limited_by, ", ") }
        }),
        ("Next step", |column| match column.next_step {
            Some(step) => step.to_string(),
            None if column.limited_by.is_empty() => "already at the hardware maximum".to_owned(),
            None => "none gains a wave".to_owned(),
        }),
    ]);
    let mut table = Table::new(std::iter::repeat_n("", columns.len() + 1)).indented().with_wide_names();
    let titles = ["Target", "Kernel", "Waves that each limit allows", "Occupancy"];
    for (title, lines) in titles.into_iter().zip([hardware, kernel, wave_limits, &result]) {
        table.add_span(Style::Heading, title);
        for &(label, format_value) in lines {
            table.add_row([label.to_owned()].into_iter().chain(columns.iter().map(format_value)));
        }
    }
    table.write(out)?;
    for column in columns.iter().filter(|column| !column.limits.is_empty()) {
        out.write_heading(&format!("Maximum registers for each occupancy on {}", column.gpu))?;
        let mut table = Table::new([">Waves", ">VGPRs", ">SGPRs"]).indented();
        column.limits.iter().for_each(|budget| {
            table.add_row([budget.occupancy, budget.max_vgprs, budget.max_sgprs].map(|number| number.to_string()))
        });
        table.write(out)?;
    }
    Ok(())
}

/// With `--limits`, writes the register limits instead of the occupancy.
fn write_csv(columns: &[Calculation], out: &mut Console) -> io::Result<()> {
    let has_limits = columns.iter().any(|column| !column.limits.is_empty());
    let header = "gpu,occupancy,occupancy_min,waves_per_cu,by_workgroup_and_lds,by_vgprs,by_sgprs,limited_by,next_step,\
                  llvm_occupancy,workgroups_per_cu";
    let mut csv = CsvWriter::new(out, if has_limits { "gpu,occupancy,max_vgprs,max_sgprs" } else { header })?;
    for c in columns {
        for budget in &c.limits {
            let counts = [budget.occupancy, budget.max_vgprs, budget.max_sgprs];
            csv.add_text(c.gpu)?.add_numbers(counts.map(Some))?.end_row()?;
        }
        if !has_limits {
            let waves = [c.occupancy, c.occupancy_min, c.waves_per_cu, c.by_workgroup_and_lds, c.by_vgprs, c.by_sgprs];
            csv.add_text(c.gpu)?.add_numbers(waves.map(Some))?;
            csv.add_limits(&c.limited_by)?.add_text(&join(c.next_step, ""))?;
            csv.add_numbers([c.llvm_occupancy, c.workgroups_per_cu].map(Some))?.end_row()?;
        }
    }
    csv.finish()
}
