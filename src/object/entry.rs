//! An entry of a container: an archive member, a section or a bundle entry.

use super::decompress::Codec;
use super::error::Result;
use super::window::Window;
use crate::target::{Gpu, TargetSpec};

#[derive(Clone, Debug)]
pub(super) enum Content {
    Uncompressed(Window),
    /// Concatenated bundles or offload binaries.
    BundleSequence(Window),
    Compressed {
        data: Window,
        codec: Codec,
        /// The uncompressed size that the container declares.
        size: Option<u64>,
    },
}

#[derive(Clone, Debug)]
pub(super) struct ContainerEntry {
    /// The entry's name in the container; empty if it has no informative name.
    pub name: String,
    pub content: Result<Content>,
    /// Whether the container declares the entry as GPU code, so that any other content is an error.
    pub is_declared_gpu_code: bool,
    /// The GPU that the container declares for the entry.
    pub gpu: Option<&'static Gpu>,
}

impl ContainerEntry {
    /// Creates an entry of undeclared content type.
    pub fn new(name: String, content: Result<Content>) -> ContainerEntry {
        ContainerEntry { name, content, is_declared_gpu_code: false, gpu: None }
    }

    /// Creates a GPU code entry for `target`, such as `gfx90a:xnack-`.
    pub fn from_target(target: &str, content: Result<Content>) -> ContainerEntry {
        let gpu = TargetSpec::from_processor(target).ok().and_then(|spec| spec.gpu);
        ContainerEntry { name: target.to_owned(), content, is_declared_gpu_code: true, gpu }
    }

    /// Creates a GPU code entry for a bundle `id` such as `hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-`; `None` if `id` is
    /// not for an AMD GPU.
    pub fn from_bundle_id(id: &str, content: Result<Content>) -> Option<ContainerEntry> {
        let (_kind, triple) = id.split_once('-')?;
        let target = triple.find("gfx").map_or(triple.rsplit('-').next().unwrap_or_default(), |start| &triple[start..]);
        is_amd_gpu(triple).then(|| ContainerEntry::from_target(target, content))
    }
}

pub(super) fn is_amd_gpu(triple: &str) -> bool {
    triple.starts_with("amdg") || triple.starts_with("spirv64-amd")
}
