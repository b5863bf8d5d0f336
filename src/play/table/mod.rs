//! A table shared through the server, for its players and its spectators.

mod scene;
mod session;
mod socket;

use kalah_model::{Command, Proposal, Role, address::table_game_path, protocol::Update};
use leptos::prelude::*;

use super::{
    match_scene::{ReviewLink, review_links},
    screen::{ConfirmResign, MoveList, OtherGames, Replay, Screen},
};
use crate::{
    browser,
    text::t,
    ui::{Availability, Confirm, CopyButtons, Icon, LinkTool, SheetId, Tool, line},
};
use session::Session;

/// Which tools a viewer needs just now.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Inviting,
    Playing,
    Finished,
    Answering(u32),
    Offering(u32),
    Watching,
}

/// `children` is the field that picks a level for a CPU.
#[island]
pub fn TablePlay(
    id: String,
    seat: Option<Role>,
    update: Update,
    children: Children,
) -> impl IntoView {
    let session = Session::new(id, seat, update);
    let Session { board, table, id, .. } = session;
    browser::on_start(move || session.connect());

    // The tools wait for the board, so that nothing can be answered before it has been told.
    let mode = Memo::new(move |before: Option<&Mode>| {
        let table = table.read();
        match (seat, table.state().offer(), before.filter(|_| board.is_busy())) {
            (.., Some(&before)) => before,
            (None, ..) => Mode::Watching,
            (Some(seat), Some(offer), _) if offer.by == seat => Mode::Offering(offer.id),
            (_, Some(offer), _) => Mode::Answering(offer.id),
            _ if table.state().ending().is_some() => Mode::Finished,
            _ if table.state().is_joined() => Mode::Playing,
            _ => Mode::Inviting,
        }
    });
    let during = move |wanted: fn(Mode) -> bool| {
        Availability::derive(move || Availability::shown_if(wanted(mode.get())))
    };
    let proposer = move |label: String, icon: Icon, wanted: Mode, proposal: Proposal| {
        let allowed = move || {
            seat.is_some_and(|seat| table.read().state().may_propose(seat, proposal).is_ok())
        };
        let state = Availability::derive(move || {
            Availability::ready_if(allowed()).only_if(mode.get() == wanted)
        });
        let press = move || session.send(Command::Offer(proposal));
        view! { <Tool label icon primary=wanted == Mode::Finished state press /> }
    };
    let answerer =
        move |label: String, icon: Icon, wanted: fn(Mode) -> bool, answer: fn(u32) -> Command| {
            let press = move || {
                if let Mode::Answering(offer) | Mode::Offering(offer) = mode.get_untracked() {
                    session.send(answer(offer));
                }
            };
            view! { <Tool label icon primary=icon == Icon::Yes state=during(wanted) press /> }
        };
    let seat_cpu = move || {
        if let Ok(level) = browser::value_of("#level").parse() {
            session.send(Command::SeatCpu(level));
        }
    };
    let review = Signal::derive(move || {
        board
            .is_over()
            .then(|| table_game_path(&id.read_value(), seat, table.read().state().number()))
    });
    let inviting = during(|mode| mode == Mode::Inviting);
    let answering = |mode: Mode| matches!(mode, Mode::Answering(_));

    view! {
        <Screen board panel=panel(session)>
            <Tool label=t!(invite_link) icon=Icon::Link primary=true state=inviting opens=SheetId::Invite />
            <Tool label=t!(seat_a_cpu) icon=Icon::Cpu state=inviting opens=SheetId::SeatCpu />
            {proposer(t!(take_back), Icon::Undo, Mode::Playing, Proposal::Takeback)}
            {proposer(t!(offer_draw), Icon::Draw, Mode::Playing, Proposal::Draw)}
            {proposer(t!(rematch), Icon::Again, Mode::Finished, Proposal::Rematch)}
            {answerer(t!(accept), Icon::Yes, answering, Command::Accept)}
            {answerer(t!(decline), Icon::No, answering, Command::Decline)}
            {answerer(t!(withdraw), Icon::No, |mode| matches!(mode, Mode::Offering(_)), Command::Decline)}
            <Replay board hidden=Signal::derive(move || matches!(mode.get(), Mode::Inviting | Mode::Answering(_))) />
            <LinkTool label=t!(review) icon=Icon::Review href=review />
        </Screen>
        <ConfirmResign board confirmed=move || session.send(Command::Resign) />
        <Confirm id=SheetId::SeatCpu question=t!(seat_cpu_question) yes=t!(seat_cpu_yes) confirmed=seat_cpu>
            {children()}
        </Confirm>
    }
}

fn panel(Session { board, table, id, .. }: Session) -> impl IntoView {
    let may_resign = Availability::derive(move || {
        let table = table.read();
        Availability::ready_if(table.state().mover().is_some()).only_if(table.seat().is_some())
    });
    let audience =
        Signal::derive(move || match table.with(|table| (table.seat(), table.watchers())) {
            (None, 0 | 1) => t!(you_are_watching),
            (_, 0) => String::new(),
            (_, count) => t!(watching, count = count),
        });
    let games =
        move || table.with(|table| review_links(&id.read_value(), table.state(), table.seat()));
    let games = Memo::new(move |_| games());
    view! {
        <div class="choices">
            <Tool label=t!(links) opens=SheetId::Links />
            <Tool label=t!(resign) state=may_resign opens=SheetId::Resign />
            <OtherGames />
        </div>
        {line("audience", audience)}
        <nav class="reviews" aria-label=t!(finished_games) data-label=t!(review_games)>
            {move || games.get().into_iter().map(ReviewLink::view).collect_view()}
        </nav>
        <MoveList board />
    }
}

/// The buttons beside one of a table's links.
#[island]
pub fn LinkButtons() -> impl IntoView {
    view! { <CopyButtons /> }
}
