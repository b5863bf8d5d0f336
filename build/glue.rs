//! Shrinks the script that wasm-bindgen writes for each program.

use std::{collections::HashMap, fs, io, path::Path};

const IMPORT_PREFIX: &str = "__wbg_";
const HASH_LENGTH: usize = 16;

/// Drops comments and indentation. Each import's name also ends in a hash, in both of a program's
/// files, and those do not compress. A count of the same length tells them apart as well.
pub(crate) fn shrink(script_path: &Path) -> io::Result<()> {
    let wasm_path =
        script_path.with_extension("").into_os_string().to_string_lossy().into_owned() + "_bg.wasm";
    let (script, mut wasm) = (fs::read_to_string(script_path)?, fs::read(&wasm_path)?);
    let is_code = |line: &&str| {
        !line.is_empty() && !["//", "/**", "*"].iter().any(|mark| line.starts_with(mark))
    };
    let mut shrunk = script.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n");

    let mut uses = HashMap::<&str, u32>::new();
    for name in script.split(|c: char| !c.is_ascii_alphanumeric() && c != '_') {
        let is_hash = |hash: &str| {
            hash.len() == HASH_LENGTH && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
        };
        if let Some((stem, _)) = name
            .rsplit_once('_')
            .filter(|(stem, hash)| stem.starts_with(IMPORT_PREFIX) && is_hash(hash))
            && let Some(at) = wasm.windows(name.len()).position(|bytes| bytes == name.as_bytes())
        {
            let count = uses.entry(stem).and_modify(|count| *count += 1).or_default();
            let counted = format!("{stem}_{count:_>HASH_LENGTH$}");
            wasm[at..at + name.len()].copy_from_slice(counted.as_bytes());
            shrunk = shrunk.replace(name, &counted);
        }
    }
    fs::write(script_path, shrunk)?;
    fs::write(wasm_path, wasm)
}
