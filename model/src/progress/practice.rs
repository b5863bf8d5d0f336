//! The player's own mistakes, brought back at growing intervals.
//!
//! A line is `VARIANT=POSITION SECONDS PLAYED BEST VALUE RIGHT DUE`, with South to move.

use std::cmp::Reverse;

use kalah_engine::{Game, Grade, Pit, Side, Verdict};

use super::{
    Day,
    log::{self, Entry},
};
use crate::{Time, study::RuledPosition};

/// The days until a mistake comes back, by how often in a row it has been put right. After these it is learned.
const INTERVALS: [Day; 5] = [1, 3, 7, 16, 35];
const MOST_FROM_A_GAME: usize = 3;
const MOST_KEPT: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub at: RuledPosition,
    pub played: Pit,
    pub best: Pit,
    /// The margin that a right answer gets.
    pub value: i8,
    right: usize,
    due: Day,
}

impl Card {
    fn read(entry: Entry) -> Option<Self> {
        let (variant, position) = entry.key.split_once('=')?;
        let at = RuledPosition { position: position.parse().ok()?, variant: variant.parse().ok()? };
        let mut words = entry.details.split(' ');
        let mut pit = || words.next()?.parse().ok().filter(|&pit| at.play(pit).is_some());
        let (played, best) = (pit()?, pit()?);
        let value = words.next()?.parse().ok()?;
        Some(Self {
            at,
            played,
            best,
            value,
            right: words.next()?.parse().ok()?,
            due: words.next()?.parse().ok()?,
        })
    }

    fn key(self) -> String {
        format!("{}={}", self.at.variant, self.at.position)
    }

    fn is_learned(self) -> bool {
        self.right > INTERVALS.len()
    }

    /// Puts it at the end, in place of any earlier line for its position.
    fn store(self, cards: &mut String, now: Time) {
        let Self { played, best, value, right, due, .. } = self;
        let (key, details) = (self.key(), format!("{played} {best} {value} {right} {due}"));
        let others: Vec<Entry> = log::entries(cards).filter(|entry| entry.key != key).collect();
        let kept = others[others.len().saturating_sub(MOST_KEPT - 1)..].iter().copied();
        *cards = kept
            .chain([Entry { key: &key, seconds: now.seconds(), details: &details }])
            .map(|entry| entry.to_string())
            .collect();
    }
}

/// Adds the worst of `side`'s proven mistakes. One that is made again starts afresh.
pub fn add(
    cards: &mut String,
    now: Time,
    today: Day,
    game: &Game,
    verdicts: &[Verdict],
    side: Side,
) {
    let mut mistakes: Vec<_> = game.sowings().iter().zip(verdicts).collect();
    mistakes.retain(|(_, verdict)| {
        verdict.played.side() == side && verdict.is_exact() && verdict.grade() >= Grade::Mistake
    });
    mistakes.sort_by_key(|(_, verdict)| Reverse((verdict.grade(), verdict.loss())));
    for (sowing, verdict) in mistakes.into_iter().take(MOST_FROM_A_GAME).rev() {
        let at = RuledPosition {
            position: sowing.before().with_south_to_move(),
            variant: game.variant(),
        };
        let [played, best] = [verdict.played, verdict.best].map(|pit| pit.in_row(Side::South));
        Card { at, played, best, value: verdict.best_value.margin(), right: 0, due: today }
            .store(cards, now);
    }
}

fn to_learn(cards: &str) -> impl Iterator<Item = Card> {
    log::entries(cards).rev().filter_map(Card::read).filter(|card| !card.is_learned())
}

/// The freshest first.
pub fn due(cards: &str, today: Day) -> Vec<Card> {
    to_learn(cards).filter(|card| card.due <= today).collect()
}

/// The days until the next one that is not due yet.
pub fn days_to_next(cards: &str, today: Day) -> Option<Day> {
    to_learn(cards).filter_map(|card| card.due.checked_sub(today).filter(|&days| days > 0)).min()
}

/// Only a card that is due takes an answer, so only the first try counts.
pub fn answer(cards: &mut String, now: Time, today: Day, card: Card, is_right: bool) {
    let Some(card) =
        log::find(cards, &card.key()).and_then(Card::read).filter(|card| card.due <= today)
    else {
        return;
    };
    let (right, wait) = match is_right {
        true => (card.right + 1, INTERVALS.get(card.right).copied().unwrap_or(1)),
        false => (0, 1),
    };
    Card { right, due: today + wait, ..card }.store(cards, now);
}
