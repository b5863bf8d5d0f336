//! The front page's "Continue": the game that a returning player most likely wants.

use kalah_model::{Player, protocol::Waiting};
use leptos::prelude::*;

use super::saved;
use crate::{
    api,
    browser::{self, push},
    text::{isolated, localised, t},
    ui::picture,
};

#[derive(Clone, PartialEq)]
struct Next {
    href: String,
    words: String,
    is_awaited: bool,
}

/// Its room is kept whether or not it shows, so that nothing moves when it does.
#[island]
pub fn Continue() -> impl IntoView {
    let next = RwSignal::new(None::<Next>);
    let refresh = move || {
        if document().hidden() {
            return;
        }
        browser::spawn(async move {
            let waiting =
                if browser::is_online() { api::call(api::Summary {}).await.ok() } else { None };
            let count = waiting.as_ref().map(|waiting| waiting.count);
            let table = waiting.and_then(at_a_table);
            next.set(
                table.clone().filter(|table| table.is_awaited).or_else(on_this_device).or(table),
            );
            if let Some(count) = count {
                push::set_badge(count).await;
            }
        });
    };
    browser::on_start(move || {
        refresh();
        browser::listen_always(&document(), "visibilitychange", move |_| refresh());
    });
    let class = move || {
        String::from(match *next.read() {
            None => "tile continue",
            Some(Next { is_awaited: true, .. }) => "tile continue known awaited",
            Some(_) => "tile continue known",
        })
    };
    let href = move || Some(next.get().map_or(localised("/play"), |next| next.href));
    view! {
        <a class=class href=href translate="no">
            {picture("continue")}
            <b>{t!(continue_game)}</b>
            <span>{move || next.get().map_or(t!(continue_any), |next| next.words)}</span>
        </a>
    }
}

fn at_a_table(Waiting { count, path, opponent, room }: Waiting) -> Option<Next> {
    if let Some(href) = room.filter(|_| count == 0) {
        return Some(Next { href, words: t!(your_room), is_awaited: true });
    }
    let name = match opponent {
        Some(Player::Person(name)) => Some(isolated(&name)),
        Some(Player::Cpu(level)) => Some(t!(opponent, level = level)),
        _ => None,
    };
    let (href, words) = match (count, name) {
        (2.., _) => (localised("/play"), t!(continue_awaited, count = count)),
        (1, Some(name)) => (path?, t!(continue_your_turn, name = name)),
        (_, Some(name)) => (path?, t!(title_with, name = name)),
        (_, None) => (path?, t!(title_open_table)),
    };
    Some(Next { href, words, is_awaited: count > 0 })
}

fn on_this_device() -> Option<Next> {
    let (id, game) =
        saved::latest(0).0.into_iter().max_by_key(|(_, game)| game.state.changed_at())?;
    Some(Next { href: saved::path(&id, &game), words: saved::title(&game), is_awaited: false })
}
