//! Trunk hashes no worker or manifest, and knows neither service workers nor policies. This does.

mod compact;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use compact::{compact, count_names};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";
const TABLES_PAGE: &str = "tables.html";
/// A server answers for it, so it is never cached.
const ABOUT_SERVER: &str = "server.json";
const INLINE_SCRIPTS: [&str; 6] =
    ["boot.js", "host.js", "device.js", "ledger.js", "offline.js", "texts.js"];
const SERVICE_WORKER: &str = "service-worker.js";

fn main() -> Result<()> {
    let folder = |name| env::var(name).map_err(|_| format!("{name} is not set: Trunk runs this"));
    let assets = PathBuf::from(folder("TRUNK_SOURCE_DIR")?).join("assets");
    env::set_current_dir(folder("TRUNK_STAGING_DIR")?)?;

    let mut page = fs::read_to_string(PAGE)?;
    page = replaced(&page, "freecell-worker.js", &add_coach(&assets)?)?;
    let mut scripts = String::new();
    for name in INLINE_SCRIPTS {
        scripts += &compact(&fs::read_to_string(assets.join(name))?);
    }
    for text in ["help.html", "keys.html"] {
        // Under another ending, since hosts redirect and rewrite pages.
        let name = add_hashed(&text.replace(".html", ".txt"), &fs::read(assets.join(text))?)?;
        scripts = replaced(&scripts, text, &name)?;
    }
    let loader = page
        .split(['"', '\'', '`'])
        .find(|name| name.starts_with("./freecell-web-") && name.ends_with(".js"));
    let loader = loader.ok_or("the page imports no loader")?.to_owned();
    let module = loader.replace(".js", "_bg.wasm");
    let (mut script, mut code) = (compact(&fs::read_to_string(&loader)?), fs::read(&module)?);
    count_names(&mut script, &mut code);
    fs::write(&loader, script)?;
    fs::write(module, code)?;
    let mut manifest = fs::read_to_string(assets.join("app.webmanifest"))?;
    for icon in ["app-icon-192.png", "app-icon-512.png"] {
        let name = add_hashed(icon, &fs::read(assets.join(icon))?)?;
        manifest = replaced(&manifest, icon, &name)?;
        page = page.replace(icon, &name);
    }
    page =
        replaced(&page, "app.webmanifest", &add_hashed("app.webmanifest", manifest.as_bytes())?)?;
    let account = compact(&fs::read_to_string(assets.join("account.js"))?);
    let tables = tables_page(&page, &loader, &assets)?;
    let tables = replaced(&tables, "THE_SCRIPTS", &(scripts.clone() + &account))?;
    page = replaced(&page, "THE_SCRIPTS", &scripts)?;

    // The pages name every other file by its hash, so their own hash covers the whole build.
    let service_worker = fs::read_to_string(assets.join("service-worker/main.js"))?;
    let build = short_hash([&*page, &tables, &service_worker].concat().as_bytes());
    let files = files_to_cache()?.join(",");
    for (name, page) in [(PAGE, page), (TABLES_PAGE, tables)] {
        let sealed = replaced(&page, "THE POLICY", &policy(&page))?;
        fs::write(name, replaced(&sealed, "THIS_BUILD", &build)?)?;
    }
    let script = format!("const BUILD = {build:?};\nconst FILES = [{files}];\n{service_worker}");
    Ok(fs::write(SERVICE_WORKER, script)?)
}

/// The same page, on the module that has the tables and accounts, and with their styles.
fn tables_page(page: &str, loader: &str, assets: &Path) -> Result<String> {
    let (script, module) = ("freecell-tables.js", "freecell-tables_bg.wasm");
    let new_loader = add_hashed("tables.js", compact(&fs::read_to_string(script)?).as_bytes())?;
    let new_module = add_hashed("tables.wasm", &fs::read(module)?)?;
    fs::remove_file(script)?;
    fs::remove_file(module)?;
    let page = replaced(page, loader, &format!("./{new_loader}"))?;
    let page = replaced(&page, &loader.replace(".js", "_bg.wasm"), &format!("./{new_module}"))?;
    let page = replaced(&page, "data-page=lean", "data-page=full")?;
    let sheet = |name| fs::read_to_string(assets.join("../style").join(name));
    let styles = sheet("tables.css")? + &sheet("account.css")?;
    let (head, rest) = page.rsplit_once("</style>").ok_or("the page has no styles")?;
    Ok(format!("{head}{styles}</style>{rest}"))
}

/// Returns the name of the worker's script.
fn add_coach(assets: &Path) -> Result<String> {
    let (loader, module) = ("freecell-worker.js", "freecell-worker_bg.wasm");
    let wasm = add_hashed("coach.wasm", &fs::read(module)?)?;
    let main = replaced(&fs::read_to_string(assets.join("worker.js"))?, module, &wasm)?;
    let script = format!("{};\n{main}", fs::read_to_string(loader)?);
    fs::remove_file(loader)?;
    fs::remove_file(module)?;
    add_hashed("coach.js", script.as_bytes())
}

/// Only the page's own files and its present inline code may run, and nothing may leave the site.
fn policy(page: &str) -> String {
    let allowed = |element: &str| -> String {
        let openings = page.split(&format!("<{element}")).skip(1).collect::<Vec<_>>();
        let bodies = openings.into_iter().filter_map(|rest| {
            Some(rest.split_once('>')?.1.split_once(&format!("</{element}>"))?.0)
        });
        bodies.map(|body| format!(" '{}'", integrity(body.as_bytes()))).collect()
    };
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src{}; img-src 'self'; \
         connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
         form-action 'none'",
        allowed("script"),
        allowed("style"),
    )
}

fn files_to_cache() -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(".")? {
        let name = entry?.file_name();
        if name != PAGE && name != ABOUT_SERVER {
            files.push(format!("[{name:?},{:?}]", integrity(&fs::read(&name)?)));
        }
    }
    files.sort();
    Ok(files)
}

fn add_hashed(name: &str, contents: &[u8]) -> Result<String> {
    let name = name.replacen('.', &format!("-{}.", short_hash(contents)), 1);
    fs::write(&name, contents)?;
    Ok(name)
}

fn replaced(text: &str, mark: &str, with: &str) -> Result<String> {
    if !text.contains(mark) {
        return Err(format!("“{mark}” is not where it should be replaced").into());
    }
    Ok(text.replace(mark, with))
}

fn short_hash(contents: &[u8]) -> String {
    Sha256::digest(contents)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn integrity(contents: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(contents)))
}
