//! Play by keyboard. Enter and Space need nothing here: a pit is a button.

use kalah_engine::Pit;
use web_sys::{HtmlElement, KeyboardEvent};

use super::{Stage, layout::Layout, show::Show};
use crate::browser::{find, find_in, target_within};

/// Arrows and digits, for the board at `root`.
pub(super) fn on_board(stage: Stage, root: &HtmlElement, event: &KeyboardEvent) {
    if !is_plain(event) {
        return;
    }
    let key = event.key();
    let direction = match key.as_str() {
        "ArrowLeft" => Some((-1, 0)),
        "ArrowRight" => Some((1, 0)),
        "ArrowUp" => Some((0, -1)),
        "ArrowDown" => Some((0, 1)),
        _ => None,
    };
    if let (Some(direction), Some(from)) = (direction, stage.peek(Show::tab_stop)) {
        let layout = Layout {
            upright: root.offset_height() > root.offset_width(),
            flipped: root.class_list().contains("flipped"),
        };
        // From outside the board, the first arrow only steps onto it.
        let inside = target_within(event, "[data-pit]").is_some();
        focus(root, if inside { layout.neighbour(from, direction) } else { from });
    } else if let Some(pit) = numbered(stage, &key).filter(|_| !event.repeat()) {
        stage.press(pit);
    } else if !(event.repeat() && key == "Enter") {
        return;
    }
    // This also stops a held Enter from pressing a pit again and again.
    event.prevent_default();
}

/// Keys pressed anywhere on a game's page. A control's own `aria-keyshortcuts` is its binding.
pub(super) fn on_page(stage: Stage, event: &KeyboardEvent) {
    let typing = target_within(event, "input, select, textarea, :popover-open").is_some();
    if typing || event.default_prevented() || !is_plain(event) {
        return;
    }
    let key = event.key().to_ascii_lowercase();
    let bindable = key.bytes().all(|byte| byte.is_ascii_alphabetic() || b"?,.".contains(&byte));
    let control =
        find(&format!("[aria-keyshortcuts~='{key}' i]:not([hidden])")).filter(|_| bindable);
    match (control, find(".board")) {
        (Some(control), _) => control.click(),
        (None, Some(board)) => on_board(stage, &board, event),
        (None, None) => {}
    }
}

fn is_plain(event: &KeyboardEvent) -> bool {
    !(event.ctrl_key() || event.meta_key() || event.alt_key())
}

fn numbered(stage: Stage, key: &str) -> Option<Pit> {
    Pit::new(stage.peek(Show::own_side), key.parse().ok()?)
}

pub(super) fn focus(root: &HtmlElement, pit: Pit) {
    if let Some(button) = find_in(root, &format!("[data-pit={pit}]")) {
        _ = button.focus();
    }
}
