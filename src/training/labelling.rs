//! Scoring the positions of a data file anew.

use rayon::prelude::*;

use super::data_file::{DataFile, DataWriter};
use super::sample::Sample;
use super::teacher::Teacher;

/// Labels what `writer` has not yet seen of `input`, with all teachers at once.
pub(crate) fn label(
    input: &DataFile,
    writer: &mut DataWriter,
    teachers: &mut [impl Teacher],
    mut progress: impl FnMut(u64),
) -> anyhow::Result<()> {
    let share = teachers[0].share();
    let unread = input.samples().get(writer.progress() as usize..).unwrap_or_default();
    for round in unread.chunks(share * teachers.len()) {
        let first = writer.progress() as usize;
        let work = teachers.par_iter_mut().zip(round.par_chunks(share)).enumerate();
        let labelled = work.map(|(turn, (teacher, samples))| -> anyhow::Result<Vec<Sample>> {
            let unpack = |(index, sample): (usize, &Sample)| {
                sample.position().ok_or_else(|| input.damage_at(first + turn * share + index))
            };
            let positions = samples.iter().enumerate().map(unpack).collect::<Result<Vec<_>, _>>()?;
            let scores = teacher.scores(&positions)?;
            Ok(samples
                .iter()
                .zip(scores)
                .filter_map(|(sample, score)| Some(sample.with_score(score?)))
                .collect())
        });
        writer.append(&labelled.collect::<anyhow::Result<Vec<_>>>()?.concat(), round.len() as u64)?;
        progress(writer.progress());
    }
    Ok(())
}
