//! Determines a unit's target from its directives, code header and metadata.

use super::context::{Context, Exit};
use crate::asm::lex::{Line, LineError, LineResult, expect_comma, parse_string_operand, strip_comment};
use crate::diagnostic::ErrorKind;
use crate::expr::token;
use crate::target::{Gpu, TargetSpec};

#[derive(Default)]
pub(super) struct TargetDetector {
    /// Whether a target other than `options.target` skips the unit instead of being an error.
    pub filters_by_target: bool,
    pub has_directive: bool,
    /// The unit's target, if it is not selected.
    pub skipped_target: Option<TargetSpec>,
    /// The target from metadata or a code header, used if neither a directive nor the options specify a GPU.
    hint: TargetSpec,
    machine_version: [i64; 3],
}

impl TargetDetector {
    /// Executes `.amdgcn_target`.
    pub fn declare(&mut self, context: &mut Context<'_>, line: Line<'_>) -> LineResult {
        let id = String::from_utf8_lossy(parse_string_operand(line.text, line.rest())?.0);
        let error = |kind| LineError::new(kind, Some(line.parts.rest as usize..line.text.len()));
        let spec = TargetSpec::from_triple(&id).map_err(|unknown| {
            // The file targets an unknown GPU, so results for the GPU of the options would be wrong.
            context.unit.spec.gpu = None;
            error(ErrorKind::Target(unknown))
        })?;
        if context.speculation_cause().is_some() && context.unit.spec.gpu.is_some() {
            return Ok(());
        }
        if self.filters_by_target && !self.has_directive && spec.find_conflict(&context.options.target).is_some() {
            (self.skipped_target, context.exit) = (Some(spec), Some(Exit::OtherGpu));
            return Ok(());
        }
        self.has_directive = true;
        let conflict = spec.find_conflict(&context.unit.spec);
        context.unit.apply_target(spec);
        conflict.map_or(Ok(()), |[found, expected]| {
            Err(error(ErrorKind::TargetConflict { found: found.into(), expected: expected.into() }))
        })
    }

    /// Executes `.hsa_code_object_isa 8,0,3,"AMD","AMDGPU"`. Without operands it denotes the GPU of the options.
    pub fn declare_isa(&mut self, context: &mut Context<'_>, line: Line<'_>) -> LineResult {
        let (mut version, mut rest) = ([0; 3], line.rest());
        let parts = if token::is_statement_end(rest) { &mut [][..] } else { &mut version };
        for part in parts {
            let Ok((value, after)) = context.evaluate_absolute_prefix(line.text, rest) else { return Ok(()) };
            (*part, rest) = (value, expect_comma(line.text, after)?);
        }
        self.hint.gpu = Gpu::from_version(version).or(self.hint.gpu);
        context.unit.apply_target(TargetSpec { gpu: context.unit.spec.gpu.or(self.hint.gpu), ..TargetSpec::default() });
        context.unit.predefine_v2();
        Ok(())
    }

    pub fn scan_code_header_entry(&mut self, line: Line<'_>) {
        let names = ["amd_machine_version_major", "amd_machine_version_minor", "amd_machine_version_stepping"];
        if let Some(part) = names.iter().position(|name| line.word().eq_ignore_ascii_case(name.as_bytes()))
            && let Ok((_, number)) = token::parse_short_decimal(line.rest())
        {
            self.machine_version[part] = number;
        }
    }

    pub fn scan_metadata_line(&mut self, line: Line<'_>) {
        if line.word() == b"amdhsa.target"
            && let triple = String::from_utf8_lossy(strip_comment(line.rest()))
            && let Ok(spec) = TargetSpec::from_triple(triple.trim_matches([' ', '\'', '"']))
        {
            self.hint = spec;
        }
    }

    pub fn finish(&mut self, context: &mut Context<'_>) {
        let hint = TargetSpec { gpu: self.hint.gpu.or(Gpu::from_version(self.machine_version)), ..self.hint };
        if context.unit.spec.gpu.is_none() {
            context.unit.apply_target(context.unit.spec.or(hint));
        } else if self.filters_by_target && !self.has_directive && hint.find_conflict(&context.options.target).is_some()
        {
            self.skipped_target = self.skipped_target.or(Some(hint));
        }
    }
}
