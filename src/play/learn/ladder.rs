//! The opponents, the one to play next, and the rating.

use kalah_engine::Level;
use kalah_model::progress::{
    Log,
    ladder::{self, FIRST_LEVEL, Standing},
};
use leptos::prelude::*;

use super::Stored;
use crate::{
    text::{localised, t},
    ui::{face, face_path, picture},
};

/// How many games the graph goes back.
const GRAPHED: usize = 60;
/// So that a steady rating looks steady.
const LEAST_SPAN: u32 = 200;

fn game_path(level: Level) -> String {
    localised(&format!("/play/cpu?level={level}"))
}

pub(super) fn next_game(stored: RwSignal<Stored>) -> impl IntoView {
    let level = move || stored.read().level.unwrap_or(FIRST_LEVEL);
    let name = move || t!(opponent, level = level());
    view! {
        <div class="top">
            <div class="card next">
                {face(Signal::derive(move || stored.read().level.map(face_path)))}
                <p class="stored">
                    <span class="quiet">{t!(next_up)}</span>
                    <b>{name}</b>
                    <span class="quiet">{move || t!(note_level, level = level())}</span>
                </p>
                <a class="button primary" href=move || stored.read().level.map_or(localised("/play/cpu"), game_path)>
                    {move || stored.read().level.map_or(t!(play_vs_cpu), |_| t!(play_opponent, name = name()))}
                </a>
            </div>
            {rating(stored)}
        </div>
    }
}

fn rating(stored: RwSignal<Stored>) -> impl IntoView {
    let all = Memo::<Vec<u32>>::new(move |_| {
        ladder::ratings(stored.read().log(Log::Results)).iter().map(|&(_, rating)| rating).collect()
    });
    let games = move || all.read().len() - 1;
    let latest = move || all.read()[games().saturating_sub(GRAPHED)..].to_vec();
    let now = move || all.read()[games()];
    let about = move || {
        t!(rating_about, games = games(), best = all.read().iter().skip(1).max().unwrap_or(&0))
    };
    view! {
        <div class="card rating">
            <p class="stored">
                <span class="quiet">{t!(your_rating)}</span>
                <b>{move || if games() == 0 { "–".into() } else { now().to_string() }}</b>
            </p>
            <svg class="stored" viewBox="0 0 600 100" preserveAspectRatio="none" role="img"
                aria-label=move || t!(rating_graph, games = latest().len() - 1, first = latest()[0], last = now())>
                <path d=move || line(&latest()) />
            </svg>
            <p class="quiet stored">{about}</p>
        </div>
    }
}

fn line(ratings: &[u32]) -> String {
    let (low, high) = ratings
        .iter()
        .fold((u32::MAX, 0), |(low, high), &rating| (low.min(rating), high.max(rating)));
    let span = (high - low).max(LEAST_SPAN);
    let point = |(game, rating): (usize, &u32)| {
        let height = (rating - low + (span - (high - low)) / 2) * 100 / span;
        format!(" {} {}", game * 600 / (ratings.len() - 1).max(1), 100 - height)
    };
    let points: String = ratings.iter().enumerate().map(point).collect();
    format!("M{points}{}", if ratings.len() == 1 { "H600" } else { "" })
}

pub(super) fn opponents(stored: RwSignal<Stored>) -> impl IntoView {
    let standings = Memo::new(move |_| ladder::standings(stored.read().log(Log::Results)));
    let opponent = move |level: Level| {
        let standing = move || match standings.read()[level.index()] {
            Standing::Unbeaten => "unbeaten",
            Standing::BeatenWithHelp => "helped",
            Standing::Beaten => "beaten",
        };
        let name = move || t!(opponent, level = level);
        view! {
            <li>
                <a class=standing href=game_path(level)
                    aria-label=move || t!(opponent_label, name = name(), level = level, standing = standing())
                    aria-current=move || (stored.read().level == Some(level)).then_some("step")>
                    {picture(&level.to_string())} <b>{name()}</b> " " <span>{level.to_string()}</span>
                </a>
            </li>
        }
    };
    view! {
        <h2>{t!(ladder)}</h2>
        <p class="quiet">{t!(ladder_about)}</p>
        <ol class="ladder">{Level::all().map(opponent).collect_view()}</ol>
    }
}
