//! `/learn`, and the boards for its course and its practice.

use axum::response::Response;
use leptos::prelude::*;

use super::{
    game::framed,
    shell::{Kind, Page},
};
use crate::{
    play::{
        learn::Learn,
        puzzles::{Puzzles, Section},
    },
    server::Caller,
    text::t,
};

pub(super) async fn page(caller: Caller) -> Response {
    Page::public("/learn", Kind::Learn, t!(learn_title), t!(learn_description)).render(
        &caller,
        || view! { <div class="setup"><h1>{t!(learn_heading)}</h1> <Learn /></div> },
    )
}

pub(super) async fn course(caller: Caller) -> Response {
    let page =
        Page::public("/learn/course", Kind::Puzzles, t!(course_title), t!(learn_description));
    framed(page, &caller, || view! { <Puzzles section=Section::Course /> }.into_any())
}

pub(super) async fn practice(caller: Caller) -> Response {
    let page =
        Page::public("/learn/practice", Kind::Puzzles, t!(practice_title), t!(learn_description));
    framed(page, &caller, || view! { <Puzzles section=Section::Practice /> }.into_any())
}
