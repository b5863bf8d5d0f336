//! A match on this device. It is saved as the query string that would start it.

use kalah_engine::{Deal, Game, Level, Random, Side};

use crate::{
    Action, Command, Event, Match, Player, Proposal, Role, Time,
    address::{AddressError, Query},
    progress::ladder::FIRST_LEVEL,
};

/// How fast seeds are seen to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// As written in addresses and settings.
    pub fn token(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }

    pub fn from_token(token: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|speed| speed.token().eq_ignore_ascii_case(token))
    }
}

/// What a result against the CPU counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Credit {
    /// It began part of the way through, so for nothing.
    Unranked,
    /// Undo, a hint, analysis or a head start: for the ladder alone.
    Assisted,
    Rated,
}

impl Credit {
    pub fn token(self) -> &'static str {
        ["unranked", "assisted", "rated"][self as usize]
    }

    fn of(game: &Game) -> Self {
        match game.rules().setup().filter(|_| game.sowings().is_empty()) {
            Some(setup) if setup.head.is_none() => Self::Rated,
            Some(_) => Self::Assisted,
            None => Self::Unranked,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LocalGame {
    /// Against the CPU, the person is the host.
    pub state: Match,
    /// A speed that this game asks for, as the young player's does.
    pub speed: Option<Speed>,
    /// The sides were left to chance, and will be again.
    pub tossed: bool,
    pub credit: Credit,
}

impl LocalGame {
    /// The game that an address describes. `random` deals it, and settles `side=random`.
    pub fn start(
        now: Time,
        query: &Query,
        against_cpu: bool,
        random: &mut Random,
    ) -> Result<Self, AddressError> {
        let (guest, side) = match against_cpu {
            true => (Player::Cpu(query.read("level")?.unwrap_or(FIRST_LEVEL)), query.side(random)?),
            false => (Player::Local, Side::South),
        };
        let open = Match::open(now, query.new_game(random)?, Player::Local, side)
            .with_clock(query.read("clock")?);
        let clock = query.get("times").and_then(|times| times.parse().ok()).or(open.clock);
        let state = Match { guest: Some(guest), stopped: query.stopped()?, clock, ..open };
        let tossed = against_cpu && (query.is_random_side() || query.get("tossed").is_some());
        Ok(Self {
            credit: Credit::of(state.game()),
            state,
            speed: query.get("speed").and_then(Speed::from_token),
            tossed,
        })
    }

    /// The address that would start the game as it stands.
    pub fn query(&self) -> Query {
        let mut query = Query::from_game(self.state.game());
        if let Some(level) = self.state.cpu() {
            query.set("level", &level);
            query.set("side", &self.state.side_of(Role::Host));
        }
        query.set_stopped(self.state.stopped);
        if let Some(clock) = &self.state.clock {
            query.set("clock", &clock.control);
            query.set("times", clock);
        }
        if self.tossed {
            query.set("tossed", &"yes");
        }
        if let Some(speed) = self.speed {
            query.set("speed", &speed.token());
        }
        query
    }

    /// The saved form, with what another tab needs to follow the game.
    pub fn write(&self) -> String {
        let (state, mut query) = (&self.state, self.query());
        let events: Vec<_> = state.recent.iter().map(Event::to_string).collect();
        if state.cpu().is_some() {
            query.set("credit", &self.credit.token());
        }
        query.set("played", &state.changed_at.seconds());
        query.set("counter", &state.counter);
        query.set("sequence", &state.sequence);
        query.set("events", &events.join(","));
        query.to_string()
    }

    pub fn read(saved: &str) -> Option<Self> {
        let query = Query::parse(saved);
        let number = |name: &'static str| query.read(name).ok().flatten().unwrap_or(0);
        let played = Time::from_seconds(number("played"));
        let mut game =
            Self::start(played, &query, query.get("level").is_some(), &mut Random::new(0)).ok()?;
        let events = query.get("events").unwrap_or_default().split(',');
        game.state.recent = events.filter_map(|event| event.parse().ok()).collect();
        (game.state.counter, game.state.sequence) = (number("counter"), number("sequence"));
        // A game saved with no word on this may have had help.
        let unknown = Credit::of(&Game::new(game.state.game.rules())).min(Credit::Assisted);
        let is_saved = |credit: &Credit| query.get("credit") == Some(credit.token());
        game.credit = [Credit::Unranked, Credit::Assisted, Credit::Rated]
            .into_iter()
            .find(is_saved)
            .unwrap_or(unknown);
        Some(game)
    }

    pub fn path(&self) -> &'static str {
        if self.state.cpu().is_some() { "/play/cpu" } else { "/play/local" }
    }

    /// The same players and options, with a new deal, and a new toss if the sides were left to chance.
    pub fn new_game(&self, now: Time, random: &mut Random) -> Self {
        let (rules, side) = (self.state.game.rules(), self.state.side_of(Role::Host));
        let mut dealt = rules
            .setup()
            .and_then(|setup| setup.rules(rules.variant, random).ok())
            .unwrap_or(rules);
        let swaps = self.tossed && random.below(2) == 1;
        if swaps {
            dealt = dealt.for_rematch();
        }
        self.starting(now, Game::new(dealt), if swaps { side.other() } else { side })
    }

    /// The same deal again, where one was dealt. Against the CPU, the sides swap.
    pub fn rematch(&self, now: Time) -> Option<Self> {
        let (rules, side) = (self.state.game.rules(), self.state.side_of(Role::Host));
        rules.setup().filter(|setup| setup.deal != Deal::Usual)?;
        Some(match self.state.cpu() {
            Some(_) => self.starting(now, Game::new(rules.for_rematch()), side.other()),
            None => self.starting(now, Game::new(rules), side),
        })
    }

    fn starting(&self, now: Time, game: Game, side: Side) -> Self {
        let open =
            Match::open(now, game, Player::Local, side).with_clock(self.state.time_control());
        Self {
            credit: Credit::of(open.game()),
            state: Match { guest: self.state.guest.clone(), ..open },
            ..*self
        }
    }

    /// The same game with the CPU at another level.
    pub fn against(mut self, level: Level) -> Self {
        self.state.guest = Some(Player::Cpu(level));
        self
    }

    /// The player has had help, so the game is no longer rated.
    pub fn assist(&mut self) {
        self.credit = self.credit.min(Credit::Assisted);
    }

    /// A command from whoever is at the device. Of two people, Undo is for the last to have moved,
    /// and anything else for the next.
    pub fn action(&self, command: Command) -> Action {
        let (state, game) = (&self.state, &self.state.game);
        let side = match command {
            _ if state.cpu().is_some() => None,
            Command::Offer(Proposal::Takeback) => {
                game.sowings().last().map(|last| last.pit().side())
            }
            _ => game.position().turn(),
        };
        state.action(side.map_or(Role::Host, |side| state.role_of(side)), command)
    }

    pub fn allows(&self, command: Command) -> bool {
        self.state.judge(self.action(command)).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Refusal, matches::tests::TAKEBACK};

    fn game(query: &str) -> LocalGame {
        LocalGame::read(query).unwrap()
    }

    fn then(game: &LocalGame, action: Action) -> Result<LocalGame, Refusal> {
        Ok(LocalGame { state: game.state.apply(Time(7000), action)?.0, ..game.clone() })
    }

    fn undone(query: &str) -> Option<String> {
        let game = game(query);
        Some(then(&game, game.action(TAKEBACK)).ok()?.query().to_string())
    }

    #[test]
    fn a_saved_game_comes_back_whole() {
        let query = "seeds=3&capture=off&moves=S1-N2&level=400&side=N&resigned=N&speed=slow";
        let first = game(query);
        assert_eq!(first.query().to_string(), query);
        let later = then(&first, first.action(TAKEBACK)).unwrap();
        assert_eq!(game(&later.write()), later);
    }

    #[test]
    fn a_random_side_is_tossed_for_again_even_after_a_reload() {
        let sides = |query: &str| {
            let saved = game(&game(query).write());
            let side =
                |seed| saved.new_game(Time(0), &mut Random::new(seed)).state.side_of(Role::Host);
            Side::ALL.map(|wanted| (0..20).any(|seed| side(seed) == wanted))
        };
        assert_eq!(sides("level=700&side=random"), [true, true]);
        assert_eq!(sides("level=700&side=N"), [false, true]);
    }

    #[test]
    fn a_rematch_keeps_the_deal_and_a_head_start_stays_with_its_player() {
        let first = game(&game("level=700&side=S&start=fair&head=S3").write());
        let (second, fresh) =
            (first.rematch(Time(0)).unwrap(), first.new_game(Time(0), &mut Random::new(5)));
        let start = |game: &LocalGame| game.state.game().start().to_string();
        assert_eq!(second.state.side_of(Role::Host), Side::North);
        assert_eq!(start(&second), start(&first).replace(":0/S", ":3/S").replacen(":3/", ":0/", 1));
        assert_ne!(start(&fresh), start(&first));
        assert_eq!(fresh.state.game().rules().setup(), first.state.game().rules().setup());
    }

    #[test]
    fn a_clock_is_saved_and_undo_takes_back_a_loss_on_time() {
        let first = game("moves=S1-N1&clock=10+0");
        let moved = then(&first, first.action(Command::Sow("S4".parse().unwrap()))).unwrap();
        let flagged = LocalGame { state: moved.state.flag(Time(60_000)).unwrap().0, ..moved };
        let saved = game(&flagged.write());
        assert_eq!(saved, flagged);
        let left = |game: &LocalGame| Side::ALL.map(|side| game.state.time_left(side, Time(7000)));
        assert_eq!(left(&saved), [Some(3000), Some(0)]);
        assert_eq!(
            left(&then(&saved, saved.action(TAKEBACK)).unwrap()),
            [Some(3000), Some(10_000)]
        );
    }

    #[test]
    fn undo_returns_to_a_persons_last_decision() {
        assert_eq!(undone("level=700&side=S&moves=S1-N3-N4").unwrap(), "seeds=4&level=700&side=S");
        assert_eq!(undone("level=700&side=N&moves=S3-S6"), None);
        assert_eq!(undone("moves=S1-N3-N4").unwrap(), "seeds=4&moves=S1-N3");
        assert_eq!(undone("moves=S1&resigned=N").unwrap(), "seeds=4&moves=S1");
    }

    #[test]
    fn a_tab_that_has_not_seen_a_resignation_cannot_undo_it() {
        let stale = game("moves=S1");
        let resigned = then(&stale, stale.action(Command::Resign)).unwrap();
        assert_eq!(then(&resigned, stale.action(Command::Resign)), Err(Refusal::GameOver));
        assert_eq!(then(&resigned, stale.action(TAKEBACK)), Err(Refusal::Late));
    }
}
