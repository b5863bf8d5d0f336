//! A table shared through the server, for its players and its spectators.

mod attention;
mod notices;
mod scene;
mod session;
mod start;

use kalah_model::{Command, Proposal, address::table_game_path};
use leptos::prelude::*;

use super::{
    match_scene::{ReviewLink, review_links},
    screen::{ConfirmResign, MoveList, OtherGames, Replay, ResultCard, Screen},
};
use crate::{
    browser,
    text::t,
    ui::{Availability, Confirm, CopyButtons, Icon, LinkTool, SheetId, Toggle, Tool, line},
};
use notices::Notices;
use session::{Session, is_of_days};
pub(crate) use start::TableStart;

const RESULT_MILLIS: u32 = 4000;

/// Which tools a viewer needs just now.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Inviting,
    Playing,
    Confirming,
    Finished,
    Answering(u32),
    Offering(u32),
    Watching,
}

/// `children` is the field that picks a level for a CPU.
#[island]
pub fn TablePlay(children: Children) -> impl IntoView {
    let TableStart { id, seat, update, room, watch_link, push_key } = TableStart::get();
    let session = Session::new(id, seat, update);
    let Session { board, table, id, .. } = session;
    let (notices, is_in_room) = (Notices::new(id, push_key), room.is_some());
    let way_back = Signal::derive(move || room.clone());
    browser::on_start(move || {
        session.connect();
        if seat.is_some() {
            notices.start();
            match way_back.get_untracked() {
                Some(room) => browser::spawn(return_when_over(session, room)),
                None => attention::note_seat(&id.read_value()),
            }
        }
    });

    // The tools wait for the board, so that nothing can be answered before it has been told.
    let mode = Memo::new(move |before: Option<&Mode>| {
        let table = table.read();
        match (seat, table.state().offer(), before.filter(|_| board.is_busy())) {
            (.., Some(&before)) => before,
            (None, ..) => Mode::Watching,
            _ if board.chosen().is_some() => Mode::Confirming,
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
            Availability::ready_if(allowed())
                .only_if(mode.get() == wanted && (!is_in_room || proposal == Proposal::Draw))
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
        (board.is_over() && !is_in_room)
            .then(|| table_game_path(&id.read_value(), seat, table.read().state().number()))
    });
    let inviting = during(|mode| mode == Mode::Inviting);
    let confirming = during(|mode| mode == Mode::Confirming);
    let confirm = move || untrack(|| board.chosen()).into_iter().for_each(|pit| session.press(pit));
    // Where a player is likely to leave and wait.
    let may_tell = Availability::derive(move || {
        let waits = mode.get() == Mode::Inviting
            || (mode.get() == Mode::Playing && is_of_days(&table.read()));
        Availability::shown_if(waits && notices.is_off())
    });
    let answering = |mode: Mode| matches!(mode, Mode::Answering(_));

    view! {
        <Screen board panel=panel(session, notices) beside=view! { <ResultCard board extras=() /> }>
            <Tool label=t!(invite_link) icon=Icon::Link primary=true state=inviting opens=SheetId::Invite />
            <Tool label=t!(seat_a_cpu) icon=Icon::Cpu state=inviting opens=SheetId::SeatCpu />
            <Tool label=t!(confirm_move) icon=Icon::Yes primary=true state=confirming press=confirm />
            <Tool label=t!(cancel) icon=Icon::No state=confirming press=move || board.choose(None, t!(move_cancelled)) />
            <Tool label=t!(tell_me) icon=Icon::Bell state=may_tell opens=SheetId::Notices press=move || notices.turn_on() />
            {proposer(t!(take_back), Icon::Undo, Mode::Playing, Proposal::Takeback)}
            {proposer(t!(offer_draw), Icon::Draw, Mode::Playing, Proposal::Draw)}
            {proposer(t!(rematch), Icon::Again, Mode::Finished, Proposal::Rematch)}
            {answerer(t!(accept), Icon::Yes, answering, Command::Accept)}
            {answerer(t!(decline), Icon::No, answering, Command::Decline)}
            {answerer(t!(withdraw), Icon::No, |mode| matches!(mode, Mode::Offering(_)), Command::Decline)}
            <Replay board hidden=Signal::derive(move || matches!(mode.get(), Mode::Inviting | Mode::Confirming | Mode::Answering(_))) />
            <LinkTool label=t!(back_to_room) icon=Icon::Back href=Signal::derive(move || way_back.get().filter(|_| board.is_over() || seat.is_none())) />
            <LinkTool label=t!(review) icon=Icon::Review href=review />
        </Screen>
        <ConfirmResign board confirmed=move || session.send(Command::Resign) />
        {notices.sheet(watch_link)}
        <Confirm id=SheetId::SeatCpu question=t!(seat_cpu_question) yes=t!(seat_cpu_yes) confirmed=seat_cpu>
            {children()}
        </Confirm>
    }
}

/// Leaves the result up for long enough to be taken in.
async fn return_when_over(session: Session, room: String) {
    while !untrack(|| session.board.is_over()) && !session.is_deleted().await {
        browser::sleep(250).await;
    }
    // When a round is ended, a whole room would otherwise ask for its page in one instant.
    browser::sleep(RESULT_MILLIS + browser::random() % 1000).await;
    browser::replace_page(&room);
}

fn panel(session: Session, notices: Notices) -> impl IntoView {
    let Session { board, table, id, confirms, .. } = session;
    let is_watching = table.read_untracked().seat().is_none();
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
        <div class="choices" hidden=is_watching.then_some("")>
            <Tool label=t!(notices_title) opens=SheetId::Notices press=move || notices.turn_on() />
            <Toggle label=t!(confirm_my_moves) on=Signal::derive(move || confirms.get()) press=move || session.toggle_confirming() />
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
