//! Cards that float over the page, and hold the focus while they do.
//!
//! They are popovers, which open without scripts. A modal dialog would silence the live region.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::{Icon, Tool};
use crate::{
    browser::{self, Point},
    text::t,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SheetId {
    Panel,
    Keys,
    Resign,
    Invite,
    Links,
    Notices,
    SeatCpu,
    Paste,
    Edit,
    PlayOn,
    Share,
    Forget,
    Language,
}

impl SheetId {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Panel => "panel",
            Self::Keys => "keys",
            Self::Resign => "resign",
            Self::Invite => "invite",
            Self::Links => "links",
            Self::Notices => "notices",
            Self::SeatCpu => "seat-cpu",
            Self::Paste => "paste",
            Self::Edit => "edit",
            Self::PlayOn => "play-on",
            Self::Share => "share",
            Self::Forget => "forget",
            Self::Language => "language",
        }
    }

    pub(crate) fn open(self) {
        _ = browser::find(&format!("#{}", self.id())).map(|sheet| sheet.show_popover());
    }

    /// Says whether it was open.
    pub(crate) fn close(self) -> bool {
        let sheet = browser::find(&format!("#{}:popover-open", self.id()));
        sheet.is_some_and(|sheet| sheet.hide_popover().is_ok())
    }
}

/// The open sheet that lies over any other. Only the panel opens others, and it comes before them.
pub(crate) fn top() -> Option<HtmlElement> {
    browser::find_all(&*browser::find("body")?, ":popover-open").pop()
}

/// Makes everything but the top sheet and the live region inert.
pub(super) fn hold_focus() {
    let (Some(sheet), Some(body)) = (top(), browser::find("body")) else { return };
    make_inert(&body, &sheet);
    if browser::find_in(&sheet, ":focus").is_none() {
        _ = sheet.focus();
    }
}

pub(super) fn release_focus() {
    let inert = browser::find("body").map(|body| browser::find_all(&body, "[inert]"));
    inert.iter().flatten().for_each(|element| _ = element.remove_attribute("inert"));
}

fn make_inert(parent: &Element, sheet: &HtmlElement) {
    for child in browser::find_all(parent, ":scope > :not([role=log], [role=status])") {
        if child == *sheet {
            continue;
        }
        if child.contains(Some(sheet)) || browser::find_in(&child, "[role=log]").is_some() {
            make_inert(&child, sheet);
        } else {
            _ = child.set_attribute("inert", "");
        }
    }
}

/// An open sheet's style makes it the target of every press on the page.
pub(super) fn close_if_pressed_outside(click: &Event) {
    let is_target =
        |sheet: &HtmlElement| browser::target_within(click, "*").as_ref() == Some(sheet);
    if let Some(sheet) = top().filter(is_target)
        && !Point::of(click.unchecked_ref()).is_inside(&sheet)
    {
        _ = sheet.hide_popover();
    }
}

#[component]
pub(crate) fn Sheet<T: IntoView + 'static>(
    id: SheetId,
    title: String,
    children: TypedChildren<T>,
) -> impl IntoView {
    let label = title.clone();
    view! {
        <div id=id.id() class="sheet" popover="" role="dialog" aria-label=label tabindex="-1">
            <h2>{title}</h2>
            <button class="tool close" popovertarget=id.id()>{Icon::Close.view()}{t!(close)}</button>
            {children.into_inner()()}
        </div>
    }
}

/// A question asked before something that cannot be undone.
#[component]
pub(crate) fn Confirm<T: IntoView + 'static>(
    id: SheetId,
    question: String,
    yes: String,
    #[prop(into)] confirmed: Callback<()>,
    children: TypedChildren<T>,
) -> impl IntoView {
    let confirm = move || {
        id.close();
        SheetId::Panel.close();
        confirmed.run(());
    };
    view! {
        <Sheet id title=question>
            {children.into_inner()()}
            <div class="choices">
                <Tool label=yes primary=true press=confirm />
                <Tool label=t!(cancel) opens=id />
            </div>
        </Sheet>
    }
}
