//! Arbitrary requests from players, spectators and strangers, against what must always hold.

use kalah_engine::{Game, Level, Pit, Rules, Side};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::*;
use crate::{Ending, Player, Proposal, protocol::Snapshot, stored::row};

const ID: &str = "0123456789abcdef0123456789abcdef";

fn browser(number: usize) -> Browser {
    format!("{:032x}", number + 1).parse().unwrap()
}

/// Browser 0 opens the table. Links are named by the browser and seat that they derive from.
#[derive(Clone, Debug)]
enum Step {
    Join {
        invite_of: usize,
    },
    Resume {
        link_of: usize,
        role: Role,
    },
    ResumeWithInvite,
    /// The link that a browser had before the latest cancellation.
    ResumeWithCancelled {
        link_of: usize,
        role: Role,
    },
    CancelLinks(Role),
    Act {
        role: Role,
        stale: u32,
        command: Command,
    },
    Answer {
        role: Role,
        accept: bool,
    },
    /// A legal move from whoever can make it, so that games get somewhere.
    Play(usize),
    CpuMove(Pit),
    Subscribe,
    Flag,
}

fn step() -> impl Strategy<Value = (usize, Step)> {
    let role = || select(Role::ALL.to_vec());
    let pit = || select(Side::ALL.into_iter().flat_map(Side::pits).collect::<Vec<_>>());
    let command = prop_oneof![
        12 => pit().prop_map(Command::Sow),
        12 => select(vec![Proposal::Draw, Proposal::Takeback, Proposal::Rematch]).prop_map(Command::Offer),
        2 => (0..60u32).prop_map(Command::Accept),
        2 => (0..60u32).prop_map(Command::Decline),
        1 => Just(Command::Resign),
        1 => Just(Command::SeatCpu(Level::EASY)),
    ];
    let stale = prop_oneof![4 => Just(0), 1 => 1..4u32];
    let step = prop_oneof![
        2 => (0..2usize).prop_map(|invite_of| Step::Join { invite_of }),
        1 => (0..4usize, role()).prop_map(|(link_of, role)| Step::Resume { link_of, role }),
        1 => Just(Step::ResumeWithInvite),
        1 => (0..4usize, role()).prop_map(|(link_of, role)| Step::ResumeWithCancelled { link_of, role }),
        1 => role().prop_map(Step::CancelLinks),
        16 => (role(), stale, command).prop_map(|(role, stale, command)| Step::Act { role, stale, command }),
        6 => (role(), any::<bool>()).prop_map(|(role, accept)| Step::Answer { role, accept }),
        14 => (0..6usize).prop_map(Step::Play),
        2 => pit().prop_map(Step::CpuMove),
        2 => Just(Step::Subscribe),
        2 => Just(Step::Flag),
    ];
    (0..5usize, step)
}

/// The request for a step, and the seat that it would act for or gain if it were allowed.
fn request(
    who: usize,
    step: Step,
    seats: &Table,
    holders: &[Vec<usize>; 2],
) -> (Request, Option<Role>) {
    let table = seats.state();
    let holds = |who, role: Role| holders[role.index()].contains(&who).then_some(role);
    let act = |who, role, counter, command| {
        let action = Action { seat: role, command, counter, sequence: None };
        (Request::Act { browser: browser(who), action }, holds(who, role))
    };
    let cpu = |pit| {
        (Request::CpuMove { counter: table.counter(), pit }, table.cpu().map(|_| Role::Guest))
    };
    let resume = |link| Request::Resume { browser: browser(who), link };
    match step {
        Step::Join { invite_of } => {
            let (invite, name) = (seats.invite_link(browser(invite_of)), "Bo".parse().unwrap());
            let open = !table.is_joined() || holds(who, Role::Guest).is_some();
            let seat = holds(invite_of, Role::Host).filter(|_| open).map(Role::other);
            (Request::Join { browser: browser(who), invite, name }, seat)
        }
        Step::Resume { link_of, role } => {
            (resume(seats.resume_link(browser(link_of), role)), holds(link_of, role))
        }
        Step::ResumeWithInvite => (resume(seats.invite_link(browser(0))), None),
        Step::ResumeWithCancelled { link_of, role } => {
            let earlier = seats.cancelled_links()[role.index()].wrapping_sub(1);
            (resume(browser(link_of).resume_link(seats.id(), role, earlier)), None)
        }
        Step::CancelLinks(role) => {
            (Request::CancelLinks { browser: browser(who), role }, holds(who, role))
        }
        Step::Act { role, stale, command } => {
            act(who, role, table.counter().wrapping_sub(stale), command)
        }
        Step::Answer { role, accept } => {
            let offer = table.offer().map_or(0, |offer| offer.id);
            act(
                who,
                role,
                table.counter(),
                if accept { Command::Accept(offer) } else { Command::Decline(offer) },
            )
        }
        Step::CpuMove(pit) => cpu(pit),
        Step::Subscribe => (
            Request::Subscribe { browser: browser(who) },
            holds(who, Role::Host).or(holds(who, Role::Guest)),
        ),
        // Whoever's clock is running stands for the actor.
        Step::Flag => (Request::Flag, table.mover().or(Some(Role::Host))),
        Step::Play(choice) => {
            let pit = table.game().position().legal().collect::<Vec<_>>();
            let pit = pit.iter().cycle().nth(choice).copied().unwrap_or("S1".parse().unwrap());
            let role = table.role_of(pit.side());
            match holders[role.index()].first() {
                Some(&who) => act(who, role, table.counter(), Command::Sow(pit)),
                None => cpu(pit),
            }
        }
    }
}

