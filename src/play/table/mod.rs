//! A table shared through the server, for its players and its spectators.

mod line;
mod session;

use kalah_engine::Level;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlSelectElement;

use super::review_tool::ReviewTool;
use super::sitting::Sitting;
use crate::{
    board::{
        Confirm, ConfirmResign, ElsewhereTool, MoveList, Replay, Screen, Tool, words::level_name,
    },
    browser,
    table::{Command, Proposal, Role, Update},
};
use session::Session;

/// Which tools a viewer needs just now.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Inviting,
    Playing,
    Finished,
    Answering,
    Offering,
    Watching,
}

#[island]
pub fn TablePlay(id: String, seat: Option<Role>, update: Update) -> impl IntoView {
    let session = Session::new(id, seat, update);
    let Session { stage, sitting, outdated, holds, .. } = session;
    browser::on_start(move || session.connect());
    Effect::new(move || {
        if outdated.get() && !stage.is_moving() && sitting.read().hoped.is_none() {
            _ = window().location().reload();
        }
    });

    let mode = move || match (seat, sitting.read().table.offer()) {
        (None, _) => Mode::Watching,
        (Some(seat), Some(offer)) if offer.by == seat => Mode::Offering,
        (_, Some(_)) => Mode::Answering,
        _ if stage.is_over() => Mode::Finished,
        _ if sitting.read().table.is_joined() => Mode::Playing,
        _ => Mode::Inviting,
    };
    let during = move |wanted: Mode| Signal::derive(move || (mode() == wanted).then_some(true));
    let steadily =
        move |wanted: Mode, allowed: bool| (mode() == wanted).then(|| allowed && holds.get() == 0);
    let proposer =
        move |label: &'static str, look: &'static str, wanted: Mode, proposal: Proposal| {
            let state = move || steadily(wanted, sitting.read().may_propose(proposal));
            let press = move || session.send(Command::Offer(proposal));
            view! { <Tool label look state=Signal::derive(state) press /> }
        };
    let answerer =
        move |label: &'static str, look: &'static str, wanted: Mode, answer: fn(u32) -> Command| {
            let press = move || {
                let offer = sitting.read_untracked().table.offer();
                offer.into_iter().for_each(|offer| session.send(answer(offer.id)));
            };
            view! { <Tool label look state=Signal::derive(move || steadily(wanted, true)) press /> }
        };
    let seat_cpu = move || {
        let level = browser::find("#level").map(JsCast::unchecked_into::<HtmlSelectElement>);
        if let Some(level) = level.and_then(|select| select.value().parse().ok()) {
            session.send(Command::SeatCpu(level));
        }
    };
    let may_resign = move || seat.map(|_| sitting.read().table.mover().is_some());
    let audience = move || match (seat, sitting.read().watchers) {
        (None, 0 | 1) => String::from("You are watching."),
        (_, 0) => String::new(),
        (_, watchers) => format!("{watchers} watching."),
    };
    let panel = view! {
        <div class="choices">
            <Tool label="Links" look="plain" opens="links" />
            <Tool label="Resign" look="plain" state=Signal::derive(may_resign) opens="resign" />
            <ElsewhereTool />
        </div>
        <p class="audience" hidden=move || audience().is_empty().then_some("")>{audience}</p>
        <MoveList stage />
    };

    view! {
        <Screen stage panel>
            <Tool label="Invite link" look="link primary" state=during(Mode::Inviting) opens="invite" />
            <Tool label="Seat a CPU" look="cpu" state=during(Mode::Inviting) opens="seat-cpu" />
            {proposer("Take back", "undo", Mode::Playing, Proposal::Takeback)}
            {proposer("Offer draw", "draw", Mode::Playing, Proposal::Draw)}
            {proposer("Rematch", "again primary", Mode::Finished, Proposal::Rematch)}
            {answerer("Accept", "yes primary", Mode::Answering, Command::Accept)}
            {answerer("Decline", "no", Mode::Answering, Command::Decline)}
            {answerer("Withdraw", "no", Mode::Offering, Command::Decline)}
            <Replay stage shown=Signal::derive(move || !matches!(mode(), Mode::Inviting | Mode::Answering)) />
            <ReviewTool stage />
        </Screen>
        <ConfirmResign stage confirmed=move || session.send(Command::Resign) />
        <Confirm id="seat-cpu" question="Play the CPU at this table?" yes="Seat the CPU" confirmed=seat_cpu>
            <label class="field">
                "Level"
                <select id="level"><LevelOptions /></select>
            </label>
        </Confirm>
    }
}

/// Every level, with the three that have names.
#[component]
fn LevelOptions() -> impl IntoView {
    let option = |level: Level| {
        let name = level_name(level).map(|name| format!(" ({name})")).unwrap_or_default();
        view! {
            <option value=level.to_string() selected=(level == Level::NORMAL).then_some("")>
                {format!("{level}{name}")}
            </option>
        }
    };
    Level::all().map(option).collect_view()
}
