//! Tests that drive the real `ivoire` binary.

mod domino;
mod support;
