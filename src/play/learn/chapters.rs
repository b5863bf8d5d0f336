//! The course's chapters, each with a seed for every position that is solved.

use kalah_model::progress::{
    Log,
    course::{Chapter, STEPS},
};
use leptos::prelude::*;

use super::Stored;
use crate::{
    text::{localised, t},
    ui::picture,
};

pub(super) fn chapters(stored: RwSignal<Stored>) -> impl IntoView {
    let chapter = move |chapter: Chapter| {
        let solved = move || {
            chapter
                .exercises()
                .filter(|exercise| exercise.is_solved(stored.read().log(Log::Course)))
                .count()
        };
        let seeds = move || {
            "<i class=\"solved\"></i>".repeat(solved()) + &"<i></i>".repeat(STEPS - solved())
        };
        view! {
            <li>
                <a class="tile" href=localised(&format!("/learn/course?chapter={}", chapter.name()))>
                    {picture(chapter.name())}
                    <b>{t!(chapter, chapter = chapter.name())}</b>
                    <span class="dots" role="img" aria-label=move || t!(course_progress, solved = solved(), all = STEPS) inner_html=seeds></span>
                </a>
            </li>
        }
    };
    view! {
        <h2>{t!(course)}</h2>
        <ol class="tiles">{Chapter::ALL.map(chapter)}</ol>
    }
}
