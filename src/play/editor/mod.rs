//! Copies a board with one thumb: tap a pit, tap its count, and on to the next.

mod draft;

use kalah_engine::{Place, Side, Variant};
use kalah_model::study::RuledPosition;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::{
    board::{Bowl, place_class},
    browser,
    text::{game as words, notation, t},
    ui::{Availability, Sheet, SheetId, Tool},
};
use draft::Draft;

#[component]
pub(super) fn Editor(
    /// What the editor holds whenever this changes.
    from: Memo<RuledPosition>,
    /// While this is true, it holds no seeds instead.
    #[prop(optional)]
    blank: Option<RwSignal<bool>>,
    title: String,
    apply_label: String,
    #[prop(into)] apply: Callback<(RuledPosition,)>,
) -> impl IntoView {
    let draft = RwSignal::new(Draft::new(from.get_untracked().position));
    let variant = RwSignal::new(Variant::default());
    // The draft that was refused, and why.
    let refused = RwSignal::new(None::<(Draft, String)>);
    Effect::new(move || {
        let mut fresh = Draft::new(from.get().position);
        if blank.is_some_and(|blank| blank.get()) {
            fresh.clear();
        }
        draft.set(fresh);
        variant.set(from.get().variant);
    });
    browser::on_start(move || {
        browser::listen_always(&window(), "keydown", move |event| type_key(draft, event))
    });

    let submit = move |checks_total: bool| {
        let now = draft.get_untracked();
        match (now.position(), now.missed_total().filter(|_| checks_total)) {
            (Err(error), _) => refused.set(Some((
                now,
                t!(editor_fault, reason = notation::position(error), total = now.total()),
            ))),
            (_, Some(usual)) => {
                refused.set(Some((now, t!(editor_odd_total, total = now.total(), usual = usual))))
            }
            (Ok(position), None) => {
                SheetId::Edit.close();
                SheetId::Panel.close();
                apply.run((RuledPosition { position, variant: variant.get_untracked() },));
            }
        }
    };
    let problem =
        move || refused.get().filter(|(refused, _)| *refused == draft.get()).map(|(_, why)| why);
    let may_insist = move || problem().is_some() && draft.get().position().is_ok();
    let prompt = move || {
        let total = draft.get().total();
        problem().unwrap_or_else(|| match draft.get().selected {
            Some(place) => t!(editor_prompt, place = words::place(place), total = total),
            None => t!(editor_complete, total = total),
        })
    };

    view! {
        <Sheet id=SheetId::Edit title>
            {choices(draft, variant)}
            <div class="tabletop"><div class="board live">{Place::all().map(|place| bowl(draft, place)).collect_view()}</div></div>
            {keypad(draft)}
            <p class=move || if problem().is_some() { "prompt alert" } else { "prompt" } role="status">{prompt}</p>
            <div class="tools">
                <Tool label=t!(editor_insist) state=Availability::derive(move || Availability::shown_if(may_insist())) press=move || submit(false) />
                <Tool label=apply_label primary=true press=move || submit(true) />
            </div>
        </Sheet>
    }
}

fn choices(draft: RwSignal<Draft>, variant: RwSignal<Variant>) -> impl IntoView {
    let option = |value: String, label: String| view! { <option value=value>{label}</option> };
    let set_variant =
        move |event: Event| variant.set(event_target_value(&event).parse().unwrap_or_default());
    let set_turn = move |event: Event| {
        draft.write().turn = event_target_value(&event).parse().unwrap_or(Side::South)
    };
    let variants =
        [Variant::Standard, Variant::Avalanche, Variant::NoCapture, Variant::EmptyCapture];
    view! {
        <div class="choices field">
            <select aria-label=t!(editor_rules) prop:value=move || variant.get().name() on:change=set_variant>
                {variants.map(|variant| option(variant.to_string(), t!(variant_name, variant = variant)))}
            </select>
            <select aria-label=t!(editor_turn) prop:value=move || draft.get().turn.to_string() on:change=set_turn>
                {Side::ALL.map(|side| option(side.to_string(), t!(to_move, side = side)))}
            </select>
        </div>
    }
}

fn bowl(draft: RwSignal<Draft>, place: Place) -> impl IntoView {
    let (kind, name) = match place {
        Place::Pit(pit) => ("place pit", Some(pit.to_string())),
        Place::Store(_) => ("place store", None),
    };
    let (store, seeds) = (name.is_none(), Signal::derive(move || draft.get().count(place)));
    view! {
        <button
            class=place_class(kind, place)
            data-name=name
            aria-label=move || t!(place_label, place = words::place(place), seeds = seeds.get())
            aria-pressed=move || Some(if draft.get().selected == Some(place) { "true" } else { "false" })
            on:click=move |_| draft.write().select(place)
        >
            <Bowl seeds store />
        </button>
    }
}

fn keypad(draft: RwSignal<Draft>) -> impl IntoView {
    let key = move |digit: u8| {
        view! {
            <button class="tool" on:click=move |_| draft.write().enter(digit)>
                {move || (draft.get().tens + digit).to_string()}
            </button>
        }
    };
    view! {
        <div class="keypad" role="group" aria-label=t!(editor_keypad)>
            <Tool label=t!(editor_clear) press=move || draft.write().clear() />
            <Tool label=t!(editor_add_ten) press=move || draft.write().add_ten() />
            {[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(key)}
        </div>
    }
}

/// A keyboard's digits and `+` do what the keypad does, and Backspace returns to the place before.
fn type_key(draft: RwSignal<Draft>, event: &Event) {
    let key = event.unchecked_ref::<KeyboardEvent>();
    if browser::target_within(event, "#edit").is_none() || key.ctrl_key() || key.meta_key() {
        return;
    }
    let key = browser::key_of(key);
    match key.parse() {
        Ok(digit) => {
            draft.write().enter(digit);
            // Enter then submits, wherever a tap had left the focus.
            _ = browser::find("#edit").map(|sheet| sheet.focus());
        }
        Err(_) if key == "Backspace" => draft.write().step_back(),
        Err(_) if key == "Enter" && browser::find("#edit:focus").is_some() => {
            event.prevent_default();
            browser::find("#edit .primary").inspect(|submit| submit.click());
        }
        Err(_) if key == "+" => draft.write().add_ten(),
        Err(_) => {}
    }
}
