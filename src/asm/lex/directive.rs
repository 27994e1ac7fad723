//! The table of directives.

use std::cmp::Ordering;

use crate::ir::Linkage;
use crate::resolver::AssignmentKind;

/// The predicate of an `.if`-family directive. The branch is taken if the predicate equals the `bool` payload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::asm) enum Predicate {
    /// The result of comparing the operand with zero.
    Is(Ordering),
    IsNot(Ordering),
    Defined(bool),
    Blank(bool),
    SameText(bool),
    SameString(bool),
}

impl Predicate {
    pub const NOT_ZERO: Predicate = Predicate::IsNot(Ordering::Equal);
}

/// A block of lines that describes a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::asm) enum Block {
    /// `.amdhsa_kernel`.
    Descriptor,
    /// `.amd_kernel_code_t`.
    CodeHeader,
    /// `.amdgpu_info`.
    LinkInfo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(in crate::asm) enum Directive {
    Assign(AssignmentKind),
    If(Predicate),
    ElseIf,
    Else,
    EndIf,
    Macro,
    EndMacro,
    ExitMacro,
    PurgeMacro,
    AltMacro(bool),
    Repeat,
    ForEachArgument,
    ForEachCharacter,
    EndRepeat,
    Include,
    Error,
    Warning,
    Abort,
    End,
    /// Integers of this many bytes.
    Data(u8),
    /// Integers whose size depends on their value.
    Leb128,
    /// Non-expression literals of this many bytes.
    Literals(u8),
    /// A count of items of this many bytes, with an optional value.
    Items(u8),
    /// String literals, NUL-terminated if the payload is true.
    Strings(bool),
    Base64,
    IncludeBinary,
    /// Aligns to a byte count, or to a power-of-two exponent if the payload is true.
    Align(bool),
    /// Padding whose size only the assembler knows.
    Padding,
    /// `.org`.
    Org,
    /// A count, a size and a value.
    Fill,
    /// A count of bytes, and a value.
    Space,
    /// A directive such as `.text` that selects the section of the same name.
    NamedSection,
    Section,
    PushSection,
    PopSection,
    PreviousSection,
    Subsection,
    Type,
    Size,
    Linkage(Linkage),
    Local,
    Common,
    Target,
    CodeObjectV2,
    CodeObjectIsa,
    HsaKernel,
    CodeObjectVersion,
    Open(Block),
    Close(Block),
    Metadata,
    EndMetadata,
    Lds,
    /// `.file`, which numbers a source file for the debug lines.
    SourceFile,
    /// `.loc`.
    SourceLine,
    /// Affects neither symbols nor resource usage.
    Ignored,
}

/// Expands the table into a `match`, which is faster than hashing, and into a list for suggestions.
macro_rules! directives {
    ($($($name:literal)|+ => $directive:expr,)*) => {
        impl Directive {
            pub const NAMES: &[&[u8]] = &[$($($name),+),*];

            #[inline(always)]
            fn from_lowercase_name(name: &[u8]) -> Option<Directive> {
                use Directive::*;
                Some(match name {
                    $($($name)|+ => $directive,)*
                    _ => return None,
                })
            }
        }
    };
}

