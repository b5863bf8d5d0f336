//! Games on this device: against the CPU, or for two people. None of it needs the server.

mod session;

use leptos::prelude::*;

use super::review_tool::ReviewTool;
use super::saved::LocalGame;
use crate::{
    board::{ConfirmResign, ElsewhereTool, MoveList, Replay, Screen, Tool},
    browser,
};
use session::Session;

/// Takes nothing from the address while rendering, so one cached page serves every game.
#[island]
pub fn LocalPlay(against_cpu: bool) -> impl IntoView {
    let session = Session::new();
    let stage = session.stage;
    browser::on_start(move || session.open(against_cpu));

    let when = move |test: fn(&LocalGame) -> bool| Signal::derive(move || Some(session.is(test)));
    let in_play = Signal::derive(move || !stage.is_over());
    let over = Signal::derive(move || stage.is_over().then_some(true));
    let may_hint = move || {
        in_play.get().then(|| session.is(|game| game.turn().is_some() && game.cpu_due().is_none()))
    };
    let panel = view! {
        <div class="choices">
            <Tool label="New game" look="plain" state=when(|_| true) press=move || session.start_again() />
            <Tool label="Resign" look="plain" state=when(|game| game.turn().is_some()) opens="resign" />
            <ElsewhereTool />
        </div>
        <MoveList stage />
    };

    view! {
        <Screen stage panel>
            <Tool
                label="Undo"
                look="undo"
                key="u"
                state=when(|game| game.undone().is_some())
                press=move || session.undo()
            />
            <Tool label="Hint" look="hint" key="h" state=Signal::derive(may_hint) press=move || session.hint() />
            <Replay stage />
            <Tool label="Play again" look="again primary" state=over press=move || session.start_again() />
            <ReviewTool stage />
        </Screen>
        <ConfirmResign stage confirmed=move || session.resign() />
    }
}
