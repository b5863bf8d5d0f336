//! The transposition table: what the search has learned about boards it may meet again.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::Variant;
use crate::board::{Board, Row};
use crate::memory::{OutOfMemory, prefetch, zeroed};
use crate::numbering::{ALL_BOARDS, BOARD_BITS};

/// Entries in a bucket.
const WAYS: usize = 4;
const BUCKET_BYTES: u64 = 8 * WAYS as u64;

/// A key is a board, the variant and the [`Topic`].
const KEY_BITS: u32 = PACKED_BITS + 1 + Variant::KEY_BITS + TOPIC_BITS;
/// Four bits a pit.
const PACKED_BITS: u32 = 48;
const _: () = assert!(BOARD_BITS <= PACKED_BITS);
const TOPIC_BITS: u32 = 1;
/// An entry is the low bits of its key, then a note, then the note's priority.
const NOTE_BITS: u32 = 18;
const PRIORITY_BITS: u32 = 6;
const TAG_SHIFT: u32 = NOTE_BITS + PRIORITY_BITS;
/// The bucket's index supplies the high bits of the key, which the entry has no room for.
const LEAST_INDEX_BITS: u32 = KEY_BITS - (64 - TAG_SHIFT);

pub(super) const MAX_PRIORITY: u32 = (1 << PRIORITY_BITS) - 1;

/// Proofs and estimates share the table, but never a key.
#[derive(Clone, Copy)]
pub(super) enum Topic {
    Proof,
    Estimate,
}

/// A scrambled key. Scrambling is one-to-one, so two boards are never mistaken for each other.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key(pub u64);

impl Key {
    #[inline(always)]
    pub(super) fn new(board: Board, variant: Variant, topic: Topic) -> Key {
        // Packing is far quicker than numbering, and nearly every board fits.
        let fits = (board.own.0 | board.other.0) & (Row::ONES * 0xF0) == 0;
        let number = if fits {
            board.own.0 | board.other.0 << 4
        } else {
            std::hint::cold_path();
            1 << PACKED_BITS | ALL_BOARDS.number(board)
        };
        let plain = (number << Variant::KEY_BITS | variant.key()) << TOPIC_BITS | topic as u64;
        // Multiplying by an odd number permutes the numbers below any power of two.
        Key(plain.wrapping_mul(0x9E37_79B9_7F4A_7C15 >> (64 - KEY_BITS) | 1) % (1 << KEY_BITS))
    }

    #[inline(always)]
    fn matches(self, entry: u64) -> bool {
        (self.0 << TAG_SHIFT ^ entry) >> TAG_SHIFT == 0
    }
}

/// A fixed amount of memory for any number of searches, on any number of threads, under any rules.
///
/// An entry is one atomic word, so it needs no lock and is never seen half written.
pub struct TranspositionTable {
    entries: Box<[AtomicU64]>,
    /// Entries skipped so that no bucket straddles two cache lines.
    skipped: usize,
    index_bits: u32,
}

impl TranspositionTable {
    /// The largest table that fits in `bytes`, but 128 KiB at least.
    pub fn new(bytes: u64) -> Result<TranspositionTable, OutOfMemory> {
        let index_bits = (bytes / BUCKET_BYTES).max(1).ilog2().clamp(LEAST_INDEX_BITS, KEY_BITS);
        let entries = zeroed::<AtomicU64>(((1 << index_bits) + 1) * WAYS as u64)?;
        let skipped = entries.as_ptr().align_offset(BUCKET_BYTES as usize) % WAYS;
        Ok(TranspositionTable { entries, skipped, index_bits })
    }

    pub fn bytes(&self) -> u64 {
        BUCKET_BYTES << self.index_bits
    }

    /// The nodes after which a larger table would repay its slower memory.
    pub fn nodes_to_fill(&self, variant: Variant) -> u64 {
        // With no captures, play returns to the same boards so often that forgetting one costs more.
        self.bytes() / if variant == Variant::NoCapture { 12 } else { 1 }
    }

    /// A table of twice the size that knows all that this one does.
    pub fn doubled(&self) -> Result<TranspositionTable, OutOfMemory> {
        let larger = TranspositionTable::new(2 * self.bytes())?;
        for index in 0..1_u64 << self.index_bits {
            let high = index << (KEY_BITS - self.index_bits);
            for entry in self
                .bucket(Key(high))
                .iter()
                .map(|entry| entry.load(Relaxed))
                .filter(|&entry| entry != 0)
            {
                let key = Key(high | entry >> TAG_SHIFT);
                let (note, priority) = self.get(key);
                larger.put(key, note, priority);
            }
        }
        Ok(larger)
    }

    pub fn clear(&mut self) {
        bytemuck::fill_zeroes(&mut self.entries);
    }

    #[inline(always)]
    fn first_entry(&self, key: Key) -> usize {
        self.skipped + (key.0 >> (KEY_BITS - self.index_bits)) as usize * WAYS
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &[AtomicU64] {
        let first = self.first_entry(key);
        &self.entries[first..first + WAYS]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: Key) {
        prefetch(&self.entries[self.first_entry(key)], |entry| entry.load(Relaxed));
    }

    /// The note kept under `key` and its priority. Both are 0 if there is none.
    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> (u32, u32) {
        // Backwards, so that the first match wins, as it does in `put`.
        let found = self.bucket(key).iter().rev().fold(0, |found, entry| {
            let entry = entry.load(Relaxed);
            std::hint::select_unpredictable(key.matches(entry), entry as u32, found)
        });
        (found >> PRIORITY_BITS & ((1 << NOTE_BITS) - 1), found & MAX_PRIORITY)
    }

    /// Keeps a note in place of the key's last one, or else of the lowest priority in its bucket.
    #[inline(always)]
    pub(super) fn put(&self, key: Key, note: u32, priority: u32) {
        debug_assert!(note >> NOTE_BITS == 0 && priority <= MAX_PRIORITY);
        let bucket = self.bucket(key);
        let claim = |way: usize| {
            let entry = bucket[way].load(Relaxed);
            let priority = (entry as u32 & MAX_PRIORITY) as usize + 1;
            std::hint::select_unpredictable(key.matches(entry), 0, priority) * WAYS + way
        };
        let weakest = (0..WAYS).map(claim).fold(usize::MAX, usize::min) % WAYS;
        bucket[weakest]
            .store(key.0 << TAG_SHIFT | u64::from(note << PRIORITY_BITS | priority), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn a_doubled_table_knows_exactly_what_it_knew() {
        let (table, mut random) = (TranspositionTable::new(0).unwrap(), Random::new(1));
        let mut part = || u64::from(random.below(1 << 26));
        let keys: Vec<_> =
            (0..32_000).map(|_| Key((part() << 26 | part()) % (1 << KEY_BITS))).collect();
        (0..).zip(&keys).for_each(|(note, &key)| table.put(key, note, 1 + note % MAX_PRIORITY));
        let larger = table.doubled().unwrap();
        assert!(keys.iter().all(|&key| larger.get(key) == table.get(key)));
        assert!(keys.iter().filter(|&&key| larger.get(key).1 > 0).count() > 12_000);
    }
}
