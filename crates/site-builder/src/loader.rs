//! The one script that starts the page and fetches its chunks.
//!
//! wasm-bindgen's bindings and wasm-split's chunk loader import each other. Two such files could
//! not both hold the other's hash, so they are joined. The result goes into the page itself, as
//! nothing could tell whether the download of a script has stalled.

use crate::Result;
use crate::text::replaced;

pub const BINDINGS: &str = "./main.js";
pub const CHUNK_LOADER: &str = "./__wasm_split.js";
/// In assets/files.js. Unlike the browser's own, it notices a download that stalls.
const FETCH: &str = "freecellFiles.fetch";

pub fn join(bindings: &str, chunk_loader: &str, main_module: &str) -> Result<String> {
    let chunks = replaced(chunk_loader, &format!("import {{ initSync }} from {BINDINGS:?};"), "")?;
    let chunks = replaced(&chunks, "export const ", "chunkLoaders.")?;
    let chunks = replaced(&chunks, "fetch(new URL(", &format!("{FETCH}(new URL("))?;
    // The block keeps the two scripts' names apart.
    let mut script = format!("const chunkLoaders = {{}};\n{{\n{chunks}\n}}\n");

    let bindings = replaced(bindings, "export { initSync, __wbg_init as default };", "")?;
    for line in bindings.lines() {
        match line.strip_prefix("import ") {
            Some(import) => script += &format!("const {} = chunkLoaders;", name_of(import)?),
            None => script += line,
        }
        script.push('\n');
    }
    let start = format!("__wbg_init({{ module_or_path: {FETCH}({main_module:?}) }})");
    Ok(format!("{script}{start}.catch(freecellBoot.notLoaded);\n"))
}

/// The name under which the bindings import the chunk loader.
fn name_of(import: &str) -> Result<&str> {
    let from = format!(" from {CHUNK_LOADER:?}");
    let name = import.trim_end_matches(';').strip_suffix(&from);
    name.and_then(|name| name.strip_prefix("* as "))
        .ok_or_else(|| format!("the site has no file for: import {import}").into())
}

/// wasm-split writes `split_NAME.wasm` for a boundary, and `chunk_N.wasm` for what several share.
pub fn chunk_name(file: &str) -> String {
    file.strip_prefix("split_").unwrap_or("shared.wasm").replace('_', "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    const GLUE: &str = r#"import * as import1 from "./__wasm_split.js"
function initSync() {}
async function __wbg_init() { return import1; }
export { initSync, __wbg_init as default };"#;
    const CHUNKS: &str = r#"import { initSync } from "./main.js";
export const __wasm_split_load_dialogs = () => initSync(fetch(new URL("./a.wasm")));"#;

    #[test]
    fn the_joined_script_imports_nothing_and_starts_itself() {
        let script = join(GLUE, CHUNKS, "page-1.wasm").unwrap();
        assert!(!script.contains("import ") && !script.contains("export "), "{script}");
        for part in [
            "function initSync() {}",
            "chunkLoaders.__wasm_split_load_dialogs = ",
            "const import1 = chunkLoaders;",
            r#"freecellFiles.fetch(new URL("./a.wasm"))"#,
            r#"__wbg_init({ module_or_path: freecellFiles.fetch("page-1.wasm") }).catch("#,
        ] {
            assert!(script.contains(part), "{part} is not in {script}");
        }
    }

    #[test]
    fn any_other_import_stops_the_build() {
        let glue = format!("import {{ a }} from './snippets/a.js';\n{GLUE}");
        let error = join(&glue, CHUNKS, "page-1.wasm").unwrap_err();
        assert!(error.to_string().contains("snippets/a.js"));
    }

    #[test]
    fn chunks_are_named_after_their_boundaries() {
        assert_eq!(chunk_name("split_dialogs.wasm"), "dialogs.wasm");
        assert_eq!(chunk_name("chunk_3.wasm"), "shared.wasm");
    }
}
