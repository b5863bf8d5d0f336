//! Which games there are, kept true for as long as the page is in view.

use std::cmp::Reverse;

use kalah_model::{Player, protocol::Seat};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{
    entry::{Entry, Progress, Source},
    unsent,
};
use crate::{
    api,
    browser::{
        self, push,
        storage::{self, Key},
    },
    play::saved,
    text::t,
};

/// How many games are listed at first, unless more await a move. `web/early.js` keeps room for as many.
pub(super) const FIRST: usize = 4;
const CHECK_MILLIS: u32 = 2000;
/// Every so many checks, times such as "just now" are written afresh.
const CHECKS_A_MINUTE: u32 = 60_000 / CHECK_MILLIS;

#[derive(Clone, Copy, Default)]
pub(super) struct Games {
    /// `None` while it is not known, as with `seats`.
    pub(super) saved: RwSignal<Option<Vec<Entry>>>,
    pub(super) seats: RwSignal<Option<Vec<Entry>>>,
    /// How many games are saved. Only those that may be listed are in `saved`.
    pub(super) saved_count: RwSignal<usize>,
    /// How many "Show more" has asked for.
    pub(super) more: RwSignal<usize>,
    /// Each game taken off the list on this page, with its saved form if it had one.
    pub(super) removed: RwSignal<Vec<(Source, String)>>,
    /// The way to a room that is under way.
    pub(super) room: RwSignal<Option<String>>,
    /// How many rooms this browser is in, once "Forget me" has asked.
    pub(super) rooms: RwSignal<Option<u32>>,
    /// What the latest press on the list did, and what "Forget me" did.
    pub(super) message: RwSignal<String>,
    pub(super) farewell: RwSignal<String>,
    /// The latest request had no answer, so tables may be missing or out of date.
    pub(super) is_cut_off: RwSignal<bool>,
    /// The server's number for the seats that are listed.
    version: StoredValue<Option<u32>>,
    /// Numbers the latest reading, so that a slower and older one is dropped.
    readings: StoredValue<u32>,
}

impl Games {
    pub(super) fn start(self) {
        self.refresh();
        browser::listen_always(&document(), "visibilitychange", move |_| self.refresh());
        storage::watch(move || self.read_saved());
        browser::spawn(async move {
            for check in 1.. {
                browser::sleep(CHECK_MILLIS).await;
                if check % CHECKS_A_MINUTE == 0 {
                    self.refresh();
                } else if self.may_have_changed() {
                    browser::spawn(self.read_seats(self.version.get_value()));
                }
            }
        });
    }

    pub(super) fn refresh(self) {
        if self.saved.read_untracked().is_none() || !document().hidden() {
            self.read_saved();
            browser::spawn(async move {
                unsent::send_all().await;
                self.read_seats(None).await;
                if !self.is_cut_off.get_untracked()
                    && let Ok(waiting) = api::call(api::Summary {}).await
                {
                    self.room.set(waiting.room);
                }
            });
        }
    }

    /// Finds out all that "Forget me" would take.
    pub(super) fn take_stock(self) {
        self.refresh();
        self.rooms.set(None);
        browser::spawn(async move {
            if browser::is_online() {
                self.rooms.set(api::call(api::CountRooms {}).await.ok());
            }
        });
    }

    /// Every game, in the order of the list.
    pub(super) fn entries(self) -> Vec<Entry> {
        let mut entries: Vec<_> =
            [self.seats.get(), self.saved.get()].into_iter().flatten().flatten().collect();
        entries.sort_by_key(|entry| (entry.progress, Reverse(entry.played)));
        entries
    }

    pub(super) fn press(self, entry: &Entry) {
        match entry.source.clone() {
            Source::Saved { id } => {
                let game = storage::get(Key::Game(&id));
                self.removed.write().extend(game.map(|game| (entry.source.clone(), game)));
                self.save(&id, "", t!(game_removed));
            }
            Source::Table { id, .. } if entry.progress == Progress::PutAway => {
                self.put_away(id, None)
            }
            Source::Table { id, sequence } => self.put_away(id, Some(sequence)),
        }
    }

    pub(super) fn put_back(self) {
        let latest = self.removed.write().pop();
        match latest {
            Some((Source::Saved { id }, game)) => self.save(&id, &game, t!(game_put_back)),
            Some((Source::Table { id, .. }, _)) => self.put_away(id, None),
            None => {}
        }
    }

    /// No answer that is still on its way may bring back what has been forgotten.
    pub(super) fn clear_seats(self) {
        *self.readings.write_value() += 1;
        self.seats.set(Some(Vec::new()));
        self.room.set(None);
        name_field().inspect(|field| field.set_value(&field.default_value()));
    }

    fn save(self, id: &str, game: &str, message: String) {
        storage::set(Key::Game(id), game);
        self.read_saved();
        self.message.set(message);
    }

    fn put_away(self, id: String, sequence: Option<u32>) {
        browser::spawn(async move {
            if api::call(api::PutAway { id: id.clone(), sequence }).await.is_err() {
                return self.message.set(t!(not_put_away));
            }
            let table = sequence.map(|sequence| (Source::Table { id, sequence }, String::new()));
            self.message.set(if table.is_some() { t!(table_put_away) } else { t!(game_put_back) });
            self.removed.write().extend(table);
            self.read_seats(None).await;
        });
    }

    pub(super) fn read_saved(self) {
        // One more than can be listed tells that there are more.
        let (games, count) = saved::latest(FIRST + self.more.get_untracked() + 1);
        self.saved_count.set(count);
        self.saved.set(Some(games.iter().map(Entry::saved).collect()));
    }

    /// A visitor with no seat is not worth a request every few seconds. Taking one writes the key.
    fn may_have_changed(self) -> bool {
        let has_none = self.seats.read_untracked().as_ref().is_some_and(Vec::is_empty);
        !document().hidden() && (!has_none || storage::get(Key::Listed).is_some())
    }

    /// Reads them, unless the server's number for them is still `known`.
    async fn read_seats(self, known: Option<u32>) {
        *self.readings.write_value() += u32::from(known.is_none());
        let reading = self.readings.get_value();
        let answer = async {
            browser::is_online().then_some(())?;
            let version = Some(api::call(api::SeatsVersion {}).await.ok()?);
            let seats =
                if version == known { None } else { Some(api::call(api::Seats {}).await.ok()?) };
            Some((version, seats))
        };
        let answer = answer.await;
        if self.readings.get_value() != reading {
            return;
        }
        self.is_cut_off.set(answer.is_none());
        if let Some((version, Some(seats))) = answer {
            *self.readings.write_value() += 1;
            self.version.set_value(version);
            self.show(&seats).await;
        }
    }

    async fn show(self, seats: &[Seat]) {
        if self.seats.read_untracked().is_none() {
            seats.first().into_iter().for_each(offer_name);
        }
        self.seats.set(Some(seats.iter().map(Entry::seated).collect()));
        let listed = seats.iter().filter(|seat| !seat.put_away);
        let awaited = listed.clone().filter(|seat| seat.table.state.awaits(seat.role));
        let mut awaited: Vec<_> = awaited.map(|seat| &seat.id).collect();
        awaited.dedup();
        // With only put-away tables, a space keeps room for the heading alone.
        let ids: Vec<_> =
            listed.take(FIRST.max(awaited.len())).map(|seat| seat.id.as_str()).collect();
        storage::set(
            Key::Listed,
            &if seats.is_empty() { String::new() } else { ids.join(" ") + " " },
        );
        push::set_badge(awaited.len() as u32).await;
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
