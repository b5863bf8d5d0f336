//! The languages that the server speaks, and the one that it is speaking.

use std::fmt;

use super::messages::LANGUAGES;

tokio::task_local! {
    static CURRENT: Language;
}

/// A folder of `locales/`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub(crate) const COUNT: usize = LANGUAGES.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// English, outside any [`Language::scope`].
    pub(crate) fn current() -> Self {
        CURRENT.try_get().unwrap_or_default()
    }

    pub(crate) fn scope<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }

    pub(crate) fn with<T>(self, work: impl FnOnce() -> T) -> T {
        CURRENT.sync_scope(self, work)
    }

    pub(crate) fn index(self) -> usize {
        self.0
    }

    pub(crate) fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub(super) fn catalogue(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// A public page's address in this language.
    pub(crate) fn link(self, path: &str) -> String {
        self.with(|| super::localised(path))
    }

    /// The language that an address names, if any, and the rest of it.
    pub(crate) fn split(path: &str) -> (Option<Self>, &str) {
        let named = Self::all().skip(1).find_map(|language| {
            let rest = path.strip_prefix('/')?.strip_prefix(language.code())?;
            rest.starts_with('/').then_some((Some(language), rest))
        });
        named.unwrap_or((None, path))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}
