//! Makes scripts and modules smaller without parsing them.

/// Drops indentation and lines of comment. Trunk's minifier is kept away from these scripts, because
/// it turns `"\n"` into a backslash and a letter.
pub fn compact(script: &str) -> String {
    let is_comment = |line: &str| {
        line.starts_with("//")
            || line.starts_with('*')
            || line == "/**"
            || (line.starts_with("/*") && line.find("*/") == Some(line.len() - 2))
    };
    let code = script.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    code.flat_map(|line| [line, "\n"]).collect()
}

const HASH_DIGITS: usize = 16;

/// wasm-bindgen ends each name that a loader and its module share with a hash, which gzip cannot
/// shrink. A counter of the same length keeps the names apart, and the module's offsets true.
pub fn count_names(loader: &mut String, module: &mut [u8]) {
    let mut hashes: Vec<String> = Vec::new();
    for word in loader.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_') {
        let hash = &word[word.len().saturating_sub(HASH_DIGITS)..];
        let is_shared = word.starts_with("__wbg_") || word.starts_with("wasm_bindgen__");
        let is_hash =
            hash.len() == HASH_DIGITS && hash.bytes().all(|digit| digit.is_ascii_hexdigit());
        if is_shared && is_hash && !hashes.iter().any(|known| known == hash) {
            hashes.push(hash.to_owned());
        }
    }
    let counter = |number: usize| format!("{number:0HASH_DIGITS$}");
    for (number, hash) in hashes.iter().enumerate() {
        *loader = loader.replace(hash, &counter(number));
    }
    for start in 0..=module.len().saturating_sub(HASH_DIGITS) {
        let window = &mut module[start..start + HASH_DIGITS];
        if window.iter().all(u8::is_ascii_hexdigit)
            && let Some(number) = hashes.iter().position(|hash| hash.as_bytes() == window)
        {
            window.copy_from_slice(counter(number).as_bytes());
        }
    }
}