fn check_change(before: &Match, after: &Match, request: &Request, actor: Role) {
    let (counter, command) = match *request {
        Request::Act { action, .. } => (action.counter, Some(action.command)),
        Request::CpuMove { counter, pit } => (counter, Some(Command::Sow(pit))),
        _ => (before.counter(), None),
    };
    let consented = |proposal| {
        let theirs = before.offer().filter(|offer| offer.by != actor && offer.proposal == proposal);
        let asked = command == Some(Command::Offer(proposal));
        theirs.is_some_and(|offer| asked || command == Some(Command::Accept(offer.id)))
            || (asked && before.cpu().is_some())
    };
    let (old, new) = (before.game().sowings(), after.game().sowings());

    if let Some(Command::Sow(pit)) = command {
        assert_eq!((before.sower(), counter), (Some(actor), before.counter()));
        assert!(before.is_joined() || (actor == Role::Host && after.ending().is_none()));
        assert_eq!(pit.side(), before.side_of(actor));
        assert_eq!(
            new,
            [old, &[before.game().position().play(pit, before.game().variant()).unwrap()]].concat()
        );
        assert!(
            after.offer().is_none_or(|offer| offer.by == actor),
            "a move lapses the other's offer"
        );
    } else if after.side_of(actor) != before.side_of(actor) {
        assert!(consented(Proposal::Rematch) && before.outcome().is_some() && new.is_empty());
        assert_eq!(after.score(), before.score());
    } else if new != old {
        assert!(
            consented(Proposal::Takeback) && old.starts_with(new) && before.outcome().is_none()
        );
    } else {
        assert_eq!(after.counter(), before.counter());
        match after.ending().filter(|_| before.ending().is_none()) {
            Some(Ending::Agreed) => assert!(consented(Proposal::Draw)),
            Some(Ending::Resigned(side)) => {
                assert_eq!((before.role_of(side), command), (actor, Some(Command::Resign)))
            }
            Some(Ending::OutOfTime(side)) => {
                assert!(matches!(request, Request::Flag) && before.role_of(side) == actor);
                assert!(before.deadline().unwrap() <= after.changed_at());
            }
            Some(Ending::Played | Ending::Awarded(_)) => panic!("the game ended with no cause"),
            None => assert_eq!(after.ending(), before.ending()),
        }
    }
    assert!(after.counter() > before.counter() || new == old);
    assert!(!before.is_joined() || before.player(Role::Guest) == after.player(Role::Guest));
}

/// Storage and the wire lose nothing, and the events alone lead from one version to the next.
fn check_shapes(before: &Table, change: &Change) {
    let table = &change.table;
    assert_eq!(table.version(), before.version() + 1);
    assert_eq!(&row::read_table(table.id(), &row::write_table(table), Time(0)).unwrap(), table);
    if let Some(game) = &change.finished {
        assert_eq!(&row::read_game(&row::write_game(game)).unwrap(), game);
    }

    let json = serde_json::to_string(&Snapshot::new(table, Time(0))).unwrap();
    let Snapshot { state, .. } = serde_json::from_str(&json).unwrap();
    let times = |state: &Match| {
        (state.deadline(), Side::ALL.map(|side| state.time_left(side, state.changed_at() + 3000)))
    };
    assert_eq!(times(&state), times(table.state()));
    // The wire leaves out the times that only a takeback needs.
    let state = Match { clock: table.state.clock.clone(), ..state };
    assert_eq!(&state, table.state());
    let transitions = state.transitions_since(before.state()).unwrap();
    let followed = transitions.last().map_or(before.state(), |last| &last.after);
    assert_eq!(
        Match { changed_at: state.changed_at, clock: state.clock.clone(), ..followed.clone() },
        state
    );
}

