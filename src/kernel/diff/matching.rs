//! Matches the kernels of two reports, trying keys from the most to the least specific.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::hash::Hash;

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use super::change::COMPARED_METRICS;
use crate::ir::{Quantity, hash_number};
use crate::kernel::report::Kernel;
use crate::names::{elide_template_arguments, has_internal_linkage, strip_build_hash, strip_parameters};

/// The maximum number of trailing directories that are compared to distinguish kernels with the same name.
const MAX_DIRECTORY_COUNT: usize = 32;
/// The maximum number of inner namespaces that are compared to match kernels whose outer namespaces differ.
const MAX_NAMESPACE_COUNT: usize = 4;
const SEPARATORS: [char; 2] = ['/', '\\'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Confidence {
    Certain,
    /// Other kernels match equally well.
    Heuristic,
    /// The names differ. The match counts only if it is a regression; otherwise one kernel is added and one removed.
    Renamed,
    /// The old kernel has another match too. This match counts only if it is a regression, as when the new report has
    /// both a stale copy and the rebuilt kernel.
    Fallback,
}

/// An old and a new kernel; at least one is `Some`.
#[derive(Clone, Copy)]
pub(super) struct KernelPair<'k> {
    pub old: Option<&'k Kernel>,
    pub new: Option<&'k Kernel>,
    pub confidence: Confidence,
}

/// An unmatched kernel.
#[derive(Clone, Copy)]
struct Candidate<'k> {
    index: usize,
    kernel: &'k Kernel,
    /// The interned ID of the GPU and the name without a build hash.
    name_id: usize,
    /// The interned ID of the GPU and the name without a build hash or parameters.
    brief_name_id: usize,
    /// Whether lambdas were added to or deleted from its function, so that the interned names omit lambda numbers.
    is_renumbered: bool,
    /// The path relative to the input directory, or else to the common directory of the report's files.
    relative_path: &'k str,
    /// For a kernel with internal linkage, a checksum of the kernel names in its code object or file.
    unit_checksum: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum TieBreak {
    InOrder,
    /// Minimizes regressions, so that a reported regression holds for any assignment of pairs.
    ByCost,
    LeaveUnmatched,
}

type LocationFn<'f, 'k> = &'f dyn Fn(&Candidate<'k>) -> Option<&'k str>;

/// The positions of the old and of the new candidates that have one key.
type Group = [SmallVec<[usize; 2]>; 2];

struct Matcher<'k> {
    /// The unmatched kernels of the old and the new report.
    candidates: [Vec<Candidate<'k>>; 2],
    /// One pair per new kernel, indexed by `Candidate::index`.
    pairs: Vec<KernelPair<'k>>,
    /// The confidence that `match_by_key` assigns to new pairs.
    confidence: Confidence,
}

/// Returns one pair per kernel of `new`, in order, followed by the removed kernels.
pub(super) fn match_kernels<'k>(old: &'k [Kernel], new: &'k [Kernel]) -> Vec<KernelPair<'k>> {
    let prefix_lengths = [old, new].map(|side| find_common_directory_length(side.iter().map(|kernel| &*kernel.file)));
    match_subsets(old, new, prefix_lengths)
}

