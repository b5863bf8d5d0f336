//! Cards that float over the page.

use leptos::prelude::*;

use super::{Icon, Tool};
use crate::{browser, text::t};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SheetId {
    Panel,
    Keys,
    Resign,
    Invite,
    Links,
    SeatCpu,
    Paste,
    Edit,
    Share,
    Forget,
}

impl SheetId {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Panel => "panel",
            Self::Keys => "keys",
            Self::Resign => "resign",
            Self::Invite => "invite",
            Self::Links => "links",
            Self::SeatCpu => "seat-cpu",
            Self::Paste => "paste",
            Self::Edit => "edit",
            Self::Share => "share",
            Self::Forget => "forget",
        }
    }

    /// Says whether it was open.
    pub(crate) fn close(self) -> bool {
        let sheet = browser::find(&format!("#{}:popover-open", self.id()));
        sheet.is_some_and(|sheet| sheet.hide_popover().is_ok())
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
        <div id=id.id() class="sheet" popover="" role="dialog" aria-label=label>
            <h2>{title}</h2>
            <button class="tool close" popovertarget=id.id() autofocus>{Icon::Close.view()}{t!(close)}</button>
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
