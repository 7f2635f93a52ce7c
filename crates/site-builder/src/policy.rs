//! A page's Content-Security-Policy.

use crate::text::{replaced, with_line_feeds};
use crate::{Result, hash};

/// Only the site's own files and the page's present inline code may run, and nothing may leave.
pub fn applied(page: &str) -> Result<String> {
    // A browser hashes inline code after it has made every line end a line feed.
    let page = with_line_feeds(page);
    let policy = format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src{}; img-src 'self'; \
         connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
         form-action 'none'",
        inline_hashes(&page, "script"),
        inline_hashes(&page, "style"),
    );
    replaced(&page, "THE POLICY", &policy)
}

fn inline_hashes(page: &str, element: &str) -> String {
    let opening = format!("<{element}");
    let closing = format!("</{element}>");
    (page.split(&opening).skip(1))
        .filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&closing)?.0))
        .filter(|body| !body.is_empty())
        .map(|body| format!(" '{}'", hash::integrity(body.as_bytes())))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = "THE POLICY\n<script>a;\nb;</script><script src=c.js></script>\
                        <style media=print>p {\n}</style>";

    #[test]
    fn inline_code_is_allowed_by_its_hash_alone() {
        let page = applied(PAGE).unwrap();
        let (script, style) = (hash::integrity(b"a;\nb;"), hash::integrity(b"p {\n}"));
        let allowed = format!("'wasm-unsafe-eval' '{script}'; style-src '{style}';");
        assert!(page.contains(&allowed), "{page}");
    }

    #[test]
    fn the_line_ends_of_a_checkout_make_no_difference() {
        for line_end in ["\r\n", "\r"] {
            assert_eq!(applied(&PAGE.replace('\n', line_end)).unwrap(), applied(PAGE).unwrap());
        }
    }
}
