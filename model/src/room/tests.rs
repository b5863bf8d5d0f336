//! Rooms with real tables, through arrivals, departures, corrections and early endings.

use std::collections::{BTreeMap, HashMap};

use kalah_engine::{Outcome, Place, Side};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::*;
use crate::{
    Command, Player, Proposal, Refusal,
    stored::{read_room, row, write_room},
    table::{Request, RoundSeed, Table, TableId},
};

const NOW: Time = Time(1_000_000);
const ORGANISER: usize = 0;

fn browser(number: usize) -> Browser {
    format!("{:032x}", number + 1).parse().unwrap()
}

fn code(number: usize) -> Code {
    let digit = |place: u32| ['3', '4', '7', '9'][number / 4_usize.pow(place) % 4];
    (0..6).map(digit).collect::<String>().parse().unwrap()
}

/// Does for a room what the server does, and keeps its own note of the organiser's corrections.
struct Class {
    room: Room,
    tables: HashMap<TableId, Table>,
    corrections: HashMap<TableId, Winner>,
    seed: usize,
}

impl Class {
    fn new(pupils: usize, options: &str, seed: usize) -> Self {
        let room =
            Room::open(NOW, browser(ORGANISER).room(0), browser(ORGANISER), code(0), "school");
        let mut class = Self { room, tables: HashMap::new(), corrections: HashMap::new(), seed };
        class.order(Order::SetOptions(options.parse().unwrap())).unwrap();
        (1..=pupils).for_each(|pupil| class.enter(pupil, code(0)).unwrap());
        class
    }

    /// Every command is given twice, and the second must do nothing.
    fn ask(&mut self, who: usize, command: RoomCommand) -> Result<(), RoomRefusal> {
        let (room, events) = self.room.apply(NOW, browser(who), &command)?;
        assert_eq!(room.apply(NOW, browser(who), &command), Ok((room.clone(), Vec::new())));
        assert_eq!(events.is_empty(), room == self.room);
        self.room = read_room(&write_room(&room)).unwrap();
        assert_eq!(self.room, room);
        if events.iter().any(|event| event.concerns_tables()) {
            for (id, seating) in room.seatings() {
                self.tables
                    .entry(id)
                    .or_insert_with(|| room.opening(NOW, id, &seating).unwrap().table);
                self.request(id, Request::Follow(seating)).unwrap();
            }
        }
        Ok(())
    }

    fn order(&mut self, order: Order) -> Result<(), RoomRefusal> {
        self.ask(ORGANISER, RoomCommand::Order(order))
    }

    fn enter(&mut self, who: usize, code: Code) -> Result<(), RoomRefusal> {
        self.ask(
            who,
            RoomCommand::Enter { code, name: "Sam".parse().unwrap(), network: "home".into() },
        )
    }

    fn start(&mut self) -> Result<(), RoomRefusal> {
        let round = self.room.rounds.len() + 1;
        let seed = RoundSeed::new((self.seed * 1000 + round) as u128);
        self.order(Order::StartRound { round, seed })
    }

    fn request(&mut self, id: TableId, request: Request) -> Result<(), Refusal> {
        let Some(change) = self.tables[&id].apply(NOW, &request)? else { return Ok(()) };
        assert_eq!(
            row::read_table(id, &row::write_table(&change.table), NOW).unwrap(),
            change.table
        );
        for finished in change.finished.iter().chain(&change.finished) {
            self.room.learn(id, finished);
        }
        self.tables.insert(id, change.table);
        Ok(())
    }

    /// Plays on for as long as someone holds the seat that is to move.
    fn play(&mut self, board: usize, moves: usize) {
        let id = self.room.rounds.last().unwrap().boards[board].table();
        for choice in 0..moves {
            let (table, state) = (&self.tables[&id], self.tables[&id].state());
            let Some(seat) = state.mover() else { return };
            let legal: Vec<_> = state.game().position().legal().collect();
            let pit = legal[(choice * choice + board + self.seed) % legal.len()];
            let request = match (0..300).map(browser).find(|&browser| table.holds(browser, seat)) {
                Some(browser) => {
                    Request::Act { browser, action: state.action(seat, Command::Sow(pit)) }
                }
                None if state.cpu_due().is_some() => {
                    Request::CpuMove { counter: state.counter(), pit }
                }
                None => return,
            };
            self.request(id, request).unwrap();
        }
    }

    fn play_round(&mut self) {
        self.start().unwrap();
        (0..self.room.rounds.last().unwrap().boards.len()).for_each(|board| self.play(board, 500));
    }

