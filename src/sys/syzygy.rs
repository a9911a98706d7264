//! Syzygy tables read through memory maps: a probe makes no system call, and no file stays open.

use shakmaty::Chess;
use shakmaty_syzygy::Tablebase;

/// An empty set of tables.
pub(crate) fn mapped_tables() -> Tablebase<Chess> {
    // SAFETY: the bytes are only copied out, as plain data with checked bounds. As in every engine,
    // the user must not rewrite the tables while they are in use.
    #[cfg(target_pointer_width = "64")]
    return unsafe { Tablebase::with_mmap_filesystem() };
    // The tables would not fit in the address space.
    #[cfg(not(target_pointer_width = "64"))]
    return Tablebase::new();
}
