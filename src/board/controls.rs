//! The buttons around the board.

use leptos::prelude::*;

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
            on:click=on_click
        >
            {label}
        </button>
    }
}

#[component]
pub fn ConfirmResign(#[prop(into)] confirmed: Callback<()>) -> impl IntoView {
    view! {
        <Confirm id="resign" question="Give up this game?" yes="Yes, resign" confirmed>
            <p>"The other player will win."</p>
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
        <div id=id class="sheet" popover="" role="dialog" aria-label=question>
            <h2>{question}</h2>
            {children.into_inner()()}
            <div class="choices">
                <Tool label=yes look="plain primary" press=confirm />
                <Tool label="Cancel" look="plain" opens=id />
            </div>
        </div>
    }
}