    /// Half points, opponents' half points and seeds, by name, from the tables alone.
    fn recount(&self) -> BTreeMap<String, [u32; 3]> {
        let mut games = Vec::new();
        for (id, table) in &self.tables {
            let (state, Some(outcome)) = (table.state(), table.state().outcome()) else { continue };
            let name = |side| match state.player(state.role_of(side)) {
                Some(Player::Person(name)) => name.clone(),
                _ => "CPU".into(),
            };
            for side in Side::ALL.into_iter().filter(|&side| name(side) != "CPU") {
                let points = match (self.corrections.get(id), outcome) {
                    (Some(Winner::Draw), _) | (None, Outcome::Draw) => 1,
                    (Some(&winner), _) => 2 * u32::from(winner == side.into()),
                    (None, Outcome::Win(winner)) => 2 * u32::from(winner == side),
                };
                let seeds = u32::from(state.game().position().count(Place::Store(side)));
                games.push((name(side), name(side.other()), points, seeds));
            }
        }
        let of = |name: String| games.iter().filter(move |game| game.0 == name);
        let points = |name: &str| of(name.into()).map(|game| game.2).sum::<u32>();
        let total = |name: &str| {
            let opponents = of(name.into()).map(|game| points(&game.1)).sum();
            [points(name), opponents, of(name.into()).map(|game| game.3).sum()]
        };
        self.room.players().map(|(_, member)| (member.name.clone(), total(&member.name))).collect()
    }

    fn check(&self) {
        let (standings, mut recount) = (self.room.standings(), self.recount());
        assert_eq!(standings.len(), recount.len(), "two players share a name");
        let all: Vec<_> = recount.values().copied().collect();
        for standing in &standings {
            let total = recount.remove(&self.room.members[standing.player.0].name).unwrap();
            assert_eq!(
                [standing.half_points, standing.opponents_half_points, standing.seeds],
                total
            );
            assert_eq!(standing.place, 1 + all.iter().filter(|&&other| other > total).count());
        }
        assert!(standings.is_sorted_by_key(|standing| standing.place));
        for board in self.room.rounds.iter().flat_map(|round| &round.boards) {
            let table = &self.tables[&board.table()];
            for (who, side) in
                (0..20).map(browser).flat_map(|who| Side::ALL.map(|side| (who, side)))
            {
                let is_theirs = self
                    .room
                    .player_at(who)
                    .is_some_and(|player| board.player(side) == Some(player));
                assert_eq!(table.holds(who, table.state().role_of(side)), is_theirs);
            }
        }
    }

    fn times_met(&self, first: Option<PlayerId>, second: Option<PlayerId>) -> usize {
        let boards = self.room.rounds.iter().flat_map(|round| &round.boards);
        let pairs = boards.map(|board| Side::ALL.map(|side| board.player(side)));
        pairs.filter(|&pair| pair == [first, second] || pair == [second, first]).count()
    }

    /// The least repeating, with the CPU and then with people, found by trying every matching.
    fn least_repeats(&self, waiting: &[Option<PlayerId>]) -> [usize; 2] {
        let Some((&first, rest)) = waiting.split_first() else { return [0; 2] };
        let with = |index: usize| {
            let mut repeats = self.least_repeats(&[&rest[..index], &rest[index + 1..]].concat());
            repeats[usize::from(rest[index].is_some())] += self.times_met(first, rest[index]);
            repeats
        };
        (0..rest.len()).map(with).min().unwrap()
    }

    fn start_and_check_pairing(&mut self) {
        let mut entrants: Vec<_> = self.room.active().into_iter().map(Some).collect();
        entrants.extend((entrants.len() % 2 == 1).then_some(None));
        let least = (self.room.may_start().is_ok() && entrants.len() <= 8)
            .then(|| self.least_repeats(&entrants));
        let Ok(()) = self.start() else { return };
        let (round, earlier) = self.room.rounds.split_last().unwrap();
        assert!(earlier.iter().all(|other| other.start != round.start));
        let (mut seated, mut repeats) = (Vec::new(), [0; 2]);
        for [south, north] in
            round.boards.iter().map(|board| Side::ALL.map(|side| board.player(side)))
        {
            seated.extend([south, north]);
            repeats[usize::from(south.and(north).is_some())] += self.times_met(south, north) - 1;
        }
        seated.sort();
        entrants.sort();
        assert_eq!(seated, entrants);
        assert!(least.is_none_or(|least| least == repeats));
    }
}

#[derive(Clone, Debug)]
enum Step {
    Enter(usize),
    Add,
    Swap { player: usize, to: usize },
    Rename(usize),
    Pause(usize, bool),
    Remove(usize),
    Lock(bool),
    Start,
    Play { board: usize, moves: usize },
    End,
    Correct { round: usize, board: usize, winner: Option<Winner> },
}

