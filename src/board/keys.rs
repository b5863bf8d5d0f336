//! Play by keyboard. Enter and Space need nothing here: a pit is a button.

use kalah_engine::Pit;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::{BoardController, Switch, layout::Layout, playback::Playback};
use crate::{
    browser::{find, find_in, key_of, listen_always, target_within},
    ui::sheet,
};

/// Arrows and digits, for the board at `root`.
pub(super) fn on_board(board: BoardController, root: &HtmlElement, event: &KeyboardEvent) {
    if !is_plain(event) {
        return;
    }
    let key = key_of(event);
    let direction = match key.as_str() {
        "ArrowLeft" => Some((-1, 0)),
        "ArrowRight" => Some((1, 0)),
        "ArrowUp" => Some((0, -1)),
        "ArrowDown" => Some((0, 1)),
        _ => None,
    };
    if let (Some(direction), Some(from)) = (direction, board.peek(Playback::tab_stop)) {
        let layout = Layout {
            upright: root.offset_height() > root.offset_width(),
            flipped: root.class_list().contains("flipped"),
        };
        // From outside the board, the first arrow only steps onto it.
        let inside = target_within(event, "[data-pit]").is_some();
        let next = button(root, if inside { layout.neighbour(from, direction) } else { from });
        _ = next.map(|next| next.focus());
    } else if let Some(pit) = numbered(board, &key).filter(|_| !event.repeat()) {
        // A digit names its pit, so it cannot have been meant for anything else.
        board.playback.write().resting = false;
        board.press(pit);
    } else if !(event.repeat() && key == "Enter") {
        return;
    }
    // This also stops a held Enter from pressing a pit again and again.
    event.prevent_default();
}

/// Takes keys pressed anywhere on a game's page. A control's `aria-keyshortcuts` is its binding.
pub(crate) fn listen_on_page(board: BoardController) {
    listen_always(&window(), "keydown", move |event| {
        if board.settings.read_untracked().is_on(Switch::Shortcuts, None) {
            on_page(board, event.unchecked_ref());
        }
    });
}

fn on_page(board: BoardController, event: &KeyboardEvent) {
    let typing = target_within(event, "input, select, textarea").is_some();
    if typing || sheet::top().is_some() || event.default_prevented() || !is_plain(event) {
        return;
    }
    let key = key_of(event).to_ascii_lowercase();
    let bindable = key.bytes().all(|byte| byte.is_ascii_alphabetic() || b"?,.".contains(&byte));
    let control =
        find(&format!("[aria-keyshortcuts~='{key}' i]:not([hidden])")).filter(|_| bindable);
    match (control, find(".board")) {
        (Some(control), _) => {
            // A key names its control, so it cannot have been meant for another.
            _ = control.remove_attribute("data-resting");
            control.click();
        }
        (None, Some(root)) => on_board(board, &root, event),
        (None, None) => {}
    }
}

fn is_plain(event: &KeyboardEvent) -> bool {
    !(event.ctrl_key() || event.meta_key() || event.alt_key())
}

fn numbered(board: BoardController, key: &str) -> Option<Pit> {
    Pit::new(board.peek(Playback::own_side), key.parse().ok()?)
}

pub(super) fn button(root: &HtmlElement, pit: Pit) -> Option<HtmlElement> {
    find_in(root, &format!("[data-pit={pit}]"))
}
