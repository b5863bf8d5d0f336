//! The analysis board, with a review of whatever game it was opened on.

pub(super) mod commentary;
mod desk;
mod findings;
mod graph;
mod lines;
mod review;
mod session;
mod sheets;
mod text;

use kalah_engine::write_moves;
use leptos::prelude::*;

use super::address::{with_side, write_game};
use crate::{
    board::{LinkTool, Screen, Tool},
    browser,
};
use review::{Lead, Review};
use session::Session;
use sheets::{Edit, Paste, Share};

/// How much of a branch its button shows.
const BRANCH_MOVES: usize = 4;

#[island]
pub fn Study() -> impl IntoView {
    let session = Session::new();
    let Session { stage, desk, .. } = session;
    browser::on_start(move || session.open());

    let verdicts = Memo::new(move |_| desk.read().verdicts());
    let play_on = Signal::derive(move || {
        let game = desk.read().lines.on_board();
        let side = game.position().turn()?;
        Some(format!("/play/cpu?{}", with_side(write_game(&game), Some(side))))
    });
    let retried = move || desk.read().retry.filter(|retry| retry.tried.is_some());
    let retry = move || {
        untrack(retried).into_iter().for_each(|retry| review::try_again(session, retry.ply))
    };
    let panel = view! {
        <Review session verdicts />
        <h2>"Best line"</h2>
        <p class="best-line">{move || desk.read().best_line()}</p>
        <Branches session />
        <div class="choices">
            <Tool label="Paste a game" look="plain" opens="paste" />
            <Tool label="Edit" look="plain" opens="edit" />
            <Tool label="Share" look="plain" opens="share" />
        </div>
    };

    view! {
        <Lead session verdicts />
        <Screen stage panel>
            <Tool
                label="Back"
                look="back"
                key="ArrowLeft ,"
                state=Signal::derive(move || Some(desk.read().lines.ply() > 0))
                press=move || session.step(-1)
            />
            <Tool
                label="Next"
                look="forward"
                key="ArrowRight ."
                state=Signal::derive(move || Some(desk.read().lines.has_next()))
                press=move || session.step(1)
            />
            <Tool label="Another try" look="again" state=Signal::derive(move || retried().map(|_| true)) press=retry />
            <LinkTool label="Play on" look="cpu" href=play_on />
        </Screen>
        <Paste session />
        <Edit session />
        <Share session />
    }
}

#[component]
fn Branches(session: Session) -> impl IntoView {
    let lines = Memo::new(move |_| session.desk.read().lines.clone());
    let buttons = move || {
        let lines = lines.read();
        let branches = lines.branches().map(|(line, shared, moves)| {
            let start = write_moves(moves.iter().take(BRANCH_MOVES).map(|sowing| sowing.pit()));
            let more = if moves.len() > BRANCH_MOVES { "…" } else { "" };
            (line, shared + 1, format!("{}. {start}{more}", shared + 1))
        });
        let mut choices: Vec<_> = branches.collect();
        if !choices.is_empty() && !lines.game().sowings().is_empty() {
            choices.insert(0, (0, lines.ply(), "The game".into()));
        }
        let button = |(line, ply, name): (usize, usize, String)| {
            view! {
                <button
                    class="tool plain"
                    aria-current=(line == lines.current()).then_some("true")
                    on:click=move |_| session.jump(|desk| desk.go(line, ply))
                >
                    {name}
                </button>
            }
        };
        choices.into_iter().map(button).collect_view()
    };
    view! { <div class="choices branches" role="group" aria-label="Branches">{buttons}</div> }
}