fn step() -> impl Strategy<Value = Step> {
    let (player, who) = (|| 0..12usize, || 1..20usize);
    prop_oneof![
        3 => who().prop_map(Step::Enter),
        1 => Just(Step::Add),
        2 => (player(), who()).prop_map(|(player, to)| Step::Swap { player, to }),
        1 => player().prop_map(Step::Rename),
        2 => (player(), any::<bool>()).prop_map(|(player, on)| Step::Pause(player, on)),
        2 => player().prop_map(Step::Remove),
        1 => any::<bool>().prop_map(Step::Lock),
        6 => Just(Step::Start),
        9 => (0..6usize, 1..90usize).prop_map(|(board, moves)| Step::Play { board, moves }),
        4 => Just(Step::End),
        3 => (0..4usize, 0..4usize, prop::option::of(select(Winner::ALL.to_vec())))
            .prop_map(|(round, board, winner)| Step::Correct { round, board, winner }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn standings_are_always_those_of_the_games(
        pupils in 0..9usize,
        options in select(vec!["", "pairing=all", "seeds=3&capture=off"]),
        steps in prop::collection::vec(step(), 0..60),
    ) {
        let mut class = Class::new(pupils, options, steps.len());
        let mut removed = Vec::new();
        for (number, step) in (1..).zip(steps) {
            let boards = class.room.rounds.last().map_or(Vec::new(), |round| round.boards.clone());
            let order = match step {
                Step::Enter(who) => {
                    let is_shut_out = (class.room.is_locked || removed.contains(&browser(who).fingerprint())) && class.room.player_at(browser(who)).is_none();
                    prop_assert_eq!(class.enter(who, code(0)).is_err(), is_shut_out);
                    None
                }
                Step::Swap { player, to } => {
                    if class.order(Order::GiveSeatCode { player: PlayerId(player), code: Some(code(number)) }).is_ok() {
                        class.enter(to, code(number)).unwrap();
                        prop_assert_eq!(class.room.player_at(browser(to)), Some(PlayerId(player)));
                        prop_assert_eq!(class.enter(99, code(number)), Err(RoomRefusal::WrongCode));
                    }
                    None
                }
                Step::Start => {
class.start_and_check_pairing();
                    None
                }
                Step::Play { board, moves } => {
                    (board < boards.len()).then(|| class.play(board, moves));
                    None
                }
                Step::Remove(player) => {
                    for board in boards.iter().filter(|board| class.tables[&board.table()].state().mover().is_some()) {
                        let side = board.side_of(PlayerId(player));
                        class.corrections.extend(side.map(|side| (board.table(), side.other().into())));
                    }
                    removed.extend(class.room.member(PlayerId(player)).and_then(|member| member.browser.clone()));
                    Some(Order::Remove(PlayerId(player)))
                }
                Step::Correct { round, board, winner } => {
                    if let Some(board) = class.room.rounds.get(round).and_then(|round| round.boards.get(board)) {
                        class.corrections.remove(&board.table());
                        class.corrections.extend(winner.map(|winner| (board.table(), winner)));
                    }
                    Some(Order::Correct { round: round + 1, board, winner })
                }
                Step::Add => Some(Order::Add { name: "sam".parse().unwrap(), code: code(number), after: class.room.next_player() }),
                Step::Rename(player) => Some(Order::Rename { player: PlayerId(player), name: "Jo".parse().unwrap() }),
                Step::Pause(player, is_paused) => Some(Order::Pause { player: PlayerId(player), is_paused }),
                Step::Lock(is_locked) => Some(Order::Lock(is_locked)),
                Step::End => Some(Order::EndRound { round: class.room.rounds.len() }),
            };
            if let Some(order) = order {
                prop_assert_eq!(class.ask(1, RoomCommand::Order(order.clone())), Err(RoomRefusal::NotOrganiser));
                _ = class.order(order);
            }
            class.check();
        }
    }
}

#[test]
fn in_a_swiss_near_scores_meet_with_no_repeat_and_sides_stay_balanced() {
    let mut class = Class::new(29, "seeds=3", 1);
    for round in 1..=6 {
        let before = class.room.totals();
        class.play_round();
        for board in &class.room.rounds[round - 1].boards {
            let [south, north] = Side::ALL.map(|side| board.player(side));
            assert_eq!(class.times_met(south, north), 1);
            let gap = south
                .zip(north)
                .map(|(a, b)| before[a.0].half_points.abs_diff(before[b.0].half_points));
            assert!(gap.is_none_or(|gap| gap <= 2), "round {round}: {gap:?}");
        }
        for player in class.room.active() {
            let sides = class.room.rounds.iter().map(|round| round.place_of(player).unwrap().1);
            assert!((2 * sides.filter(|&side| side == Side::South).count()).abs_diff(round) <= 2);
        }
    }
}

#[test]
fn all_play_all_takes_no_more_rounds_than_it_must() {
    for pupils in [2, 5, 6, 9, 12] {
        let mut class = Class::new(pupils, "pairing=all", pupils);
        for round in 1..pupils.next_multiple_of(2) {
            assert!(!class.room.have_all_met());
            class.start().unwrap();
            class.order(Order::EndRound { round }).unwrap();
        }
        assert!(class.room.have_all_met(), "{pupils}");
    }
}

#[test]
fn a_rooms_table_has_no_takeback_rematch_link_or_successor() {
    let mut class = Class::new(2, "", 0);
    class.start().unwrap();
    class.play(0, 4);
    let table = class.tables.values().next().unwrap();
    let (who, seat) = (browser(1), table.seat(Some(browser(1)), None).unwrap());
    let offer = |proposal| Request::Act {
        browser: who,
        action: table.state().action(seat, Command::Offer(proposal)),
    };
    for request in [
        offer(Proposal::Takeback),
        offer(Proposal::Rematch),
        Request::CancelLinks { browser: who, role: seat },
    ] {
        assert_eq!(table.apply(NOW, &request).unwrap_err(), Refusal::InRoom);
    }
    assert_eq!(table.carry_on(NOW, who, seat).unwrap_err(), Refusal::InRoom);
    assert_eq!(table.check_resume(table.resume_link(who, seat)), Err(Refusal::WrongLink));
}

#[test]
fn a_stopped_game_ends_as_the_room_records_it() {
    let mut class = Class::new(6, "", 3);
    class.start().unwrap();
    (0..3).for_each(|board| class.play(board, 7));
    class.order(Order::Correct { round: 1, board: 0, winner: Some(Winner::North) }).unwrap();
    class
        .order(Order::Remove(class.room.rounds[0].boards[1].player(Side::North).unwrap()))
        .unwrap();
    class.order(Order::EndRound { round: 1 }).unwrap();
    let state = |board: usize| class.tables[&class.room.rounds[0].boards[board].table()].state();
    let store = |side| state(2).game().position().count(Place::Store(side));
    assert_ne!(store(Side::South), store(Side::North));
    let fuller = Side::ALL.into_iter().max_by_key(|&side| store(side)).unwrap();
    assert_eq!(
        [0, 1, 2].map(|board| state(board).outcome()),
        [Side::North, Side::South, fuller].map(|side| Some(Outcome::Win(side)))
    );
}

#[test]
fn no_one_passes_for_the_cpu() {
    let mut class = Class::new(1, "", 0);
    class.order(Order::Rename { player: PlayerId(0), name: "Cpu".parse().unwrap() }).unwrap();
    assert_eq!(class.room.members[0].name, "Cpu 2");
}

#[test]
fn codes_expire_and_the_organisers_link_works_once() {
    let mut class = Class::new(1, "", 0);
    class.order(Order::GiveSeatCode { player: PlayerId(0), code: Some(code(1)) }).unwrap();
    for (code, millis) in [(code(0), 24 * 3_600_000), (code(1), 15 * 60_000)] {
        assert!(class.room.entrance(NOW + (millis - 1), code).is_some());
        assert_eq!(class.room.entrance(NOW + millis, code), None);
    }
    assert_eq!(class.room.organiser_link(browser(1)), None);
    let link = class.room.organiser_link(browser(ORGANISER)).unwrap();
    class.ask(5, RoomCommand::TakeOver(link)).unwrap();
    assert_eq!(class.order(Order::Lock(true)), Err(RoomRefusal::NotOrganiser));
    class
        .ask(ORGANISER, RoomCommand::TakeOver(class.room.organiser_link(browser(5)).unwrap()))
        .unwrap();
    assert_eq!(class.ask(6, RoomCommand::TakeOver(link)), Err(RoomRefusal::WrongLink));
}

#[test]
fn each_limit_has_its_refusal() {
    let mut class = Class::new(0, "pairing=all", 0);
    assert_eq!(class.start(), Err(RoomRefusal::NoPlayers));
    (1..=MOST_PLAYERS).for_each(|pupil| class.enter(pupil, code(0)).unwrap());
    assert_eq!(class.enter(999, code(0)), Err(RoomRefusal::Full));
    assert_eq!(class.start(), Err(RoomRefusal::TooManyForAllPlayAll));

    let mut class = Class::new(2, "", 0);
    for round in 1..=MOST_ROUNDS {
        class.start().unwrap();
        assert_eq!(class.start(), Err(RoomRefusal::RoundInPlay));
        class.order(Order::EndRound { round }).unwrap();
    }
    assert_eq!(class.start(), Err(RoomRefusal::TooManyRounds));
}
