//! Ways to start a game: the usual deal, a random one or a fair one, and a head start.

use crate::board::{Board, PITS, Row};
use crate::{Place, Position, Random, Rules, RulesError, Seeds, Side, Variant};

/// How the seeds are shared among the pits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Deal {
    #[default]
    Usual,
    /// Unevenly, with no pit empty.
    Random,
    /// A random deal that is proven to be a draw.
    Fair,
}

impl Deal {
    pub const ALL: [Deal; 3] = [Deal::Usual, Deal::Random, Deal::Fair];

    pub const fn name(self) -> &'static str {
        ["usual", "random", "fair"][self as usize]
    }
}

/// One to six extra seeds in a side's store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeadStart {
    side: Side,
    seeds: u8,
}

impl HeadStart {
    pub const MOST: u8 = 6;

    pub fn new(side: Side, seeds: u8) -> Option<HeadStart> {
        (1..=HeadStart::MOST).contains(&seeds).then_some(HeadStart { side, seeds })
    }

    pub fn side(self) -> Side {
        self.side
    }

    pub fn seeds(self) -> u8 {
        self.seeds
    }
}

/// The choices that make a start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    pub seeds: Seeds,
    pub deal: Deal,
    pub head: Option<HeadStart>,
}

impl Setup {
    /// Deals a game.
    ///
    /// ```
    /// use kalah_engine::{Deal, Random, Setup, Variant};
    ///
    /// let setup = Setup { deal: Deal::Fair, ..Setup::default() };
    /// let rules = setup.rules(Variant::Avalanche, &mut Random::new(1))?;
    /// assert_eq!(rules.setup(), Some(setup));
    /// # Ok::<(), kalah_engine::RulesError>(())
    /// ```
    pub fn rules(self, variant: Variant, random: &mut Random) -> Result<Rules, RulesError> {
        let dealt = match self.deal {
            Deal::Usual => Position::opening(self.seeds),
            Deal::Random => numbered_deal(self.seeds, random.next_u64()),
            Deal::Fair => {
                random.pick(fair_deals(self.seeds, variant)).ok_or(RulesError::NoFairStart)?
            }
        };
        let start = self.head.map_or(dealt, |head| dealt.with_store(head.side, head.seeds));
        Ok(Rules { start: start.into(), variant })
    }

    /// Read from the position alone, so that no address can pass a deal off as fair.
    pub(crate) fn of(start: Position, variant: Variant) -> Option<Setup> {
        let seeds = Seeds::ALL.into_iter().find(|seeds| seeds.total() == start.seeds_in_play())?;
        let Board { own, other } = start.board();
        if start.turn() != Some(Side::South) || own.occupied().0 & other.occupied().0 != Row::ONES {
            return None;
        }
        let head = match Side::ALL.map(|side| start.count(Place::Store(side))) {
            [0, 0] => None,
            [seeds, 0] => Some(HeadStart::new(Side::South, seeds)?),
            [0, seeds] => Some(HeadStart::new(Side::North, seeds)?),
            _ => return None,
        };
        let deal = match Position::bare(start.board()) {
            dealt if dealt == Position::opening(seeds) => Deal::Usual,
            dealt if fair_deals(seeds, variant).any(|fair| fair == dealt) => Deal::Fair,
            _ => Deal::Random,
        };
        Some(Setup { seeds, deal, head })
    }
}

/// The random deal with this number: a seed in every pit, and the rest thrown at random.
pub fn numbered_deal(seeds: Seeds, number: u64) -> Position {
    let mut random = Random::new(number);
    loop {
        let mut rows = [Row::ONES; 2];
        for _ in 2 * PITS as u8..seeds.total() {
            let pit = random.below(2 * PITS as u32) as usize;
            rows[pit / PITS] += 1 << (8 * (pit % PITS));
        }
        let dealt = Position::bare(Board { own: Row(rows[0]), other: Row(rows[1]) });
        if dealt != Position::opening(seeds) {
            return dealt;
        }
    }
}

/// The deals that `kalah-lab fair` has proven to be draws. Most options have none.
pub fn fair_deals(seeds: Seeds, variant: Variant) -> impl Iterator<Item = Position> {
    // Every page holds these, so they are kept as the gaps between their numbers, two bytes each.
    let gaps: &[u8] = match (variant, seeds.get()) {
        (Variant::Standard, 3) => include_bytes!("../data/fair-standard-3.bin"),
        (Variant::Standard, 4) => include_bytes!("../data/fair-standard-4.bin"),
        (Variant::Avalanche, 3) => include_bytes!("../data/fair-avalanche-3.bin"),
        (Variant::Avalanche, 4) => include_bytes!("../data/fair-avalanche-4.bin"),
        _ => &[],
    };
    gaps.as_chunks().0.iter().scan(0, move |number, &gap| {
        *number += u64::from(u16::from_le_bytes(gap));
        Some(numbered_deal(seeds, *number))
    })
}
