//! Games on this device: against the CPU, or for two people. None of it needs the server.

mod clock;
mod ladder;
mod open_game;
mod session;

use kalah_model::{
    Command, Proposal,
    address::{Origin, review_path},
    stored::LocalGame,
};
use leptos::prelude::*;

use super::{
    match_scene::local_seat,
    screen::{ConfirmResign, MoveList, OtherGames, Replay, ResultCard, Screen},
};
use crate::{
    browser,
    text::{localised, t},
    ui::{Availability, Icon, LinkTool, SheetId, Tool, face, face_path, line},
};
use open_game::OpenGame;
use session::Session;

const UNDO: Command = Command::Offer(Proposal::Takeback);

/// Takes nothing from the address while rendering, so one cached page serves every game.
#[island]
pub fn LocalPlay() -> impl IntoView {
    let session = Session::new();
    let board = session.board;
    browser::on_start(move || session.open(browser::path().ends_with("/cpu")));

    let ready_if = move |test: fn(&LocalGame) -> bool| {
        Availability::ready_if(session.read(test) == Some(true))
    };
    let when = move |test: fn(&LocalGame) -> bool| Availability::derive(move || ready_if(test));
    let may_hint = Availability::derive(move || {
        ready_if(|game| game.state.mover().is_some() && game.state.cpu_due().is_none())
            .only_if(!board.is_over())
    });
    let over = Availability::derive(move || Availability::shown_if(board.is_over()));
    let review = Signal::derive(move || {
        session.open.read().as_ref().and_then(review).filter(|_| board.is_over())
    });

    let in_play = Availability::derive(move || {
        Availability::shown_if(session.read(|game| game.state.mover().is_some()) == Some(true))
    });

    let panel = view! {
        <div class="choices">
            <Tool label=t!(new_game) state=when(|_| true) press=move || session.start_again(false) />
            <Tool label=t!(resign) state=when(|game| game.allows(Command::Resign)) opens=SheetId::Resign />
            <Tool label=t!(analyse_game) state=in_play press=move || session.analyse() />
            <OtherGames />
        </div>
        <MoveList board />
    };

    view! {
        <Screen board panel beside=result(session)>
            <Tool label=t!(undo) icon=Icon::Undo key="u" state=when(|game| game.allows(UNDO)) press=move || session.command(UNDO) />
            <Tool label=t!(hint) icon=Icon::Hint key="h" state=may_hint press=move || session.hint() />
            <Replay board />
            <Tool label=t!(play_again) icon=Icon::Again primary=true state=over press=move || session.start_again(true) />
            <LinkTool label=t!(review) icon=Icon::Review href=review />
        </Screen>
        <ConfirmResign board confirmed=move || session.command(Command::Resign) />
    }
}

fn result(session: Session) -> impl IntoView {
    let aftermath = Memo::new(move |_| session.aftermath());
    let next = move || aftermath.read().next;
    let extras = view! {
        {line("rating", Signal::derive(move || aftermath.read().rating.clone()))}
        <button class="tool primary" hidden=move || next().is_none().then_some("")
            on:click=move |_| untrack(next).into_iter().for_each(|level| session.start_against(level))>
            {face(Signal::derive(move || next().map(face_path)))}
            {move || aftermath.read().invitation.clone()}
        </button>
    };
    view! { <ResultCard board=session.board extras /> }
}

/// The link names no reader, since it may be passed on.
fn review(OpenGame { id, game, .. }: &OpenGame) -> Option<String> {
    let finished = game.state.finished_game()?;
    let origin = Origin::new(&finished, local_seat(&game.state));
    Some(localised(&review_path(
        &finished.game,
        &Origin { you: None, about: origin.you, saved: Some(id.clone()), ..origin },
    )))
}
