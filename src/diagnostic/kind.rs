//! Error kinds and their hints.

use std::any::Any;
use std::io;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{InputLimit, LayerError, LayerErrorKind};
use crate::expr::{ParseErrorKind, Reason};
use crate::resolver::ResolveError;
use crate::suggest::format_suggestions;
use crate::target::TargetError;
use crate::target::descriptor::DescriptorError;

/// The cause of a diagnostic. `Display` gives a short message; [`ErrorKind::hint`] suggests a fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file cannot be read or written.
    #[error("{message}")]
    Io {
        /// The kind of failure.
        #[serde(serialize_with = "serialize_display")]
        kind: io::ErrorKind,
        /// The operating system's message.
        message: String,
    },
    /// The input is not text.
    #[error("input is a binary file, not assembly")]
    Binary,
    /// The input is a program's source, or LLVM IR; holds the file's extension.
    #[error("a `.{0}` file is not assembly")]
    NotAssembly(String),
    /// The input is textual LLVM IR under the name of an assembly file.
    #[error("input is LLVM IR, not assembly")]
    LlvmIr,
    /// The input is the output of `llvm-objdump -d`. Only a warning for commands that analyse instructions.
    #[error("input is a disassembly, which has no symbol values and no kernel descriptors")]
    Disassembly,
    /// The input exceeds a limit.
    #[error("{0}")]
    Limit(InputLimit),
    /// An expression cannot be parsed.
    #[error("{0}")]
    Syntax(ParseErrorKind),
    /// A definition cannot be evaluated.
    #[error("{0}")]
    Resolve(ResolveError),
    /// A GPU, triple or feature is unknown.
    #[error("{0}")]
    Target(TargetError),
    /// The file and the options, or two lines of the file, name different targets.
    #[error("target {found} conflicts with the previously specified target {expected}")]
    TargetConflict {
        /// The target on this line.
        found: String,
        /// The previously specified target.
        expected: String,
    },
    /// The options select a target that none of several inputs or parts has.
    #[error("there is no code for {chosen}, only for {}", .found.join(" and "))]
    NoCodeFor {
        /// The selected target.
        chosen: String,
        /// The targets that the inputs contain.
        found: Vec<String>,
    },
    /// A statement is incomplete; holds a description of the expected token.
    #[error("expected {0}")]
    Expected(&'static str),
    /// No directive, descriptor field or macro has this name.
    #[error("unknown directive `{name}`{}", format_suggestions(.near))]
    UnknownDirective {
        /// The name as written.
        name: String,
        /// Similar names.
        near: Vec<String>,
    },
    /// A block is unterminated at the end of its file or macro.
    #[error("`{opener}` has no `{closer}`")]
    Unclosed {
        /// The opening directive.
        opener: &'static str,
        /// The missing closing directive.
        closer: &'static str,
    },
    /// A directive occurs outside its required block.
    #[error("`{directive}` does not follow {needs}")]
    Misplaced {
        /// The directive.
        directive: String,
        /// The directive that must precede it.
        needs: &'static str,
    },
    /// A macro, kernel, parameter or descriptor field is specified twice.
    #[error("`{0}` is given twice")]
    Duplicate(String),
    /// An expression that requires a value at parse time has none.
    #[error("expression must have a value at this line, but it {0}")]
    Undecidable(Reason),
    /// A repetition count or a resource override is negative.
    #[error("the count is negative: {0}")]
    NegativeCount(i64),
    /// `.purgem` names no macro.
    #[error("no macro is called `{0}`")]
    UnknownMacro(String),
    /// A macro call has more arguments than the macro has parameters; holds that number.
    #[error("too many arguments: the macro takes {0}")]
    TooManyArguments(usize),
    /// A macro call omits a `:req` parameter.
    #[error("the required argument `{0}` is missing")]
    MissingArgument(String),
    /// A keyword argument names no parameter.
    #[error("the macro has no parameter `{0}`")]
    UnknownParameter(String),
    /// The text to evaluate at a line is malformed after macro argument substitution; holds the substituted text.
    #[error("with the parameters of this line replaced, `{0}` is no expression or operand")]
    MalformedAtLine(String),
    /// An included file is not on the search path.
    #[error("cannot find the included file `{0}`")]
    IncludeNotFound(String),
    /// The input contains `.error`, `.err`, `.abort` or `.warning`.
    #[error("{0}")]
    Raised(String),
    /// A `.S` file has a C preprocessor directive.
    #[error("`#{0}` is for the C preprocessor, and skipping it would give wrong values")]
    Preprocessor(String),
    /// A kernel descriptor lacks a field that has no default.
    #[error("the descriptor lacks `{0}`")]
    MissingField(String),
    /// A kernel descriptor cannot be encoded.
    #[error("{0}")]
    Descriptor(DescriptorError),
    /// A value does not fit its data directive.
    #[error("`{directive}` is {value}, but must be from {} to {}", -1i64 << (.bits - 1), (1i64 << .bits) - 1)]
    DataOutOfRange {
        /// The directive.
        directive: String,
        /// The operand's value.
        value: i64,
        /// The directive's width: 8, 16 or 32.
        bits: u8,
    },
    /// `.org` or `. =` specifies an address before the location counter; holds the distance in bytes.
    #[error("the location counter `.` would move backwards, by {0}")]
    MovesBackwards(u64),
    /// `.` is a label, or the symbol of a `.set`.
    #[error("`.` is the location counter, and cannot be a symbol")]
    DotAsName,
    /// The YAML metadata is malformed; holds the YAML parser's message.
    #[error("malformed metadata: {0}")]
    Metadata(String),
    /// Compiler output ends before its closing lines.
    #[error("compiler output is truncated")]
    #[serde(rename = "cut_off")]
    Truncated,
    /// A binding is not `NAME=EXPR`.
    #[error("`{0}` is not NAME=EXPR")]
    BadBinding(String),
    /// A name from the command line does not occur in the input.
    #[error("nothing in the input is called `{name}`{}", format_suggestions(.near))]
    UnknownName {
        /// The requested name.
        name: String,
        /// Similar names.
        near: Vec<String>,
    },
    /// A name from the command line matches several symbols.
    #[error("`{name}` could be any of `{}`", .candidates.join("`, `"))]
    AmbiguousName {
        /// The requested name.
        name: String,
        /// Up to five of the matching names.
        candidates: Vec<String>,
    },
    /// The input has code for several GPUs, but the query requires one.
    #[error("the input holds code for {}", .0.join(" and "))]
    SeveralGpus(Vec<String>),
    /// A part of an offload bundle has no closing marker.
    #[error("offload bundle is truncated")]
    #[serde(rename = "bundle_cut_off")]
    BundleTruncated,
    /// The error of a layer above the reader; see [`ErrorKind::downcast_ref`].
    #[error("{0}")]
    #[serde(untagged)]
    Layer(LayerError),
}

