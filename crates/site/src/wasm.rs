//! Edits to a module's lists of imports and exports.

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Export, Parser, Payload};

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
pub fn with_short_names(module: &[u8], bindings: &str) -> Result<(Vec<u8>, String)> {
    let mut bindings = bindings.to_owned();
    // The bindings have the name between `before` and `after`.
    let mut shorten = |name: &str, number: u32, [before, after]: [&str; 2]| {
        let long = [before, name, after].concat();
        let is_hashed = ["__wbg_", "__wbindgen_generic", "wasm_bindgen__"]
            .iter()
            .any(|it| name.starts_with(it));
        if !is_hashed || !bindings.contains(&long) {
            return name.to_owned();
        }
        bindings = bindings.replace(&long, &format!("{before}_{number}{after}"));
        format!("_{number}")
    };
    let module = rewrite(module, |payload, output| {
        match payload {
            Payload::ImportSection(imports) => {
                let mut renamed = ImportSection::new();
                for import in imports.clone().into_imports() {
                    let import = import?;
                    let name = shorten(import.name, renamed.len(), ["", ": "]);
                    renamed.import(
                        import.module,
                        &name,
                        RoundtripReencoder.entity_type(import.ty)?,
                    );
                }
                output.section(&renamed);
            }
            Payload::ExportSection(exports) => {
                let mut renamed = ExportSection::new();
                for export in exports.clone() {
                    let export = export?;
                    let name = &shorten(export.name, renamed.len(), ["wasm.", "("]);
                    RoundtripReencoder.parse_export(&mut renamed, Export { name, ..export })?;
                }
                output.section(&renamed);
            }
            _ => return Ok(false),
        }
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
    fn a_name_is_shortened_alike_in_the_module_and_its_bindings() {
        let long = module(&["load", "__wbg_now_1f"], &["main", "wasm_bindgen__call_2e"]);
        let short =
            with_short_names(&long, "{ load: f, __wbg_now_1f: wasm.wasm_bindgen__call_2e() }");
        let expected =
            (module(&["load", "_1"], &["main", "_1"]), "{ load: f, _1: wasm._1() }".into());
        assert_eq!(short.unwrap(), expected);
    }
}
