//! The computer player.

use crate::board::Board;
use crate::{Capture, Level, Pit, Position, Random};

/// Chooses moves by alpha-beta search.
#[derive(Default)]
pub struct Cpu {}

impl Cpu {
    pub fn new() -> Cpu {
        Cpu::default()
    }

    /// The move that `level` plays, or `None` in a finished game.
    pub fn choose(
        &mut self,
        position: Position,
        capture: Capture,
        level: Level,
        seed: u64,
    ) -> Option<Pit> {
        let mut random = Random::new(seed);
        let depth = level.index() as u32 / 2;
        let blur = u32::from(Level::MAX.get() - level.get()) / 200;
        position.legal().max_by_key(|pit| {
            let value = after(position.board(), pit.index(), capture, depth, -100, 100);
            value + random.below(blur + 1) as i32
        })
    }

    /// A strong move, found quickly.
    pub fn hint(&mut self, position: Position, capture: Capture) -> Option<Pit> {
        self.choose(position, capture, Level::MAX, 0)
    }
}

/// What the mover gains by sowing `pit`, looking `depth` more moves ahead.
fn after(board: Board, pit: usize, capture: Capture, depth: u32, alpha: i32, beta: i32) -> i32 {
    let step = board.sow(pit, capture);
    let banked = i32::from(step.banked);
    if step.board.is_over() {
        return banked + step.board.sweep_margin();
    }
    if depth == 0 {
        return banked;
    }
    let (mut low, high) =
        if step.again { (alpha - banked, beta - banked) } else { (banked - beta, banked - alpha) };
    for reply in step.next().own.occupied() {
        low = low.max(after(step.next(), reply, capture, depth - 1, low, high));
        if low >= high {
            break;
        }
    }
    if step.again { banked + low } else { banked - low }
}
