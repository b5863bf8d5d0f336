//! Play by mouse and finger: pointing previews, releasing plays, sliding off cancels.

use std::{cell::Cell, rc::Rc};

use kalah_engine::Pit;
use kalah_model::Time;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, PointerEvent};

use super::BoardController;
use crate::{
    browser::{Point, listen_always, now, target_within},
    ui::guard,
};

/// Two taps on a pit this close together are one double tap. It also covers the click that
/// browsers send after a tap.
const DOUBLE_TAP_MILLIS: u32 = 400;

#[derive(Clone, Copy, Default)]
struct Gesture {
    /// The press under way began before the board was ready, or has become a swipe.
    spent: bool,
    /// It began on a pit that could not be sown, which may have changed since.
    refused: bool,
    from: Point,
    last_tap: Option<(Pit, Time)>,
}

impl Gesture {
    fn just_tapped(self, pit: Pit) -> bool {
        self.last_tap
            .is_some_and(|(tapped, at)| tapped == pit && now().is_soon_after(at, DOUBLE_TAP_MILLIS))
    }

    fn presses(self, board: BoardController, pit: Pit) -> bool {
        let became_playable =
            self.refused && board.peek(|playback| playback.playable(pit).is_some());
        !(self.spent || became_playable || self.just_tapped(pit))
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
    let under = || {
        pit.filter(|_| button.as_ref().is_some_and(|button| Point::of(pointer).is_inside(button)))
    };
    match name {
        // A second finger is part of the first one's press.
        "pointerdown" | "pointermove" | "pointerup" if !pointer.is_primary() => {}
        "pointerdown" => {
            board.peek(|playback| {
                gesture.spent = playback.is_busy() || playback.resting;
                gesture.refused = pit.and_then(|pit| playback.playable(pit)).is_none();
            });
            gesture.from = Point::of(pointer);
            if gesture.spent { board.finish() } else { point(board, pit) }
        }
        "pointermove" => {
            let held = pointer.buttons() != 0;
            gesture.spent |= held && !Point::of(pointer).is_near(gesture.from);
            point(board, under().filter(|_| !(held && gesture.spent)));
        }
        // A long press brings no click, so a finger plays on release.
        "pointerup" if pointer.pointer_type() != "mouse" => {
            point(board, None);
            let plays = |&pit: &Pit| gesture.presses(board, pit);
            under().filter(plays).into_iter().for_each(|pit| board.press(pit));
            gesture = Gesture { last_tap: pit.map(|pit| (pit, now())), ..Gesture::default() };
        }
        "click" => {
            // Keys and screen readers click with a count of 0.
            let clicks = pointer.detail();
            let plays = |&pit: &Pit| clicks == 0 || (clicks == 1 && gesture.presses(board, pit));
            pit.filter(plays).into_iter().for_each(|pit| board.press(pit));
            (gesture.spent, gesture.refused) = (false, false);
        }
        "contextmenu" if pit.is_some() => event.prevent_default(),
        "focusin" => {
            if target_within(event, "[data-resting]").is_some() {
                board.rest(guard::REST_MILLIS);
            }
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
