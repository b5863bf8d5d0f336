//! Clocks, against a stopwatch that keeps its own account of every millisecond.

use kalah_engine::{Game, Outcome, Rules, Side, Variant};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{
    tests::{REMATCH, TAKEBACK, sow},
    *,
};
use crate::frames::watching_millis;

fn timed(game: Game, control: &str) -> Match {
    let open = Match::open(Time(0), game, Player::Person("Ann".into()), Side::South);
    open.with_clock(control.parse().ok()).join(Time(0), Player::Person("Bo".into())).unwrap().0
}

fn at(state: &Match, now: Time, seat: Role, command: Command) -> Match {
    state.apply(now, state.action(seat, command)).unwrap().0
}

fn times(state: &Match, now: Time) -> [u32; 2] {
    Side::ALL.map(|side| state.time_left(side, now).unwrap())
}

/// Both have moved, and it is South's turn.
fn under_way(control: &str) -> Match {
    let state = at(&timed(Game::new(Rules::default()), control), Time(9000), Role::Host, sow("S1"));
    assert_eq!(state.deadline(), None);
    at(&state, Time(90_000), Role::Guest, sow("N1"))
}

#[test]
fn clocks_start_once_both_have_moved_and_the_seeds_have_fallen() {
    // Four seeds take 1,056 ms to fall, and the board then rests for 440.
    assert_eq!(under_way("180+2").deadline(), Some(Time(90_000 + 1056 + 440 + 180_000)));
}

#[test]
fn an_instant_reply_waits_for_ones_own_seeds_but_instant_play_banks_no_time() {
    let mut state = under_way("180+0");
    for (seat, pit) in
        [(Role::Host, "S4"), (Role::Guest, "N4"), (Role::Host, "S5"), (Role::Guest, "N5")]
    {
        state = at(&state, Time(90_000), seat, sow(pit));
        let last_two = state.game().sowings().iter().rev().take(2).copied().map(watching_millis);
        assert_eq!(state.counted_since(), Some(Time(90_000) + last_two.sum()));
    }
}

#[test]
fn an_increment_comes_once_for_a_turn_of_several_moves() {
    let state = at(&under_way("180+2"), Time(90_000), Role::Host, sow("S2"));
    assert_eq!((state.mover(), times(&state, Time(90_000))), (Some(Role::Host), [180_000; 2]));
    let state = at(&state, Time(90_000), Role::Host, sow("S3"));
    assert_eq!(times(&state, Time(90_000)), [182_000, 180_000]);
}

#[test]
fn running_out_loses_unless_the_store_holds_more_than_half() {
    for (stores, winner) in [((24, 14), Side::North), ((25, 13), Side::South)] {
        let start = format!("2,1,1,0,0,1:{}/2,1,1,0,0,1:{}/S", stores.0, stores.1);
        let mut game = Game::from_position(start.parse().unwrap(), Variant::NoCapture);
        game.play_text("S1 N1").unwrap();
        let (state, _) = timed(game, "10+0").flag(Time(10_000)).unwrap();
        assert_eq!(state.ending(), Some(Ending::OutOfTime(Side::South)));
        assert_eq!(state.outcome(), Some(Outcome::Win(winner)));
    }
}

#[derive(Clone, Debug)]
enum Step {
    /// In thousandths of the starting time.
    Wait(u32),
    Outage(u32),
    Play(usize),
    TakeBack(Role),
    Rematch,
}

/// The rules of time, written as a referee would keep them: by counting down.
struct Stopwatch {
    left: [u32; 2],
    /// Time that is not counted, since seeds are falling.
    free: u32,
    /// `left` as each move so far, and the one now awaited, fell due.
    before: Vec<[u32; 2]>,
}

impl Stopwatch {
    fn new(control: TimeControl) -> Self {
        let left = [1000 * control.seconds(); 2];
        Self { left, free: 0, before: vec![left] }
    }

    fn running(state: &Match) -> Option<Side> {
        let moved = |side| state.game().sowings().iter().any(|sowing| sowing.pit().side() == side);
        state.mover().map(|role| state.side_of(role)).filter(|_| Side::ALL.into_iter().all(moved))
    }

    fn pass(&mut self, state: &Match, millis: u32, counted: bool) {
        if let (Some(side), true) = (Self::running(state), counted) {
            let left = &mut self.left[side.index()];
            *left = left.saturating_sub(millis.saturating_sub(self.free));
        }
        self.free = self.free.saturating_sub(millis);
    }

