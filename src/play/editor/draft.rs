//! A board that is being typed in, and so need not be a legal position yet.

use kalah_engine::{Place, Position, PositionError, Seeds, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Draft {
    counts: [u8; 14],
    /// Where the next count goes. There is none after the last store.
    pub(super) selected: Option<Place>,
    /// Added to the next digit.
    pub(super) tens: u8,
    pub(super) turn: Side,
    /// The seeds of the position that it began from.
    first_total: u32,
}

/// The pits as seeds pass them, and then the stores, which a new game leaves empty.
fn entry_order() -> impl Iterator<Item = Place> {
    let pits = Side::ALL.into_iter().flat_map(Side::pits).map(Place::Pit);
    pits.chain(Side::ALL.map(Place::Store))
}

impl Draft {
    pub(super) fn new(position: Position) -> Self {
        let mut counts = [0; 14];
        Place::all().for_each(|place| counts[place.index()] = position.count(place));
        let (selected, turn) = (entry_order().next(), position.turn().unwrap_or(Side::South));
        Self { counts, selected, tens: 0, turn, first_total: position.seeds().into() }
    }

    pub(super) fn count(self, place: Place) -> u8 {
        self.counts[place.index()]
    }

    pub(super) fn total(self) -> u32 {
        self.counts.into_iter().map(u32::from).sum()
    }

    /// The usual total that it is nearest to, if it looks mistyped.
    pub(super) fn missed_total(self) -> Option<u32> {
        let usual = Seeds::ALL.into_iter().map(|seeds| u32::from(seeds.total()));
        let nearest =
            usual.chain([self.first_total]).min_by_key(|total| total.abs_diff(self.total()));
        nearest.filter(|&total| total != self.total())
    }

    pub(super) fn position(self) -> Result<Position, PositionError> {
        Position::new(self.counts, Some(self.turn))
    }

    pub(super) fn select(&mut self, place: Place) {
        (self.selected, self.tens) = (Some(place), 0);
    }

    /// Sets the selected place, and moves on to the next.
    pub(super) fn enter(&mut self, digit: u8) {
        let Some(place) = self.selected else { return };
        self.counts[place.index()] = std::mem::take(&mut self.tens) + digit;
        self.selected = entry_order().skip_while(|&other| other != place).nth(1);
    }

    pub(super) fn step_back(&mut self) {
        let before = entry_order().take_while(|&place| Some(place) != self.selected).last();
        (self.selected, self.tens) = (before.or(self.selected), 0);
    }

    /// Past the most that a store can hold, it starts again.
    pub(super) fn add_ten(&mut self) {
        self.tens = (self.tens + 10) % Position::MAX_SEEDS.next_multiple_of(10);
    }

    pub(super) fn clear(&mut self) {
        (self.counts, self.selected, self.tens) = ([0; 14], entry_order().next(), 0);
        self.turn = Side::South;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_a_pit_copies_a_board_and_a_slip_shows_in_the_total() {
        let mut draft = Draft::new(Position::opening(Seeds::default()));
        draft.add_ten();
        [2, 1, 4, 7, 5, 4, 2, 4, 3, 2, 3, 1].into_iter().for_each(|digit| draft.enter(digit));
        assert_eq!(draft.position().unwrap().to_string(), "12,1,4,7,5,4:0/2,4,3,2,3,1:0/S");
        assert_eq!(draft.missed_total(), None);
        [1, 0, 9].into_iter().for_each(|digit| draft.enter(digit));
        assert_eq!((draft.total(), draft.missed_total()), (49, Some(48)));
    }
}
