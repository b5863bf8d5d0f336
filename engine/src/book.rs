//! The opening book: exact values and best moves that would take too long to find during a game.

use crate::board::Board;
use crate::numbering::{ALL_BOARDS, BOARD_BITS};
use crate::{Pit, Position, Solution, Variant};

/// A sorted list of eight-byte big-endian records. From the top, each holds a board's number, the
/// variant (2 bits), the mover's share (7 bits) and a best pit (3 bits).
#[derive(Clone, Copy)]
pub struct Book<'a> {
    records: &'a [[u8; 8]],
}

const PIT_BITS: u32 = 3;
const SHARE_BITS: u32 = 7;

const _: () = assert!(BOARD_BITS + Variant::KEY_BITS + SHARE_BITS + PIT_BITS <= u64::BITS);
const _: () = assert!(Variant::KEY_BITS == 2, "data/book.bin has another layout: make it again");

pub(crate) struct Entry {
    pub share: i32,
    pub pit: usize,
}

fn key(board: Board, variant: Variant) -> u64 {
    ALL_BOARDS.number(board) << Variant::KEY_BITS | variant.key()
}

impl<'a> Book<'a> {
    pub const EMPTY: Book<'static> = Book { records: &[] };

    /// The book that ships with the engine, made by `kalah-lab book`.
    pub fn built_in() -> Book<'static> {
        Book { records: include_bytes!("../data/book.bin").as_chunks().0 }
    }

    /// The stored form of a book that holds these solutions.
    pub fn write(solved: impl IntoIterator<Item = (Position, Variant, Solution)>) -> Vec<u8> {
        let record = |(position, variant, best): (Position, Variant, Solution)| {
            let share = position.share_needed(best.pit.side(), best.value) as u64;
            (key(position.board(), variant) << SHARE_BITS | share) << PIT_BITS
                | best.pit.index() as u64
        };
        let mut records: Vec<u64> = solved.into_iter().map(record).collect();
        records.sort_unstable();
        records.dedup_by_key(|record| *record >> (SHARE_BITS + PIT_BITS));
        records.into_iter().flat_map(u64::to_be_bytes).collect()
    }

    pub fn bytes(self) -> &'a [u8] {
        self.records.as_flattened()
    }

    pub fn solution(self, position: Position, variant: Variant) -> Option<Solution> {
        let (mover, entry) = (position.turn()?, self.get(position.board(), variant)?);
        Some(Solution {
            value: position.margin(mover, entry.share),
            pit: Pit::at(mover, entry.pit),
        })
    }

    pub(crate) fn get(self, board: Board, variant: Variant) -> Option<Entry> {
        let key_of = |record: &[u8; 8]| u64::from_be_bytes(*record) >> (SHARE_BITS + PIT_BITS);
        let index = self.records.binary_search_by_key(&key(board, variant), key_of).ok()?;
        let record = u64::from_be_bytes(self.records[index]);
        Some(Entry {
            share: ((record >> PIT_BITS) % (1 << SHARE_BITS)) as i32,
            pit: (record % (1 << PIT_BITS)) as usize,
        })
    }
}
