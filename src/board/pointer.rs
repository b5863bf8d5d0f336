//! Play by mouse and finger: pointing previews, releasing plays, sliding off cancels.

use std::{cell::Cell, rc::Rc};

use kalah_engine::Pit;
use kalah_model::Time;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, PointerEvent};

use super::{BoardController, playback::Playback};
use crate::browser::{find, listen_always, now, target_within};

/// Two taps on a pit this close together are one double tap. It also covers the click that
/// browsers send after a tap.
const DOUBLE_TAP_MILLIS: u32 = 400;

#[derive(Clone, Copy, Default)]
struct Gesture {
    /// The press under way finished the motion or dismissed a sheet, so it must not also sow.
    spent: bool,
    last_tap: Option<(Pit, Time)>,
}

impl Gesture {
    fn just_tapped(self, pit: Pit) -> bool {
        self.last_tap.is_some_and(|(tapped, at)| tapped == pit && now() < at + DOUBLE_TAP_MILLIS)
    }
}

pub(super) fn attach(board: BoardController, root: &HtmlElement) {
    let gesture = Rc::new(Cell::new(Gesture::default()));
    for name in [
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointerleave",
        "pointercancel",
        "click",
        "contextmenu",
        "focusin",
        "focusout",
    ] {
        let gesture = gesture.clone();
        listen_always(root, name, move |event| {
            gesture.set(handle(board, gesture.get(), name, event))
        });
    }
}

fn handle(board: BoardController, mut gesture: Gesture, name: &str, event: &Event) -> Gesture {
    let pointer = event.unchecked_ref::<PointerEvent>();
    let button = target_within(event, "[data-pit]");
    let pit = button.as_ref().and_then(|button| button.get_attribute("data-pit")?.parse().ok());
    // A finger's events keep coming from the pit that it first touched, wherever it has slid.
    let under = || pit.filter(|_| button.as_ref().is_some_and(|button| covers(button, pointer)));
    match name {
        // A second finger is part of the first one's press.
        "pointerdown" | "pointermove" | "pointerup" if !pointer.is_primary() => {}
        "pointerdown" => {
            gesture.spent = board.peek(Playback::is_busy) || find(":popover-open").is_some();
            if gesture.spent { board.finish() } else { point(board, pit) }
        }
        "pointermove" => point(board, under()),
        // A long press brings no click, so a finger plays on release.
        "pointerup" if pointer.pointer_type() != "mouse" => {
            point(board, None);
            let plays = |&pit: &Pit| !gesture.spent && !gesture.just_tapped(pit);
            under().filter(plays).into_iter().for_each(|pit| board.press(pit));
            gesture = Gesture { spent: false, last_tap: pit.map(|pit| (pit, now())) };
        }
        "click" => {
            // Keys and screen readers click with a count of 0.
            let clicks = pointer.detail();
            let plays = |&pit: &Pit| {
                clicks == 0 || (clicks == 1 && !gesture.spent && !gesture.just_tapped(pit))
            };
            pit.filter(plays).into_iter().for_each(|pit| board.press(pit));
            gesture.spent = false;
        }
        "contextmenu" if pit.is_some() => event.prevent_default(),
        "focusin" => {
            if board.peek(|playback| playback.focus != pit) {
                board.playback.write().focus = pit;
            }
            if target_within(event, ":focus-visible").is_some() {
                point(board, pit);
            }
        }
        "focusout" if board.peek(|playback| playback.pointed != pit) => {}
        "pointerleave" | "pointercancel" | "focusout" => point(board, None),
        _ => {}
    }
    gesture
}

fn point(board: BoardController, pit: Option<Pit>) {
    if board.peek(|playback| playback.pointed != pit) {
        board.playback.write().pointed = pit;
    }
}

fn covers(element: &HtmlElement, pointer: &PointerEvent) -> bool {
    let area = element.get_bounding_client_rect();
    (area.left()..=area.right()).contains(&f64::from(pointer.client_x()))
        && (area.top()..=area.bottom()).contains(&f64::from(pointer.client_y()))
}