fn serialize_display<S: Serializer>(kind: &io::ErrorKind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(kind)
}

impl From<io::Error> for ErrorKind {
    fn from(error: io::Error) -> ErrorKind {
        match error.downcast::<InputLimit>() {
            Ok(limit) => ErrorKind::Limit(limit),
            Err(error) => ErrorKind::Io { kind: error.kind(), message: error.to_string() },
        }
    }
}

impl<E: LayerErrorKind> From<E> for ErrorKind {
    fn from(error: E) -> ErrorKind {
        ErrorKind::Layer(LayerError(Arc::new(error)))
    }
}

impl ErrorKind {
    /// Returns the error of a higher layer if it has type `E`, such as [`KernelError`](crate::kernel::KernelError).
    pub fn downcast_ref<E: std::error::Error + 'static>(&self) -> Option<&E> {
        if let ErrorKind::Layer(error) = self { <dyn Any>::downcast_ref(&*error.0) } else { None }
    }

    /// A suggested fix, if the message does not imply one.
    pub fn hint(&self) -> Option<String> {
        let hint = match self {
            ErrorKind::Syntax(kind) => return kind.hint(),
            ErrorKind::Resolve(ResolveError::Arithmetic(kind)) => kind.hint(),
            ErrorKind::Resolve(ResolveError::Cycle { .. }) => "assign a constant to one symbol of the cycle",
            ErrorKind::Resolve(ResolveError::Redefinition(_)) => {
                "only a symbol made by `.set`, `.equ` or `=` can change"
            }
            ErrorKind::Undecidable(Reason { needs_gpu: true, .. }) => "specify the GPU",
            ErrorKind::Undecidable(reason) if reason.unbound.is_empty() => {
                "both labels must be in one section, with only known sizes between them"
            }
            ErrorKind::DotAsName => "set the location counter with `. = ADDRESS` or `.org`",
            ErrorKind::Undecidable(_) => "define the symbol before this line",
            ErrorKind::Disassembly => {
                "only `pressure` supports a disassembly; for other metrics, pass the binary or the assembly"
            }
            ErrorKind::Binary => {
                "only the commands about kernels read binaries, and only those with AMDGPU code; the \
                 compiler gives assembly with -S or --save-temps"
            }
            ErrorKind::NotAssembly(_) => {
                "ask the compiler for assembly with -S or --save-temps, or use the .amdgcn file in Triton's cache"
            }
            ErrorKind::LlvmIr => {
                "-S writes IR under -flto, -fgpu-rdc and -emit-llvm; compile without those, run llc on this file, or pass \
                 the linked binary"
            }
            ErrorKind::Limit(InputLimit::Nesting) => "does a macro call itself, or a file include itself, without end?",
            ErrorKind::Limit(InputLimit::Expansion | InputLimit::LineLength) => "the rest of the file was not read",
            ErrorKind::IncludeNotFound(_) => "add the file's directory to the include search path",
            ErrorKind::Preprocessor(_) => "preprocess first: clang -E -x assembler-with-cpp FILE.S",
            ErrorKind::Truncated => {
                "the closing `.note.GNU-stack` section and metadata are missing; get the whole file"
            }
            ErrorKind::BundleTruncated => "the bundle's end marker is missing; get the whole file",
            ErrorKind::SeveralGpus(_) => "select one GPU",
            ErrorKind::Layer(error) => error.0.get_hint()?,
            _ => return None,
        };
        Some(hint.to_owned())
    }
}
