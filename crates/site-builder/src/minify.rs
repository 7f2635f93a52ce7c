//! Scripts, minified by oxc. Trunk's own minifier cannot read wasm-bindgen's.

use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_minifier::{Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

use crate::Result;

pub enum Kind {
    /// Its top-level names are global, and stay.
    Script,
    Module,
}

pub fn minify(source: &str, kind: Kind) -> Result<String> {
    let source_type = match kind {
        Kind::Script => SourceType::script(),
        Kind::Module => SourceType::mjs(),
    };
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, source_type).parse();
    if let Some(error) = parsed.diagnostics.first() {
        return Err(format!("a script cannot be minified: {error}").into());
    }
    let minified =
        Minifier::new(MinifierOptions::default()).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new().with_options(CodegenOptions::minify());
    Ok(printer.with_scoping(minified.scoping).build(&parsed.program).code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_module_loses_its_top_level_names() {
        let source = "// A comment.\nlet counter = 0;\nonclick = () => ++counter;";
        let script = minify(source, Kind::Script).unwrap();
        assert!(script.contains("counter") && !script.contains("comment"), "{script}");
        assert!(!minify(source, Kind::Module).unwrap().contains("counter"));
    }

    #[test]
    fn a_syntax_error_stops_the_build() {
        assert!(minify("let = = 1", Kind::Script).is_err());
    }
}
