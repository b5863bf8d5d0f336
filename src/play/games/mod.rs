//! "Your games": those saved here or held at tables.

mod entry;
mod forget;

use std::cmp::Reverse;

use kalah_model::{Action, Player, protocol::Seat, stored::read_outbox};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::{
    api,
    browser::{
        self,
        storage::{self, Key},
    },
    text::t,
    ui::{Availability, SheetId, Tool, guard},
};
use entry::Entry;
use forget::ConfirmForget;

/// How many games are listed at first.
const PAGE: usize = 12;

#[derive(Clone, Copy, Default)]
struct Games {
    /// `None` while it is not known, as with `seats`.
    saved: RwSignal<Option<Vec<Entry>>>,
    seats: RwSignal<Option<Vec<Entry>>>,
    /// The id and saved form of each game removed on this page, so that it can be put back.
    removed: RwSignal<Vec<(String, String)>>,
    message: RwSignal<String>,
}

impl Games {
    fn read_saved(self) {
        let ids = storage::ids(Key::Game(""));
        self.saved.set(Some(ids.iter().filter_map(|id| Entry::saved(id)).collect()));
    }

    fn refresh(self) {
        self.read_saved();
        browser::spawn(async move {
            send_unsent().await;
            let held = api::seats().await.ok();
            match &held {
                Some(held) => held.first().into_iter().for_each(offer_name),
                None => self.message.set(t!(tables_need_network)),
            }
            self.seats.set(held.map(|held| held.iter().map(Entry::seated).collect()));
        });
    }

    fn remove(self, id: &str) {
        self.removed.write().extend(storage::get(Key::Game(id)).map(|game| (id.into(), game)));
        storage::set(Key::Game(id), "");
        self.changed(t!(game_removed));
    }

    fn put_back(self) {
        let Some((id, game)) = self.removed.write().pop() else { return };
        storage::set(Key::Game(&id), &game);
        self.changed(t!(game_put_back));
    }

    fn changed(self, message: String) {
        // The other games have moved up or down, perhaps under a finger.
        browser::find(".shelf").inspect(|list| guard::rest(list));
        self.read_saved();
        self.message.set(message);
    }
}

#[island]
pub fn GameList() -> impl IntoView {
    let games @ Games { saved, seats, removed, message } = Games::default();
    let listed = RwSignal::new(PAGE);
    browser::on_start(move || {
        games.refresh();
        browser::listen_always(&window(), "pageshow", move |_| games.refresh());
    });

    let count = |entries: RwSignal<Option<Vec<Entry>>>| entries.read().as_ref().map_or(0, Vec::len);
    let total = move || count(saved) + count(seats);
    let rows = move || {
        let mut entries: Vec<Entry> =
            [seats.get(), saved.get()].into_iter().flatten().flatten().collect();
        entries.sort_unstable_by_key(|entry| (entry.progress, Reverse(entry.played)));
        let row = |entry: Entry| entry.view(move |id| games.remove(id));
        entries.into_iter().take(listed.get()).map(row).collect_view()
    };
    let status = move || {
        if message.read().is_empty() && total() == 0 { t!(no_games) } else { message.get() }
    };
    let shown_if = |test: Box<dyn Fn() -> bool + Send + Sync>| {
        Availability::derive(move || Availability::shown_if(test()))
    };

    view! {
        <div translate="no">
            <ul class="shelf">{rows}</ul>
            <p class="quiet" role="status" tabindex="-1">{status}</p>
            <div class="choices">
                <Tool label=t!(put_back) state=shown_if(Box::new(move || !removed.read().is_empty())) press=move || games.put_back() />
                <Tool label=t!(show_more) state=shown_if(Box::new(move || total() > listed.get())) press=move || *listed.write() += 4 * PAGE />
                <Tool label=t!(forget_me) state=shown_if(Box::new(move || saved.read().is_some())) opens=SheetId::Forget press=move || games.refresh() />
            </div>
            <ConfirmForget games />
        </div>
    }
}

/// Sends what was left waiting when a table's page was closed.
async fn send_unsent() {
    for seat in storage::ids(Key::Outbox("")) {
        let (key, (id, _)) = (Key::Outbox(&seat), seat.split_once('.').unwrap_or_default());
        if send(id, read_outbox(&storage::get(key).unwrap_or_default())).await.is_some() {
            storage::set(key, "");
        }
    }
}

/// `None` if something is left for the table's page to send or to explain.
async fn send(id: &str, actions: Vec<Action>) -> Option<()> {
    let mut state = api::look(id.into()).await.ok()?.state;
    for action @ Action { seat, command, counter, sequence } in actions {
        // It may have arrived, and only its answer been lost.
        if state.apply(state.changed_at(), action).is_ok() {
            state = api::act(id.into(), seat, counter, command, sequence).await.ok()?.state;
        } else if state.has_overtaken(action) {
            return None;
        }
    }
    Some(())
}

/// Puts the name last played under in place of the suggested one, unless that has been edited.
fn offer_name(seat: &Seat) {
    if let Some(field) = name_field().filter(|field| field.value() == field.default_value())
        && let Some(Player::Person(name)) = seat.table.state.player(seat.role)
    {
        field.set_value(name);
    }
}

fn name_field() -> Option<HtmlInputElement> {
    browser::find("[name=name]:not(:focus)").map(JsCast::unchecked_into)
}
