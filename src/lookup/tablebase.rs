//! Syzygy tables: who wins an ending, and in how many plies the fifty-move count is next reset.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use shakmaty::Chess;
use shakmaty_syzygy::{MaybeRounded, SyzygyError, Wdl};

use crate::chess::{Game, Move, Outcome, Position};
use crate::files;

/// Where a move at the root leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Standing {
    /// `Greater` for a win that the fifty-move rule cannot spoil.
    pub(crate) result: Ordering,
    /// Among moves with one result, the higher is better. Those that tie are left to the search.
    preference: i32,
}

#[derive(Default)]
struct Faults {
    seen: BTreeSet<String>,
    unreported: Vec<String>,
}

pub(crate) struct Tablebase {
    tables: shakmaty_syzygy::Tablebase<Chess>,
    files: usize,
    faults: Mutex<Faults>,
}

impl Tablebase {
    /// Takes what tables it can from a list of folders. What it cannot is in [`Self::take_faults`].
    pub(crate) fn open(folders: &Path) -> Self {
        let mut tablebase =
            Self { tables: shakmaty_syzygy::Tablebase::new(), files: 0, faults: Mutex::default() };
        let parts = folders
            .to_string_lossy()
            .split(';')
            .flat_map(|part| std::env::split_paths(part.trim()))
            .collect();
        let folders: Vec<PathBuf> = if folders.is_dir() { vec![folders.to_owned()] } else { parts };
        for folder in folders.iter().filter(|folder| !folder.as_os_str().is_empty()) {
            if let Err(error) = tablebase.add_folder(folder) {
                tablebase.note(files::failure("read", folder, &error));
            }
        }
        tablebase
    }

    fn add_folder(&mut self, folder: &Path) -> std::io::Result<()> {
        for entry in folder.read_dir()? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "rtbw" || extension == "rtbz") {
                match self.tables.add_file(&path) {
                    Ok(()) => self.files += 1,
                    Err(error) => self.note(files::failure("use", &path, &error)),
                }
            }
        }
        Ok(())
    }

    pub(crate) fn files(&self) -> usize {
        self.files
    }

    #[inline(always)]
    pub(crate) fn max_pieces(&self) -> usize {
        self.tables.max_pieces()
    }

    /// The missing and damaged tables met since the last call. Each is told once.
    pub(crate) fn take_faults(&self) -> Vec<String> {
        std::mem::take(&mut self.faults.lock().unwrap_or_else(PoisonError::into_inner).unreported)
    }

    fn note(&self, fault: impl ToString) {
        let mut faults = self.faults.lock().unwrap_or_else(PoisonError::into_inner);
        if faults.seen.insert(fault.to_string()) {
            faults.unreported.push(fault.to_string());
        }
    }

    #[inline(always)]
    pub(crate) fn covers(&self, position: &Position) -> bool {
        position.occupied().len() <= self.max_pieces() && position.castling_rooks().is_empty()
    }

    fn probe<T>(&self, position: &Position, ask: impl Fn(&Chess) -> Result<T, SyzygyError>) -> Option<T> {
        ask(&super::to_shakmaty(position)?).inspect_err(|error| self.note(error)).ok()
    }

    /// The result for the side to move, straight after a capture or a pawn move.
    pub(crate) fn result(&self, position: &Position) -> Option<Ordering> {
        let result = self.probe(position, |position| self.tables.probe_wdl_after_zeroing(position))?;
        Some((result == Wdl::Win).cmp(&(result == Wdl::Loss)))
    }

    /// `None` if a table is lacking.
    pub(crate) fn standing(&self, game: &Game, played: Move) -> Option<Standing> {
        let mut after = game.clone();
        after.play(played);
        let child = after.position();
        let (side, plies) = match after.outcome() {
            Some(Outcome::Checkmate { .. }) => (1, 0),
            Some(_) => (0, 0),
            None if child.halfmoves() == 0 => {
                let theirs = self.probe(child, |child| self.tables.probe_wdl_after_zeroing(child))?;
                (-theirs.signum(), if matches!(theirs, Wdl::Win | Wdl::Loss) { 0 } else { 101 })
            }
            None => {
                let distance = self.probe(child, |child| self.tables.probe_dtz(child))?;
                // A rounded distance may be one short. Counting that ply keeps wins sure.
                let rounding = i32::from(matches!(distance, MaybeRounded::Rounded(_)));
                (-distance.signum(), child.halfmoves() as i32 + distance.ignore_rounding().0.abs() + rounding)
            }
        };
        // With time to spare any win will do, unless the search has been going round in circles.
        let is_urgent = plies > 90 || game.has_repeated();
        let preference = match side {
            0 => 0,
            _ if plies > 100 => side * (10_000 - plies),
            _ => -side * plies * i32::from(is_urgent),
        };
        Some(Standing { result: if plies > 100 { Ordering::Equal } else { side.cmp(&0) }, preference })
    }
}
