//! Fits the solver's weights again, and writes them into its source.

use std::error::Error;
use std::fs;
use std::path::Path;

use freecell_engine::Variant;
use freecell_solver::tuning;

fn main() -> Result<(), Box<dyn Error>> {
    let source = Path::new(&std::env::var("CARGO_MANIFEST_DIR")?).join("src");
    match std::env::args().nth(1).as_deref() {
        Some("fast") => {
            let variant: Variant =
                std::env::args().nth(2).as_deref().unwrap_or("freecell").parse()?;
            let file = format!("fast/plans/{}.rs", variant.name().replace('-', "_"));
            fs::write(source.join(file), tuning::tune_fast(variant))?;
        }
        Some("short") => fs::write(source.join("short/network.bin"), tuning::tune_short())?,
        _ => return Err("say which weights to fit: fast or short".into()),
    }
    Ok(())
}
