//! Writes a report as CSV.

use std::io;

use mcexpr::kernel::{CountedFrom, Kernel};

use crate::cli::console::Console;
use crate::cli::csv::CsvWriter;
use crate::cli::formatting::join;

pub fn write(batches: &mut dyn Iterator<Item = Vec<Kernel>>, out: &mut Console) -> io::Result<()> {
    const COLUMNS: &str = "file,line,name,demangled,gpu,wavefront_size,workgroup_size,min_workgroup_size,vgprs,agprs,total_vgprs,\
        sgprs,allocated_vgprs,allocated_sgprs,scratch,dynamic_stack,lds,dynamic_lds,vgpr_spills,sgpr_spills,occupancy,\
        compiler_occupancy,compiler_differs,limited_by,padding,next_step,bounds,waiting_for,is_function,awaits_linking,\
        awaits_dynamic_lds,unlaunchable,target,llvm_occupancy,workgroups_per_cu,own_vgpr_spills,own_sgpr_spills,spill_cap,\
        counted_from,cu_mode,host_sizes_lds,folder,member,code_bytes,kernarg_bytes,is_size_given,num_warps,\
        num_stages,waves_per_eu,reference_workgroup_size,exceeds_static_lds";
    let mut csv = CsvWriter::new(out, COLUMNS)?;
    for k in batches.flatten() {
        csv.add_text(&k.file)?.add_line_number(k.line)?.add_text(&k.name)?;
        csv.add_text(&k.demangled)?.add_optional(&k.gpu)?;
        csv.add_numbers([k.wavefront_size, k.workgroup_size, k.min_workgroup_size])?;
        csv.add_numbers([k.vgprs, k.agprs, k.total_vgprs, k.sgprs])?;
        csv.add_numbers([k.allocated_vgprs, k.allocated_sgprs, k.scratch])?.add_numbers([k.dynamic_stack])?;
        csv.add_numbers([k.lds, k.dynamic_lds, k.vgpr_spills, k.sgpr_spills, k.occupancy, k.compiler_occupancy])?;
        csv.add_text(&join(k.compiler_differs, ""))?.add_limits(&k.limited_by)?.add_limits(&k.padding)?;
        csv.add_text(&join(k.next_step, ""))?
            .add_text(&join(k.bounds.iter().map(|(metric, range)| format!("{} {range}", metric.name())), "; "))?;
        csv.add_text(&k.waiting_for.join(" "))?
            .add_numbers([k.is_function, k.awaits_linking, k.awaits_dynamic_lds, k.unlaunchable].map(Some))?;
        csv.add_optional(&k.target)?;
        csv.add_numbers([k.llvm_occupancy, k.workgroups_per_cu, k.own_vgpr_spills, k.own_sgpr_spills])?;
        csv.add_text(&join(k.spill_cap, ""))?.add_text(k.counted_from.map_or("", CountedFrom::name))?;
        csv.add_numbers([k.cu_mode, k.host_sizes_lds].map(Some))?.add_optional(&k.search_directory)?;
        csv.add_optional(&k.member)?.add_numbers([k.code_bytes, k.kernarg_bytes])?;
        csv.add_numbers([Some(k.is_size_given)])?.add_triton_config(k.triton)?;
        csv.add_numbers([k.reference_workgroup_size])?.add_numbers([k.exceeds_static_lds])?.end_row()?;
    }
    csv.finish()
}
