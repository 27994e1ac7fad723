//! Traverses nested containers in parallel and visits each code object.

use super::code_object::CodeObject;
use super::decompress::DecompressionBudget;
use super::entry::{ContainerEntry, Content};
use super::error::{ObjectError, Result, create_corrupt_error};
use super::format::{DETECTION_BYTES, Format, diagnose_unknown_format};
use super::window::Window;
use super::{archive, bundle, embedded, format, host, kpack};
use crate::diagnostic::{ErrorKind, InputLimit};
use crate::ir::{HipUnitId, Stage};
use crate::parallel;
use crate::source::Source;
use crate::target::Gpu;

/// The result for one code object, or the error for a container that could not be opened.
pub(crate) struct MemberResult<T> {
    /// The path within the file; empty for the file itself.
    pub member: String,
    pub result: Result<T>,
    /// For bitcode, the HIP translation unit that it was compiled from.
    pub unit_id: Option<HipUnitId>,
}

/// Calls `visit` for each code object in `source`, and returns the results in file order. An error affects only the
/// member that contains it.
pub(crate) fn for_each_code_object<T: Send>(
    source: &Source,
    visit: impl Fn(&CodeObject) -> Result<T> + Sync,
) -> Vec<MemberResult<T>> {
    let window = Window::from_source(source.clone());
    let budget = DecompressionBudget::from_input_size(window.as_ref().map_or(0, Window::len));
    let root = ContainerEntry::new(String::new(), window.map(Content::Uncompressed));
    ContainerWalker { visit, source, budget }.visit_entry(&root, &ContainerPath::default())
}

struct ContainerWalker<'s, V> {
    visit: V,
    source: &'s Source,
    budget: DecompressionBudget,
}

/// The position of an entry within nested containers.
#[derive(Default)]
struct ContainerPath {
    member: String,
    depth: usize,
    /// The stage of the outermost container.
    stage: Option<Stage>,
}

enum EntryContent<T> {
    CodeObject(T),
    Container(Vec<ContainerEntry>, Stage),
    Bitcode(Option<HipUnitId>),
    Other,
}

impl<T: Send, V: Fn(&CodeObject) -> Result<T> + Sync> ContainerWalker<'_, V> {
    fn visit_entry(&self, entry: &ContainerEntry, parent: &ContainerPath) -> Vec<MemberResult<T>> {
        let separator = if parent.member.is_empty() || entry.name.is_empty() { "" } else { "/" };
        let member = format!("{}{separator}{}", parent.member, entry.name);
        let path = ContainerPath { member, depth: parent.depth + 1, stage: parent.stage };
        let (result, unit_id) = match self.open_entry(entry, &path) {
            Ok(EntryContent::Container(entries, stage)) => {
                let path = ContainerPath { stage: path.stage.or(Some(stage)), ..path };
                let results = parallel::map(&entries, 1, |entry| self.visit_entry(entry, &path));
                return results.into_iter().flatten().collect();
            }
            Ok(EntryContent::CodeObject(result)) => (Ok(result), None),
            Ok(EntryContent::Bitcode(id)) => (Err(ObjectError::Bitcode { gpu: entry.gpu.map(Gpu::name) }.into()), id),
            Ok(EntryContent::Other) => return Vec::new(),
            Err(error) => (Err(error), None),
        };
        vec![MemberResult { member: path.member, result, unit_id }]
    }

    fn open_entry(&self, entry: &ContainerEntry, path: &ContainerPath) -> Result<EntryContent<T>> {
        if path.depth > InputLimit::CONTAINER_NESTING {
            return Err(ErrorKind::Limit(InputLimit::ContainerNesting));
        }
        let is_declared = entry.is_declared_gpu_code;
        let window = match entry.content.clone()? {
            Content::BundleSequence(window) => {
                let entries = bundle::read_bundle_sequence(&window, &self.budget)?;
                return Ok(EntryContent::Container(entries, Stage::Bundle));
            }
            Content::Uncompressed(window) => Some(window),
            Content::Compressed { data, codec, size } => self.budget.decompress(&data, codec, size, is_declared)?,
        };
        let Some(window) = window else { return Ok(EntryContent::Other) };
        let is_top_level = path.depth == 1;
        let expects_gpu_code = is_declared || (is_top_level && self.source.search_directory().is_none());
        let name = if is_top_level { self.source.name() } else { &entry.name };
        let (entries, stage) = match Format::detect(&window.open()?.peek(0, DETECTION_BYTES)?) {
            Some(Format::CodeObject) => {
                return (self.visit)(&CodeObject::open(window, &path.member, path.stage)?)
                    .map(EntryContent::CodeObject);
            }
            _ if is_declared && name.ends_with("amdgcnspirv") => return Err(ObjectError::Spirv.into()),
            Some(Format::Spirv) if expects_gpu_code => return Err(ObjectError::Spirv.into()),
            Some(Format::Spirv) => return Ok(EntryContent::Other),
            Some(Format::Bitcode) => {
                let unit_id = format::find_hip_unit_id(&window)?;
                // Device libraries are shipped as `.bc` files, and have no kernels.
                let is_object = unit_id.is_some() || (!name.ends_with(".bc") && format::has_gpu_code(&window)?);
                let is_reported = is_object || expects_gpu_code;
                return Ok(if is_reported { EntryContent::Bitcode(unit_id) } else { EntryContent::Other });
            }
            None if is_declared => return Err(create_corrupt_error("the GPU code entry is not a code object")),
            None if let Some(error) = diagnose_unknown_format(name, window.len() == 0) => return Err(error.into()),
            None => return Ok(EntryContent::Other),
            Some(Format::IreeModule) => (embedded::find_code_objects(&window, 0)?, Stage::Linked),
            Some(Format::HostElf) if is_declared => {
                return Err(create_corrupt_error("the ELF file is not for an AMD GPU"));
            }
            Some(Format::HostElf) => host::read_elf_sections(&window)?,
            Some(Format::Coff) => host::read_coff_sections(&window)?,
            Some(Format::Bundle | Format::CompressedBundle | Format::OffloadBinary) => {
                (bundle::read_bundle_sequence(&window, &self.budget)?, Stage::Bundle)
            }
            Some(Format::Archive) => (archive::read_ar_members(&window)?, Stage::Archive),
            Some(Format::Zip) => (archive::read_zip_members(&window)?, Stage::Package),
            Some(Format::Kpack) => (kpack::read_code_objects(&window)?, Stage::Package),
        };
        Ok(EntryContent::Container(entries, stage))
    }
}
