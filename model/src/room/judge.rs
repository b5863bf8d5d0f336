//! Decides what a command does to a room, or refuses it.

use std::{collections::HashSet, iter::once};

use kalah_engine::Side;

use super::{
    Board, Code, Entrance, MOST_FOR_ALL_PLAY_ALL, MOST_PLAYERS, MOST_ROUNDS, Member, Order,
    Pairing, PlayerId, Room, RoomCommand, RoomEvent, RoomRefusal, Round, Status, Ticket, Winner,
    pairing,
};
use crate::{
    Time,
    table::{Browser, Name, RoundSeed},
};

/// Counting those who have been removed, so that coming and going cannot swell a room for ever.
const MOST_EVER: usize = 4 * MOST_PLAYERS;
const MOST_NETWORKS: usize = 16;
/// There are hundreds of deals, so this many tries all but always find one that is new.
const DEAL_TRIES: usize = 20;

type Judgement = Result<Vec<RoomEvent>, RoomRefusal>;

impl Room {
    /// The room after a command from `who`, and what happened. With no events, nothing has changed.
    pub fn apply(
        &self,
        now: Time,
        who: Browser,
        command: &RoomCommand,
    ) -> Result<(Self, Vec<RoomEvent>), RoomRefusal> {
        let mut next = self.clone();
        let events = match *command {
            RoomCommand::Enter { code, ref name, ref network } => {
                next.enter(now, who, code, name, network)?
            }
            RoomCommand::TakeOver(_) if self.is_organiser(who) => Vec::new(),
            RoomCommand::TakeOver(link) if self.accepts(link) => {
                (next.organiser, next.organised_since) = (who.fingerprint(), self.version + 1);
                next.organiser_key = who.organiser_link(self.id, next.organised_since).key();
                vec![RoomEvent::Changed]
            }
            RoomCommand::TakeOver(_) => return Err(RoomRefusal::WrongLink),
            RoomCommand::Order(ref order) if self.is_organiser(who) => next.obey(now, order)?,
            RoomCommand::Order(_) => return Err(RoomRefusal::NotOrganiser),
        };
        if next == *self {
            return Ok((next, Vec::new()));
        }
        next.version += 1;
        Ok((next, events))
    }

    /// Why a newcomer with the room's code would be turned away.
    pub fn may_enter(&self, who: Option<Browser>) -> Result<(), RoomRefusal> {
        if who.is_some_and(|who| self.barred.contains(&who.fingerprint())) {
            return Err(RoomRefusal::Removed);
        }
        if self.is_locked { Err(RoomRefusal::Locked) } else { self.require_space() }
    }

    pub fn may_start(&self) -> Result<(), RoomRefusal> {
        let players = self.active().len();
        if self.is_playing() {
            Err(RoomRefusal::RoundInPlay)
        } else if self.rounds.len() >= MOST_ROUNDS {
            Err(RoomRefusal::TooManyRounds)
        } else if players == 0 {
            Err(RoomRefusal::NoPlayers)
        } else if self.options.pairing == Pairing::AllPlayAll && players > MOST_FOR_ALL_PLAY_ALL {
            Err(RoomRefusal::TooManyForAllPlayAll)
        } else {
            Ok(())
        }
    }

    /// Those whom the next round would seat.
    pub fn active(&self) -> Vec<PlayerId> {
        let active = self.players().filter(|(_, member)| member.status == Status::Active);
        active.map(|(player, _)| player).collect()
    }

    fn enter(
        &mut self,
        now: Time,
        who: Browser,
        code: Code,
        name: &Name,
        network: &str,
    ) -> Judgement {
        let (held, browser) = (self.player_at(who), Some(who.fingerprint()));
        let events = match (self.entrance(now, code), held) {
            (Some(Entrance::Seat(player)), _) => {
                // A tablet that changes hands leaves its last holder with none.
                held.into_iter().for_each(|held| self.members[held.0].browser = None);
                let member = &mut self.members[player.0];
                (member.browser, member.seat_code) = (browser, None);
                held.into_iter().chain([player]).map(RoomEvent::SeatChanged).collect()
            }
            (_, Some(_)) => return Ok(Vec::new()),
            (Some(Entrance::Door), None) => {
                self.may_enter(Some(who))?;
                vec![RoomEvent::Joined(self.admit(name, browser, None))]
            }
            (None, None) => return Err(RoomRefusal::WrongCode),
        };
        if !self.knows_network(network) && self.networks.len() < MOST_NETWORKS {
            self.networks.push(self.id.fingerprint_of(network));
        }
        Ok(events)
    }

