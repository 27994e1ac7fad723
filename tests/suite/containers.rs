//! Builders for container formats, implemented from the format specifications.

use std::io::{Cursor, Write};

use serde_json::json;

pub const GFX942: &str = "hipv4-amdgcn-amd-amdhsa--gfx942";

fn encode_integers(values: &[(usize, usize)]) -> Vec<u8> {
    values.iter().flat_map(|&(value, width)| (value as u64).to_le_bytes()[..width].to_vec()).collect()
}

pub fn build_bundle(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let entries = [&[("host-x86_64-unknown-linux-gnu-", &[][..])], entries].concat();
    let mut bytes = [b"__CLANG_OFFLOAD_BUNDLE__".to_vec(), encode_integers(&[(entries.len(), 8)])].concat();
    let mut offset = bytes.len() + entries.iter().map(|(id, _)| 24 + id.len()).sum::<usize>();
    for (id, content) in &entries {
        bytes.extend(encode_integers(&[(offset, 8), (content.len(), 8), (id.len(), 8)]));
        bytes.extend(id.bytes());
        offset += content.len();
    }
    bytes.extend(entries.iter().flat_map(|(_, content)| content.iter()));
    bytes
}

/// `method` is 0 for zlib and 1 for zstd.
pub fn compress_bundle(content: &[u8], version: usize, method: usize) -> Vec<u8> {
    let data = if method == 0 {
        let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(content).unwrap();
        encoder.finish().unwrap()
    } else {
        zstd::encode_all(content, 1).unwrap()
    };
    let [total_size_width, content_size_width] = [[0, 4], [4, 4], [8, 8]][version - 1];
    let header = encode_integers(&[
        (version, 2),
        (method, 2),
        (16 + total_size_width + content_size_width + data.len(), total_size_width),
        (content.len(), content_size_width),
        (0, 8),
    ]);
    [b"CCOB".to_vec(), header, data].concat()
}

pub fn build_offload_binary(triple: &str, arch: &str, image: &[u8]) -> Vec<u8> {
    let strings = format!("triple\0arch\0{triple}\0{arch}\0");
    let (strings_offset, image_offset) = (104, 104 + strings.len());
    let header = encode_integers(&[(1, 4), (image_offset + image.len(), 8), (32, 8), (40, 8)]);
    let entry = encode_integers(&[(1, 2), (4, 2), (0, 4), (72, 8), (2, 8), (image_offset, 8), (image.len(), 8)]);
    let table = encode_integers(&[
        (strings_offset, 8),
        (strings_offset + 12, 8),
        (strings_offset + 7, 8),
        (strings_offset + 13 + triple.len(), 8),
    ]);
    [b"\x10\xff\x10\xad".to_vec(), header, entry, table, strings.into_bytes(), image.to_vec()].concat()
}

/// Returns an x86-64 ELF file with one section. `elf_type` is 1 for an object and 3 for a shared library.
pub fn build_host_elf(elf_type: usize, section: &str, content: &[u8]) -> Vec<u8> {
    let names = format!("\0.shstrtab\0{section}\0");
    let table_offset = 64 + names.len() + content.len();
    let header = [
        (elf_type, 2),
        (62, 2),
        (1, 4),
        (0, 8),
        (0, 8),
        (table_offset, 8),
        (0, 4),
        (64, 2),
        (0, 2),
        (0, 2),
        (64, 2),
        (3, 2),
        (1, 2),
    ];
    let entry = |name, kind, offset, size| {
        encode_integers(&[(name, 4), (kind, 4), (0, 8), (0, 8), (offset, 8), (size, 8), (0, 8), (1, 8), (0, 8)])
    };
    let sections = [vec![0; 64], entry(1, 3, 64, names.len()), entry(11, 1, 64 + names.len(), content.len())].concat();
    [
        b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0".to_vec(),
        encode_integers(&header),
        names.into_bytes(),
        content.to_vec(),
        sections,
    ]
    .concat()
}

pub fn build_archive(members: &[(&str, &[u8])]) -> Vec<u8> {
    let member = |(name, content): &(&str, &[u8])| {
        let header = format!("{:16}{:<12}{:<6}{:<6}{:<8}{:<10}`\n", format!("{name}/"), 0, 0, 0, 644, content.len());
        [header.as_bytes(), content, &b"\n"[..content.len() % 2]].concat()
    };
    b"!<arch>\n".iter().copied().chain(members.iter().flat_map(member)).collect()
}

pub fn build_wheel(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (index, (name, content)) in members.iter().enumerate() {
        let method = [zip::CompressionMethod::DEFLATE, zip::CompressionMethod::STORE][index % 2];
        writer.start_file(*name, zip::write::SimpleFileOptions::default().compression_method(method)).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn build_kpack(code_object: &[u8], is_compressed: bool) -> Vec<u8> {
    let toc = json!({"lib/libk.so": {"gfx942": {"type": "hsaco", "ordinal": 0, "original_size": code_object.len()}}});
    let (blob, contents) = if is_compressed {
        let frame = zstd::encode_all(code_object, 1).unwrap();
        (
            [encode_integers(&[(1, 4), (frame.len(), 4)]), frame].concat(),
            json!({"compression_scheme": "zstd-per-kernel", "zstd_offset": 16, "toc": toc}),
        )
    } else {
        (
            code_object.to_vec(),
            json!({"compression_scheme": "none", "blobs": [{"offset": 16, "size": code_object.len()}], "toc": toc}),
        )
    };
    [b"KPAK".to_vec(), encode_integers(&[(1, 4), (16 + blob.len(), 8)]), blob, rmp_serde::to_vec(&contents).unwrap()]
        .concat()
}
