//! Extracts the assembly of each kernel from the log that Triton prints under `AMDGCN_ENABLE_DUMP`.

use std::io::{BufRead, BufReader};

use crate::source::Source;

const START_MARKER: &[u8] = b"// -----// AMDGCN Dump //----- //";
/// Text after the metadata is irrelevant to the kernel.
const END_MARKER: &[u8] = b".end_amdgpu_metadata";

/// Returns each dump in `source` with its original line numbers. An unterminated dump extends to the next one.
pub(super) fn extract_dumps(source: &Source) -> Vec<Source> {
    let Ok(input) = source.open() else { return Vec::new() };
    let (mut dumps, mut open) = (Vec::new(), None::<(u32, Vec<u8>)>);
    let mut close =
        |open: Option<(u32, Vec<u8>)>| dumps.extend(open.map(|(line, text)| source.create_excerpt(line, &text)));
    for (line, number) in BufReader::new(input).split(b'\n').map_while(Result::ok).zip(1u32..) {
        // The program's previous output may lack a trailing newline.
        if line.trim_ascii_end().ends_with(START_MARKER) {
            close(open.replace((number + 1, Vec::new())));
        } else if let Some((_, text)) = &mut open {
            text.extend_from_slice(&line);
            text.push(b'\n');
            close(open.take_if(|_| line.trim_ascii() == END_MARKER));
        }
    }
    close(open);
    dumps
}
