//! The picture that a chat shows with a shared link. Open Graph wants its whole address.

use crate::Result;
use crate::text::replaced;

pub const PICTURE: &str = "link-preview.jpg";

/// There is no `og:url`, since some chats would open that in place of the shared link.
pub fn with_picture(page: &str, site_url: &str) -> Result<String> {
    let host = site_url.strip_prefix("https://").or(site_url.strip_prefix("http://"));
    let is_plain = |letter: char| !letter.is_whitespace() && !"\"<>?#&".contains(letter);
    if host.is_none_or(str::is_empty) || !site_url.chars().all(is_plain) {
        let wanted = "the site's address, such as https://example.org/freecell/";
        return Err(format!("SITE_URL must be {wanted}, not “{site_url}”").into());
    }
    let folder = site_url.trim_end_matches("index.html").trim_end_matches('/');
    let tags = format!(
        "<meta property=\"og:image\" content=\"{folder}/{PICTURE}\">\
         <meta name=\"twitter:card\" content=\"summary_large_image\"><title>"
    );
    replaced(page, "<title>", &tags)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_lies_in_the_sites_folder() {
        for site in
            ["https://a.test/cards", "https://a.test/cards/", "https://a.test/cards/index.html"]
        {
            let page = with_picture("<title>", site).unwrap();
            assert!(page.contains("content=\"https://a.test/cards/link-preview.jpg\""), "{page}");
        }
    }

    #[test]
    fn anything_but_an_address_stops_the_build() {
        for site in ["a.test", "https://", "https://a.test/\"><script>", "https://a.test/#deal=1"] {
            assert!(with_picture("<title>", site).unwrap_err().to_string().contains("SITE_URL"));
        }
    }
}
