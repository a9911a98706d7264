//! Tests that drive the real `ivoire` binary.

mod support;
