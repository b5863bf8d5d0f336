//! The buttons around the board.

use leptos::{html::Button, prelude::*};

use super::{Stage, icon::icon};
use crate::browser;

#[component]
pub fn Tool(
    label: &'static str,
    /// Classes: the icon's name, and `primary` for the thing to do next.
    look: &'static str,
    /// `None` hides the button and `Some(false)` dims it. A dim one keeps the keyboard's focus.
    #[prop(into, default = Signal::stored(Some(true)))]
    state: Signal<Option<bool>>,
    #[prop(into, optional)] press: Option<Callback<()>>,
    /// The id of a popover to open, which works before scripts load.
    #[prop(optional)]
    opens: Option<&'static str>,
    #[prop(optional)] key: Option<&'static str>,
) -> impl IntoView {
    // When a focused button is hidden, the keyboard goes to the board and not to nowhere.
    let button = NodeRef::<Button>::new();
    Effect::new(move || {
        if state.get().is_none()
            && button.get_untracked().is_some_and(|button| button.matches(":focus") == Ok(true))
            && let Some(pit) = browser::find("[data-pit][tabindex='0']")
        {
            _ = pit.focus();
        }
    });
    let on_click = move |event: web_sys::MouseEvent| match (state.get_untracked(), press) {
        (Some(true), Some(press)) => press.run(()),
        (Some(true), None) => {}
        _ => event.prevent_default(),
    };
    view! {
        <button
            class=format!("tool {look}")
            hidden=move || state.get().is_none().then_some("")
            aria-disabled=move || (state.get() == Some(false)).then_some("true")
            aria-keyshortcuts=key
            popovertarget=opens
            node_ref=button
            on:click=on_click
        >
            {icon(look)}
            {label}
        </button>
    }
}

/// A [`Tool`] that leads to another page. It is hidden while there is nowhere to go.
#[component]
pub fn LinkTool(
    label: &'static str,
    look: &'static str,
    href: Signal<Option<String>>,
) -> impl IntoView {
    view! {
        <a class=format!("tool {look}") href=move || href.get() hidden=move || href.read().is_none().then_some("")>
            {icon(look)}
            {label}
        </a>
    }
}

/// On a phone, a game's page has no room for the site's navigation.
#[component]
pub fn ElsewhereTool() -> impl IntoView {
    view! { <a class="tool plain elsewhere" href="/play">"Other games"</a> }
}

#[component]
pub fn Toggle(
    label: &'static str,
    on: Signal<bool>,
    #[prop(into)] press: Callback<()>,
    #[prop(optional)] key: Option<&'static str>,
) -> impl IntoView {
    view! {
        <button
            class="toggle"
            aria-keyshortcuts=key
            aria-pressed=move || Some(if on.get() { "true" } else { "false" })
            on:click=move |_| press.run(())
        >
            {label}
        </button>
    }
}

/// A card that floats over the page. A [`Tool`] opens it by `id`.
#[component]
pub fn Sheet<T: IntoView + 'static>(
    id: &'static str,
    title: &'static str,
    children: TypedChildren<T>,
) -> impl IntoView {
    view! {
        <div id=id class="sheet" popover="" role="dialog" aria-label=title>
            <h2>{title}</h2>
            <button class="tool close" popovertarget=id autofocus>{icon("close")}"Close"</button>
            {children.into_inner()()}
        </div>
    }
}

#[component]
pub fn ConfirmResign(stage: Stage, #[prop(into)] confirmed: Callback<()>) -> impl IntoView {
    let consequence = move || {
        let show = stage.show.read();
        format!("{} will win.", show.scene.cast.subject(show.own_side().other()))
    };
    view! {
        <Confirm id="resign" question="Give up this game?" yes="Yes, resign" confirmed>
            <p>{consequence}</p>
        </Confirm>
    }
}

/// A question asked before something that cannot be undone. A [`Tool`] opens it by `id`.
#[component]
pub fn Confirm<T: IntoView + 'static>(
    id: &'static str,
    question: &'static str,
    yes: &'static str,
    #[prop(into)] confirmed: Callback<()>,
    children: TypedChildren<T>,
) -> impl IntoView {
    let confirm = move || {
        browser::close_popover(id);
        browser::close_popover("panel");
        confirmed.run(());
    };
    view! {
        <Sheet id title=question>
            {children.into_inner()()}
            <div class="choices">
                <Tool label=yes look="plain primary" press=confirm />
                <Tool label="Cancel" look="plain" opens=id />
            </div>
        </Sheet>
    }
}
