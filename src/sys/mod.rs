//! CPU dispatch, vector code and memory: all of the crate's `unsafe`, behind safe interfaces.
#![allow(unsafe_code)]

pub(crate) mod cpu;
#[cfg(feature = "terminal")]
pub(crate) mod hangup;
pub(crate) mod lanes;
pub(crate) mod memory;
pub(crate) mod quartet;
pub(crate) mod simd;
pub(crate) mod syzygy;
