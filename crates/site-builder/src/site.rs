//! The folder in which Trunk has staged the site.

use std::fs;
use std::path::PathBuf;

use crate::minify::{Kind, minify};
use crate::{Result, hash, text};

pub struct Site {
    pub folder: PathBuf,
    pub assets: PathBuf,
    pub is_release: bool,
}

impl Site {
    pub fn asset(&self, name: &str) -> Result<String> {
        text::read(&self.assets.join(name))
    }

    /// A debug build keeps its scripts readable.
    pub fn minified(&self, script: String, kind: Kind) -> Result<String> {
        if self.is_release { minify(&script, kind) } else { Ok(script) }
    }

    pub fn add(&self, name: &str, contents: &[u8]) -> Result<()> {
        Ok(fs::write(self.folder.join(name), contents)?)
    }

    /// Returns the name that the file got.
    pub fn add_hashed(&self, name: &str, contents: &[u8]) -> Result<String> {
        let name = hash::file_name(name, contents);
        self.add(&name, contents)?;
        Ok(name)
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        Ok(fs::remove_file(self.folder.join(name))?)
    }

    /// Sorted, so that the same files make the same build.
    pub fn names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            names.push(entry?.file_name().to_string_lossy().into_owned());
        }
        names.sort();
        Ok(names)
    }
}
