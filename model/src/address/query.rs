//! A query string, and the game in one: `seeds` or `position`, `sowing`, `capture`, and `moves`.

use std::{
    fmt::{self, Display},
    num::ParseIntError,
    str::FromStr,
};

use kalah_engine::{
    Deal, Game, MovesError, Position, PositionError, Random, RulesError, Setup, Side, Start,
    Variant, WordError, plain_text,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{BadTimeControl, Ending};

/// The notation's own punctuation stays readable.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b',').remove(b':').remove(b'/');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

/// A parameter that cannot be read, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AddressError {
    pub parameter: &'static str,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Word(WordError),
    Position(PositionError),
    Moves(MovesError),
    Rules(RulesError),
    /// It sets up a new game, yet the address has a position or moves of its own.
    AlreadyStarted,
    Number,
    Clock,
}

impl From<WordError> for Fault {
    fn from(error: WordError) -> Self {
        Self::Word(error)
    }
}

impl From<PositionError> for Fault {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

impl From<BadTimeControl> for Fault {
    fn from(_: BadTimeControl) -> Self {
        Self::Clock
    }
}

impl From<ParseIntError> for Fault {
    fn from(_: ParseIntError) -> Self {
        Self::Number
    }
}

impl Query {
    pub fn parse(text: &str) -> Self {
        let text = text.strip_prefix('?').unwrap_or(text);
        // A link copied out of an email or a page's source has `&amp;` for `&`.
        let pairs = form_urlencoded::parse(text.as_bytes());
        Self(
            pairs
                .map(|(name, value)| {
                    (name.strip_prefix("amp;").unwrap_or(&name).into(), value.into())
                })
                .collect(),
        )
    }

    pub fn from_game(game: &Game) -> Self {
        let mut query = Self::default();
        match game.rules().start {
            Start::Usual(seeds) => query.set("seeds", &seeds),
            Start::Custom(position) => query.set("position", &position),
        }
        query.set_variant(game.variant());
        if !game.sowings().is_empty() {
            query.set("moves", &moves_in_query(game));
        }
        query
    }

    /// A blank value counts as missing.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(key, _)| key == name)?;
        Some(value.as_str()).filter(|value| !value.is_empty())
    }

    pub fn set(&mut self, name: &str, value: &dyn Display) {
        match self.0.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => *old = value.to_string(),
            None => self.0.push((name.into(), value.to_string())),
        }
    }

    /// Names only what differs from the standard rules.
    pub fn set_variant(&mut self, variant: Variant) {
        match variant {
            Variant::Standard => {}
            Variant::Avalanche => self.set("sowing", &variant.sowing()),
            _ => self.set("capture", &variant.capture()),
        }
    }

    pub(crate) fn set_stopped(&mut self, ending: Option<Ending>) {
        match ending {
            Some(Ending::Resigned(side)) => self.set("resigned", &side),
            Some(Ending::OutOfTime(side)) => self.set("timeout", &side),
            Some(Ending::Agreed) => self.set("draw", &"agreed"),
            Some(Ending::Awarded(Some(side))) => self.set("awarded", &side),
            Some(Ending::Awarded(None)) => self.set("awarded", &"draw"),
            Some(Ending::Played) | None => {}
        }
    }

    /// How the game stopped, if that was before a row was empty.
    pub(crate) fn stopped(&self) -> Result<Option<Ending>, AddressError> {
        let resigned = self.read("resigned")?.map(Ending::Resigned);
        let awarded = self.get("awarded").map(|side| Ending::Awarded(side.parse().ok()));
        let agreed = self.get("draw").map(|_| Ending::Agreed);
        Ok(resigned.or(self.read("timeout")?.map(Ending::OutOfTime)).or(agreed).or(awarded))
    }

    pub fn read<T: FromStr<Err: Into<Fault>>>(
        &self,
        parameter: &'static str,
    ) -> Result<Option<T>, AddressError> {
        let value = self.get(parameter).map(|value| plain_text(value).parse()).transpose();
        value.map_err(|error: T::Err| AddressError { parameter, fault: error.into() })
    }

    /// `random` settles `side=random`.
    pub fn side(&self, random: &mut Random) -> Result<Side, AddressError> {
        if self.is_random_side() {
            return Ok(Side::ALL[random.below(2) as usize]);
        }
        Ok(self.read("side")?.unwrap_or(Side::South))
    }

    pub(crate) fn is_random_side(&self) -> bool {
        self.get("side").is_some_and(|side| side.eq_ignore_ascii_case("random"))
    }

    pub fn variant(&self) -> Result<Variant, AddressError> {
        Variant::new(self.read("sowing")?.unwrap_or_default(), self.read("capture")?)
            .map_err(|error| AddressError { parameter: "capture", fault: Fault::Rules(error) })
    }

    pub fn setup(&self) -> Result<Setup, AddressError> {
        Ok(Setup {
            seeds: self.read("seeds")?.unwrap_or_default(),
            deal: self.read("start")?.unwrap_or_default(),
            head: self.read("head")?,
        })
    }

    /// The game. One that has yet to be dealt gets the same deal every time.
    pub fn game(&self) -> Result<Game, AddressError> {
        self.new_game(&mut Random::new(0))
    }

    /// As much of the game as can be read, and the first fault in it.
    pub fn salvaged_game(&self) -> (Game, Option<AddressError>) {
        let (mut query, mut first) = (self.clone(), None);
        loop {
            let error = match query.game() {
                Ok(game) => return (game, first),
                Err(error) => error,
            };
            first.get_or_insert(error);
            let kept = match error.fault {
                Fault::Moves(error) => before(query.get("moves").unwrap_or_default(), error),
                _ => String::new(),
            };
            query.set(error.parameter, &kept);
            // From another position, the same moves would be another game.
            if error.parameter == "position" {
                query.set("moves", &"");
            }
        }
    }

    /// The game, dealt with `random` if the address asks for that.
    pub fn new_game(&self, random: &mut Random) -> Result<Game, AddressError> {
        let (setup, variant) = (self.setup()?, self.variant()?);
        let refuse = |parameter: &'static str, fault: Fault| Err(AddressError { parameter, fault });
        let mut game = match (self.read::<Position>("position")?, setup.rules(variant, random)) {
            _ if setup.deal != Deal::Usual
                && self.get("position").or(self.get("moves")).is_some() =>
            {
                return refuse("start", Fault::AlreadyStarted);
            }
            (Some(_), _) if setup.head.is_some() => return refuse("head", Fault::AlreadyStarted),
            (Some(position), _) => Game::from_position(position, variant),
            (None, Ok(rules)) => Game::new(rules),
            (None, Err(error)) => return refuse("start", Fault::Rules(error)),
        };
        game.play_text(self.get("moves").unwrap_or_default())
            .map_err(|error| AddressError { parameter: "moves", fault: Fault::Moves(error) })?;
        Ok(game)
    }
}