    fn obey(&mut self, now: Time, order: &Order) -> Judgement {
        match *order {
            Order::StartRound { round, .. } if round <= self.rounds.len() => {}
            Order::StartRound { seed, .. } => return self.start_round(seed),
            Order::EndRound { round } => {
                let round = self.round_mut(round)?;
                round.is_ended |= round.unfinished() > 0;
                return Ok(vec![RoomEvent::GamesStopped]);
            }
            Order::Correct { round, board, winner } => {
                let board = self.round_mut(round)?.boards.get_mut(board);
                let board = board.ok_or(RoomRefusal::NoSuchGame)?;
                // A game that is being stopped must keep a result, or the round would open again.
                board.corrected = winner.or(board.corrected.filter(|_| board.played.is_none()));
                return Ok(vec![RoomEvent::GamesStopped]);
            }
            Order::Add { ref name, code, after } => return self.add(now, name, code, after),
            Order::Rename { player, ref name } => {
                self.member_mut(player)?.name = self.unique(name, Some(player));
                return Ok(vec![RoomEvent::SeatChanged(player)]);
            }
            Order::Remove(player) => return self.remove(player),
            Order::Pause { player, is_paused } => {
                self.member_mut(player)?.status =
                    if is_paused { Status::Paused } else { Status::Active };
            }
            Order::GiveSeatCode { player, code } => {
                self.member_mut(player)?.seat_code = code.map(|code| Ticket::seat(now, code));
            }
            Order::SetOptions(options) => self.options = options,
            Order::Lock(is_locked) => self.is_locked = is_locked,
            Order::NewCode(code) => self.door = Ticket::door(now, code),
        }
        Ok(vec![RoomEvent::Changed])
    }

    fn start_round(&mut self, seed: RoundSeed) -> Judgement {
        self.may_start()?;
        let mut random = seed.random();
        let mut rules = self.options.deal(&mut random);
        for _ in 0..DEAL_TRIES {
            if self.rounds.iter().any(|round| round.start == rules.start.position()) {
                rules = self.options.deal(&mut random);
            }
        }
        let pairs = pairing::pair(self, &mut random).into_iter().enumerate();
        let boards = pairs.map(|(index, players)| Board::new(seed.table(index), players)).collect();
        self.rounds.push(Round::new(rules, self.options, boards));
        Ok(vec![RoomEvent::RoundStarted])
    }

    fn add(&mut self, now: Time, name: &Name, code: Code, after: PlayerId) -> Judgement {
        let is_repeat = self.players().any(|(player, member)| {
            player >= after
                && member.browser.is_none()
                && member.name == self.unique(name, Some(player))
        });
        if is_repeat {
            return Ok(Vec::new());
        }
        self.require_space()?;
        Ok(vec![RoomEvent::Joined(self.admit(name, None, Some(Ticket::seat(now, code))))])
    }

    /// Their name goes too, since it may be why they were removed. An unfinished game is their opponent's.
    fn remove(&mut self, player: PlayerId) -> Judgement {
        let member = self.members.get_mut(player.0).ok_or(RoomRefusal::NoSuchPlayer)?;
        let name = format!("#{}", player.0 + 1);
        self.barred.extend(member.browser.take());
        *member = Member { name, browser: None, status: Status::Removed, seat_code: None };
        let boards = self.rounds.last_mut().into_iter().flat_map(|round| &mut round.boards);
        for board in boards.filter(|board| board.winner().is_none()) {
            board.corrected = board.side_of(player).map(Side::other).map(Winner::from);
        }
        Ok(vec![RoomEvent::SeatChanged(player), RoomEvent::GamesStopped])
    }

    fn admit(
        &mut self,
        name: &Name,
        browser: Option<String>,
        seat_code: Option<Ticket>,
    ) -> PlayerId {
        let (player, name) = (self.next_player(), self.unique(name, None));
        self.members.push(Member { name, browser, status: Status::Active, seat_code });
        player
    }

    /// The name, with a number after it if the CPU, or anyone but `owner`, has it already.
    fn unique(&self, name: &Name, owner: Option<PlayerId>) -> String {
        let others = self.players().filter(|&(player, _)| Some(player) != owner);
        let taken: HashSet<_> =
            others.map(|(_, member)| member.name.to_lowercase()).chain(["cpu".into()]).collect();
        let mut names =
            once(name.to_string()).chain((2..).map(|number| format!("{name} {number}")));
        names.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or_default()
    }

    fn require_space(&self) -> Result<(), RoomRefusal> {
        let has_space = self.players().count() < MOST_PLAYERS && self.members.len() < MOST_EVER;
        has_space.then_some(()).ok_or(RoomRefusal::Full)
    }

    fn member_mut(&mut self, player: PlayerId) -> Result<&mut Member, RoomRefusal> {
        let member = self.members.get_mut(player.0);
        member.filter(|member| member.status != Status::Removed).ok_or(RoomRefusal::NoSuchPlayer)
    }

    fn round_mut(&mut self, number: usize) -> Result<&mut Round, RoomRefusal> {
        self.rounds.get_mut(number.wrapping_sub(1)).ok_or(RoomRefusal::NoSuchGame)
    }
}
