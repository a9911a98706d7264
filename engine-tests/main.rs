//! Tests that drive the real `ivoire` binary.

mod analysis;
mod domino;
mod support;
