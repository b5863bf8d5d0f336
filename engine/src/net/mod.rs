//! The tuned part of the engine: two tiny neural networks, one that estimates a board's value and
//! one that picks the move whose proof will be cheapest. Neither can make an exact value wrong.
//!
//! They use whole numbers only, so every device computes the same. `kalah-lab tune` trains them.

#[cfg_attr(target_arch = "wasm32", path = "lanes_wasm.rs")]
mod lanes;

use std::sync::OnceLock;

use crate::board::{Board, MAX_IN_PLAY};
use crate::{Position, Sowing, Variant};

/// A network reads this many counts: twelve pits, two more counts of seeds, and its head.
pub const INPUTS: usize = 15;
/// Rectified units in a bank. A network's one hidden layer is one or more banks.
pub const HIDDEN: usize = 32;
/// Each input has a row of weights for each count below this. The last serves larger counts too.
pub const COUNTS: usize = 18;
/// Each input also has a row that is multiplied by its count.
pub const ROWS_PER_INPUT: usize = COUNTS + 1;
/// Output rows. The last input chooses among them.
pub const HEADS: usize = 2;
/// Rows of [`HIDDEN`] weights in a bank: those of each input in turn, then the heads.
pub const ROWS: usize = INPUTS * ROWS_PER_INPUT + HEADS;
/// A stored weight is this many times its real value.
pub const WEIGHT_SCALE: i32 = 64;
/// The weights that are multiplied by a count are stored this many times finer still.
pub const SLOPE_SCALE: i32 = 16;

pub type Inputs = [u8; INPUTS];
type Units = [i16; HIDDEN];

/// What each input adds to the hidden layer at one count.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Contributions([Units; INPUTS.next_power_of_two()]);

/// One network, unpacked for speed.
pub struct Net {
    banks: Box<[Bank]>,
}

struct Bank {
    /// As long as a byte has values, so that a look-up needs no bounds check.
    by_count: Box<[Contributions; 256]>,
    heads: [Units; HEADS],
}

/// The two networks for one variant.
#[derive(Clone, Copy)]
pub struct Nets<'a> {
    /// Reads [`value_inputs`]; gives the mover's gain from here on, in seeds.
    pub value: &'a Net,
    /// Reads [`order_inputs`]; gives more for a move that should be tried sooner.
    pub order: &'a Net,
}

impl Net {
    /// Unpacks each bank's [`ROWS`] rows of little-endian 16-bit weights. With none, it always gives 0.
    pub fn from_bytes(bytes: &[u8]) -> Net {
        Net { banks: bytes.chunks(2 * ROWS * HIDDEN).map(Bank::from_bytes).collect() }
    }

    /// The output, times the square of [`WEIGHT_SCALE`].
    #[inline(always)]
    pub(crate) fn run(&self, inputs: Inputs) -> i32 {
        let mut sum = 0i32;
        for bank in &self.banks {
            sum = sum.wrapping_add(bank.run(inputs));
        }
        sum
    }
}

impl Bank {
    fn from_bytes(bytes: &[u8]) -> Bank {
        let (weights, _) = bytes.as_chunks();
        let weight = |row: usize, unit: usize| {
            weights.get(row * HIDDEN + unit).map_or(0, |&pair| i16::from_le_bytes(pair))
        };
        let contribution = |input: usize, count: usize, unit| {
            let first = input * ROWS_PER_INPUT;
            let sloped = i32::from(weight(first + COUNTS, unit)) * count as i32 / SLOPE_SCALE;
            weight(first + count.min(COUNTS - 1), unit).wrapping_add(sloped as i16)
        };
        let blank = vec![Contributions([[0; HIDDEN]; _]); 256].into_boxed_slice();
        let mut by_count: Box<[_; 256]> = blank.try_into().unwrap_or_else(|_| unreachable!());
        for count in 0..=usize::from(MAX_IN_PLAY) {
            for input in 0..INPUTS {
                by_count[count].0[input] =
                    std::array::from_fn(|unit| contribution(input, count, unit));
            }
        }
        let head = |head| std::array::from_fn(|unit| weight(ROWS - HEADS + head, unit));
        Bank { by_count, heads: std::array::from_fn(head) }
    }

    #[inline(always)]
    fn run(&self, inputs: Inputs) -> i32 {
        let mut hidden: Units = [0; HIDDEN];
        for (input, count) in inputs.into_iter().enumerate() {
            hidden = lanes::add(hidden, &self.by_count[usize::from(count)].0[input]);
        }
        lanes::rectified_dot(hidden, &self.heads[usize::from(inputs[INPUTS - 1]) % HEADS])
    }
}

impl Nets<'static> {
    /// The networks that ship with the engine. The two rules that capture play alike and share theirs.
    pub fn built_in(variant: Variant) -> Self {
        static WITH_CAPTURE: OnceLock<[Net; 2]> = OnceLock::new();
        static WITHOUT: OnceLock<[Net; 2]> = OnceLock::new();
        static AVALANCHE: OnceLock<[Net; 2]> = OnceLock::new();
        let (nets, value, order): (_, &[u8], &[u8]) = match variant {
            Variant::Standard | Variant::EmptyCapture => (
                &WITH_CAPTURE,
                include_bytes!("../../data/value-standard.bin"),
                include_bytes!("../../data/order-standard.bin"),
            ),
            Variant::NoCapture => (
                &WITHOUT,
                include_bytes!("../../data/value-off.bin"),
                include_bytes!("../../data/order-off.bin"),
            ),
            Variant::Avalanche => (
                &AVALANCHE,
                include_bytes!("../../data/value-avalanche.bin"),
                include_bytes!("../../data/order-avalanche.bin"),
            ),
        };
        let [value, order] = nets.get_or_init(|| [value, order].map(Net::from_bytes));
        Nets { value, order }
    }
}

#[inline(always)]
fn inputs(board: Board, [x, y, head]: [u8; 3]) -> Inputs {
    let [a, b, c, d, e, f, ..] = board.own.0.to_le_bytes();
    let [g, h, i, j, k, l, ..] = board.other.0.to_le_bytes();
    [a, b, c, d, e, f, g, h, i, j, k, l, x, y, head]
}

#[inline(always)]
pub(crate) fn board_inputs(board: Board) -> Inputs {
    inputs(board, [board.own.total(), board.other.total(), 0])
}

/// For a move that reaches `next`, after which its player must win `need` more of `seeds`.
#[inline(always)]
pub(crate) fn move_inputs(next: Board, again: bool, need: i32, seeds: i32) -> Inputs {
    inputs(next, [need as u8, (seeds - need) as u8, again.into()])
}

/// What the value network is shown of a position.
pub fn value_inputs(position: Position) -> Inputs {
    board_inputs(position.board())
}

/// What the order network is shown of a move whose player aims for a final margin of `margin`.
pub fn order_inputs(sowing: Sowing, margin: i8) -> Inputs {
    let after = sowing.after();
    let need = after.share_needed(sowing.pit().side(), margin);
    move_inputs(after.board(), sowing.extra_turn(), need, after.board().seeds())
}
