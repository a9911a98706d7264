//! Large allocations that may fail, on huge pages where the system has them, and mapped files.

mod free;

use std::alloc::{self, Layout};
use std::fs::File;
use std::io;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use bytemuck::Zeroable;

const HUGE_PAGE: usize = 2 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot allocate {mebibytes} MiB: there is not that much free memory")]
pub(crate) struct OutOfMemory {
    mebibytes: usize,
}

impl From<OutOfMemory> for io::Error {
    fn from(error: OutOfMemory) -> Self {
        Self::new(io::ErrorKind::OutOfMemory, error)
    }
}

/// A zeroed slice whose pages are all in place, so that first use costs no page faults. Its
/// elements are never dropped.
pub(crate) struct LargeSlice<T> {
    start: NonNull<T>,
    len: usize,
    layout: Layout,
}

// SAFETY: the slice is owned alone, as in a `Box<[T]>`.
unsafe impl<T: Send> Send for LargeSlice<T> {}
// SAFETY: shared access only hands out `&[T]`.
unsafe impl<T: Sync> Sync for LargeSlice<T> {}

impl<T: Zeroable> LargeSlice<T> {
    pub(crate) fn zeroed(len: usize) -> Result<Self, OutOfMemory> {
        let bytes = len.saturating_mul(size_of::<T>()).max(1);
        let refusal = OutOfMemory { mebibytes: bytes.div_ceil(1 << 20) };
        let alignment = if bytes >= HUGE_PAGE { HUGE_PAGE } else { 64 };
        let layout = Layout::from_size_align(bytes, alignment.max(align_of::<T>())).map_err(|_| refusal)?;
        check_free(bytes)?;
        // SAFETY: the layout's size is at least 1.
        let start = NonNull::new(unsafe { alloc::alloc(layout) }).ok_or(refusal)?;
        #[cfg(target_os = "linux")]
        if alignment == HUGE_PAGE {
            // SAFETY: the range is our own, and the advice changes no contents. It may fail freely.
            unsafe { libc::madvise(start.as_ptr().cast(), bytes, libc::MADV_HUGEPAGE) };
        }
        // SAFETY: `bytes` were just allocated there, and zero bytes are a valid `T`.
        unsafe { start.write_bytes(0, bytes) };
        Ok(Self { start: start.cast(), len, layout })
    }

    /// For sizes that no user chooses: out of memory, it ends the program as `Vec` does.
    pub(crate) fn zeroed_or_abort(len: usize) -> Self {
        Self::zeroed(len).unwrap_or_else(|_| alloc::handle_alloc_error(Layout::new::<T>()))
    }
}

/// Linux grants more than it has and later kills the process, so ask before allocating much.
pub(crate) fn check_free(bytes: usize) -> Result<(), OutOfMemory> {
    let is_large = cfg!(target_os = "linux") && bytes > 32 * HUGE_PAGE;
    let is_short = is_large && free::free_memory("/".as_ref()).is_some_and(|free| bytes as u64 > free);
    if is_short { Err(OutOfMemory { mebibytes: bytes.div_ceil(1 << 20) }) } else { Ok(()) }
}

impl<T> Deref for LargeSlice<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: `start` holds `len` initialised elements for as long as `self` lives.
        unsafe { std::slice::from_raw_parts(self.start.as_ptr(), self.len) }
    }
}

impl<T> DerefMut for LargeSlice<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and `&mut self` excludes any other access.
        unsafe { std::slice::from_raw_parts_mut(self.start.as_ptr(), self.len) }
    }
}

impl<T> Drop for LargeSlice<T> {
    fn drop(&mut self) {
        // SAFETY: the block came from `alloc` with this layout.
        unsafe { alloc::dealloc(self.start.as_ptr().cast(), self.layout) };
    }
}

/// Starts loading `value` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch reads nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Makes new threads share the allocator's memory. With an arena each, as glibc gives them, every
/// thread of a server would keep the most that it ever used.
#[cfg(feature = "web")]
pub(crate) fn share_one_arena() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call sets one number under the allocator's lock, and moves no memory.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// The first `len` bytes of a file, which nothing may shorten while they are in use.
pub(crate) fn map_file(file: &File, len: usize) -> io::Result<memmap2::Mmap> {
    // SAFETY: callers treat the bytes as plain data, and Ivoire only ever appends to such files.
    unsafe { memmap2::MmapOptions::new().len(len).map(file) }
}

/// One large zeroed value, placed as a [`LargeSlice`] is.
pub(crate) struct LargeBox<T>(LargeSlice<T>);

impl<T: Zeroable> LargeBox<T> {
    pub(crate) fn zeroed() -> Self {
        Self(LargeSlice::zeroed_or_abort(1))
    }

    pub(crate) fn clear(&mut self) {
        bytemuck::fill_zeroes(&mut self.0);
    }
}

impl<T> Deref for LargeBox<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0[0]
    }
}

impl<T> DerefMut for LargeBox<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0[0]
    }
}
