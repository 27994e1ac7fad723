//! The 64-byte kernel descriptor that `.amdhsa_kernel` describes, as llvm-mc encodes and checks it.
//!
//! Each [`Field`] is a row of one table. A descriptor is specified as a function from field to [`Setting`]; [`check`]
//! validates it, [`Descriptor::encode`] encodes it, and [`Descriptor::get`] decodes a field. Where LLVM releases
//! differ, these follow LLVM 22.
//!
//! ```
//! use mcexpr::target::Target;
//! use mcexpr::target::descriptor::{Descriptor, Field, Setting, allocated_sgprs, check};
//!
//! let target: Target = "gfx90a".parse()?;
//! let setting = |field| match field {
//!     Field::NextFreeVgpr => Setting::Known(70),
//!     Field::NextFreeSgpr => Setting::Deferred(20),
//!     _ => Setting::Absent,
//! };
//! assert_eq!(check(Some(&target), setting)[0].to_string(), "the descriptor lacks `.amdhsa_accum_offset`");
//! assert_eq!(allocated_sgprs(&target, setting), 26);
//! assert_eq!(Descriptor::encode(&target, setting).get(Field::NextFreeVgpr, target.gpu), Some(72));
//! # Ok::<(), mcexpr::target::TargetError>(())
//! ```

mod bytes;
mod error;
mod fields;
mod registers;
mod rules;

pub use bytes::Descriptor;
pub use error::DescriptorError;
pub use fields::Field;
pub(crate) use registers::count_initialized_registers;
pub use registers::{allocated_sgprs, reserved_sgprs};
pub use rules::check;

/// The value of one field in a descriptor block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// The directive is omitted.
    Absent,
    /// The expression has this value at parse time.
    Known(i64),
    /// The value of an expression that is unresolved at parse time and resolved at the end of the file.
    Deferred(i64),
    /// The expression never gets a value, for example because it depends on the addresses of labels.
    Unknown,
}

impl Setting {
    /// The value, if it is known or deferred.
    pub fn value(self) -> Option<i64> {
        match self {
            Setting::Known(value) | Setting::Deferred(value) => Some(value),
            Setting::Absent | Setting::Unknown => None,
        }
    }
}
