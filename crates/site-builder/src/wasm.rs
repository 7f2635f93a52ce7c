//! Edits to a module's lists of imports and exports. Each takes over 5 KB off the first download.

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Export, Parser, Payload};

use crate::Result;

const HASHED_PREFIXES: [&str; 3] = ["__wbg_", "__wbindgen_generic", "wasm_bindgen__"];

/// Leptos links in wasm-streams for its server functions, and exports stay even if nothing uses them.
pub fn without_stream_exports(module: &[u8]) -> Result<Vec<u8>> {
    let mut output = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ExportSection(exports) => {
                let mut kept = ExportSection::new();
                for export in exports {
                    let export = export?;
                    if !export.name.contains("intounderlying") {
                        RoundtripReencoder.parse_export(&mut kept, export)?;
                    }
                }
                output.section(&kept);
            }
            other => copy_section(&other, module, &mut output),
        }
    }
    Ok(output.finish())
}

/// wasm-bindgen's names end in a hash, which does not compress. Each becomes a number, in the
/// module and in its bindings alike.
pub fn with_short_names(module: &[u8], bindings: &str) -> Result<(Vec<u8>, String)> {
    let mut bindings = bindings.to_owned();
    let mut output = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                let mut renamed = ImportSection::new();
                for import in imports.into_imports() {
                    let import = import?;
                    let as_key = |name: &str| format!("{name}: ");
                    let name = rename(&mut bindings, import.name, renamed.len(), as_key);
                    let kind = RoundtripReencoder.entity_type(import.ty)?;
                    renamed.import(import.module, &name, kind);
                }
                output.section(&renamed);
            }
            Payload::ExportSection(exports) => {
                let mut renamed = ExportSection::new();
                for export in exports {
                    let export = export?;
                    let as_call = |name: &str| format!("wasm.{name}(");
                    let name = &rename(&mut bindings, export.name, renamed.len(), as_call);
                    RoundtripReencoder.parse_export(&mut renamed, Export { name, ..export })?;
                }
                output.section(&renamed);
            }
            other => copy_section(&other, module, &mut output),
        }
    }
    Ok((output.finish(), bindings))
}

/// Returns the name that the bindings now have. `as_written` gives a name's form in them.
fn rename(
    bindings: &mut String,
    name: &str,
    number: u32,
    as_written: fn(&str) -> String,
) -> String {
    let is_hashed = HASHED_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
    if !is_hashed || !bindings.contains(&as_written(name)) {
        return name.to_owned();
    }
    let short = format!("_{number}");
    *bindings = bindings.replace(&as_written(name), &as_written(&short));
    short
}

fn copy_section(payload: &Payload, module: &[u8], output: &mut Module) {
    if let Some((id, range)) = payload.as_section() {
        output.section(&RawSection { id, data: &module[range.start as usize..range.end as usize] });
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{EntityType, ExportKind};

    use super::*;

    fn module(imports: &[&str], exports: &[&str]) -> Vec<u8> {
        let mut imported = ImportSection::new();
        let mut exported = ExportSection::new();
        for name in imports {
            imported.import("./main_bg.js", name, EntityType::Function(0));
        }
        for name in exports {
            exported.export(name, ExportKind::Func, 0);
        }
        let mut module = Module::new();
        module.section(&imported).section(&exported);
        module.finish()
    }

    #[test]
    fn only_the_exports_of_streams_go() {
        let whole = module(&["a"], &["main", "intounderlyingsink_write"]);
        assert_eq!(without_stream_exports(&whole).unwrap(), module(&["a"], &["main"]));
    }

    #[test]
    fn a_name_is_shortened_alike_in_the_module_and_its_bindings() {
        let long = module(&["load", "__wbg_now_1f"], &["main", "wasm_bindgen__call_2e"]);
        let short =
            with_short_names(&long, "{ load: f, __wbg_now_1f: wasm.wasm_bindgen__call_2e() }");
        let expected =
            (module(&["load", "_1"], &["main", "_1"]), "{ load: f, _1: wasm._1() }".into());
        assert_eq!(short.unwrap(), expected);
    }
}
