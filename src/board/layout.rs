//! Which pit lies which way on screen, for the arrow keys.

use kalah_engine::{Pit, Side};

/// A direction on screen, as (rightwards, downwards).
pub(super) type Direction = (i8, i8);

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) upright: bool,
    pub(super) flipped: bool,
}

impl Layout {
    /// Along a row this is the next pit, or round the corner at the row's end. Across, it is
    /// the facing pit.
    pub(super) fn neighbour(self, pit: Pit, (right, down): Direction) -> Pit {
        let (along, towards_near) = if self.upright { (down, -right) } else { (right, down) };
        let near = (pit.side() == Side::South) != self.flipped;
        let sign = if near { 1 } else { -1 };
        if along != 0 {
            let number = pit.number().wrapping_add_signed(along * sign);
            Pit::new(pit.side(), number).unwrap_or(pit.facing())
        } else if towards_near == sign {
            pit
        } else {
            pit.facing()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: Direction = (1, 0);
    const LEFT: Direction = (-1, 0);
    const UP: Direction = (0, -1);
    const DOWN: Direction = (0, 1);

    #[test]
    fn arrows_follow_the_pits_as_they_lie() {
        for (upright, flipped, from, direction, to) in [
            (false, false, "S1", RIGHT, "S2"),
            (false, false, "S6", RIGHT, "N1"),
            (false, false, "N1", LEFT, "N2"),
            (false, false, "S2", UP, "N5"),
            (false, false, "S2", DOWN, "S2"),
            (false, true, "N1", RIGHT, "N2"),
            (false, true, "S2", DOWN, "N5"),
            (true, false, "S1", DOWN, "S2"),
            (true, false, "S1", RIGHT, "N6"),
            (true, false, "N1", UP, "N2"),
            (true, true, "S1", LEFT, "N6"),
        ] {
            let reached = Layout { upright, flipped }.neighbour(from.parse().unwrap(), direction);
            assert_eq!(reached.to_string(), to, "{from} {direction:?} {upright} {flipped}");
        }
    }
}
