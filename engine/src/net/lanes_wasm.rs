//! `lanes.rs` for WebAssembly, where the compiler left alone fills only half of each vector.

use std::arch::wasm32::{i16x8_add, i16x8_max, i16x8_splat, i32x4_add, i32x4_dot_i16x8, v128};

use bytemuck::cast;

use super::{HIDDEN, Units};

type Vectors = [v128; HIDDEN / 8];

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn add(a: Units, b: &Units) -> Units {
    let (mut sums, b): (Vectors, Vectors) = (cast(a), cast(*b));
    for (sum, b) in sums.iter_mut().zip(b) {
        *sum = i16x8_add(*sum, b);
    }
    cast(sums)
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn rectified_dot(units: Units, weights: &Units) -> i32 {
    let (units, weights): (Vectors, Vectors) = (cast(units), cast(*weights));
    let zero = i16x8_splat(0);
    let mut sums = zero;
    for (units, weights) in units.into_iter().zip(weights) {
        sums = i32x4_add(sums, i32x4_dot_i16x8(i16x8_max(units, zero), weights));
    }
    cast::<_, [i32; 4]>(sums).into_iter().fold(0, i32::wrapping_add)
}
