//! One row of "Your games".

use kalah_model::{Match, Role, Time, address::table_path, protocol::Seat};
use leptos::prelude::*;

use crate::{
    browser,
    play::{
        match_scene::{self, ReviewLink},
        saved,
    },
    text::t,
    ui::Icon,
};

/// Rows are listed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Progress {
    InPlay,
    Over,
    /// On this device, with no moves.
    Unplayed,
}

#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    pub(super) title: String,
    pub(super) progress: Progress,
    pub(super) played: Time,
    /// The id of a game on this device.
    saved_as: Option<String>,
    href: String,
    state: String,
    options: String,
    reviews: Vec<ReviewLink>,
}

impl Entry {
    pub(super) fn saved(id: &str) -> Option<Self> {
        let game = saved::load(id)?;
        let title = match game.state.cpu() {
            Some(level) => t!(with_the_cpu, level = level),
            None => t!(two_on_this_device),
        };
        let (href, seat) =
            (format!("{}?game={id}", game.path()), match_scene::local_seat(&game.state));
        Some(Self { saved_as: Some(id.into()), ..Self::new(href, title, &game.state, seat) })
    }

    pub(super) fn seated(Seat { id, role, table, .. }: &Seat) -> Self {
        let (state, seat) = (&table.state, Some(*role));
        let entry = Self::new(table_path(id, seat), match_scene::title(state, seat), state, seat);
        Self { reviews: match_scene::review_links(id, state, seat), ..entry }
    }

    fn new(href: String, title: String, state: &Match, seat: Option<Role>) -> Self {
        let (moves, played) = (state.game().sowings().len(), state.changed_at());
        let progress = match state.ending() {
            _ if state.is_local() && moves == 0 => Progress::Unplayed,
            Some(_) => Progress::Over,
            None => Progress::InPlay,
        };
        let scene = match_scene::scene(state, seat);
        let headline =
            state.mover().map_or(scene.headline, |mover| scene.players.turn(state.side_of(mover)));
        let state = t!(game_state, headline = headline, moves = moves, ago = ago(played));
        Self {
            title,
            progress,
            played,
            saved_as: None,
            href,
            state,
            options: scene.options,
            reviews: Vec::new(),
        }
    }

    pub(super) fn view(self, remove: impl Fn(&str) + 'static) -> impl IntoView {
        let label = t!(remove_game, title = self.title, state = self.state);
        let remove = self.saved_as.map(|id| {
            view! { <button class="tool close" aria-label=label on:click=move |_| remove(&id)>{Icon::Close.view()}</button> }
        });
        view! {
            <li class=if self.progress == Progress::Over { "over" } else { "open" }>
                <a href=self.href>
                    <b>{self.title}</b>
                    <span>{self.state}</span>
                    <span class="options">{self.options}</span>
                </a>
                {remove}
                <p class="reviews" data-label=t!(review_games)>
                    {self.reviews.into_iter().map(ReviewLink::view).collect_view()}
                </p>
            </li>
        }
    }
}

fn ago(played: Time) -> String {
    match browser::now().seconds().saturating_sub(played.seconds()) / 60 {
        0..2 => t!(just_now),
        minutes @ 2..120 => t!(minutes_ago, count = minutes),
        minutes @ 120..2880 => t!(hours_ago, count = minutes / 60),
        minutes => t!(days_ago, count = minutes / 1440),
    }
}
