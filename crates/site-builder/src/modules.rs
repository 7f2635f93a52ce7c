//! Takes cargo's module through wasm-split, wasm-bindgen and wasm-opt.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use wasm_split_cli_support::{Options, transform};

use crate::{Result, hash, loader, text, tools, wasm};

/// `page` is the cargo profile that Trunk.toml names.
const FROM_CARGO: &str = "wasm32-unknown-unknown/page/freecell-web.wasm";
/// What wasm-bindgen calls its output.
const MAIN_MODULE: &str = "main_bg.wasm";
/// Together these take 5 KB off the gzipped main module. They are slow, so the chunks go without.
const MAIN_PASSES: &[&str] = &[
    // The lowest addresses are the far end of the stack.
    "--low-memory-unused",
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "--one-caller-inline-max-function-size=30",
    // These make the module shorter, but longer once it is gzipped.
    "--skip-pass=local-cse",
    "--skip-pass=merge-similar-functions",
    "--skip-pass=dae-optimizing",
    "--skip-pass=memory-packing",
];
const WASM_OPT: &[&str] = &[
    "-Oz",
    // Like functions then lie close together, which takes 17 KB off the gzipped game and dialogs.
    "--reorder-functions-by-name",
    "--strip-target-features",
    "--strip-debug",
    "--strip-producers",
    // What Rust uses by default. A chunk has no section that says so.
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

pub struct Program {
    pub main: Vec<u8>,
    /// Each with its file's name in `chunk_loader`.
    pub chunks: Vec<(String, Vec<u8>)>,
    pub bindings: String,
    pub chunk_loader: String,
}

pub fn build(project: &Path, is_release: bool) -> Result<Program> {
    let target = tools::target_folder(project)?;
    let folder = target.join("site");
    let whole = wasm::without_stream_exports(&fs::read(target.join(FROM_CARGO))?)?;
    let unbound = folder.join("main.wasm");

    let mut options = Options::new(&whole);
    options.output_dir = &folder;
    options.main_out_path = &unbound;
    options.main_module = loader::BINDINGS;
    options.link_name = loader::CHUNK_LOADER;
    let chunk_files = transform(options)?.split_modules;

    tools::run(
        tools::wasm_bindgen(project)?
            // The chunks use the main module's memory and table.
            .args(["--target=web", "--keep-lld-exports", "--no-typescript"])
            .args(["--omit-default-module-path", "--out-dir"])
            .args([&folder, &unbound]),
    )?;

    let finish = |file: &Path| -> Result<Vec<u8>> {
        Ok(fs::read(if is_release { optimized(project, file)? } else { file.to_owned() })?)
    };
    thread::scope(|scope| {
        let jobs: Vec<_> = chunk_files.iter().map(|file| scope.spawn(|| finish(file))).collect();
        let main = finish(&folder.join(MAIN_MODULE))?;
        let mut chunks = Vec::new();
        for (file, job) in chunk_files.iter().zip(jobs) {
            let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
            chunks.push((name, job.join().map_err(|_| "a thread panicked")??));
        }
        let bindings = text::read(&folder.join(loader::BINDINGS))?;
        let (main, bindings) = wasm::with_short_names(&main, &bindings)?;
        let chunk_loader = text::read(&folder.join(loader::CHUNK_LOADER))?;
        Ok(Program { main, chunks, bindings, chunk_loader })
    })
}

/// wasm-opt is slow, so its last result serves for as long as its input stays the same.
fn optimized(project: &Path, file: &Path) -> Result<PathBuf> {
    let mut command = tools::wasm_opt(project)?;
    let output = file.with_extension("opt.wasm");
    let stamp = file.with_extension("stamp");
    if file.ends_with(MAIN_MODULE) {
        command.args(MAIN_PASSES);
    }
    command.args(WASM_OPT).arg(file).arg("--output").arg(&output);
    let input = format!("{command:?} {}", hash::short(&fs::read(file)?));
    if !output.exists() || !fs::read_to_string(&stamp).is_ok_and(|last| last == input) {
        // An interrupted run must not pass for the earlier one.
        fs::write(&stamp, "")?;
        tools::run(&mut command)?;
        fs::write(&stamp, input)?;
    }
    Ok(output)
}
