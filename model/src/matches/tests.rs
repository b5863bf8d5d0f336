//! What particular commands cause. The table's property test covers arbitrary ones.

use kalah_engine::{Game, Outcome, Rules, Side};

use super::*;
use Role::{Guest, Host};

pub(crate) const DRAW: Command = Command::Offer(Proposal::Draw);
pub(crate) const TAKEBACK: Command = Command::Offer(Proposal::Takeback);
pub(crate) const REMATCH: Command = Command::Offer(Proposal::Rematch);

pub(crate) fn sow(pit: &str) -> Command {
    Command::Sow(pit.parse().unwrap())
}

/// Ann is the host and South, and Bo has joined.
pub(crate) fn after(commands: &[(Role, Command)]) -> Match {
    let open = Match::open(
        Time(0),
        Game::new(Rules::default()),
        Player::Person("Ann".into()),
        Side::South,
    );
    let (joined, _) = open.join(Time(0), Player::Person("Bo".into())).unwrap();
    commands.iter().fold(joined, |state, &(seat, command)| then(&state, seat, command))
}

pub(crate) fn then(state: &Match, seat: Role, command: Command) -> Match {
    state.apply(Time(0), state.action(seat, command)).unwrap().0
}

fn events(state: &Match, seat: Role, command: Command) -> Vec<String> {
    let (_, events) = state.apply(Time(0), state.action(seat, command)).unwrap();
    events.iter().map(Event::to_string).collect()
}

#[test]
fn a_takeback_returns_to_the_askers_last_decision_and_says_how_far() {
    let state =
        after(&[(Host, sow("S1")), (Guest, sow("N3")), (Guest, sow("N4")), (Host, TAKEBACK)]);
    let accept = Command::Accept(state.offer().unwrap().id);
    assert_eq!(events(&state, Guest, accept), ["accepted host takeback", "taken_back host 3"]);
    let state = then(&state, Guest, accept);
    assert_eq!((state.game(), state.counter()), (&Game::new(Rules::default()), 4));
}

#[test]
fn each_way_for_an_offer_to_end_is_its_own_event() {
    let state = after(&[(Host, sow("S1")), (Guest, sow("N1")), (Guest, DRAW)]);
    let decline = Command::Decline(state.offer().unwrap().id);
    assert_eq!(events(&state, Host, decline), ["declined guest draw"]);
    assert_eq!(events(&state, Guest, decline), ["withdrawn guest draw"]);
    assert_eq!(events(&state, Host, sow("S2")), ["moved S2", "lapsed guest draw"]);
    assert_eq!(events(&state, Host, TAKEBACK), ["crossed guest draw", "offered host takeback"]);
    assert_eq!(events(&state, Host, DRAW), ["matched guest draw", "finished agreed"]);
}

#[test]
fn an_offer_that_arrives_again_after_being_withdrawn_is_refused() {
    let start = after(&[]);
    let offered = then(&start, Host, DRAW);
    let withdrawn = then(&offered, Host, Command::Decline(offered.offer().unwrap().id));
    assert_eq!(withdrawn.apply(Time(0), start.action(Host, DRAW)), Err(Refusal::Late));
    assert_eq!(events(&withdrawn, Host, DRAW), ["offered host draw"]);
}

#[test]
fn a_rematch_swaps_sides_keeps_the_result_and_ignores_a_late_resignation() {
    let resigned = after(&[(Host, Command::Resign)]);
    assert_eq!(resigned.outcome(), Some(Outcome::Win(Side::North)));

    let state = after(&[(Host, Command::Resign), (Host, REMATCH), (Guest, REMATCH)]);
    assert_eq!(
        (state.mover(), state.score()),
        (Some(Guest), Score { guest: 1, ..Score::default() })
    );
    assert_eq!(state.results(), [(1, GameResult::Won(Guest))]);
    let late = after(&[]).action(Host, Command::Resign);
    assert_eq!(state.apply(Time(0), late), Err(Refusal::Late));
}

#[test]
fn a_match_notes_when_it_last_changed() {
    let state = after(&[]);
    let (state, _) = state.apply(Time(5000), state.action(Host, Command::Resign)).unwrap();
    assert_eq!(state.finished_game().unwrap().ended_at, Time(5000));
}