directives! {
    b".set" | b".equ" => Assign(AssignmentKind::Set),
    b".equiv" => Assign(AssignmentKind::Equiv),
    b".if" | b".ifne" => If(Predicate::NOT_ZERO),
    b".ifeq" => If(Predicate::Is(Ordering::Equal)),
    b".ifgt" => If(Predicate::Is(Ordering::Greater)),
    b".ifge" => If(Predicate::IsNot(Ordering::Less)),
    b".iflt" => If(Predicate::Is(Ordering::Less)),
    b".ifle" => If(Predicate::IsNot(Ordering::Greater)),
    b".ifdef" => If(Predicate::Defined(true)),
    b".ifndef" | b".ifnotdef" => If(Predicate::Defined(false)),
    b".ifb" => If(Predicate::Blank(true)),
    b".ifnb" => If(Predicate::Blank(false)),
    b".ifc" => If(Predicate::SameText(true)),
    b".ifnc" => If(Predicate::SameText(false)),
    b".ifeqs" => If(Predicate::SameString(true)),
    b".ifnes" => If(Predicate::SameString(false)),
    b".elseif" => ElseIf,
    b".else" => Else,
    b".endif" => EndIf,
    b".macro" => Macro,
    b".endm" | b".endmacro" => EndMacro,
    b".exitm" => ExitMacro,
    b".purgem" => PurgeMacro,
    b".altmacro" => AltMacro(true),
    b".noaltmacro" => AltMacro(false),
    b".rept" | b".rep" => Repeat,
    b".irp" => ForEachArgument,
    b".irpc" => ForEachCharacter,
    b".endr" => EndRepeat,
    b".include" => Include,
    b".error" | b".err" => Error,
    b".warning" => Warning,
    b".abort" => Abort,
    b".end" => End,
    b".byte" | b".dc.b" => Data(1),
    b".short" | b".2byte" | b".value" | b".dc" | b".dc.w" => Data(2),
    b".long" | b".int" | b".4byte" | b".dc.l" => Data(4),
    b".quad" | b".8byte" | b".dc.a" => Data(8),
    b".uleb128" | b".sleb128" => Leb128,
    b".single" | b".float" | b".dc.s" => Literals(4),
    b".double" | b".dc.d" => Literals(8),
    b".octa" => Literals(16),
    b".dcb.b" | b".ds.b" => Items(1),
    b".dcb" | b".dcb.w" | b".ds" | b".ds.w" => Items(2),
    b".dcb.l" | b".dcb.s" | b".ds.l" | b".ds.s" => Items(4),
    b".dcb.d" | b".ds.d" => Items(8),
    b".ds.p" | b".ds.x" => Items(12),
    b".ascii" => Strings(false),
    b".asciz" | b".string" => Strings(true),
    b".base64" => Base64,
    b".incbin" => IncludeBinary,
    b".align" | b".align32" | b".balign" | b".balignw" | b".balignl" => Align(false),
    b".p2align" | b".p2alignw" | b".p2alignl" => Align(true),
    b".prefalign" | b".nops" => Padding,
    b".org" => Org,
    b".fill" => Fill,
    b".zero" | b".space" | b".skip" => Space,
    b".text" | b".data" | b".rodata" | b".bss" | b".tdata" | b".tbss" | b".data.rel" | b".data.rel.ro" => NamedSection,
    b".eh_frame" | b".hsatext" | b".hsadata_global_agent" | b".hsadata_global_program" => NamedSection,
    b".hsarodata_readonly_agent" => NamedSection,
    b".section" => Section,
    b".pushsection" => PushSection,
    b".popsection" => PopSection,
    b".previous" => PreviousSection,
    b".subsection" => Subsection,
    b".type" => Type,
    b".size" => Size,
    b".globl" | b".global" => Linkage(crate::ir::Linkage::Global),
    b".weak" => Linkage(crate::ir::Linkage::Weak),
    b".local" => Local,
    b".comm" | b".common" | b".lcomm" => Common,
    b".amdgcn_target" | b".amd_amdgpu_isa" => Target,
    b".hsa_code_object_version" => CodeObjectV2,
    b".hsa_code_object_isa" => CodeObjectIsa,
    b".amdgpu_hsa_kernel" => HsaKernel,
    b".amdhsa_kernel" => Open(Block::Descriptor),
    b".end_amdhsa_kernel" => Close(Block::Descriptor),
    b".amd_kernel_code_t" => Open(Block::CodeHeader),
    b".end_amd_kernel_code_t" => Close(Block::CodeHeader),
    b".amdgpu_metadata" | b".amdgpu_pal_metadata" | b".amd_amdgpu_hsa_metadata" => Metadata,
    b".amdgpu_code_object_metadata" | b".amdgpu_runtime_metadata" => Metadata,
    b".end_amdgpu_metadata" | b".end_amdgpu_pal_metadata" | b".end_amd_amdgpu_hsa_metadata" => EndMetadata,
    b".end_amdgpu_code_object_metadata" | b".end_amdgpu_runtime_metadata" => EndMetadata,
    b".amdgpu_info" => Open(Block::LinkInfo),
    b".end_amdgpu_info" => Close(Block::LinkInfo),
    b".amdgpu_lds" => Lds,
    b".file" => SourceFile,
    b".loc" => SourceLine,
    b".amdhsa_code_object_version" => CodeObjectVersion,
    b".amd_amdgpu_pal_metadata" | b".amdgpu_hsa_module_global" => Ignored,
    b".amdgpu_hsa_program_global" | b".extern" | b".hidden" => Ignored,
    b".protected" | b".internal" | b".weakref" | b".symver" | b".memtag" | b".version" => Ignored,
    b".ident" | b".line" | b".loc_label" | b".reloc" | b".print" | b".addrsig" => Ignored,
    b".addrsig_sym" | b".cg_profile" | b".pseudoprobe" | b".lto_discard" | b".lto_set_conditional" => Ignored,
    b".macros_on" | b".macros_off" | b".no_dead_strip" => Ignored,
}

impl Directive {
    pub fn is_conditional(self) -> bool {
        matches!(self, Directive::If(_) | Directive::ElseIf | Directive::Else | Directive::EndIf)
    }

    /// Whether the directive only controls which lines are read.
    pub fn is_control(self) -> bool {
        use Directive::*;
        self.is_conditional()
            || matches!(self, Macro | EndMacro | ExitMacro | PurgeMacro | AltMacro(_) | Include | End)
            || matches!(self, Repeat | ForEachArgument | ForEachCharacter | EndRepeat)
    }

    /// The directive called `name`, in any letter case.
    pub fn from_name(name: &[u8]) -> Option<Directive> {
        Directive::from_lowercase_name(name).or_else(|| match name {
            [b'.', b'c', b'f', b'i', b'_', ..] => Some(Directive::Ignored),
            [b'.', ..] if name.iter().any(u8::is_ascii_uppercase) => Directive::from_name(&name.to_ascii_lowercase()),
            _ => None,
        })
    }
}
