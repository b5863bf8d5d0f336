//! What a room's next round will be like. It is written as the query string of its form.

use std::{fmt, str::FromStr};

use kalah_engine::{Deal, Level, Random, Rules, Setup, Variant, fair_deals};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{
    TimeControl, UnknownWord,
    address::{AddressError, Fault, Query},
};

#[derive(Clone, Copy, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Options {
    setup: Setup,
    variant: Variant,
    pub clock: Option<TimeControl>,
    /// Of the CPU that the odd one out plays.
    pub level: Level,
    pub pairing: Pairing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    Swiss,
    AllPlayAll,
}

impl Pairing {
    pub const ALL: [Self; 2] = [Self::Swiss, Self::AllPlayAll];

    pub fn token(self) -> &'static str {
        ["swiss", "all"][self as usize]
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::read(&Query::default()).expect("the usual game has a fair start")
    }
}

impl Options {
    /// With no `start`, it is a fair one, or a random one under rules that have none.
    pub fn read(query: &Query) -> Result<Self, AddressError> {
        let (mut setup, variant) = (query.setup()?, query.variant()?);
        if query.get("start").is_none() {
            let has_fair = fair_deals(setup.seeds, variant).next().is_some();
            setup.deal = if has_fair { Deal::Fair } else { Deal::Random };
        }
        setup
            .rules(variant, &mut Random::new(0))
            .map_err(|error| AddressError { parameter: "start", fault: Fault::Rules(error) })?;
        let named = |pairing: &Pairing| query.get("pairing") == Some(pairing.token());
        Ok(Self {
            setup,
            variant,
            clock: query.read("clock")?,
            level: query.read("level")?.unwrap_or(Level::EASY),
            pairing: Pairing::ALL.into_iter().find(named).unwrap_or(Pairing::Swiss),
        })
    }

    pub fn query(self) -> Query {
        let mut query = Query::default();
        query.set("seeds", &self.setup.seeds);
        query.set_variant(self.variant);
        query.set("start", &self.setup.deal);
        self.setup.head.inspect(|head| query.set("head", head));
        self.clock.inspect(|clock| query.set("clock", clock));
        query.set("level", &self.level);
        query.set("pairing", &self.pairing.token());
        query
    }

    pub fn deal(self, random: &mut Random) -> Rules {
        self.setup.rules(self.variant, random).expect("options are checked as they are read")
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.query().fmt(f)
    }
}

impl FromStr for Options {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        Self::read(&Query::parse(text)).map_err(|_| UnknownWord)
    }
}
