//! Kernel descriptor validation errors.

use serde::Serialize;

use super::Field;

/// A violation of the kernel descriptor rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DescriptorError {
    /// A value is outside its field's range.
    #[error("`{field}` is {value}, but must be {}from {min} to {max}", format_alignment(*.step))]
    OutOfRange {
        /// The field.
        field: Field,
        /// The specified value.
        value: i64,
        /// The minimum valid value.
        min: i64,
        /// The maximum valid value.
        max: i64,
        /// The required alignment of the value.
        step: i64,
    },
    /// A field that the GPU lacks.
    #[error("`{field}` does not exist on {gpu}; remove it")]
    NotOnGpu {
        /// The field.
        field: Field,
        /// The GPU's name.
        gpu: &'static str,
    },
    /// A required field is missing.
    #[error("the descriptor lacks `{0}`")]
    Missing(Field),
    /// A value is deferred, but llvm-mc requires it at parse time.
    #[error("`{0}` must have a value at its line; define its symbols before the descriptor")]
    MustBeKnown(Field),
    /// The xnack mask is reserved although the target has xnack off, or the reverse.
    #[error(
        "`{}` is {}, but the target {} xnack; remove it, or change the target",
        self.field(), u8::from(*.is_reserved), if *.is_reserved { "does not use" } else { "may use" }
    )]
    XnackMismatch {
        /// Whether the descriptor reserves the xnack mask.
        is_reserved: bool,
    },
    /// The user SGPR count is less than the number that other fields enable.
    #[error("`{}` is {count}, but must be at least the {enabled} that the other fields enable", self.field())]
    TooFewUserSgprs {
        /// The specified count.
        count: i64,
        /// The user SGPRs that the other fields enable.
        enabled: i64,
    },
    /// The preloaded range exceeds the kernarg size.
    #[error(
        "`{}` preloads up to byte {end}, but `{}` is {kernarg_size}; preload less, or raise the size",
        self.field(), Field::KernargSize
    )]
    PreloadPastKernargs {
        /// The end offset of the preloaded bytes.
        end: i64,
        /// The size of the kernel arguments in bytes.
        kernarg_size: i64,
    },
    /// Shared VGPRs in a wave32 kernel.
    #[error("`{}` must be 0 where `{}` is 1", self.field(), Field::WavefrontSize32)]
    SharedVgprsInWave32,
    /// The shared VGPRs do not fit after the private ones.
    #[error("`{}` is {count}, but must be at most {max} where `{}` is {vgprs}", self.field(), Field::NextFreeVgpr)]
    TooManySharedVgprs {
        /// The specified count.
        count: i64,
        /// The maximum count that fits.
        max: i64,
        /// The private VGPR count.
        vgprs: i64,
    },
}

fn format_alignment(step: i64) -> String {
    if step > 1 { format!("a multiple of {step} ") } else { String::new() }
}

impl DescriptorError {
    /// The field that the error is reported at.
    pub fn field(&self) -> Field {
        match *self {
            Self::OutOfRange { field, .. }
            | Self::NotOnGpu { field, .. }
            | Self::Missing(field)
            | Self::MustBeKnown(field) => field,
            Self::XnackMismatch { .. } => Field::ReserveXnackMask,
            Self::TooFewUserSgprs { .. } => Field::UserSgprCount,
            Self::PreloadPastKernargs { .. } => Field::UserSgprKernargPreloadLength,
            Self::SharedVgprsInWave32 | Self::TooManySharedVgprs { .. } => Field::SharedVgprCount,
        }
    }
}
