//! The table of GPUs.

/// Whether a GPU has accumulation registers, and in which register file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Agprs {
    /// No AGPRs.
    None,
    /// A separate register file, as large as the VGPR file (gfx908).
    Separate,
    /// One file for both kinds, with the AGPRs after the VGPRs.
    Unified,
}

/// Parameters shared by the GPUs of one microarchitecture. VGPR values apply to the default wave size, and LDS values
/// to the default CU or WGP mode.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Microarchitecture {
    pub max_waves: u32,
    pub vgprs_per_eu: u32,
    pub vgpr_granule: u32,
    pub vgpr_encoding_granule: u32,
    pub addressable_vgprs: u32,
    pub agprs: Agprs,
    pub architected_flat_scratch: bool,
    pub sgpr_init_bug: bool,
    /// Has both wave sizes, and both CU and WGP mode.
    pub has_wave_and_cu_modes: bool,
    pub lds_pool: u32,
    pub lds_per_workgroup: u32,
    pub lds_granule: u32,
}

const KIB: u32 = 1024;
const GCN: Microarchitecture = Microarchitecture {
    max_waves: 10,
    vgprs_per_eu: 256,
    vgpr_granule: 4,
    vgpr_encoding_granule: 4,
    addressable_vgprs: 256,
    agprs: Agprs::None,
    architected_flat_scratch: false,
    sgpr_init_bug: false,
    has_wave_and_cu_modes: false,
    lds_pool: 64 * KIB,
    lds_per_workgroup: 64 * KIB,
    lds_granule: 512,
};
const GCN1: Microarchitecture = Microarchitecture { lds_per_workgroup: 32 * KIB, lds_granule: 256, ..GCN };
const GCN_INIT_BUG: Microarchitecture = Microarchitecture { sgpr_init_bug: true, ..GCN };
const CDNA1: Microarchitecture = Microarchitecture { agprs: Agprs::Separate, ..GCN };
const CDNA2: Microarchitecture = Microarchitecture {
    max_waves: 8,
    vgprs_per_eu: 512,
    vgpr_granule: 8,
    vgpr_encoding_granule: 8,
    addressable_vgprs: 512,
    agprs: Agprs::Unified,
    ..GCN
};
const CDNA3: Microarchitecture = Microarchitecture { architected_flat_scratch: true, ..CDNA2 };
const CDNA3_OR_4: Microarchitecture = Microarchitecture { lds_granule: 1280, ..CDNA3 };
const CDNA4: Microarchitecture = Microarchitecture { lds_pool: 160 * KIB, lds_per_workgroup: 160 * KIB, ..CDNA3_OR_4 };
const RDNA1: Microarchitecture = Microarchitecture {
    max_waves: 20,
    vgprs_per_eu: 1024,
    vgpr_granule: 8,
    vgpr_encoding_granule: 8,
    has_wave_and_cu_modes: true,
    lds_pool: 128 * KIB,
    ..GCN
};
const RDNA: Microarchitecture = Microarchitecture { max_waves: 16, vgpr_granule: 16, lds_granule: 1024, ..RDNA1 };
const RDNA_LARGE_FILE: Microarchitecture = Microarchitecture { vgprs_per_eu: 1536, vgpr_granule: 24, ..RDNA };
const GFX125X: Microarchitecture = Microarchitecture {
    vgpr_encoding_granule: 16,
    addressable_vgprs: 1024,
    has_wave_and_cu_modes: false,
    lds_pool: 320 * KIB,
    lds_per_workgroup: 320 * KIB,
    lds_granule: 2048,
    ..RDNA
};
const GFX13: Microarchitecture = Microarchitecture { lds_pool: 192 * KIB, lds_per_workgroup: 192 * KIB, ..RDNA };

/// One AMD GPU, or one of LLVM's generic processors.
///
/// ```
/// use mcexpr::target::Gpu;
///
/// let gpu = Gpu::named("fiji")?;
/// assert_eq!((gpu.name(), gpu.version()), ("gfx803", [8, 0, 3]));
/// # Ok::<(), mcexpr::target::TargetError>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Gpu {
    name: &'static str,
    /// Major, minor and stepping, as one hex digit each.
    version: u16,
    /// The low byte of a code object's ELF flags.
    elf_number: u8,
    pub(super) microarchitecture: &'static Microarchitecture,
    pub(super) has_xnack: bool,
    pub(super) legacy_names: &'static [&'static str],
}

