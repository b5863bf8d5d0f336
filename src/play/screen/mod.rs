//! A whole game's page: the players, the board, the status line, the tools and the side panel.

mod move_list;
mod panel;
mod result;

use kalah_engine::Side;
use leptos::prelude::*;

use crate::{
    board::{Board, BoardController, Status, Switch, clock, listen_on_page, side_class},
    browser,
    text::{localised, t},
    ui::{Availability, Confirm, Icon, SheetId, Tool, face, face_path},
};
pub(super) use move_list::MoveList;
pub(super) use result::{ResultCard, confetti};

#[component]
pub(super) fn Screen<P: IntoView + 'static, B: IntoView + 'static, T: IntoView + 'static>(
    board: BoardController,
    /// What goes in the side panel, above the viewer's options.
    panel: P,
    /// What shares the board's room.
    beside: B,
    /// The viewer's options start closed, to leave the panel to other things.
    #[prop(optional)]
    tucks_options: bool,
    /// The tools under the board.
    children: TypedChildren<T>,
) -> impl IntoView {
    browser::on_start(move || listen_on_page(board));

    view! {
        <div class=move || if board.is_on(Switch::Flip) { "screen flipped" } else { "screen" } translate="no">
            {Side::ALL.map(|side| player(board, side))}
            <Board board flips=true />
            {beside}
            <Status board />
            <div class="tools">
                {children.into_inner()()}
                <Tool label=t!(more) icon=Icon::More opens=SheetId::Panel />
            </div>
            {panel::side_panel(board, panel, !tucks_options)}
        </div>
    }
}

fn player(board: BoardController, side: Side) -> impl IntoView {
    let class = move || {
        let active = if board.active_side() == Some(side) { " active" } else { "" };
        format!("player {}{active}", side_class(side))
    };
    view! {
        <p class=class>
            {face(Signal::derive(move || board.scene(|scene| scene.cpu).filter(|&(seat, _)| seat == side).map(|(_, level)| face_path(level))))}
            <bdi>{move || board.scene(|scene| scene.players.names[side.index()].clone())}</bdi>
            <small>{move || board.scene(|scene| scene.notes[side.index()].clone())}</small>
            {clock(board, side)}
        </p>
    }
}

/// Fast-forward while seeds are moving, and otherwise the last turn again.
#[component]
pub(super) fn Replay(
    board: BoardController,
    #[prop(optional)] hidden: Option<Signal<bool>>,
) -> impl IntoView {
    let shown =
        move |busy: bool| !hidden.is_some_and(|hidden| hidden.get()) && board.is_busy() == busy;
    let skip = Availability::derive(move || Availability::shown_if(shown(true)));
    let again = Availability::derive(move || {
        Availability::ready_if(board.scene(|scene| !scene.game.sowings().is_empty()))
            .only_if(shown(false))
    });
    view! {
        <Tool label=t!(fast_forward) icon=Icon::Skip key="." state=skip press=move || board.finish() />
        <Tool label=t!(last_turn) icon=Icon::Replay key="r" state=again press=move || board.replay_last_turn() />
    }
}

#[component]
pub(super) fn ConfirmResign(
    board: BoardController,
    #[prop(into)] confirmed: Callback<()>,
) -> impl IntoView {
    let winner = move || board.scene(|scene| scene.players.name(board.own_side().other()));
    view! {
        <Confirm id=SheetId::Resign question=t!(resign_question) yes=t!(resign_yes) confirmed>
            <p>{move || t!(resign_consequence, name = winner())}</p>
        </Confirm>
    }
}

/// On a phone, a game's page has no room for the site's navigation.
#[component]
pub(super) fn OtherGames() -> impl IntoView {
    view! { <a class="tool elsewhere" href=localised("/play")>{t!(other_games)}</a> }
}
