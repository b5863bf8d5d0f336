//! "Tell me when it is my turn", and "Nudge" for wherever that cannot work.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api,
    browser::{
        self,
        push::{self, Obstacle},
        storage::{self, Key},
    },
    text::t,
    ui::{Availability, CopyButtons, Sheet, SheetId, Tool, copy_field},
};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Off,
    Asking,
    On,
    Impossible,
}

#[derive(Clone, Copy)]
pub(super) struct Notices {
    id: StoredValue<String>,
    /// The site's, unless it sends no notifications.
    key: StoredValue<Option<String>>,
    state: RwSignal<State>,
    words: RwSignal<String>,
}

impl Notices {
    pub(super) fn new(id: StoredValue<String>, key: Option<String>) -> Self {
        let (state, words) = (RwSignal::new(State::Off), RwSignal::new(t!(notices_off)));
        Self { id, key: StoredValue::new(key), state, words }
    }

    /// A browser that has asked once is told of every table that it opens a seat at.
    pub(super) fn start(self) {
        let follow = move || match (self.obstacle(), storage::get(Key::Notices)) {
            (Some(why), _) => self.fail(State::Impossible, why),
            (None, Some(_)) if self.state.get_untracked() == State::Off => {
                self.show(State::Asking, t!(notices_asking));
                browser::spawn(self.subscribe());
            }
            (None, None) if self.state.get_untracked() == State::On => {
                self.show(State::Off, t!(notices_off));
            }
            _ => {}
        };
        follow();
        storage::watch(follow);
    }

    /// Whether to put the offer in the player's way.
    pub(super) fn is_off(self) -> bool {
        matches!(self.state.get(), State::Off | State::Impossible)
    }

    pub(super) fn turn_on(self) {
        if self.state.get_untracked() != State::Off {
            return;
        }
        self.show(State::Asking, t!(notices_asking));
        let is_allowed = push::ask_permission();
        browser::spawn(async move {
            if is_allowed.await { self.subscribe().await } else { self.fail(State::Off, "blocked") }
        });
    }

    fn turn_off(self) {
        self.show(State::Asking, t!(notices_asking));
        browser::spawn(async move {
            // Either is enough: the server drops a subscription that the browser has ended.
            if api::call(api::Unsubscribe {}).await.is_ok() | push::unsubscribe().await.is_some() {
                storage::set(Key::Notices, "");
                self.show(State::Off, t!(notices_off));
            } else {
                self.fail(State::On, "unreached");
            }
        });
    }

    async fn subscribe(self) {
        let Some(subscription) = push::subscribe(&self.key.get_value().unwrap_or_default()).await
        else {
            return self.fail(State::Off, "service");
        };
        let (subscription, id) = (api::stringify(&subscription), self.id.get_value());
        let arguments = format!(r#"{{"subscription":{subscription},"id":"{id}"}}"#);
        match api::post(api::Subscribe::PATH, arguments).await.map_err(|failure| failure.reason()) {
            Ok(_) => {
                storage::set(Key::Notices, "on");
                self.show(State::On, t!(notices_on));
            }
            Err(Some(reason)) => self.show(State::Off, reason),
            Err(None) => self.fail(State::Off, "unreached"),
        }
    }

    fn obstacle(self) -> Option<Obstacle> {
        if self.key.read_value().is_some() { push::obstacle() } else { Some("site") }
    }

    fn fail(self, state: State, why: Obstacle) {
        self.show(state, t!(notices_cannot, why = why));
    }

    fn show(self, state: State, words: String) {
        self.state.set(state);
        self.words.set(words);
    }

    /// `link` is the table's own address, which takes the other player to their seat.
    pub(super) fn sheet(self, link: String) -> impl IntoView {
        let during = move |wanted: State| {
            Availability::derive(move || Availability::shown_if(self.state.get() == wanted))
        };
        view! {
            <Sheet id=SheetId::Notices title=t!(notices_title)>
                <p role="status">{move || self.words.get()}</p>
                <Tool label=t!(notices_turn_on) primary=true state=during(State::Off) press=move || self.turn_on() />
                <Tool label=t!(notices_turn_off) state=during(State::On) press=move || self.turn_off() />
                {copy_field(t!(nudge_label), view! { <input readonly value=link /> }, view! { <CopyButtons nudge=(t!(nudge), t!(nudge_text)) /> })}
            </Sheet>
        }
    }
}