const XNACK: bool = true;
const NO_XNACK: bool = false;

const fn define_gpu(
    name: &'static str,
    version: u16,
    elf_number: u8,
    microarchitecture: &'static Microarchitecture,
    has_xnack: bool,
    legacy_names: &'static [&'static str],
) -> Gpu {
    Gpu { name, version, elf_number, microarchitecture, has_xnack, legacy_names }
}

static GPUS: &[Gpu] = &[
    define_gpu("gfx600", 0x600, 0x20, &GCN1, NO_XNACK, &["tahiti"]),
    define_gpu("gfx601", 0x601, 0x21, &GCN1, NO_XNACK, &["pitcairn", "verde"]),
    define_gpu("gfx602", 0x602, 0x3a, &GCN1, NO_XNACK, &["hainan", "oland"]),
    define_gpu("gfx700", 0x700, 0x22, &GCN, NO_XNACK, &["kaveri"]),
    define_gpu("gfx701", 0x701, 0x23, &GCN, NO_XNACK, &["hawaii"]),
    define_gpu("gfx702", 0x702, 0x24, &GCN, NO_XNACK, &[]),
    define_gpu("gfx703", 0x703, 0x25, &GCN, NO_XNACK, &["kabini", "mullins"]),
    define_gpu("gfx704", 0x704, 0x26, &GCN, NO_XNACK, &["bonaire"]),
    define_gpu("gfx705", 0x705, 0x3b, &GCN, NO_XNACK, &[]),
    define_gpu("gfx801", 0x801, 0x28, &GCN, XNACK, &["carrizo"]),
    define_gpu("gfx802", 0x802, 0x29, &GCN_INIT_BUG, NO_XNACK, &["iceland", "tonga"]),
    define_gpu("gfx803", 0x803, 0x2a, &GCN, NO_XNACK, &["fiji", "polaris10", "polaris11"]),
    define_gpu("gfx805", 0x805, 0x3c, &GCN_INIT_BUG, NO_XNACK, &["tongapro"]),
    define_gpu("gfx810", 0x810, 0x2b, &GCN, XNACK, &["stoney"]),
    define_gpu("gfx900", 0x900, 0x2c, &GCN, XNACK, &[]),
    define_gpu("gfx902", 0x902, 0x2d, &GCN, XNACK, &[]),
    define_gpu("gfx904", 0x904, 0x2e, &GCN, XNACK, &[]),
    define_gpu("gfx906", 0x906, 0x2f, &GCN, XNACK, &[]),
    define_gpu("gfx908", 0x908, 0x30, &CDNA1, XNACK, &[]),
    define_gpu("gfx909", 0x909, 0x31, &GCN, XNACK, &[]),
    define_gpu("gfx90a", 0x90a, 0x3f, &CDNA2, XNACK, &[]),
    define_gpu("gfx90c", 0x90c, 0x32, &GCN, XNACK, &[]),
    define_gpu("gfx940", 0x940, 0x40, &CDNA3, XNACK, &[]),
    define_gpu("gfx941", 0x941, 0x4b, &CDNA3, XNACK, &[]),
    define_gpu("gfx942", 0x942, 0x4c, &CDNA3, XNACK, &[]),
    define_gpu("gfx950", 0x950, 0x4f, &CDNA4, XNACK, &[]),
    define_gpu("gfx1010", 0xa10, 0x33, &RDNA1, XNACK, &[]),
    define_gpu("gfx1011", 0xa11, 0x34, &RDNA1, XNACK, &[]),
    define_gpu("gfx1012", 0xa12, 0x35, &RDNA1, XNACK, &[]),
    define_gpu("gfx1013", 0xa13, 0x42, &RDNA1, XNACK, &[]),
    define_gpu("gfx1030", 0xa30, 0x36, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1031", 0xa31, 0x37, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1032", 0xa32, 0x38, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1033", 0xa33, 0x39, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1034", 0xa34, 0x3e, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1035", 0xa35, 0x3d, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1036", 0xa36, 0x45, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1100", 0xb00, 0x41, &RDNA_LARGE_FILE, NO_XNACK, &[]),
    define_gpu("gfx1101", 0xb01, 0x46, &RDNA_LARGE_FILE, NO_XNACK, &[]),
    define_gpu("gfx1102", 0xb02, 0x47, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1103", 0xb03, 0x44, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1150", 0xb50, 0x43, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1151", 0xb51, 0x4a, &RDNA_LARGE_FILE, NO_XNACK, &[]),
    define_gpu("gfx1152", 0xb52, 0x55, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1153", 0xb53, 0x58, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1154", 0xb54, 0x57, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1170", 0xb70, 0x5d, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1171", 0xb71, 0x5e, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1172", 0xb72, 0x5c, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx1200", 0xc00, 0x48, &RDNA_LARGE_FILE, NO_XNACK, &[]),
    define_gpu("gfx1201", 0xc01, 0x4e, &RDNA_LARGE_FILE, NO_XNACK, &[]),
    define_gpu("gfx1250", 0xc50, 0x49, &GFX125X, XNACK, &[]),
    define_gpu("gfx1251", 0xc51, 0x5a, &GFX125X, XNACK, &[]),
    define_gpu("gfx1310", 0xd10, 0x50, &GFX13, NO_XNACK, &[]),
    // These share a version with a GPU above, which a search by version must find first.
    define_gpu("gfx1250-strict", 0xc50, 0xeb, &GFX125X, XNACK, &[]),
    define_gpu("gfx9-generic", 0x900, 0x51, &GCN, XNACK, &[]),
    define_gpu("gfx9-4-generic", 0x940, 0x5f, &CDNA3_OR_4, XNACK, &[]),
    define_gpu("gfx10-1-generic", 0xa10, 0x52, &RDNA1, XNACK, &[]),
    define_gpu("gfx10-3-generic", 0xa30, 0x53, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx11-generic", 0xb03, 0x54, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx11-7-generic", 0xb70, 0x62, &RDNA, NO_XNACK, &[]),
    define_gpu("gfx12-generic", 0xc00, 0x59, &RDNA_LARGE_FILE, NO_XNACK, &[]),
    define_gpu("gfx12-5-generic", 0xc50, 0x5b, &GFX125X, XNACK, &[]),
    define_gpu("gfx13-generic", 0xd10, 0x63, &GFX13, NO_XNACK, &[]),
];

impl Gpu {
    /// Every GPU, oldest first, then the generic processors.
    pub fn all() -> &'static [Gpu] {
        GPUS
    }

    /// Finds the GPU for `number`, the low byte of a code object's ELF flags.
    pub fn from_elf_number(number: u8) -> Option<&'static Gpu> {
        GPUS.iter().find(|gpu| gpu.elf_number == number)
    }

    /// LLVM's name, such as `gfx90a`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Major, minor and stepping: `[9, 0, 10]` for gfx90a.
    pub fn version(&self) -> [u32; 3] {
        [8, 4, 0].map(|shift| u32::from(self.version >> shift & 0xf))
    }

    /// The major version: 9 for gfx90a.
    pub(crate) fn major(&self) -> u32 {
        self.version()[0]
    }

    /// The GPU's AGPR support.
    pub fn agprs(&self) -> Agprs {
        self.microarchitecture.agprs
    }

    /// The maximum number of waves per EU.
    pub fn max_waves(&self) -> u32 {
        self.microarchitecture.max_waves
    }

    /// Whether every kernel must allocate exactly 96 SGPRs (gfx802 and gfx805).
    pub(crate) fn has_sgpr_init_bug(&self) -> bool {
        self.microarchitecture.sgpr_init_bug
    }

    /// Whether this is gfx1250 or one of its variants.
    pub(crate) fn is_gfx125x(&self) -> bool {
        self.microarchitecture == &GFX125X
    }

    /// LLVM's number for the generation, an operand of the seven-operand `occupancy`.
    pub(crate) fn llvm_generation(&self) -> u32 {
        self.major() - 1
    }

    /// The width in bits of the descriptor's instruction prefetch size.
    pub(crate) fn prefetch_size_bits(&self) -> u32 {
        if self.major() >= 12 { 8 } else { 6 }
    }

    /// The instruction cache lines to prefetch for `code_bytes` of code.
    pub(crate) fn prefetch_size(&self, code_bytes: u64) -> u64 {
        let line_bytes = if self.major() >= 11 { 128 } else { 64 };
        code_bytes.div_ceil(line_bytes).min((1 << self.prefetch_size_bits()) - 1)
    }
}
