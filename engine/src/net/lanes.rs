//! Arithmetic on a whole hidden layer, written so that the compiler turns it into vector code.

use super::Units;

#[inline(always)]
pub(super) fn add(a: Units, b: &Units) -> Units {
    std::array::from_fn(|unit| a[unit].wrapping_add(b[unit]))
}

/// The weighted sum of the units that are above zero.
#[inline(always)]
pub(super) fn rectified_dot(units: Units, weights: &Units) -> i32 {
    let term = |(&unit, &weight): (&i16, &i16)| i32::from(unit.max(0)).wrapping_mul(weight.into());
    units.iter().zip(weights).map(term).fold(0, i32::wrapping_add)
}
