//! Form fields. They are plain HTML, so every form works before scripts load.

use kalah_engine::{Capture, Level, Rules, Seeds};
use leptos::prelude::*;

use crate::board::words::level_name;

/// One choice: its value, its name, and a few smaller words.
type Choice = [String; 3];

fn radios(
    legend: &'static str,
    name: &'static str,
    class: &'static str,
    choices: impl IntoIterator<Item = Choice>,
    chosen: &str,
) -> AnyView {
    let radio = |[value, label, aside]: Choice| {
        let checked = value == chosen;
        view! {
            <label>
                <input type="radio" name=name value=value checked=checked />
                {label}
                <small>{aside}</small>
            </label>
        }
    };
    let radios = choices.into_iter().map(radio).collect_view();
    view! { <fieldset><legend>{legend}</legend><div class=class>{radios}</div></fieldset> }
        .into_any()
}

fn choice((value, label, aside): (impl ToString, &str, impl ToString)) -> Choice {
    [value.to_string(), label.into(), aside.to_string()]
}

#[component]
pub(super) fn NameField(name: String, problem: Option<String>) -> impl IntoView {
    view! {
        <label class="field">
            "Your name"
            <input name="name" value=name required dir="auto" autocomplete="nickname" spellcheck="false" />
        </label>
        {problem.map(|problem| view! { <p class="alert" role="alert">{problem}</p> })}
    }
}

#[component]
pub(super) fn SideField(chosen: String) -> impl IntoView {
    let sides = [
        ("S", "South", "goes first"),
        ("N", "North", "goes second"),
        ("random", "Random", "toss a coin"),
    ];
    radios("Your side", "side", "segments", sides.map(choice), &chosen)
}

#[component]
pub(super) fn StrengthField() -> impl IntoView {
    let named = |level: Level| Some(choice((level, level_name(level)?, level)));
    radios(
        "Strength",
        "level",
        "segments",
        Level::all().filter_map(named),
        &Level::NORMAL.to_string(),
    )
}

/// In the same radio group as the named strengths, so that only one level is ever chosen.
#[component]
pub(super) fn LevelField() -> impl IntoView {
    let levels = Level::all().map(|level| choice((level, &level.to_string(), "")));
    radios("Any level", "level", "segments levels", levels, "")
}

#[component]
pub(super) fn Details(
    #[prop(optional)] rules: Rules,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let seeds = Seeds::ALL.map(|seeds| choice((seeds, &seeds.to_string(), "")));
    let captures = [
        (Capture::Standard, "Standard", "the usual rule"),
        (Capture::Off, "Off", "easier"),
        (Capture::Empty, "Empty", "always banks"),
    ];
    view! {
        <details>
            <summary>"Details"</summary>
            {radios("Seeds per pit", "seeds", "segments", seeds, &rules.seeds.to_string())}
            {radios("Capture", "capture", "segments", captures.map(choice), rules.capture.name())}
            {children.map(|children| children())}
        </details>
    }
}
