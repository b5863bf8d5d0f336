//! Form fields. They are plain HTML, so every form works before scripts load.

use kalah_engine::{Capture, Level, Seeds, Side};
use leptos::prelude::*;
use rand::seq::IteratorRandom;

use crate::{
    play::chosen::ChosenDetails,
    text::{game as words, t},
};

struct Choice {
    value: String,
    label: String,
    /// A few smaller words.
    aside: String,
    /// What "Details" says while this is chosen.
    summary: Option<String>,
}

impl Choice {
    fn new(value: impl ToString, label: String, aside: String) -> Self {
        Self { value: value.to_string(), label, aside, summary: None }
    }

    fn summarised(self, summary: Option<String>) -> Self {
        Self { summary, ..self }
    }

    fn number(value: impl ToString) -> Self {
        Self::new(value.to_string(), value.to_string(), String::new())
    }
}

fn radios(
    legend: String,
    name: &'static str,
    class: &'static str,
    choices: impl IntoIterator<Item = Choice>,
    chosen: Option<String>,
) -> AnyView {
    let radio = |Choice { value, label, aside, summary }: Choice| {
        let checked = Some(&value) == chosen.as_ref();
        view! {
            <label>
                <input type="radio" name=name value=value checked=checked data-summary=summary />
                {label}
                <small>{aside}</small>
            </label>
        }
    };
    let radios = choices.into_iter().map(radio).collect_view();
    view! { <fieldset><legend>{legend}</legend><div class=class>{radios}</div></fieldset> }
        .into_any()
}

/// A friendly name that gives nothing away about a child.
pub(super) fn suggest_name() -> String {
    let pick = |list: String| {
        list.split(',').choose(&mut rand::rng()).unwrap_or_default().trim().to_owned()
    };
    t!(suggested_name, mood = pick(t!(name_moods)), animal = pick(t!(name_animals)))
}

fn level_name(level: Level) -> Option<String> {
    match level {
        Level::EASY => Some(t!(level_easy)),
        Level::NORMAL => Some(t!(level_normal)),
        Level::HARD => Some(t!(level_hard)),
        _ => None,
    }
}

#[component]
pub(super) fn NameField(name: String, problem: Option<String>) -> impl IntoView {
    view! {
        <label class="field">
            {t!(your_name)}
            <input name="name" value=name required dir="auto" autocomplete="nickname" spellcheck="false" />
        </label>
        {problem.map(|problem| view! { <p class="alert" role="alert">{problem}</p> })}
    }
}

#[component]
pub(super) fn SideField(chosen: String) -> impl IntoView {
    let sides = [
        Choice::new(Side::South, words::side(Side::South), t!(goes_first)),
        Choice::new(Side::North, words::side(Side::North), t!(goes_second)),
        Choice::new("random", t!(random), t!(toss_a_coin)),
    ];
    radios(t!(your_side), "side", "segments", sides, Some(chosen))
}

#[component]
pub(super) fn StrengthField() -> impl IntoView {
    let named = |level: Level| Some(Choice::new(level, level_name(level)?, level.to_string()));
    radios(
        t!(strength),
        "level",
        "segments",
        Level::all().filter_map(named),
        Some(Level::NORMAL.to_string()),
    )
}

/// In the same radio group as the named strengths, so that only one level is ever chosen.
#[component]
pub(super) fn LevelField() -> impl IntoView {
    let level =
        |level: Level| Choice::number(level).summarised(Some(t!(note_level, level = level)));
    radios(t!(any_level), "level", "segments levels", Level::all().map(level), None)
}

/// Every level, with the three that have names.
#[component]
pub(super) fn LevelSelect() -> impl IntoView {
    let option = |level: Level| {
        let label = level_name(level)
            .map_or(level.to_string(), |name| t!(level_named, level = level, name = name));
        view! { <option value=level.to_string() selected=level == Level::NORMAL>{label}</option> }
    };
    view! {
        <label class="field">
            {t!(level)}
            <select id="level">{Level::all().map(option).collect_view()}</select>
        </label>
    }
}

#[component]
pub(super) fn Details(
    #[prop(optional)] seeds: Seeds,
    #[prop(optional)] capture: Capture,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let captures = [Capture::Standard, Capture::Off, Capture::Empty].map(|rule| {
        Choice::new(rule, t!(capture_name, capture = rule), t!(capture_about, capture = rule))
            .summarised((rule != Capture::default()).then(|| t!(chosen_capture, capture = rule)))
    });
    let counts = Seeds::ALL.map(|count| {
        Choice::number(count)
            .summarised((count != Seeds::default()).then(|| t!(seeds, seeds = count)))
    });
    view! {
        <details>
            <summary>{t!(details)} <ChosenDetails /></summary>
            {radios(t!(seeds_per_pit), "seeds", "segments", counts, Some(seeds.to_string()))}
            {radios(t!(capture_rule), "capture", "segments", captures, Some(capture.to_string()))}
            {children.map(|children| children())}
        </details>
    }
}
