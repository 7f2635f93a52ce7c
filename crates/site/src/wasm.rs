//! Edits to a module's lists of imports and exports.

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::Result;

/// Leptos links in wasm-streams for its server functions, and exports stay even if nothing uses them.
pub fn without_stream_exports(module: &[u8]) -> Result<Vec<u8>> {
    rewrite(module, |payload, output| {
        let Payload::ExportSection(exports) = payload else { return Ok(false) };
        let mut kept = ExportSection::new();
        for export in exports.clone() {
            let export = export?;
            if !export.name.contains("intounderlying") {
                RoundtripReencoder.parse_export(&mut kept, export)?;
            }
        }
        output.section(&kept);
        Ok(true)
    })
}

/// wasm-bindgen's names end in a hash, which does not compress. Each becomes a number, in the
/// module and in its bindings alike.
pub fn with_short_imports(module: &[u8], bindings: &str) -> Result<(Vec<u8>, String)> {
    let mut bindings = bindings.to_owned();
    let module = rewrite(module, |payload, output| {
        let Payload::ImportSection(imports) = payload else { return Ok(false) };
        let mut renamed = ImportSection::new();
        for import in imports.clone().into_imports() {
            let import = import?;
            let (key, mut name) = (format!("{}: ", import.name), import.name.to_owned());
            if name.starts_with("__wbg_") && bindings.contains(&key) {
                name = format!("_{}", renamed.len());
                bindings = bindings.replace(&key, &format!("{name}: "));
            }
            renamed.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
        }
        output.section(&renamed);
        Ok(true)
    })?;
    Ok((module, bindings))
}

/// Copies each section, unless `replace` says that it has written one in its place.
fn rewrite(
    module: &[u8],
    mut replace: impl FnMut(&Payload, &mut Module) -> Result<bool>,
) -> Result<Vec<u8>> {
    let mut output = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        if let Some((id, range)) = payload.as_section()
            && !replace(&payload, &mut output)?
        {
            output.section(&RawSection {
                id,
                data: &module[range.start as usize..range.end as usize],
            });
        }
    }
    Ok(output.finish())
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{EntityType, ExportKind};

    use super::*;

    fn module(imports: &[&str], exports: &[&str]) -> Vec<u8> {
        let (mut imported, mut exported) = (ImportSection::new(), ExportSection::new());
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
    fn an_import_gets_the_same_short_name_in_the_module_and_its_bindings() {
        let long = module(&["load", "__wbg_now_1f"], &["main"]);
        let short = with_short_imports(&long, "{ load: f, __wbg_now_1f: g }").unwrap();
        assert_eq!(short, (module(&["load", "_1"], &["main"]), "{ load: f, _1: g }".to_owned()));
    }
}
