//! `/learn`: the ladder, the course and practice, as far as this browser has got with them.

mod backup;
mod chapters;
mod ladder;

use kalah_engine::Level;
use kalah_model::progress::{
    Day, Log,
    course::Exercise,
    daily::{self, DayResult},
    practice,
};
use leptos::prelude::*;

use super::progress;
use crate::{
    browser::{self, storage},
    text::{localised, t},
    ui::picture,
};

/// What storage holds. The server renders the page for none.
#[derive(Clone, Default, PartialEq)]
struct Stored {
    logs: [String; Log::ALL.len()],
    level: Option<Level>,
    today: Day,
}

impl Stored {
    fn read() -> Self {
        Self {
            logs: Log::ALL.map(progress::read),
            level: Some(progress::level()),
            today: browser::today(),
        }
    }

    fn log(&self, log: Log) -> &str {
        &self.logs[log as usize]
    }

    fn course(&self) -> String {
        let solved = Exercise::all().filter(|exercise| exercise.is_solved(self.log(Log::Course)));
        t!(course_progress, solved = solved.count(), all = Exercise::all().count())
    }

    fn practice(&self) -> String {
        let cards = self.log(Log::Practice);
        match (practice::due(cards, self.today).len(), practice::days_to_next(cards, self.today)) {
            (0, Some(days)) => t!(practice_next, days = days),
            (0, None) => t!(practice_none),
            (count, _) => t!(practice_due, count = count),
        }
    }

    fn puzzle(&self) -> String {
        let (days, _) = daily::streak(self.log(Log::Daily), self.today);
        let is_solved =
            matches!(daily::result(self.log(Log::Daily), self.today), DayResult::Solved(_));
        t!(daily_state, solved = is_solved, days = days)
    }
}

#[island]
pub fn Learn() -> impl IntoView {
    let stored = RwSignal::new(Stored::default());
    let refresh = move || {
        let now = Stored::read();
        if *stored.read_untracked() != now {
            stored.set(now);
        }
    };
    browser::on_start(move || {
        refresh();
        storage::watch(refresh);
        browser::listen_always(&document(), "visibilitychange", move |_| refresh());
    });
    let tile = move |href: &'static str,
                     drawing: &str,
                     name: String,
                     state: fn(&Stored) -> String| {
        view! {
            <a class="tile" href=localised(href)>
                {picture(drawing)} <b>{name}</b> <span class="stored">{move || state(&stored.read())}</span>
            </a>
        }
    };
    view! {
        <div class=move || if stored.read().level.is_some() { "learn known" } else { "learn" } translate="no">
            {ladder::next_game(stored)}
            <div class="tiles">
                {tile("/learn/course", "counting", t!(course), Stored::course)}
                {tile("/learn/practice", "practice", t!(practice), Stored::practice)}
                {tile("/puzzles", "puzzle", t!(todays_puzzle), Stored::puzzle)}
            </div>
            {ladder::opponents(stored)}
            {chapters::chapters(stored)}
            {backup::backup(stored, refresh)}
        </div>
    }
}
