//! This browser's games, saved here or held at tables, and the way to forget them all.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{saved::LocalGame, sitting::Sitting};
use crate::{
    api::{self, Seat},
    board::{Confirm, Phase, Scene, Tool},
    browser::{self, storage},
    table::Player,
};

/// How many games are listed at first, and added by each "Show more".
const PAGE: usize = 12;

#[derive(Clone, PartialEq)]
struct Entry {
    href: String,
    title: String,
    state: String,
    over: bool,
    /// Started on this device and left before its first move.
    unplayed: bool,
    played: u32,
}

impl Entry {
    fn new(href: String, title: String, scene: &Scene, played: u32) -> Self {
        let moves = scene.game.sowings().len();
        let plural = if moves == 1 { "" } else { "s" };
        let state = format!("{} · {moves} move{plural} · {}", scene.headline, ago(played));
        Self { href, title, state, over: scene.phase == Phase::Over, unplayed: false, played }
    }

    fn saved(id: &str) -> Option<Self> {
        let (game, played) = LocalGame::load(id)?;
        let title = match game.cpu {
            Some((level, _)) => format!("With the CPU, level {level}"),
            None => "Two on this device".into(),
        };
        let entry = Self::new(format!("{}?game={id}", game.path()), title, &game.scene(), played);
        Some(Self { unplayed: game.game.sowings().is_empty(), ..entry })
    }

    fn seated(seat: Seat) -> Self {
        let sitting = Sitting::new(Some(seat.role), seat.table);
        let href = format!("/t/{}?as={}", seat.id, seat.role.name());
        Self::new(href, sitting.players(), &sitting.scene(), seat.active_at)
    }
}

#[island]
pub fn Shelf() -> impl IntoView {
    let (saved, seats) = (RwSignal::new(Vec::new()), RwSignal::new(Vec::new()));
    let (listed, message) = (RwSignal::new(PAGE), RwSignal::new(""));
    let (awake, seats_known) = (RwSignal::new(None), RwSignal::new(false));

    let refresh = move || {
        saved.set(LocalGame::saved_ids().iter().filter_map(|id| Entry::saved(id)).collect());
        awake.set(Some(true));
        browser::spawn(async move {
            let held = api::seats().await;
            seats_known.set(held.is_ok());
            match held {
                Ok(held) => {
                    held.first().into_iter().for_each(offer_name);
                    seats.set(held.into_iter().map(Entry::seated).collect());
                }
                Err(_) => message.set("Games with friends will be listed when you are online."),
            }
        });
    };
    browser::on_start(move || {
        refresh();
        browser::listen(&window(), "pageshow", move |_| refresh());
    });
    let forget = move || {
        browser::spawn(async move {
            storage::clear();
            saved.set(Vec::new());
            // Seats go only once their owner has been told which they are.
            if !seats_known.get_untracked() || api::forget().await.is_err() {
                return message
                    .set("Saved games are gone. To clear your seats too, try again online.");
            }
            seats.set(Vec::new());
            name_field().iter().for_each(|field| field.set_value(&field.default_value()));
            message.set("This browser has forgotten your seats and saved games.");
        });
    };

    let total = move || saved.read().len() + seats.read().len();
    let rows = move || {
        let mut entries: Vec<Entry> = [seats.get(), saved.get()].concat();
        entries.sort_unstable_by_key(|entry| (entry.unplayed, entry.over, u32::MAX - entry.played));
        entries.into_iter().take(listed.get()).map(row).collect_view()
    };
    let losses = move || {
        let seats: Vec<_> = seats.read().iter().map(|seat| seat.title.clone()).collect();
        let seats = match (seats_known.get(), seats.is_empty()) {
            (false, _) => "none until the server can be reached".into(),
            (true, true) => "none".into(),
            (true, false) => seats.join("; "),
        };
        format!("Seats that would go: {seats}. Saved games that would go: {}.", saved.read().len())
    };

    view! {
        <div translate="no">
            <ul class="shelf">{rows}</ul>
            <p class="quiet" role="status">
                {move || match message.get() {
                    "" if total() == 0 => "Games that you start will wait for you here.",
                    message => message,
                }}
            </p>
            <div class="choices">
                <Tool
                    label="Show more"
                    look="plain"
                    state=Signal::derive(move || (total() > listed.get()).then_some(true))
                    press=move || *listed.write() += 4 * PAGE
                />
                <Tool label="Forget me" look="plain" state=awake opens="forget" press=refresh />
            </div>
            <Confirm id="forget" question="Forget me on this device?" yes="Yes, forget me" confirmed=forget>
                <p>{losses}</p>
                <p>"To keep a seat, copy its resume link first: open the table, then Links."</p>
            </Confirm>
        </div>
    }
}

/// Puts the name last played under in place of the suggested one, unless that has been edited.
fn offer_name(seat: &Seat) {
    if let Some(field) = name_field().filter(|field| field.value() == field.default_value())
        && let Some(Player::Person(name)) = seat.table.player(seat.role)
    {
        field.set_value(name);
    }
}

fn name_field() -> Option<HtmlInputElement> {
    browser::find("[name=name]:not(:focus)").map(JsCast::unchecked_into)
}

fn row(entry: Entry) -> impl IntoView {
    view! {
        <li>
            <a href=entry.href class=if entry.over { "over" } else { "open" }>
                <b>{entry.title}</b>
                <span>{entry.state}</span>
            </a>
        </li>
    }
}

fn ago(played: u32) -> String {
    match (browser::now() / 1000).saturating_sub(played.into()) / 60 {
        0..2 => "just now".into(),
        minutes @ 2..120 => format!("{minutes} minutes ago"),
        minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
