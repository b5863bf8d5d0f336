//! One row of "Your games".

use kalah_engine::Position;
use kalah_model::{Match, Role, Time, address::table_path, protocol::Seat, stored::LocalGame};
use leptos::prelude::*;

use crate::{
    board::small_board,
    browser,
    play::{
        match_scene::{self, ReviewLink},
        saved,
    },
    text::{clock, t},
    ui::Icon,
};

/// Rows are listed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Progress {
    /// At a table, where someone is waiting for this player.
    Awaited,
    OnThisDevice,
    /// At a table, for someone else.
    Waiting,
    Over,
    /// On this device, with no moves.
    Unplayed,
    PutAway,
}

#[derive(Clone, PartialEq)]
pub(super) enum Source {
    Saved { id: String },
    Table { id: String, sequence: u32 },
}

#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    pub(super) source: Source,
    pub(super) href: String,
    pub(super) title: String,
    pub(super) progress: Progress,
    pub(super) played: Time,
    position: Position,
    headline: String,
    state: String,
    options: String,
    reviews: Vec<ReviewLink>,
}

impl Entry {
    pub(super) fn saved((id, game): &(String, LocalGame)) -> Self {
        let source = Source::Saved { id: id.clone() };
        let (state, seat) = (&game.state, match_scene::local_seat(&game.state));
        let entry = Self::new(source, state, seat, ago(state.changed_at()));
        Self { href: saved::path(id, game), title: saved::title(game), ..entry }
    }

    pub(super) fn seated(Seat { id, role, table, put_away, .. }: &Seat) -> Self {
        let (state, seat) = (&table.state, Some(*role));
        // A clock of minutes would be out of date as soon as it was written here.
        let is_long = state.time_control().is_some_and(|control| control.days().is_some());
        let left = state.running_clock().and_then(|side| state.time_left(side, table.sent_at));
        let when = match left.filter(|_| is_long) {
            Some(millis) => t!(time_to_go, time = clock::face(millis / 1000)),
            None => ago(state.changed_at()),
        };
        let source = Source::Table { id: id.clone(), sequence: state.sequence() };
        let entry = Self::new(source, state, seat, when);
        Self {
            href: table_path(id, seat),
            title: match_scene::title(state, seat),
            progress: if *put_away { Progress::PutAway } else { entry.progress },
            reviews: match_scene::review_links(id, state, seat),
            ..entry
        }
    }

    fn new(source: Source, state: &Match, seat: Option<Role>, when: String) -> Self {
        let (moves, scene) = (state.game().sowings().len(), match_scene::scene(state, seat));
        let progress = match state.ending() {
            _ if state.is_local() && moves == 0 => Progress::Unplayed,
            None if state.is_local() => Progress::OnThisDevice,
            _ if seat.is_some_and(|seat| state.awaits(seat)) => Progress::Awaited,
            Some(_) => Progress::Over,
            None => Progress::Waiting,
        };
        let headline = match (state.offer().filter(|offer| Some(offer.by) != seat), state.mover()) {
            (Some(offer), _) => t!(offer_waits, proposal = offer.proposal),
            (None, Some(mover)) => scene.players.turn(state.side_of(mover)),
            (None, None) => scene.headline,
        };
        let (href, title, reviews) = Default::default();
        Self {
            source,
            href,
            title,
            progress,
            played: state.changed_at(),
            position: state.game().position(),
            headline,
            state: t!(game_state, moves = moves, when = when),
            options: scene.options,
            reviews,
        }
    }

    /// `press` is the row's one button, which takes it off the list or puts it back.
    pub(super) fn view(self, press: impl Fn(&Self) + 'static) -> impl IntoView {
        let (class, icon) = match self.progress {
            Progress::Awaited => ("awaited", Icon::Close),
            Progress::OnThisDevice | Progress::Waiting | Progress::Unplayed => {
                ("open", Icon::Close)
            }
            Progress::Over => ("over", Icon::Close),
            Progress::PutAway => ("put-away", Icon::Undo),
        };
        let action = match self.source {
            Source::Saved { .. } => "remove",
            Source::Table { .. } if self.progress == Progress::PutAway => "back",
            Source::Table { .. } => "away",
        };
        let label = t!(
            row_button,
            action = action,
            title = self.title,
            headline = self.headline,
            state = self.state
        );
        let entry = self.clone();
        view! {
            <li class=class>
                <a href=self.href>
                    <span class="small-board" aria-hidden="true" inner_html=small_board(self.position)></span>
                    <b>{self.title}</b>
                    <span>{self.headline}</span>
                    <span>{self.state}</span>
                    <span class="options">{self.options}</span>
                </a>
                <button class="tool close" aria-label=label on:click=move |_| press(&entry)>{icon.view()}</button>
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
