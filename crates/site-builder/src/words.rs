//! The two files of each language, and the words that the page has before any of them.

use freecell_message_compiler::{Messages, Project};

use crate::Result;
use crate::site::Site;
use crate::text::replaced;

/// Returns the script that fetches them.
pub fn add_languages(site: &Site, project: &Project) -> Result<String> {
    let mut files = Vec::new();
    for (tag, messages) in &project.languages {
        let add = |json: String| site.add_hashed(&format!("words-{tag}.json"), json.as_bytes());
        let [first, later] = messages.to_json(&project.english, project.first_count);
        files.push((tag, [add(first)?, add(later)?]));
    }
    replaced(&site.asset("words.js")?, "THE_LANGUAGES", &serde_json::to_string(&files)?)
}

/// Gives each element that names a message its number, and its English for when no language comes.
pub fn with_messages(page: &str, english: &Messages) -> Result<String> {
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
