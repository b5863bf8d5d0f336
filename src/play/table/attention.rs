//! Tells the rest of the browser, and the server, what a seated player has seen.

use kalah_model::{address::table_path, client::ClientTable, protocol::SEEN};
use leptos::prelude::document;

use crate::{
    api,
    browser::{
        self, push,
        storage::{self, Key},
    },
    play::socket::ReconnectingSocket,
};

#[derive(Default)]
pub(super) struct Attention {
    /// The latest version that the server has been told is in view.
    seen: u32,
    /// Whether the table awaited this player when the app's badge was last counted.
    awaited: Option<bool>,
}

impl Attention {
    /// Call a few times a second.
    pub(super) fn tick(&mut self, id: &str, table: &ClientTable, socket: &ReconnectingSocket) {
        let Some(seat) = table.seat() else { return };
        if table.is_notified()
            && table.version() != self.seen
            && !document().hidden()
            && socket.send(&format!("{SEEN}{}", table.version()))
        {
            self.seen = table.version();
            let tag = table_path(id, None);
            browser::spawn(async move { _ = push::close_notifications(&tag).await });
        }
        let awaited = Some(table.state().awaits(seat));
        if std::mem::replace(&mut self.awaited, awaited) != awaited && may_show_badge() {
            browser::spawn(async {
                if let Ok(waiting) = api::call(api::Summary {}).await {
                    push::set_badge(waiting.count).await;
                }
            });
        }
    }
}

/// Counting costs a request, which a page in an ordinary tab can spare.
fn may_show_badge() -> bool {
    browser::matches_media("(display-mode: standalone)") || storage::get(Key::Notices).is_some()
}

/// Lets `/play` and the front page keep room for this table before they have asked the server.
pub(super) fn note_seat(id: &str) {
    let listed = storage::get(Key::Listed).unwrap_or_default();
    if listed.split(' ').all(|other| other != id) && listed.len() < 4 * id.len() {
        storage::set(Key::Listed, &[id, " ", &listed].concat());
    }
}
