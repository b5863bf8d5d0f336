//! What the site's one cookie holds: `SECRET`, or `SECRET.OPENED.SPENT` once a resume link has been
//! opened here. Such a link stays in the browser's history, so "Forget me" must stop it working.

use std::fmt;

use kalah_model::table::{Browser, Link};

/// How many links of each kind are remembered.
const LINKS: usize = 40;

#[derive(Clone, Default, PartialEq)]
pub(super) struct CookieValue {
    pub(super) browser: Option<Browser>,
    /// The fingerprints of resume links opened since the last "Forget me", newest first.
    opened: Vec<u32>,
    /// Those opened before it.
    spent: Vec<u32>,
}

impl CookieValue {
    pub(super) fn read(text: &str) -> Self {
        let mut parts = text.split('.');
        let browser = parts.next().and_then(|secret| secret.parse().ok());
        let mut list = || {
            let items = parts.next().unwrap_or_default().split('-');
            items.filter_map(|item| u32::from_str_radix(item, 16).ok()).take(LINKS).collect()
        };
        Self { browser, opened: list(), spent: list() }
    }

    pub(super) fn open(&mut self, link: Link) {
        self.opened.retain(|&other| other != link.fingerprint());
        self.opened.insert(0, link.fingerprint());
    }

    pub(super) fn is_spent(&self, link: Link) -> bool {
        self.spent.contains(&link.fingerprint())
    }

    pub(super) fn forgotten(&self) -> Self {
        Self { spent: [&self.opened[..], &self.spent].concat(), ..Self::default() }
    }
}

impl fmt::Display for CookieValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |links: &[u32]| {
            links.iter().map(|link| format!("{link:x}")).collect::<Vec<_>>().join("-")
        };
        let secret = self.browser.map(Browser::cookie).unwrap_or_default();
        f.write_str([secret, list(&self.opened), list(&self.spent)].join(".").trim_end_matches('.'))
    }
}