/// As [`match_kernels`], for the kernels of some GPUs. Kernels of different GPUs never match. `prefix_lengths` has
/// [`find_common_directory_length`] of each whole report.
pub(super) fn match_subsets<'k>(
    old: &'k [Kernel],
    new: &'k [Kernel],
    prefix_lengths: [usize; 2],
) -> Vec<KernelPair<'k>> {
    let mut names = HashMap::default();
    let renumbered = find_renumbered_lambdas(old, new);
    let mut matcher = Matcher {
        candidates: [0, 1]
            .map(|side| collect_candidates([old, new][side], prefix_lengths[side], &renumbered, &mut names)),
        pairs: new
            .iter()
            .map(|new| KernelPair { old: None, new: Some(new), confidence: Confidence::Certain })
            .collect(),
        confidence: Confidence::Certain,
    };
    let all_old = matcher.candidates[0].clone();
    matcher.match_by_location(&|candidate| Some(&candidate.kernel.file));
    matcher.match_by_location(&|candidate| candidate.kernel.search_directory.as_ref().map(|_| candidate.relative_path));
    let max_depth = matcher
        .candidates
        .iter()
        .map(|side| side.iter().map(|candidate| candidate.kernel.file.matches(SEPARATORS).count()).max())
        .min();
    for directory_count in (1..=max_depth.flatten().unwrap_or(0).min(MAX_DIRECTORY_COUNT)).rev() {
        matcher.match_by_location(&|candidate| get_path_suffix(&candidate.kernel.file, directory_count));
    }
    matcher.match_by_location(&|candidate| Some(candidate.relative_path));
    matcher.match_by_location(&|candidate| candidate.kernel.member.as_deref());
    matcher.match_by_name(&|_| Some(""));
    matcher
        .match_by_key(TieBreak::LeaveUnmatched, |candidate| Some((candidate.brief_name_id, &candidate.kernel.target)));
    matcher.match_by_key(TieBreak::LeaveUnmatched, |candidate| Some(candidate.brief_name_id));
    let get_brief_name = |kernel: &'k Kernel| strip_parameters(&kernel.name, &kernel.demangled);
    let elide_arguments = |kernel: &Kernel| elide_template_arguments(&kernel.name, &kernel.demangled);
    // Overloads, then another namespace, then other numeric and finally other type arguments.
    matcher.match_renamed(|kernel| Some(get_brief_name(kernel)), TieBreak::ByCost);
    for count in (1..=MAX_NAMESPACE_COUNT).rev() {
        matcher.match_renamed(|kernel| keep_inner_namespaces(get_brief_name(kernel), count), TieBreak::LeaveUnmatched);
    }
    matcher.match_renamed(|kernel| Some(strip_namespaces(get_brief_name(kernel))), TieBreak::LeaveUnmatched);
    matcher.match_renamed(|kernel| Some(elide_numeric_arguments(get_brief_name(kernel))), TieBreak::ByCost);
    matcher.match_renamed(elide_arguments, TieBreak::ByCost);
    matcher.match_renamed(|kernel| Some(strip_namespaces(&elide_arguments(kernel)?).to_owned()), TieBreak::ByCost);
    matcher.match_renamed(|kernel| Some(get_base_name(get_brief_name(kernel))), TieBreak::LeaveUnmatched);
    matcher.match_replacements(&all_old);
    matcher.match_stale_copies(&all_old);

    let Matcher { candidates: [removed, _], mut pairs, .. } = matcher;
    pairs.extend(removed.iter().map(|candidate| KernelPair {
        old: Some(candidate.kernel),
        new: None,
        confidence: Confidence::Certain,
    }));
    pairs
}

/// A GPU and a form of a kernel's name.
type NameKey<'k> = (Option<&'k str>, Cow<'k, str>);

/// `None` for a name without a lambda.
fn get_lambda_key(kernel: &Kernel) -> Option<NameKey<'_>> {
    Some((kernel.gpu.as_deref(), strip_lambda_numbers(&kernel.demangled)))
        .filter(|(_, name)| matches!(name, Cow::Owned(_)))
}

/// The keys of the kernels whose set of lambda numbers differs between the reports.
fn find_renumbered_lambdas<'k>(old: &'k [Kernel], new: &'k [Kernel]) -> HashSet<NameKey<'k>> {
    let collect_names = |side: &'k [Kernel]| {
        HashSet::from_iter(side.iter().filter_map(|kernel| Some((get_lambda_key(kernel)?, &kernel.demangled))))
    };
    collect_names(old).symmetric_difference(&collect_names(new)).map(|(key, _)| key.clone()).collect()
}

