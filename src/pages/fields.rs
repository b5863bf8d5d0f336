//! Form fields. They are plain HTML, so every form works before scripts load.

use kalah_engine::{Capture, Deal, HeadStart, Level, Seeds, Side, SowingRule, Variant};
use kalah_model::{
    TimeControl,
    address::Query,
    progress::ladder::FIRST_LEVEL,
    room::{MOST_FOR_ALL_PLAY_ALL, Pairing},
};
use leptos::prelude::*;
use rand::seq::IteratorRandom;

use crate::{
    play::chosen::ChosenDetails,
    text::{clock, game as words, t},
    ui::picture,
};

struct Choice {
    value: String,
    label: String,
    /// A few smaller words.
    aside: String,
    /// What "Details" says while this is chosen.
    summary: Option<String>,
    face: Option<Level>,
}

impl Choice {
    fn new(value: impl ToString, label: String, aside: String) -> Self {
        Self { value: value.to_string(), label, aside, summary: None, face: None }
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
    let radio = |Choice { value, label, aside, summary, face }: Choice| {
        let checked = Some(&value) == chosen.as_ref();
        view! {
            <label>
                <input type="radio" name=name value=value checked=checked data-summary=summary />
                {face.map(|level| picture(&level.to_string()))}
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
pub(super) fn NameField(
    name: String,
    problem: Option<String>,
    #[prop(optional)] is_optional: bool,
) -> impl IntoView {
    view! {
        <label class="field">
            {t!(your_name)}
            <input name="name" value=name required=!is_optional dir="auto" autocomplete="nickname" spellcheck="false" />
        </label>
        {problem.map(|problem| view! { <p class="alert" role="alert">{problem}</p> })}
    }
}

#[component]
pub(super) fn SideField(
    chosen: String,
    /// Either side may then be the one to move.
    #[prop(optional)]
    mid_game: bool,
) -> impl IntoView {
    let order = |words: String| if mid_game { String::new() } else { words };
    let sides = [
        Choice::new(Side::South, words::side(Side::South), order(t!(goes_first))),
        Choice::new(Side::North, words::side(Side::North), order(t!(goes_second)))
            .summarised(Some(t!(as_north))),
        Choice::new("random", t!(random), t!(toss_a_coin)).summarised(Some(t!(random_side))),
    ];
    radios(t!(your_side), "side", "segments", sides, Some(chosen))
}

#[component]
pub(super) fn StrengthField() -> impl IntoView {
    let named = |level: Level| {
        Some(Choice {
            face: Some(level),
            ..Choice::new(level, level_name(level)?, level.to_string())
        })
    };
    radios(
        t!(strength),
        "level",
        "segments strengths",
        Level::all().filter_map(named),
        Some(FIRST_LEVEL.to_string()),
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
pub(super) fn LevelSelect(
    #[prop(default = t!(level))] label: String,
    #[prop(default = Level::NORMAL)] chosen: Level,
) -> impl IntoView {
    let option = |level: Level| {
        let label = level_name(level)
            .map_or(level.to_string(), |name| t!(level_named, level = level, name = name));
        view! { <option value=level.to_string() selected=level == chosen>{label}</option> }
    };
    view! {
        <label class="field">
            {label}
            <select id="level" name="level">{Level::all().map(option).collect_view()}</select>
        </label>
    }
}

/// The options of a game, as `chosen` has them.
#[component]
pub(super) fn Details(
    #[prop(optional)] chosen: Query,
    #[prop(optional)] is_open: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (setup, variant) =
        (chosen.setup().unwrap_or_default(), chosen.variant().unwrap_or_default());
    let counts =
        Seeds::ALL.map(|count| Choice::number(count).summarised(words::seeds_per_pit(count)));
    let sowings = SowingRule::ALL.map(|rule| {
        let summary = Variant::new(rule, None).ok().and_then(words::variant);
        Choice::new(rule, t!(sowing_name, sowing = rule), t!(sowing_about, sowing = rule))
            .summarised(summary)
    });
    // The usual rule is sent as no rule, which suits an avalanche too.
    let capture = |variant: Variant| match variant {
        Variant::Standard | Variant::Avalanche => "",
        _ => variant.name(),
    };
    let captures = [Variant::Standard, Variant::NoCapture, Variant::EmptyCapture].map(|variant| {
        let rule: Capture = variant.capture();
        Choice::new(
            capture(variant),
            t!(capture_name, capture = rule),
            t!(capture_about, capture = rule),
        )
        .summarised(words::variant(variant))
    });
    let deals = Deal::ALL.map(|deal| {
        Choice::new(deal, t!(deal_name, deal = deal), t!(deal_about, deal = deal))
            .summarised(words::deal(deal))
    });
    view! {
        <details open=is_open>
            <summary>{t!(details)} <ChosenDetails /></summary>
            {children.map(|children| children())}
            {radios(t!(seeds_per_pit), "seeds", "segments", counts, Some(setup.seeds.to_string()))}
            {radios(t!(sowing_rule), "sowing", "segments", sowings, Some(variant.sowing().to_string()))}
            {radios(t!(capture_rule), "capture", "segments", captures, Some(capture(variant).into()))}
            {radios(t!(start), "start", "segments", deals, Some(setup.deal.to_string()))}
            {head_start(setup.head)}
            <button class="tool" type="reset">{t!(usual_game)}</button>
        </details>
    }
}

#[component]
pub(super) fn PairingField(chosen: Pairing) -> impl IntoView {
    let choices = Pairing::ALL.map(Pairing::token).map(|pairing| {
        let about = t!(pairing_about, pairing = pairing, most = MOST_FOR_ALL_PLAY_ALL);
        Choice::new(pairing, t!(pairing_name, pairing = pairing), about)
    });
    radios(t!(pairing), "pairing", "segments", choices, Some(chosen.token().into()))
}

/// Days are offered only where the players may be apart.
#[component]
pub(super) fn ClockField(chosen: Option<TimeControl>, days: bool) -> impl IntoView {
    let option = |control: TimeControl| {
        let label = clock::control(control);
        view! { <option value=control.to_string() selected=Some(control) == chosen data-summary=label>{label.clone()}</option> }
    };
    let offered =
        TimeControl::OFFERED.into_iter().filter(|control| days || control.days().is_none());
    view! {
        <label class="field">
            {t!(clock)}
            <select name="clock"><option value="">{t!(no_clock)}</option>{offered.map(option).collect_view()}</select>
        </label>
    }
}

fn head_start(chosen: Option<HeadStart>) -> AnyView {
    let heads = Side::ALL
        .into_iter()
        .flat_map(|side| (1..).map_while(move |seeds| HeadStart::new(side, seeds)));
    let option = |head: HeadStart| {
        let label = words::head_start(head);
        view! { <option value=head.to_string() selected=Some(head) == chosen data-summary=label>{label.clone()}</option> }
    };
    view! {
        <label class="field">
            {t!(head_start)}
            <select name="head"><option value="">{t!(no_head_start)}</option>{heads.map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}
