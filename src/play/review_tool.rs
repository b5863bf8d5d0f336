//! The one press from any finished game to its review.

use leptos::prelude::*;

use super::address::review_link;
use crate::board::{LinkTool, Stage};

#[component]
pub fn ReviewTool(stage: Stage) -> impl IntoView {
    let href = move || stage.finished_game().map(|(game, side)| review_link(&game, side));
    view! { <LinkTool label="Review" look="review" href=Signal::derive(href) /> }
}