/// Orders kernels from the cheapest to the most expensive.
fn get_cost(kernel: &Kernel) -> impl Ord + use<> {
    let costs =
        [Quantity::Scratch, Quantity::VgprSpills, Quantity::SgprSpills, Quantity::TotalVgprs, Quantity::CodeBytes];
    (
        kernel.unlaunchable,
        Reverse(kernel.range(Quantity::Occupancy).upper_bound()),
        costs.map(|cost| kernel.guaranteed_range(cost).lower_bound()),
    )
}

fn get_values(kernel: &Kernel, includes_code_size: bool) -> [Option<i64>; COMPARED_METRICS.len()] {
    COMPARED_METRICS
        .map(|metric| kernel.range(metric).known().filter(|_| includes_code_size || metric != Quantity::CodeBytes))
}

fn collect_candidates<'k>(
    kernels: &'k [Kernel],
    prefix_length: usize,
    renumbered: &HashSet<NameKey<'k>>,
    names: &mut HashMap<NameKey<'k>, usize>,
) -> Vec<Candidate<'k>> {
    let candidate = |(index, kernel): (usize, &'k Kernel)| {
        let mut intern = |name| {
            let next = names.len();
            *names.entry((kernel.gpu.as_deref(), name)).or_insert(next)
        };
        let demangled = if kernel.demangled.is_empty() { &kernel.name } else { &kernel.demangled };
        let below_directory =
            kernel.search_directory.as_ref().and_then(|directory| kernel.file.strip_prefix(directory));
        let relative_path = below_directory.unwrap_or(&kernel.file[prefix_length..]).trim_start_matches(SEPARATORS);
        let lambda_key = get_lambda_key(kernel).filter(|key| renumbered.contains(key));
        let brief_name = strip_build_hash(strip_parameters(&kernel.name, demangled));
        Candidate {
            index,
            kernel,
            is_renumbered: lambda_key.is_some(),
            name_id: intern(lambda_key.clone().map_or_else(|| strip_build_hash(&kernel.name), |(_, name)| name)),
            brief_name_id: intern(lambda_key.map_or(brief_name, |(_, name)| name)),
            relative_path,
            unit_checksum: has_internal_linkage(&kernel.name).then_some(0),
        }
    };
    let mut candidates = Vec::from_iter(kernels.iter().enumerate().map(candidate));
    if candidates.iter().any(|candidate| candidate.unit_checksum.is_some()) {
        let mut checksums = HashMap::<_, u32>::default();
        for Candidate { kernel, name_id, .. } in &candidates {
            let checksum = checksums.entry((&kernel.file, &kernel.member)).or_default();
            *checksum = checksum.wrapping_add(hash_number(*name_id as i64 + 1));
        }
        for Candidate { kernel, unit_checksum, .. } in &mut candidates {
            *unit_checksum = unit_checksum.map(|_| checksums[&(&kernel.file, &kernel.member)]);
        }
    }
    candidates
}

/// Returns the length of the longest directory prefix common to `files`.
pub(super) fn find_common_directory_length<'f>(mut files: impl Iterator<Item = &'f str>) -> usize {
    let first = files.next().unwrap_or_default().as_bytes();
    let prefix_length =
        files.map(|file| file.bytes().zip(first).take_while(|(other, first)| other == *first).count()).min();
    first[..prefix_length.unwrap_or(first.len())]
        .iter()
        .rposition(|&byte| SEPARATORS.contains(&byte.into()))
        .map_or(0, |slash| slash + 1)
}

/// Returns the file name with its last `directory_count` directories; `None` if `path` has fewer.
fn get_path_suffix(path: &str, directory_count: usize) -> Option<&str> {
    let mut starts = path.rmatch_indices(SEPARATORS).map(|(slash, _)| slash + 1).chain([0]);
    starts.nth(directory_count).map(|start| &path[start..])
}