/// Only those who hold a seat and have asked are told, once, of what someone else has done.
fn check_notices(change: &Change, request: &Request, actor: Role, holders: &[Vec<usize>; 2]) {
    for (index, notice) in change.notices.iter().enumerate() {
        let holder = |&who: &usize| browser(who).fingerprint() == notice.browser;
        assert!(holders[notice.seat.index()].iter().any(holder));
        assert!(notice.seat != actor || matches!(request, Request::Flag));
        assert_eq!(notice.kind.as_of(change.table.state(), notice.seat), Some(notice.kind));
        assert!(change.notices[..index].iter().all(|other| other.browser != notice.browser));
    }
}

#[test]
fn a_carried_game_keeps_its_moves_sides_and_score_and_takes_no_seat() {
    use crate::matches::tests::{REMATCH, after, sow};
    use Role::{Guest, Host};
    let state =
        after(&[(Host, Command::Resign), (Host, REMATCH), (Guest, REMATCH), (Guest, sow("S1"))]);
    let old = Table::open(ID.parse().unwrap(), state, browser(0)).seating(Guest, browser(1)).table;
    assert_eq!(old.carry_on(Time(0), browser(1), Host).unwrap_err(), Refusal::NotYourSeat);

    let new = old.carry_on(Time(0), browser(1), Guest).unwrap().table;
    assert_eq!(new, old.carry_on(Time(0), browser(1), Guest).unwrap().table);
    let state = new.state();
    assert_eq!((state.game(), state.side_of(Host)), (old.state().game(), Side::South));
    assert_eq!((state.player(Host), state.is_joined()), (old.state().player(Guest), false));
    assert_eq!((state.score().host, state.number()), (1, 2));
    assert_eq!(new.check_invite(old.invite_link(browser(0))), Err(Refusal::WrongLink));
}

#[test]
fn carried_clocks_wait_for_both_players_and_the_old_flag_is_no_news_to_the_carrier() {
    use Role::{Guest, Host};

    use crate::matches::tests::{after, sow, then};
    let state = after(&[(Host, sow("S1")), (Guest, sow("N1"))]).with_clock("10+0".parse().ok());
    let mut old =
        Table::open(ID.parse().unwrap(), state, browser(0)).seating(Guest, browser(1)).table;
    let new = old.carry_on(Time(0), browser(0), Host).unwrap().table;
    let one_moved = then(&new.state().join(Time(0), Player::Local).unwrap().0, Host, sow("S4"));
    assert_eq!(one_moved.deadline(), None);
    assert!(then(&one_moved, Guest, sow("N4")).deadline().is_some());

    let subscribe = |who| Request::Subscribe { browser: browser(who) };
    for request in [subscribe(0), subscribe(1), Request::Leave { browser: browser(0), role: Host }]
    {
        old = old.apply(Time(0), &request).unwrap().unwrap().table;
    }
    let notices = old.apply(Time(60_000), &Request::Flag).unwrap().unwrap().notices;
    assert_eq!(notices.iter().map(|notice| notice.seat).collect::<Vec<_>>(), [Guest]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_one_acts_for_another_or_breaks_the_rules(
        rules in select(Rules::all().collect::<Vec<_>>()),
        side in select(Side::ALL.to_vec()),
        clock in select(vec!["", "10+0", "40+3", "1d"]),
        steps in prop::collection::vec(step(), 0..400),
    ) {
        let state = Match::open(Time(0), Game::new(rules), Player::Person("Ann".into()), side);
        let state = state.with_clock(clock.parse().ok());
        let mut table = Table::open(ID.parse().unwrap(), state, browser(0)).table;
        let mut earliest_flag = None;
        let (mut holders, mut kept) = ([vec![0], vec![]], Vec::new());
        for (second, (who, step)) in (0..).zip(steps) {
            let (request, entitled) = request(who, step, &table, &holders);
            let Ok(change) = table.apply(Time::from_seconds(second), &request) else { continue };
            let actor = entitled.expect("someone with no right to the seat was obeyed");
            let Some(change) = change else { continue };
            check_change(table.state(), change.table.state(), &request, actor);
            check_shapes(&table, &change);
            check_notices(&change, &request, actor, &holders);
            earliest_flag = change.earliest_flag.or(earliest_flag);
            if let Some(deadline) = change.table.state().deadline() {
                prop_assert!(earliest_flag.unwrap() <= deadline, "a flag could fall unnoticed");
            }
            if let Request::CancelLinks { .. } = request {
                holders[actor.index()].clear();
            }
            holders[actor.index()].extend(change.newcomer.map(|_| who));
            kept.extend(change.finished.map(|game| game.number));
            table = change.table;
        }
        for (who, role) in (0..5).flat_map(|who| Role::ALL.map(|role| (who, role))) {
            prop_assert_eq!(table.holds(browser(who), role), holders[role.index()].contains(&who));
        }
        kept.dedup();
        prop_assert_eq!(kept.len() as u32, table.state().score().games());
        prop_assert!(table.state().results().into_iter().map(|(number, _)| number).eq(kept));
    }
}
