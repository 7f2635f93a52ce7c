const MAX_MEMORY_BYTES: usize = 128_000_000 / WASM_PAGE * WASM_PAGE;
const WASM_PAGE: usize = 65_536;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bins=--max-memory={MAX_MEMORY_BYTES}");
    }
}
