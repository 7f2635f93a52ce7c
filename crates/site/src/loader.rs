//! The one script that starts the page and fetches its chunks.
//!
//! wasm-bindgen's bindings and wasm-split's chunk loader import each other. Two such files could
//! not both hold the other's hash, so they are joined.

use crate::Result;
use crate::text::replaced;

pub const BINDINGS: &str = "./main.js";
pub const CHUNK_LOADER: &str = "./__wasm_split.js";
/// What the bindings call the main module.
pub const MAIN_MODULE: &str = "main_bg.wasm";

pub fn join(bindings: &str, chunk_loader: &str, main_module: &str) -> Result<String> {
    let chunks = replaced(chunk_loader, &format!("import {{ initSync }} from {BINDINGS:?};"), "")?;
    let chunks = replaced(&chunks, "export const ", "chunkLoaders.")?;
    // The block keeps the two scripts' names apart.
    let mut script = format!("const chunkLoaders = {{}};\n{{\n{chunks}\n}}\n");

    let bindings = replaced(bindings, MAIN_MODULE, main_module)?;
    let bindings = replaced(&bindings, "export { initSync, __wbg_init as default };", "")?;
    let mut is_for_streams = false;
    for line in bindings.lines() {
        // The module has lost its exports for streams, so the statements that wrap them go too.
        if line.starts_with(char::is_alphabetic) {
            is_for_streams = line.contains("IntoUnderlying");
        }
        match line.strip_prefix("import ") {
            _ if is_for_streams => continue,
            Some(import) => script += &format!("const {} = chunkLoaders;", name_of(import)?),
            None => script += line,
        }
        script.push('\n');
    }
    Ok(script + "__wbg_init();\n")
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
    file.strip_prefix("split_").unwrap_or("shared.wasm").to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    const GLUE: &str = r#"import * as import1 from "./__wasm_split.js"
export class IntoUnderlyingSink {
    free() {}
}
function initSync() {}
async function __wbg_init() { fetch(new URL('main_bg.wasm', import.meta.url), import1); }
export { initSync, __wbg_init as default };"#;
    const CHUNKS: &str = r#"import { initSync } from "./main.js";
export const __wasm_split_load_dialogs = () => initSync();"#;

    #[test]
    fn the_joined_script_imports_nothing_and_starts_itself() {
        let script = join(GLUE, CHUNKS, "page-1.wasm").unwrap();
        assert!(!script.contains("import ") && !script.contains("export "), "{script}");
        assert!(!script.contains("free()"), "{script}");
        for part in [
            "function initSync() {}",
            "chunkLoaders.__wasm_split_load_dialogs = ",
            "const import1 = chunkLoaders;",
            "new URL('page-1.wasm'",
            "\n__wbg_init();",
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
