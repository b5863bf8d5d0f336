//! Keeps a press from acting on something that it was not aimed at.
//!
//! Whatever has just appeared, moved or been given the focus rests for a moment. It is marked
//! `data-resting`, and takes no press.

use std::cell::RefCell;

use kalah_model::Time;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent};

use super::sheet;
use crate::browser::{self, Point, find, find_all, listen_first, now, target_within};

/// Longer than a double press, and shorter than reading a new button and aiming at it.
pub(crate) const REST_MILLIS: u32 = 500;

#[derive(Default)]
struct Latest {
    pressed: Option<HtmlElement>,
    point: Point,
    /// How far the page was scrolled.
    scroll: f64,
    at: Time,
    focused: Option<HtmlElement>,
}

thread_local! {
    static LATEST: RefCell<Latest> = RefCell::default();
}

/// Guards the whole page from now on.
pub(crate) fn install() {
    listen_first("click", |event| {
        if is_stray(event) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            sheet::close_if_pressed_outside(event);
        }
    });
    listen_first("focusin", |event| {
        LATEST.with_borrow_mut(|latest| latest.focused = target_within(event, "*"));
    });
    // The browser moves the focus as a sheet opens or closes, and cannot move it to what is inert.
    listen_first("beforetoggle", |_| sheet::release_focus());
    listen_first("toggle", |event| {
        if target_within(event, "*").is_some_and(|toggled| toggled.has_attribute("popover")) {
            sheet::hold_focus();
            if LATEST.with_borrow(|latest| now().is_soon_after(latest.at, REST_MILLIS)) {
                find(".tool:focus").inspect(|opener| rest(opener));
            }
            keep_focus();
        }
    });
    sheet::hold_focus();

    let Some(page) = find("main") else { return };
    displaced_tools(&page);
    browser::observe_hiding(&page.clone(), move || {
        displaced_tools(&page).iter().for_each(|tool| rest(tool));
        keep_focus();
    });
}

/// Use on anything that has changed under the viewer's finger.
pub(crate) fn rest(element: &Element) {
    let (element, turn) = (element.clone(), browser::random().to_string());
    _ = element.set_attribute("data-resting", &turn);
    browser::after(REST_MILLIS, move || {
        if element.get_attribute("data-resting") == Some(turn) {
            _ = element.remove_attribute("data-resting");
        }
    });
}

/// Moves the focus to somewhere that the viewer did not choose.
pub(crate) fn move_focus(element: &HtmlElement) {
    rest(element);
    _ = element.focus();
}

/// A click on what is resting, or the second of two in one place, which has found something else there.
fn is_stray(event: &Event) -> bool {
    let click = event.unchecked_ref::<MouseEvent>();
    let (pressed, point) = (target_within(event, "a, button, label, summary"), Point::of(click));
    let scroll = window().scroll_y().unwrap_or_default();
    LATEST.with_borrow_mut(|latest| {
        // Keys and screen readers click with a count of 0.
        let again = click.detail() > 0
            && now().is_soon_after(latest.at, REST_MILLIS)
            && point.is_near(latest.point)
            && scroll == latest.scroll;
        let stray = (again && pressed != latest.pressed)
            || target_within(event, "[data-resting]").is_some();
        if !stray {
            (latest.pressed, latest.point, latest.scroll, latest.at) =
                (pressed, point, scroll, now());
        }
        stray
    })
}

/// The tools that have appeared, or moved along the row, since this was last asked.
fn displaced_tools(page: &Element) -> Vec<HtmlElement> {
    let row = find_all(page, ".tools > .tool:not([hidden])");
    let mut tools = find_all(page, ".tool");
    tools.retain(|tool| {
        let place = match row.iter().position(|other| other == tool) {
            _ if tool.hidden() => String::new(),
            index => {
                format!("{}/{}", index.map_or(0, |index| index + 1), index.map_or(0, |_| row.len()))
            }
        };
        let before = tool.get_attribute("data-place");
        if before.as_ref() != Some(&place) {
            _ = tool.set_attribute("data-place", &place);
        }
        let moved = before.is_some_and(|before| before != place);
        // Fast-forward does no harm, and is wanted at once.
        moved && !tool.hidden() && !tool.class_list().contains("skip")
    });
    tools
}

/// When the focused control has gone, the keyboard goes to the board and not to nowhere.
fn keep_focus() {
    let lost = LATEST.with_borrow(|latest| latest.focused.clone()).filter(|focused| {
        document()
            .active_element()
            .is_none_or(|active| active == **focused || active.tag_name() == "BODY")
    });
    if lost.is_some_and(|focused| focused.offset_width() == 0) {
        match (sheet::top(), find("[data-pit][tabindex='0']")) {
            (Some(sheet), _) => _ = sheet.focus(),
            (None, Some(pit)) => move_focus(&pit),
            (None, None) => {
                find("[role=status][tabindex]").iter().for_each(browser::focus_in_place)
            }
        }
    }
}
