use std::error::Error;
use std::path::Path;
use std::{env, fs};

use freecell_message_compiler::{ENGLISH, Messages};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales/{ENGLISH}.ftl");
    let messages = Messages::read(Path::new("."), ENGLISH)?.to_rust();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), messages)?;

    // crates/site-builder cuts the page's module into chunks, and for that needs the linker's relocations.
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    Ok(())
}
