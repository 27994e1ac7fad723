//! The limits on input. docs/limits.md lists them for users.

/// A documented limit that the input exceeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum InputLimit {
    /// The size of one text file or stream.
    #[error("input is larger than the limit of {} GiB", InputLimit::INPUT_BYTES >> 30)]
    InputSize,
    /// The length of a line, as written or as expanded.
    #[error("line is longer than the limit of {} MiB", InputLimit::LINE_BYTES >> 20)]
    LineLength,
    /// The nesting depth of macros, repetitions and includes.
    #[error("macros, repetitions and includes nest deeper than the limit of {}", InputLimit::NESTING)]
    Nesting,
    /// The parameter count of one macro, which bounds the linear search for each keyword argument.
    #[error("a macro is limited to {} parameters", InputLimit::MACRO_PARAMETERS)]
    MacroParameters,
    /// The expansion budget.
    #[error("expansion is past the limit of {} GiB plus {} times the size of the input", InputLimit::BASE_EXPANSION >> 30, InputLimit::EXPANSION_PER_BYTE)]
    Expansion,
    /// The size of one function whose liveness is analysed.
    #[error(
        "the function exceeds the limit of {} instructions, {} branches and labels, or {} MiB of text and operands",
        InputLimit::FUNCTION_INSTRUCTIONS, InputLimit::FUNCTION_BLOCK_BOUNDARIES, InputLimit::FUNCTION_BYTES >> 20
    )]
    FunctionSize,
    /// The decompressed size of one member, or of all members of one input.
    #[error(
        "the decompressed size exceeds the limit of {} GiB for one member, or {} MiB plus {} times the size of the input",
        InputLimit::UNPACKED_MEMBER_BYTES >> 30, InputLimit::BASE_UNPACKED >> 20, InputLimit::UNPACKED_PER_BYTE
    )]
    Unpacking,
    /// The nesting depth of archives, sections and bundles.
    #[error("containers nest deeper than the limit of {}", InputLimit::CONTAINER_NESTING)]
    ContainerNesting,
    /// The number of evaluation results for a line that is executed repeatedly.
    #[error("the line is read so often that the result count exceeds the limit of {}", InputLimit::EVAL_RESULTS)]
    Answers,
    /// The size of a budget file.
    #[error("the config is larger than the limit of {} MiB", InputLimit::CONFIG_BYTES >> 20)]
    ConfigSize,
    /// The entry count of a budget file, and the text size between two `[[kernels]]` lines.
    #[error(
        "a config is limited to {} entries, and {} MiB between two [[kernels]] lines",
        InputLimit::CONFIG_ENTRIES, (InputLimit::CONFIG_ENTRY_BYTES >> 20) - 1
    )]
    ConfigEntries,
    /// The number of regular expressions in a budget file.
    #[error("a config is limited to {} patterns, besides whole names as in ^NAME$", InputLimit::CONFIG_PATTERNS)]
    ConfigPatterns,
    /// The points of one sweep.
    #[error("a sweep is limited to {0} points")]
    SweepPoints(u64),
}

impl InputLimit {
    /// Keeps line numbers and the text of all names within 32 bits.
    pub(crate) const INPUT_BYTES: u64 = 2 << 30;
    pub(crate) const LINE_BYTES: usize = 64 << 20;
    /// llvm-mc stops at 20. This many levels of the reader fit a 2 MiB thread stack.
    pub(crate) const NESTING: usize = 256;
    pub(crate) const FUNCTION_INSTRUCTIONS: usize = 2_000_000;
    /// Liveness takes up to 1 KiB for each basic block.
    pub(crate) const FUNCTION_BLOCK_BOUNDARIES: usize = 500_000;
    pub(crate) const FUNCTION_BYTES: usize = 256 << 20;
    pub(crate) const MACRO_PARAMETERS: usize = 4096;
    pub(crate) const CONFIG_BYTES: u64 = 128 << 20;
    pub(crate) const CONFIG_ENTRIES: usize = 1_000_000;
    pub(crate) const CONFIG_ENTRY_BYTES: usize = 8 << 20;
    pub(crate) const CONFIG_PATTERNS: usize = 10_000;
    pub(crate) const UNPACKED_MEMBER_BYTES: u64 = 8 << 30;
    pub(crate) const BASE_UNPACKED: u64 = 256 << 20;
    pub(crate) const UNPACKED_PER_BYTE: u64 = 500;
    /// A wheel, an archive, an object, its section, a compressed bundle and its entry are six.
    pub(crate) const CONTAINER_NESTING: usize = 12;
    pub(crate) const EVAL_RESULTS: usize = 1_000_000;
    /// Reduced for fuzzing, because a few bytes of input can consume the whole budget.
    pub(crate) const BASE_EXPANSION: u64 = if cfg!(fuzzing) { 1 << 13 } else { 1 << 30 };
    pub(crate) const EXPANSION_PER_BYTE: u64 = if cfg!(fuzzing) { 4 } else { 256 };
}
