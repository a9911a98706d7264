//! Prose in English and French. Every other language has its own piece letters and English words.

use crate::notation::Language;

impl Language {
    pub(crate) fn pick<T>(self, english: T, french: T) -> T {
        if self == Self::French { french } else { english }
    }
}

/// Formats the English or the French of two texts, which name their arguments inline.
macro_rules! phrase {
    ($language:expr, $english:literal, $french:literal) => {
        match $language {
            $crate::notation::Language::French => format!($french),
            _ => format!($english),
        }
    };
}

pub(crate) use phrase;
