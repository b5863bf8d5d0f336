//! Keeps a room's page up to date. The server renders each part of it, and sends a part again
//! whenever it changes, so that a projector with 128 boards does little more than draw them.

use kalah_model::protocol::{PART_END, RELOAD};
use leptos::prelude::*;

use super::socket::{ReconnectingSocket, SocketEvent};
use crate::{
    browser,
    text::t,
    ui::{guard, line},
};

const TICK_MILLIS: u32 = 250;

/// The page names its socket in `data-live`.
#[island]
pub fn RoomLive() -> impl IntoView {
    let trouble = RwSignal::new(String::new());
    browser::on_start(move || {
        let path = browser::find("[data-live]").and_then(|page| page.get_attribute("data-live"));
        let socket = ReconnectingSocket::new(&path.unwrap_or_default(), move |event| match event {
            SocketEvent::Update(message) => {
                trouble.set(String::new());
                message.split(PART_END).filter_map(|part| part.split_once('\n')).for_each(show);
                go_to_board();
            }
            SocketEvent::Down(Some(reason)) => trouble.set(reason),
            SocketEvent::Down(None) => trouble.set(t!(room_connection_lost)),
            SocketEvent::Stale | SocketEvent::Refused => {}
        });
        go_to_board();
        browser::spawn(async move {
            loop {
                socket.tick();
                browser::sleep(TICK_MILLIS).await;
            }
        });
    });
    view! { <div role="alert" translate="no">{line("trouble alert", trouble.into())}</div> }
}

fn show((id, html): (&str, &str)) {
    // The server sends the build that the page should be from, or nothing that a page could have.
    if id == RELOAD {
        let bundle = browser::find("html").and_then(|page| page.get_attribute("data-bundle"));
        if bundle.as_deref() != Some(html) {
            browser::reload();
        }
    } else if let Some(part) = document().get_element_by_id(id)
        && part.inner_html() != html
    {
        let focused = browser::find_in(&part, "[id]:focus").map(|focused| focused.id());
        let buttons = || browser::find_in(&part, ".button").map(|button| button.id());
        let before = buttons();
        part.set_inner_html(html);
        if buttons() != before {
            guard::rest(&part);
        }
        _ = focused.and_then(|id| browser::find(&format!("#{id}"))).map(|again| again.focus());
    }
}

fn go_to_board() {
    if let Some(path) = browser::find("a[data-go]").and_then(|link| link.get_attribute("href")) {
        browser::replace_page(&path);
    }
}
