//! "Your games": those saved here or held at tables, and the way to forget them all.

mod entry;

use std::cmp::Reverse;

use kalah_model::{Player, protocol::Seat};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::{
    api,
    browser::{self, storage},
    text::t,
    ui::{Availability, Confirm, SheetId, Tool},
};
use entry::Entry;

/// How many games are listed at first.
const PAGE: usize = 12;

#[island]
pub fn GameList() -> impl IntoView {
    // Each is `None` while it is not known.
    let saved = RwSignal::new(None::<Vec<Entry>>);
    let seats = RwSignal::new(None::<Vec<Entry>>);
    let (listed, message) = (RwSignal::new(PAGE), RwSignal::new(String::new()));

    let refresh = move || {
        saved.set(Some(storage::game_ids().iter().filter_map(|id| Entry::saved(id)).collect()));
        browser::spawn(async move {
            let held = api::seats().await.ok();
            match &held {
                Some(held) => held.first().into_iter().for_each(offer_name),
                None => message.set(t!(tables_need_network)),
            }
            seats.set(held.map(|held| held.iter().map(Entry::seated).collect()));
        });
    };
    browser::on_start(move || {
        refresh();
        browser::listen_always(&window(), "pageshow", move |_| refresh());
    });
    let forget = move || {
        browser::spawn(async move {
            storage::clear();
            saved.set(Some(Vec::new()));
            // Seats go only once their owner has been told which they are.
            if seats.read_untracked().is_none() || api::forget().await.is_err() {
                return message.set(t!(forgotten_offline));
            }
            seats.set(Some(Vec::new()));
            name_field().inspect(|field| field.set_value(&field.default_value()));
            message.set(t!(forgotten));
        });
    };

    let count = |entries: RwSignal<Option<Vec<Entry>>>| entries.read().as_ref().map_or(0, Vec::len);
    let total = move || count(saved) + count(seats);
    let rows = move || {
        let mut entries: Vec<Entry> =
            [seats.get(), saved.get()].into_iter().flatten().flatten().collect();
        entries.sort_unstable_by_key(|entry| (entry.progress, Reverse(entry.played)));
        entries.into_iter().take(listed.get()).map(Entry::view).collect_view()
    };
    let losses = move || {
        let titles: Vec<_> = seats.read().iter().flatten().map(|seat| seat.title.clone()).collect();
        let known = match *seats.read() {
            None => "unknown",
            Some(_) if titles.is_empty() => "none",
            Some(_) => "some",
        };
        t!(forget_losses, known = known, seats = titles.join("; "), games = count(saved))
    };
    let status = move || {
        if message.read().is_empty() && total() == 0 { t!(no_games) } else { message.get() }
    };

    view! {
        <div translate="no">
            <ul class="shelf">{rows}</ul>
            <p class="quiet" role="status">{status}</p>
            <div class="choices">
                <Tool
                    label=t!(show_more)
                    state=Availability::derive(move || Availability::shown_if(total() > listed.get()))
                    press=move || *listed.write() += 4 * PAGE
                />
                <Tool
                    label=t!(forget_me)
                    state=Availability::derive(move || Availability::shown_if(saved.read().is_some()))
                    opens=SheetId::Forget
                    press=refresh
                />
            </div>
            <Confirm id=SheetId::Forget question=t!(forget_question) yes=t!(forget_yes) confirmed=forget>
                <p>{losses}</p>
                <p>{t!(forget_advice)}</p>
            </Confirm>
        </div>
    }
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
