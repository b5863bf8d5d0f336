//! What a table's page starts from. It travels beside the island and not as its properties, which
//! Leptos would read with a JSON parser of its own, a tenth of the page's weight.

use kalah_model::{Role, protocol::Update};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct TableStart {
    pub(crate) id: String,
    pub(crate) seat: Option<Role>,
    pub(crate) update: Update,
    /// The way back, if the table is in a room.
    pub(crate) room: Option<String>,
    pub(crate) watch_link: String,
    /// The site's key, unless it sends no notifications.
    pub(crate) push_key: Option<String>,
}

#[cfg(feature = "ssr")]
impl TableStart {
    /// Goes before the island.
    pub(crate) fn provide(self) -> impl IntoView {
        let json = serde_json::to_string(&self).unwrap_or_default();
        provide_context(self);
        view! { <input type="hidden" id="start" value=json /> }
    }

    pub(super) fn get() -> Self {
        expect_context()
    }
}

#[cfg(not(feature = "ssr"))]
impl TableStart {
    pub(super) fn get() -> Self {
        crate::api::from_json(&crate::browser::value_of("#start")).expect("the server wrote it")
    }
}
