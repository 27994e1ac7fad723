//! Reads the code objects of a binary input.

use std::path::Path;

use super::uncompiled::{Replacement, UncompiledCode};
use super::visitor::BodyRequest;
use crate::asm::lowering::BodyAnalyzer;
use crate::asm::{ReadModule, ReadModules, Unit};
use crate::diagnostic::{Diagnostic, ErrorKind};
use crate::ir::{UndecodableWord, format_location};
use crate::kernel::input::Input;
use crate::kernel::options::Options;
use crate::names::format_symbol;
use crate::object::{
    DecodeRequest, MemberResult, ObjectError, for_each_code_object, is_binary, list_thin_archive_members,
};
use crate::source::Source;

/// Returns the code objects of `input` for the target of `options`, and the entries without machine code; `None` if
/// `input` is not a binary.
pub(super) fn read_binary(
    input: &Input,
    options: &Options,
    request: BodyRequest<'_>,
) -> Option<(ReadModules, Vec<UncompiledCode>)> {
    let source = Some(&input.source).filter(|source| is_binary(source).unwrap_or(false))?;
    let selected_target = options.asm.target;
    let found = for_each_code_object(source, |object| {
        let is_selected = object.target().find_conflict(&selected_target).is_none();
        let read_module = |analyzer: BodyAnalyzer<'_>| {
            let (includes_kernels, includes_other_functions) = (request.decodes_all_kernels, options.functions);
            object.read_module(source, DecodeRequest { analyzer, includes_kernels, includes_other_functions })
        };
        let module = if is_selected { Ok(request.with_analyzer(source, read_module)?) } else { Err(object.target()) };
        options.on_code_object.iter().for_each(|notify| notify());
        Ok(module)
    });
    let (mut read, mut uncompiled) = (ReadModules::default(), Vec::new());
    if found.is_empty() && !input.may_be_host_code {
        read.diagnostics.push(Diagnostic::in_file(source.name(), ObjectError::NoGpuCode));
    }
    let has_code_object = found.iter().any(|found| found.result.is_ok());
    for MemberResult { member, result, unit_id } in found {
        let locate = |error: ErrorKind| Diagnostic::in_file(&format_location(source.name(), 0, Some(&member)), error);
        match result {
            Ok(Ok(mut module)) => {
                for UndecodableWord { function, address, word } in std::mem::take(&mut module.undecodable_words) {
                    let function = format_symbol(module.functions.name(function));
                    read.diagnostics
                        .push(locate(ObjectError::UndecodableWord { function, address, word }.into()).into_warning());
                }
                module.target = module.target.or(selected_target);
                read.modules.push(ReadModule { module, unit: Unit::default() });
            }
            Ok(Err(target)) => read.skipped_targets.push(target),
            Err(error) => match error.downcast_ref() {
                Some(ObjectError::ThinArchive) if member.is_empty() && is_within_searched_directory(source) => {}
                Some(ObjectError::Bitcode { gpu: Some(gpu) })
                    if selected_target.gpu.is_some_and(|selected| selected.name() != *gpu) => {}
                Some(&ObjectError::Bitcode { gpu }) if !member.is_empty() || input.may_be_host_code => {
                    let fallback = if gpu.is_some() { Replacement::LinkedOrAssembly } else { Replacement::Linked };
                    let replacement = unit_id.map_or(fallback, Replacement::HipUnit);
                    uncompiled.push(UncompiledCode { gpu, replacement, error: locate(error) });
                }
                // Next to code objects, SPIR-V contains the same kernels for other GPUs.
                Some(ObjectError::Spirv) if has_code_object => read.diagnostics.push(locate(error).into_warning()),
                Some(ObjectError::MovedToKpack) if input.may_be_host_code || !member.is_empty() => {
                    let replacement = Replacement::Kpack;
                    uncompiled.push(UncompiledCode { gpu: None, replacement, error: locate(error) });
                }
                _ => read.diagnostics.push(locate(error)),
            },
        }
    }
    Some((read, uncompiled))
}

/// Whether the directory search that found `thin_archive` also finds all of its members.
fn is_within_searched_directory(thin_archive: &Source) -> bool {
    let searched = thin_archive.search_directory().and_then(|directory| Path::new(directory).canonicalize().ok());
    let Some((searched, base)) = searched.zip(thin_archive.path().and_then(Path::parent)) else { return false };
    let is_found = |member: &String| base.join(member).canonicalize().is_ok_and(|path| path.starts_with(&searched));
    list_thin_archive_members(thin_archive).is_ok_and(|members| members.iter().all(is_found))
}