impl<'k> Matcher<'k> {
    /// Matches kernels at the same location. A kernel there whose parameters changed takes precedence over one with an
    /// identical name elsewhere.
    fn match_by_location(&mut self, get_location: LocationFn<'_, 'k>) {
        let locations: HashSet<_> = self.candidates[0].iter().filter_map(get_location).collect();
        if !self.candidates[1].iter().filter_map(get_location).any(|other| locations.contains(&other)) {
            return;
        }
        self.match_by_name(get_location);
        self.match_by_key(TieBreak::LeaveUnmatched, |candidate| {
            Some((candidate.brief_name_id, &candidate.kernel.target, get_location(candidate)?))
        });
        self.match_by_key(TieBreak::LeaveUnmatched, |candidate| {
            Some((candidate.brief_name_id, get_location(candidate)?))
        });
    }

    /// Matches kernels with equal name and location, starting with those of equal target and Triton configuration.
    fn match_by_name(&mut self, get_location: LocationFn<'_, 'k>) {
        for specificity in (0..=3).rev() {
            let key = |candidate: &Candidate<'k>| {
                let Kernel { target, triton, triton_variant, .. } = candidate.kernel;
                let details = (
                    (specificity > 0).then_some(target),
                    (specificity > 1).then_some(triton),
                    (specificity > 2).then_some(triton_variant),
                );
                Some((candidate.name_id, details, get_location(candidate)?))
            };
            self.match_by_key(TieBreak::LeaveUnmatched, key);
            self.match_internal_kernels(key);
            self.confidence = Confidence::Heuristic;
            for includes_code_size in [true, false] {
                self.match_by_key(TieBreak::InOrder, |candidate| {
                    Some((key(candidate)?, get_values(candidate.kernel, includes_code_size)))
                });
            }
            self.match_by_key(TieBreak::ByCost, |candidate| key(candidate).filter(|_| candidate.is_renumbered));
            self.confidence = Confidence::Certain;
            self.match_by_key(TieBreak::LeaveUnmatched, |candidate| {
                Some((key(candidate)?, candidate.kernel.member.as_ref()?))
            });
            self.confidence = Confidence::Heuristic;
            // Triton stores each configuration of a kernel in a directory whose name changes with the source.
            self.match_by_key(TieBreak::InOrder, |candidate| {
                Some((key(candidate)?, candidate.kernel.workgroup_size, candidate.kernel.dynamic_lds))
            });
            self.match_by_key(TieBreak::InOrder, |candidate| Some((key(candidate)?, candidate.kernel.workgroup_size)));
            self.match_by_key(TieBreak::InOrder, key);
            self.confidence = Confidence::Certain;
        }
    }

    /// Matches the kernels with internal linkage that agree in `key` by their translation units. Equal values do not
    /// identify them, because one may have regressed to the old values of another.
    fn match_internal_kernels<K: Hash + Eq>(&mut self, key: impl Fn(&Candidate<'k>) -> Option<K>) {
        let key = |candidate: &Candidate<'k>| candidate.unit_checksum.and_then(|_| key(candidate));
        // With `-fgpu-rdc`, the symbol has the hash of its translation unit.
        self.match_by_key(TieBreak::LeaveUnmatched, |candidate| {
            Some((key(candidate)?, &candidate.kernel.name, &candidate.kernel.translation_unit))
        });
        // The hash changes with the build directory and the compiler's options.
        self.confidence = Confidence::Heuristic;
        self.match_by_key(TieBreak::LeaveUnmatched, |candidate| Some((key(candidate)?, candidate.unit_checksum)));
        // A member's name is its position in the link order, which is unreliable if the number of kernels changed.
        let mut count_differences = HashMap::<K, isize>::default();
        for (candidates, sign) in self.candidates.iter().zip([1, -1]) {
            candidates.iter().filter_map(key).for_each(|key| *count_differences.entry(key).or_default() += sign);
        }
        self.match_by_key(TieBreak::LeaveUnmatched, |candidate| {
            Some((key(candidate).filter(|key| count_differences[key] == 0)?, candidate.kernel.member.as_ref()?))
        });
    }

    /// Matches the remaining kernels of one target whose names agree in `get_key`.
    fn match_renamed<K: Hash + Eq>(&mut self, get_key: impl Fn(&'k Kernel) -> Option<K>, tie_break: TieBreak) {
        self.confidence = Confidence::Renamed;
        let key = |candidate: &Candidate<'k>| Some((get_key(candidate.kernel)?, candidate.kernel.target_or_gpu()));
        self.match_by_key(TieBreak::InOrder, |candidate| Some((key(candidate)?, get_values(candidate.kernel, true))));
        self.match_by_key(tie_break, key);
    }

    /// Matches a removed and an added kernel of unrelated names, if they are the only ones of their file and target with
    /// their parameter list and their size of arguments.
    fn match_replacements(&mut self, all_old: &[Candidate<'k>]) {
        let old_names = HashSet::from_iter(all_old.iter().map(|candidate| candidate.name_id));
        let new_names = self.candidates[1].iter().map(|candidate| candidate.name_id);
        let copied_names = HashSet::from_iter(new_names.filter(|name_id| old_names.contains(name_id)));
        self.confidence = Confidence::Renamed;
        self.match_by_key(TieBreak::LeaveUnmatched, |Candidate { kernel, name_id, relative_path, .. }| {
            let parameters = kernel.demangled.rfind('(').map(|start| &kernel.demangled[start..]);
            let argument_bytes = kernel.kernarg_bytes.filter(|&bytes| bytes > 0 && !copied_names.contains(name_id))?;
            Some((*relative_path, kernel.target_or_gpu(), parameters, argument_bytes))
        });
    }

    /// Gives each remaining new kernel an old one of the same name and configuration as a fallback: the last version of
    /// its file, or else the most expensive.
    fn match_stale_copies(&mut self, all_old: &[Candidate<'k>]) {
        let get_key = |candidate: &Candidate<'k>, by_file: bool| {
            let Kernel { target, triton, .. } = candidate.kernel;
            let name_start = candidate.relative_path.rfind(SEPARATORS).map_or(0, |slash| slash + 1);
            let stem_end = candidate.relative_path[name_start..].find('.').map(|dot| name_start + dot);
            (candidate.name_id, target, triton, stem_end.filter(|_| by_file).map(|end| &candidate.relative_path[..end]))
        };
        let added_names = HashSet::from_iter(self.candidates[1].iter().map(|candidate| candidate.name_id));
        let (mut references, mut old_values) = (HashMap::<_, &Kernel>::default(), HashSet::default());
        for candidate in
            all_old.iter().filter(|candidate| added_names.contains(&candidate.name_id) && !candidate.is_renumbered)
        {
            let kernel = candidate.kernel;
            old_values.insert((get_key(candidate, false), get_values(kernel, true)));
            references.insert((get_key(candidate, true), kernel.triton_variant.as_deref()), kernel);
            let worst =
                references.entry((get_key(candidate, false), kernel.triton_variant.as_deref())).or_insert(kernel);
            *worst = std::cmp::max_by_key(*worst, kernel, |kernel| get_cost(kernel));
        }
        for candidate in &self.candidates[1] {
            let is_copy = old_values.contains(&(get_key(candidate, false), get_values(candidate.kernel, true)));
            // An older report has no variants.
            let keys = [candidate.kernel.triton_variant.as_deref(), None]
                .into_iter()
                .flat_map(|variant| [true, false].map(|by_file| (get_key(candidate, by_file), variant)));
            let old = keys.filter(|_| !is_copy).find_map(|key| references.get(&key).copied());
            self.pairs[candidate.index] =
                KernelPair { old, new: Some(candidate.kernel), confidence: Confidence::Fallback };
        }
    }

    fn match_by_key<K: Hash + Eq>(&mut self, tie_break: TieBreak, key: impl Fn(&Candidate<'k>) -> Option<K>) {
        if self.candidates.iter().any(Vec::is_empty) {
            return;
        }
        let mut groups = HashMap::<K, Group>::default();
        for (side, candidates) in self.candidates.iter().enumerate() {
            for (position, candidate) in candidates.iter().enumerate() {
                key(candidate).into_iter().for_each(|key| groups.entry(key).or_default()[side].push(position));
            }
        }
        self.match_groups(tie_break, &mut groups.into_values());
    }

    fn match_groups(&mut self, tie_break: TieBreak, groups: &mut dyn Iterator<Item = Group>) {
        let mut is_paired = self.candidates.each_ref().map(|candidates| vec![false; candidates.len()]);
        for [mut old, mut new] in
            groups.filter(|sides| tie_break != TieBreak::LeaveUnmatched || sides.iter().all(|side| side.len() == 1))
        {
            if tie_break == TieBreak::ByCost {
                for (positions, candidates) in [&mut old, &mut new].into_iter().zip(&self.candidates) {
                    positions.sort_by_key(|&position| get_cost(candidates[position].kernel));
                }
                old.drain(..old.len().saturating_sub(new.len()));
            }
            for (old, new) in old.into_iter().zip(new) {
                (is_paired[0][old], is_paired[1][new]) = (true, true);
                let pair = &mut self.pairs[self.candidates[1][new].index];
                (pair.old, pair.confidence) = (Some(self.candidates[0][old].kernel), self.confidence);
            }
        }
        for (candidates, is_paired) in self.candidates.iter_mut().zip(is_paired) {
            let mut is_paired = is_paired.into_iter();
            candidates.retain(|_| is_paired.next() == Some(false));
        }
    }
}

/// `demangled` without the numbers of lambdas and unnamed types, which change when an earlier one is added or deleted.
fn strip_lambda_numbers(demangled: &str) -> Cow<'_, str> {
    let mut stripped = Cow::Borrowed(demangled);
    for marker in ["#", "$_"] {
        if let Some((first, rest)) = stripped.split_once(marker) {
            let parts = rest.split(marker).map(|part| part.trim_start_matches(|digit: char| digit.is_ascii_digit()));
            stripped = Vec::from_iter([first].into_iter().chain(parts)).join(marker).into();
        }
    }
    stripped
}

/// `brief_name` with only its innermost `count` namespaces; `None` if it has fewer.
fn keep_inner_namespaces(brief_name: &str, count: usize) -> Option<&str> {
    let qualified = brief_name.split('<').next().unwrap_or(brief_name);
    let mut starts = qualified.rmatch_indices("::").map(|(separator, _)| separator + 2).chain([0]);
    starts.nth(count).map(|start| &brief_name[start..])
}

fn strip_namespaces(brief_name: &str) -> &str {
    keep_inner_namespaces(brief_name, 0).unwrap_or(brief_name)
}

/// Splits `brief_name` at its template arguments, and omits those that are numbers.
fn elide_numeric_arguments(brief_name: &str) -> Vec<&str> {
    let is_number = |part: &str| part.starts_with(|first: char| first.is_ascii_digit() || first == '-');
    brief_name.split(['<', ',', '>']).map(str::trim).filter(|part| !is_number(part)).collect()
}

/// `brief_name` without its namespaces, its template arguments and a version suffix such as `_v2` or `_new`.
fn get_base_name(brief_name: &str) -> &str {
    let name = strip_namespaces(brief_name).split('<').next().unwrap_or_default();
    let unnumbered = name.trim_end_matches(|digit: char| digit.is_ascii_digit());
    let unversioned =
        unnumbered.strip_suffix("_v").or_else(|| unnumbered.strip_suffix('V')).filter(|_| unnumbered != name);
    unversioned
        .or_else(|| ["_new", "_old", "_kernel"].iter().find_map(|suffix| name.strip_suffix(suffix)))
        .unwrap_or(name)
}
