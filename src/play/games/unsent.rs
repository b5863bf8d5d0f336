//! Sends what was left waiting when a table's page was closed.

use kalah_model::{Action, stored::read_outbox};

use crate::{
    api,
    browser::storage::{self, Key},
};

pub(super) async fn send_all() {
    for seat in storage::ids(Key::Outbox("")) {
        let (key, (id, _)) = (Key::Outbox(&seat), seat.split_once('.').unwrap_or_default());
        if send(id, read_outbox(&storage::get(key).unwrap_or_default())).await.is_some() {
            storage::set(key, "");
        }
    }
}

/// `None` if something is left for the table's page to send or to explain.
async fn send(id: &str, actions: Vec<Action>) -> Option<()> {
    let mut state = api::call(api::Look { id: id.into() }).await.ok()?.state;
    for action in actions {
        // It may have arrived, and only its answer been lost.
        if state.apply(state.changed_at(), action).is_ok() {
            state = api::call(api::Act::new(id.into(), action)).await.ok()?.state;
        } else if state.has_overtaken(action) {
            return None;
        }
    }
    Some(())
}