    fn moved(&mut self, before: &Match, after: &Match, control: TimeControl) {
        let sowing = *after.game().sowings().last().unwrap();
        if let (Some(side), false) = (Self::running(before), sowing.extra_turn()) {
            self.left[side.index()] = match control.days() {
                Some(days) => days * 86_400_000,
                None => self.left[side.index()] + 1000 * control.increment(),
            };
        }
        let still_falling = match before.game().sowings().last() {
            Some(last) if last.pit().side() == sowing.pit().side() => self.free,
            Some(&theirs) => self.free.min(watching_millis(theirs)),
            None => 0,
        };
        self.free = still_falling + watching_millis(sowing);
        self.before.push(self.left);
    }
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        8 => (0..150u32).prop_map(Step::Wait),
        1 => (0..1200u32).prop_map(Step::Wait),
        1 => (0..2000u32).prop_map(Step::Outage),
        14 => (0..6usize).prop_map(Step::Play),
        2 => select(Role::ALL.to_vec()).prop_map(Step::TakeBack),
        2 => Just(Step::Rematch),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn time_is_conserved_a_flag_falls_once_and_no_move_lands_after_it(
        rules in select(Rules::all().collect::<Vec<_>>()),
        control in select(vec!["10+0", "20+5", "180+2", "1d", "14d"]),
        steps in prop::collection::vec(step(), 0..300),
    ) {
        let (mut state, control) = (timed(Game::new(rules), control), control.parse().unwrap());
        let (mut now, mut watch) = (Time(0), Stopwatch::new(control));
        for step in steps {
            let bound = state.earliest_flag(now);
            match step {
                Step::Wait(share) => {
                    watch.pass(&state, share * control.seconds(), true);
                    now = now + share * control.seconds();
                }
                Step::Outage(share) => {
                    let outage = now..now + share * control.seconds();
                    watch.pass(&state, share * control.seconds(), false);
                    state.give_back(outage.clone());
                    state.give_back(outage.clone());
                    now = outage.end;
                }
                Step::Play(choice) => {
                    let Some(seat) = state.mover() else { continue };
                    let legal: Vec<_> = state.game().position().legal().collect();
                    let next = at(&state, now, seat, Command::Sow(legal[choice % legal.len()]));
                    watch.moved(&state, &next, control);
                    state = next;
                }
                Step::TakeBack(seat) => {
                    let Ok((asked, _)) = state.apply(now, state.action(seat, TAKEBACK)) else { continue };
                    state = at(&asked, now, seat.other(), Command::Accept(asked.offer().unwrap().id));
                    watch.before.truncate(state.game().sowings().len() + 1);
                    (watch.left, watch.free) = (*watch.before.last().unwrap(), 0);
                }
                Step::Rematch if state.ending().is_some() => {
                    state = at(&at(&state, now, Role::Host, REMATCH), now, Role::Guest, REMATCH);
                    watch = Stopwatch::new(control);
                }
                Step::Rematch => {}
            }
            prop_assert_eq!(times(&state, now), watch.left);
            let clock = state.clock.clone().unwrap();
            prop_assert_eq!(clock.to_string().parse(), Ok(clock));

            let spent = Stopwatch::running(&state).filter(|side| watch.left[side.index()] == 0);
            prop_assert_eq!(state.deadline().is_some_and(|deadline| deadline <= now), spent.is_some());
            prop_assert_eq!(state.flag(now).is_some(), spent.is_some());
            if let (Some(bound), Some(later), false) =
                (bound, state.earliest_flag(now), matches!(step, Step::TakeBack(_)))
            {
                prop_assert!(bound <= later);
            }
            let (Some(side), Some((flagged, _))) = (spent, state.flag(now)) else { continue };
            let late = Command::Sow(state.game().position().legal().next().unwrap());
            let late = state.action(state.role_of(side), late);
            prop_assert_eq!(state.apply(now, late), Err(Refusal::OutOfTime));
            prop_assert_eq!(flagged.apply(now, late), Err(Refusal::GameOver));
            prop_assert_eq!(flagged.ending(), Some(Ending::OutOfTime(side)));
            prop_assert_eq!(flagged.flag(now + 1_000_000), None);
            state = flagged;
        }
    }
}
