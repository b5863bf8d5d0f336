//! Buttons, links that look like them, and lines of text that come and go.

use leptos::prelude::*;

use super::{Icon, SheetId};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Availability {
    Hidden,
    /// Dimmed. Unlike a disabled button, it keeps the keyboard's focus.
    Dimmed,
    Ready,
}

impl Availability {
    pub(crate) fn shown_if(shown: bool) -> Self {
        if shown { Self::Ready } else { Self::Hidden }
    }

    pub(crate) fn ready_if(ready: bool) -> Self {
        if ready { Self::Ready } else { Self::Dimmed }
    }

    pub(crate) fn only_if(self, shown: bool) -> Self {
        if shown { self } else { Self::Hidden }
    }

    /// Boxed, so that every tool shares one copy of the signal's code.
    pub(crate) fn derive(rule: impl Fn() -> Self + Send + Sync + 'static) -> Signal<Self> {
        Signal::derive(Box::new(rule) as Box<dyn Fn() -> Self + Send + Sync>)
    }
}

fn class(icon: Option<Icon>, primary: bool) -> String {
    format!(
        "tool {}{}",
        icon.map_or("", |icon| icon.look().0),
        if primary { " primary" } else { "" }
    )
}

#[component]
pub(crate) fn Tool(
    label: String,
    #[prop(optional)] icon: Option<Icon>,
    /// The thing to do next.
    #[prop(optional)]
    primary: bool,
    #[prop(optional)] state: Option<Signal<Availability>>,
    #[prop(into, optional)] press: Option<Callback<()>>,
    /// A sheet to open or close, which works before scripts load.
    #[prop(optional)]
    opens: Option<SheetId>,
    #[prop(optional)] key: Option<&'static str>,
) -> impl IntoView {
    let is = move |wanted: Availability| {
        state.map_or(Availability::Ready, |state| state.get()) == wanted
    };
    let on_click = move |event: web_sys::MouseEvent| match press {
        _ if !is(Availability::Ready) => event.prevent_default(),
        Some(press) => press.run(()),
        None => {}
    };
    view! {
        <button
            class=class(icon, primary)
            hidden=move || is(Availability::Hidden).then_some("")
            aria-disabled=move || is(Availability::Dimmed).then_some("true")
            aria-keyshortcuts=key
            popovertarget=opens.map(SheetId::id)
            on:click=on_click
        >
            {icon.map(Icon::view)}
            {label}
        </button>
    }
}

/// A [`Tool`] that leads to another page. It is hidden while there is nowhere to go.
#[component]
pub(crate) fn LinkTool(
    label: String,
    #[prop(optional)] icon: Option<Icon>,
    href: Signal<Option<String>>,
) -> impl IntoView {
    view! {
        <a class=class(icon, false) href=move || href.get() hidden=move || href.read().is_none().then_some("")>
            {icon.map(Icon::view)}
            {label}
        </a>
    }
}

#[component]
pub(crate) fn Toggle(
    label: String,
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

/// A paragraph that is hidden while it has nothing to say.
pub(crate) fn line(class: &'static str, text: Signal<String>) -> impl IntoView {
    view! { <p class=class hidden=move || text.read().is_empty().then_some("")>{move || text.get()}</p> }
}
