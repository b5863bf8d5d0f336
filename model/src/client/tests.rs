//! A page's copy of a table, when answers are late, lost or overtaken.

use super::*;
use crate::{
    Command, Match,
    Role::{Guest, Host},
    Time,
    matches::tests::{DRAW, TAKEBACK, after, sow, then},
    protocol::{Snapshot, Update},
};

const START: Time = Time(1_000_000);

fn snapshot(state: &Match) -> Snapshot {
    Snapshot { version: state.sequence, state: state.clone(), sent_at: START }
}

fn update(state: &Match) -> Update {
    let (build, position, legal, cancelled_links, notified) = Default::default();
    Update {
        build,
        table: snapshot(state),
        position,
        legal,
        here: [true; 2],
        watchers: 0,
        cancelled_links,
        notified,
    }
}

fn ann() -> ClientTable {
    ClientTable::new(Some(Host), update(&after(&[])))
}

fn news(table: &mut ClientTable) -> Vec<String> {
    let word = |news: News| match news {
        News::Happened(transition) => transition.event.to_string(),
        News::Predicted(sowing) => format!("predicted {}", sowing.pit()),
        News::Overtaken(_) => "Overtaken".into(),
        other => format!("{other:?}"),
    };
    table.take_news().into_iter().map(word).collect()
}

#[test]
fn events_come_once_and_in_order_however_the_updates_do() {
    let commands = [(Host, sow("S3")), (Host, sow("S6")), (Host, TAKEBACK)];
    let mut bo = ClientTable::new(Some(Guest), update(&after(&[])));
    for count in [2, 1, 3, 3, 2] {
        bo.update(update(&after(&commands[..count])));
    }
    assert_eq!(news(&mut bo), ["moved S3", "moved S6", "offered host takeback"]);
}

#[test]
fn a_move_is_shown_once_and_a_late_update_never_undoes_it() {
    let mut table = ann();
    table.send(sow("S3"));
    table.receive(snapshot(&after(&[(Host, sow("S3"))])));
    table.receive(snapshot(&after(&[])));
    assert_eq!(news(&mut table), ["predicted S3", "Confirmed"]);
    assert_eq!((table.state().game().moves_text(), table.poll(START)), ("S3".into(), None));
}

#[test]
fn a_move_overtaken_by_another_tabs_is_given_up() {
    let mut table = ann();
    table.send(sow("S6"));
    table.receive(snapshot(&after(&[(Host, sow("S3"))])));
    assert_eq!(news(&mut table), ["predicted S6", "moved S3", "Overtaken"]);
    assert_eq!(table.poll(START), None);
}

#[test]
fn an_offer_whose_answer_hangs_is_not_made_again_once_withdrawn() {
    let mut table = ann();
    table.send(DRAW);
    table.poll(START).unwrap();
    let offered = after(&[(Host, DRAW)]);
    table.update(update(&offered));

    let withdraw = Command::Decline(offered.offer().unwrap().id);
    table.send(withdraw);
    let attempt = table.poll(START + 100).unwrap();
    assert_eq!(attempt.action.command, withdraw);
    table.answered(attempt.action, snapshot(&then(&offered, Host, withdraw)));
    assert_eq!(table.poll(START + 60_000), None);
}

#[test]
fn retries_are_spaced_and_only_a_second_failure_is_news() {
    let mut table = ann();
    table.send(DRAW);
    let first = table.poll(START).unwrap();
    table.failed(START + 10, first, None);
    assert_eq!((table.poll(START + 709), news(&mut table)), (None, vec![]));

    let second = table.poll(START + 710).unwrap();
    assert_eq!(table.poll(START + 4409), None);
    assert_eq!(table.poll(START + 4410).map(|third| third.number), Some(3));
    assert_eq!(news(&mut table), ["Trouble(Unreachable)"]);

    table.answered(second.action, snapshot(&after(&[(Host, DRAW)])));
    assert_eq!(news(&mut table), ["offered host draw", "Recovered(Unreachable)"]);
}

#[test]
fn a_reconnection_is_told_and_repeats_no_offer() {
    let offered = after(&[(Guest, DRAW)]);
    let mut table = ClientTable::new(Some(Host), update(&offered));
    table.disconnected(None);
    assert_eq!(news(&mut table), ["Trouble(Disconnected)"]);
    table.update(update(&offered));
    assert_eq!(news(&mut table), ["Recovered(Disconnected)"]);
}

#[test]
fn a_long_absence_jumps_to_the_table_as_it_stands() {
    let (mut table, mut state) = (ann(), after(&[]));
    for _ in 0..10 {
        state = then(&state, Guest, DRAW);
        state = then(&state, Guest, Command::Decline(state.offer().unwrap().id));
    }
    table.update(update(&state));
    assert_eq!((news(&mut table), table.state()), (vec!["Jumped".into()], &state));
}

#[test]
fn a_move_left_waiting_is_sent_later_unless_it_landed_or_was_overtaken() {
    let mut closed = ann();
    closed.send(sow("S3"));
    for (since, told, waiting) in [
        (&[][..], &["predicted S3"][..], 1),
        (&[(Host, sow("S3"))], &[], 0),
        (&[(Guest, Command::Resign)], &["Overtaken"], 0),
    ] {
        let mut table = ClientTable::new(Some(Host), update(&after(since)));
        table.restore(closed.pending().to_vec());
        assert_eq!(news(&mut table), told);
        assert_eq!(table.pending().len(), waiting);
    }
}
