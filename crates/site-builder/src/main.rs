//! Trunk's last step. It does what Trunk cannot: cuts the page's module into chunks, names every
//! file after its final bytes, and writes the policy and the service worker.

mod hash;
mod link_preview;
mod loader;
mod minify;
mod modules;
mod policy;
mod site;
mod text;
mod tools;
mod wasm;
mod words;

use std::env;
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use freecell_message_compiler::Project;
use minify::Kind;
use site::Site;
use text::replaced;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const PAGE: &str = "index.html";
const FORWARDER: &str = "tables.html";
const SERVICE_WORKER: &str = "service-worker.js";
/// A server answers for it, so it is never cached.
const ABOUT_SERVER: &str = "server.json";

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let setting = |name| env::var(name).map_err(|_| format!("{name} is not set: Trunk runs this"));
    let project = PathBuf::from(setting("TRUNK_SOURCE_DIR")?);
    let site = Site {
        folder: setting("TRUNK_STAGING_DIR")?.into(),
        assets: project.join("assets"),
        is_release: setting("TRUNK_PROFILE")? == "release",
    };

    // Trunk leaves in the link that it skips.
    let page = text::without_tag(&text::read(&site.folder.join(PAGE))?, "data-trunk");
    let messages = Project::read(&project)?;
    let page = words::with_messages(&page, &messages.english)?;
    let page = add_coach(&site, &page)?;
    let page = add_manifest(&site, &page)?;
    let page = add_scripts(&site, &messages, &page)?;
    let page = add_program(&site, modules::build(&project, site.is_release)?, &page)?;
    let Some(site_url) = env::var("SITE_URL").ok().filter(|url| !url.is_empty()) else {
        return seal(&site, &page);
    };
    seal(&site, &link_preview::with_picture(&page, &site_url)?)?;
    // After the service worker's list, since only chats fetch it.
    site.add(link_preview::PICTURE, &std::fs::read(site.assets.join(link_preview::PICTURE))?)
}

fn add_scripts(site: &Site, messages: &Project, page: &str) -> Result<String> {
    let mut script = String::new();
    for name in ["boot.js", "second-copy.js", "device.js", "files.js"] {
        script += &site.asset(name)?;
    }
    script += &words::add_languages(site, messages)?;
    replaced(page, "THE_SCRIPTS", &site.minified(script, Kind::Script)?)
}

/// The modules go first, since the loader holds their hashed names.
fn add_program(site: &Site, program: modules::Program, page: &str) -> Result<String> {
    let mut chunk_loader = program.chunk_loader;
    for (file, code) in &program.chunks {
        let name = site.add_hashed(&loader::chunk_name(file), code)?;
        chunk_loader = replaced(&chunk_loader, file, &name)?;
    }
    let main = site.add_hashed("page.wasm", &program.main)?;
    let script = loader::join(&program.bindings, &chunk_loader, &main)?;
    replaced(page, "THE_LOADER", &site.minified(script, Kind::Module)?)
}

fn add_coach(site: &Site, page: &str) -> Result<String> {
    let bindings = "freecell-worker.js";
    let module = "freecell-worker_bg.wasm";
    let wasm = site.add_hashed("coach.wasm", &std::fs::read(site.folder.join(module))?)?;
    let main = replaced(&site.asset("worker.js")?, module, &wasm)?;
    let script = format!("{};\n{main}", text::read(&site.folder.join(bindings))?);
    site.remove(bindings)?;
    site.remove(module)?;
    let name = site.add_hashed("coach.js", site.minified(script, Kind::Script)?.as_bytes())?;
    replaced(page, bindings, &name)
}

fn add_manifest(site: &Site, page: &str) -> Result<String> {
    let mut page = page.to_owned();
    let mut manifest = site.asset("app.webmanifest")?;
    for icon in ["app-icon-192.png", "app-icon-512.png"] {
        let name = site.add_hashed(icon, &std::fs::read(site.assets.join(icon))?)?;
        manifest = replaced(&manifest, icon, &name)?;
        page = page.replace(icon, &name);
    }
    replaced(&page, "app.webmanifest", &site.add_hashed("app.webmanifest", manifest.as_bytes())?)
}

/// Gives the build its id, and writes the pages with their policies, and the service worker.
fn seal(site: &Site, page: &str) -> Result<()> {
    let mut files = Vec::new();
    for name in site.names()?.into_iter().filter(|name| name != PAGE && name != ABOUT_SERVER) {
        let integrity = hash::integrity(&std::fs::read(site.folder.join(&name))?);
        files.push([name, integrity]);
    }
    let files = serde_json::to_string(&files)?;
    let service_worker = site.asset("service-worker/main.js")?;
    let page = policy::applied(page)?;
    let forwarder = policy::applied(&site.asset(FORWARDER)?)?;

    let build = hash::short([&*page, &forwarder, &files, &service_worker].concat().as_bytes());
    for (name, html) in [(PAGE, page), (FORWARDER, forwarder)] {
        site.add(name, replaced(&html, "THIS_BUILD", &build)?.as_bytes())?;
    }
    let script = format!("const BUILD = {build:?};\nconst FILES = {files};\n{service_worker}");
    site.add(SERVICE_WORKER, script.as_bytes())
}
