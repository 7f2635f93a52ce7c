//! The other programs of the build, found where Trunk finds them.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use directories::ProjectDirs;

use crate::{Result, text};

pub fn wasm_bindgen(project: &Path) -> Result<Command> {
    let lock = text::read(&project.join("Cargo.lock"))?;
    let version = quoted_after(&lock, "name = \"wasm-bindgen\"\nversion = ")?;
    Ok(find("wasm-bindgen", &format!("wasm-bindgen-{version}")))
}

pub fn wasm_opt(project: &Path) -> Result<Command> {
    let settings = text::read(&project.join("Trunk.toml"))?;
    let version = quoted_after(&settings, "wasm_opt = ")?;
    Ok(find("wasm-opt", &format!("wasm-opt-{version}/bin")))
}

/// Trunk has just used the tool. So either it has downloaded that version, or found it on PATH.
fn find(name: &str, folder_in_cache: &str) -> Command {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let downloaded = ProjectDirs::from("dev", "trunkrs", "trunk")
        .map(|trunk| trunk.cache_dir().join(folder_in_cache).join(file))
        .filter(|path| path.exists());
    Command::new(downloaded.unwrap_or_else(|| name.into()))
}

pub fn target_folder(project: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(project).args(["metadata", "--no-deps", "--format-version=1"]);
    let metadata: serde_json::Value = serde_json::from_slice(&run(&mut cargo)?)?;
    Ok(metadata["target_directory"].as_str().ok_or("cargo names no target directory")?.into())
}

/// Returns what the program printed.
pub fn run(command: &mut Command) -> Result<Vec<u8>> {
    let name = command.get_program().display().to_string();
    let output =
        command.stderr(Stdio::inherit()).output().map_err(|error| format!("{name}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{name} failed with {}", output.status).into());
    }
    Ok(output.stdout)
}

fn quoted_after<'a>(text: &'a str, key: &str) -> Result<&'a str> {
    let value = text.split_once(key).and_then(|(_, rest)| rest.split('"').nth(1));
    value.ok_or_else(|| format!("no version follows “{key}”").into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_project_names_the_version_of_each_tool() {
        let project = Path::new("../..");
        wasm_bindgen(project).unwrap();
        wasm_opt(project).unwrap();
        assert_eq!(quoted_after("a = \"1\"\nb = \"2\"\nc = \"3\"", "b = ").unwrap(), "2");
    }
}
