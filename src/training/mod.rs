//! Making a network: play games for positions, label them, and fit the weights to the labels.

pub(crate) mod averaging;
pub(crate) mod data_file;
pub(crate) mod dataset;
pub(crate) mod distillation;
pub(crate) mod labelling;
pub(crate) mod loss;
pub(crate) mod openings;
pub(crate) mod run;
pub(crate) mod sample;
pub(crate) mod self_play;
mod side_lines;
pub(crate) mod sorting;
mod sparring;
pub(crate) mod teacher;
pub(crate) mod trainer;
