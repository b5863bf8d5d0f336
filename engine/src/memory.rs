//! Large tables that are read at random: allocating them, and asking for a part ahead of its use.

use std::fmt;

use bytemuck::Zeroable;

/// A table could not be allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OutOfMemory {
    pub bytes: u64,
}

impl OutOfMemory {
    /// For tables so small that, as with any `Vec`, there is nothing else to be done.
    pub(crate) fn abort(self) -> ! {
        panic!("{self}")
    }
}

impl fmt::Display for OutOfMemory {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "there is no room in memory for a table of {} MB", self.bytes / 1_000_000)
    }
}

impl std::error::Error for OutOfMemory {}

/// `len` zeros, which cost nothing until they are touched.
pub(crate) fn zeroed<T: Zeroable>(len: u64) -> Result<Box<[T]>, OutOfMemory> {
    let refusal = OutOfMemory { bytes: len.saturating_mul(size_of::<T>() as u64) };
    let len = usize::try_from(len).map_err(|_| refusal)?;
    let table = bytemuck::try_zeroed_slice_box(len).map_err(|()| refusal)?;
    #[cfg(target_os = "linux")]
    prefer_huge_pages(&table);
    Ok(table)
}

/// With small pages nearly every random read also misses the address-translation cache.
#[cfg(target_os = "linux")]
fn prefer_huge_pages<T>(table: &[T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = table.as_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let len = size_of_val(table).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if len > 0 {
        // SAFETY: the range lies inside `table`, and this advice changes neither its contents nor
        // its validity. If it is refused, the pages just stay small.
        unsafe { libc::madvise(start.add(skipped).cast_mut().cast(), len, libc::MADV_HUGEPAGE) };
    }
}

/// Starts loading the cache line that holds `item`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn prefetch<T>(item: &T, _read: impl FnOnce(&T) -> u64) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: a prefetch has no effect that a program can see, and every x86-64 has SSE.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast()) }
}

/// Where there is no prefetch instruction, a read whose result nothing waits for does most of its job.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub(crate) fn prefetch<T>(item: &T, read: impl FnOnce(&T) -> u64) {
    std::hint::black_box(read(item));
}