impl Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            let gap = if index == 0 { "" } else { "&" };
            write!(f, "{gap}{name}={}", utf8_percent_encode(value, ESCAPED))?;
        }
        Ok(())
    }
}

/// The moves before a fault, which are always fewer characters than `moves`.
fn before(moves: &str, MovesError { line, column, .. }: MovesError) -> String {
    let earlier: usize =
        moves.split('\n').take(line - 1).map(|line| line.chars().count() + 1).sum();
    moves
        .chars()
        .take((earlier + column - 1).min(moves.chars().count().saturating_sub(1)))
        .collect()
}

/// A game's moves as `S3-S6-N2`.
pub fn moves_in_query(game: &Game) -> String {
    game.moves_text().chars().map(|c| if c == ' ' { '-' } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_comes_back_from_its_address() {
        for query in [
            "seeds=4",
            "seeds=3&sowing=avalanche&moves=S3-N2",
            "seeds=6&capture=off&moves=S1-S2-N3",
            "position=0,0,2,0,2,0:7/0,1,0,0,2,3:19/N&capture=empty&moves=N5",
        ] {
            assert_eq!(Query::from_game(&Query::parse(query).game().unwrap()).to_string(), query);
        }
    }

    #[test]
    fn a_damaged_address_gives_what_it_can() {
        for (damaged, whole, name) in [
            ("moves=S3-S6-N", "seeds=4&moves=S3-S6", "moves"),
            ("seeds=3&moves=S1-N2-N9-S1", "seeds=3&moves=S1-N2", "moves"),
            ("seeds=5&capture=of&moves=S1", "seeds=5&moves=S1", "capture"),
            ("position=4,4&capture=off&moves=S1", "seeds=4&capture=off", "position"),
        ] {
            let (game, fault) = Query::parse(damaged).salvaged_game();
            assert_eq!(
                (Query::from_game(&game).to_string().as_str(), fault.unwrap().parameter),
                (whole, name)
            );
        }
    }

    #[test]
    fn arabic_and_full_width_digits_are_numbers() {
        let query = Query::parse("seeds=٣&head=Ｓ２&moves=٤،１&clock=١٨٠+۲&at=１２");
        assert_eq!(query.game(), Query::parse("seeds=3&head=S2&moves=4,1").game());
        assert_eq!(
            (query.read("clock"), query.read("at")),
            (Ok("180+2".parse::<crate::TimeControl>().ok()), Ok(Some(12_u32)))
        );
    }

    #[test]
    fn a_bad_parameter_is_named() {
        for name in ["seeds", "capture", "sowing", "start", "head", "position", "moves"] {
            assert_eq!(Query::parse(&format!("{name}=9")).game().unwrap_err().parameter, name);
        }
        for (query, name) in [
            ("sowing=avalanche&capture=standard", "capture"),
            ("start=fair&seeds=5", "start"),
            ("start=fair&capture=off", "start"),
            ("start=random&moves=S1", "start"),
            ("head=S2&position=1,0,0,0,0,0:0/1,0,0,0,0,0:0/S", "head"),
        ] {
            assert_eq!(Query::parse(query).game().unwrap_err().parameter, name, "{query}");
        }
    }
}
