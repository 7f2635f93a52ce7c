//! The catalogues' files, and the words that the page has before any of them.

use freecell_catalogue::{Catalogue, Project};

use crate::site::Site;
use crate::text::replaced;
use crate::{Result, hash};

/// Writes each catalogue in two parts: for the first download, and for the chunks. Returns the
/// script that fetches them.
pub fn add_catalogues(site: &Site, project: &Project) -> Result<String> {
    let mut files = Vec::new();
    for (tag, catalogue) in &project.languages {
        for (part, is_first) in [("first", true), ("later", false)] {
            let is_wanted = |id: &str| project.usage.first.contains(id) == is_first;
            files.push((
                format!("words-{tag}-{part}"),
                catalogue.to_json(&project.english, is_wanted),
            ));
        }
    }
    // A hash for each would weigh on the page.
    let hash = hash::short(serde_json::to_string(&files)?.as_bytes());
    for (name, json) in files {
        site.add(&format!("{name}-{hash}.json"), json.as_bytes())?;
    }
    let tags = Vec::from_iter(project.languages.iter().map(|(tag, _)| tag.as_str())).join(" ");
    replaced(&replaced(&site.asset("words.js")?, "THE_TAGS", &tags)?, "THE_HASH", &hash)
}

/// Gives each element that names a message its number, and its English for when no catalogue comes.
pub fn with_messages(page: &str, english: &Catalogue) -> Result<String> {
    const MARK: &str = "data-message=";
    let mut parts = page.split(MARK);
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        // Trunk may have dropped the quotes, and put other attributes after it.
        let (id, rest) = part.split_at(part.find([' ', '>']).unwrap_or(0));
        let (number, text) = (english.plain(id.trim_matches('"')))
            .ok_or_else(|| format!("{MARK}{id} must name a message that has no values"))?;
        filled += &format!("{MARK}{number}{}", rest.replacen('>', &format!(">{text}"), 1));
    }
    Ok(filled)
}
