//! Checksums of the machine code of functions in binaries, so that a diff need not decode identical ones.

use foldhash::HashMap;

use crate::kernel::loops::CodeRef;
use crate::object::{CodeObject, for_each_code_object};
use crate::parallel;

/// The size and the CRC-32 of a function's code.
pub(super) type CodeChecksum = (u32, u32);

/// The index of each requested function in the result, and its size, by name.
type FunctionsByName<'p> = HashMap<&'p [u8], (usize, u32)>;

/// Omits the functions of a relocatable object, whose bytes do not determine their callees.
fn compute_object_checksums(
    object: &CodeObject,
    functions: &FunctionsByName<'_>,
) -> Option<Vec<(usize, CodeChecksum)>> {
    let ranges = object.read_function_symbols().ok()?.into_iter().filter_map(|symbol| {
        let &(index, size) = functions.get(&*symbol.name)?;
        Some((usize::try_from(symbol.address.and(symbol.code_offset)?).ok()?, size, index))
    });
    let (mut ranges, mut bytes, mut previous_end) = (Vec::from_iter(ranges), Vec::new(), 0);
    ranges.sort_unstable();
    object.copy_to(&mut bytes).ok()?;
    let checksums = ranges.into_iter().filter_map(|(start, size, index)| {
        // Overlapping functions are omitted, which keeps the work linear.
        let code = bytes.get(start..)?.get(..size as usize).filter(|_| start >= previous_end)?;
        previous_end = start + code.len();
        let mut checksum = flate2::Crc::new();
        checksum.update(code);
        Some((index, (size, checksum.sum())))
    });
    Some(checksums.collect())
}

/// Returns the checksum of each of `functions`, which belong to one program; `None` for one that must be decoded.
pub(super) fn compute_checksums(functions: &[CodeRef<'_>]) -> Vec<Option<CodeChecksum>> {
    let mut inputs = HashMap::<usize, (_, HashMap<&str, FunctionsByName<'_>>)>::default();
    for (index, code) in functions.iter().enumerate() {
        let (_, members) =
            inputs.entry(code.context().input_index).or_insert((&code.context().input.source, HashMap::default()));
        let member = members.entry(code.module().member.as_deref().unwrap_or_default()).or_default();
        member.extend(code.get_binary_size().map(|size| (code.name, (index, size))));
    }
    let results = parallel::map(&Vec::from_iter(inputs.into_values()), 1, |(source, members)| {
        let objects = for_each_code_object(source, |object| {
            Ok(members.get(object.member()).and_then(|functions| compute_object_checksums(object, functions)))
        });
        // An archive can repeat a member's name, which then identifies no code object.
        let mut by_member = HashMap::<String, Option<_>>::default();
        for object in objects {
            by_member
                .entry(object.member)
                .and_modify(|earlier| *earlier = None)
                .or_insert(object.result.ok().flatten());
        }
        Vec::from_iter(by_member.into_values().flatten().flatten())
    });
    let mut checksums = vec![None; functions.len()];
    results.into_iter().flatten().for_each(|(index, checksum)| checksums[index] = Some(checksum));
    checksums
}
