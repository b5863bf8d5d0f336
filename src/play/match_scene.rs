//! How any match looks to one viewer.

use kalah_engine::Side;
use kalah_model::{GameResult, Match, Player, Role, address::table_game_path};
use leptos::prelude::*;

use crate::{
    board::{Phase, Scene},
    text::{Players, game as words, t},
};

/// `seat` is the viewer's, if they have one. On one device the viewer plays for every person.
pub(super) fn scene(state: &Match, seat: Option<Role>) -> Scene {
    let (players, position) = (Players::of(state, seat), state.game().position());
    let (phase, headline) = match (state.ending(), state.mover()) {
        (Some(ending), _) => (Phase::Over, players.result(ending, position)),
        (None, None) if seat.is_some() && seat == state.sower() => {
            (Phase::EarlyMove, t!(waiting_for_player))
        }
        (None, None) => (Phase::Waiting, t!(waiting_for_player)),
        (None, Some(mover)) => {
            let turn = players.turn(state.side_of(mover));
            match seat {
                _ if state.cpu_due().is_some() && seat.is_some() => {
                    (Phase::Waiting, t!(cpu_thinking, name = players.name(state.side_of(mover))))
                }
                _ if state.is_local() || seat == Some(mover) => (Phase::YourMove, turn),
                Some(_) => (Phase::Waiting, turn),
                None => (Phase::Watching, turn),
            }
        }
    };
    let note = |side: Side| match state.player(state.role_of(side)) {
        Some(Player::Cpu(level)) => join_notes(t!(note_level, level = level), &words::side(side)),
        Some(Player::Local) if seat.is_none() => String::new(),
        _ => words::side(side),
    };
    let scene = Scene::new(state.game().clone(), players, phase, headline);
    Scene {
        notes: Side::ALL.map(note),
        outcome: state.outcome(),
        cpu: state.cpu().map(|level| (state.side_of(Role::Guest), level)),
        options: words::options(state.game().rules(), state.time_control()),
        is_timed: state.time_control().is_some_and(|control| control.days().is_none()),
        ..scene
    }
}

/// The viewer's seat in a match on this device. Two people share it, so neither is "you".
pub(super) fn local_seat(state: &Match) -> Option<Role> {
    state.cpu().map(|_| Role::Host)
}

pub(super) fn join_notes(first: String, second: &str) -> String {
    first + " · " + second
}

/// A table's name: "With Bo", or "Ann and Bo".
pub(super) fn title(state: &Match, seat: Option<Role>) -> String {
    let players = Players::of(state, seat);
    match players.you {
        Some(_) if !state.is_joined() => t!(title_open_table),
        Some(you) => t!(title_with, name = players.name(you.other())),
        None => {
            t!(title_players, south = players.name(Side::South), north = players.name(Side::North))
        }
    }
}

/// A link to the review of one of a table's games.
#[derive(Clone, PartialEq)]
pub(super) struct ReviewLink {
    number: u32,
    href: String,
    label: String,
}

/// The newest first.
pub(super) fn review_links(id: &str, state: &Match, seat: Option<Role>) -> Vec<ReviewLink> {
    let players = Players::of(state, seat);
    let link = |(number, result): (u32, GameResult)| {
        let label = match result {
            GameResult::Drawn => t!(game_drawn, number = number),
            GameResult::Won(role) => {
                let side = state.side_of(role);
                t!(game_won, number = number, who = players.who(side), name = players.name(side))
            }
        };
        ReviewLink { number, href: table_game_path(id, seat, number), label }
    };
    state.results().into_iter().rev().map(link).collect()
}

impl ReviewLink {
    pub(super) fn view(self) -> impl IntoView {
        view! { <a href=self.href data-game=self.number.to_string()>{self.label}</a> }
    }
}
