//! Reading and editing text.

use std::fs;
use std::path::Path;

use crate::Result;

pub fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(with_line_feeds(&text))
}

/// Line ends as a browser's HTML parser leaves them.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Fails if the mark is missing, so that a change in some tool's output cannot go unnoticed.
pub fn replaced(text: &str, mark: &str, with: &str) -> Result<String> {
    if !text.contains(mark) {
        return Err(format!("“{mark}” is not where it should be replaced").into());
    }
    Ok(text.replace(mark, with))
}

/// Takes out the first tag that has this attribute, if any has.
pub fn without_tag(html: &str, attribute: &str) -> String {
    let around = html.split_once(attribute).and_then(|(before, after)| {
        Some([before.rsplit_once('<')?.0, after.split_once('>')?.1].concat())
    });
    around.unwrap_or_else(|| html.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_mark_is_an_error() {
        assert_eq!(replaced("a b a", "a", "c").unwrap(), "c b c");
        assert!(replaced("a b a", "d", "c").is_err());
    }

    #[test]
    fn only_the_marked_tag_goes() {
        let html = "<link rel=icon><link rel=rust data-trunk data-trunk-id=1><p>";
        assert_eq!(without_tag(html, "data-trunk"), "<link rel=icon><p>");
        assert_eq!(without_tag("<p>", "data-trunk"), "<p>");
    }
}
