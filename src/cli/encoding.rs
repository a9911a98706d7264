//! `--encoding`, which every command that reads text takes.

use std::collections::BTreeSet;
use std::sync::Mutex;

use clap::Args;

use super::terminal::{note, printable};
use crate::files::{Encoding, TextOptions};

#[derive(Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// The encoding of the text that is read, such as windows-1251 [default: a guess]
    #[arg(long, global = true, value_name = "NAME", value_parser = by_label, display_order = 100)]
    encoding: Option<&'static Encoding>,
}

impl Arguments {
    pub(super) fn apply(&self) {
        TextOptions { encoding: self.encoding, announce }.apply();
    }
}

/// Any label of the WHATWG Encoding Standard, with or without hyphens of the user's own.
fn by_label(label: &str) -> Result<&'static Encoding, &'static str> {
    let spellings = [label.to_owned(), label.replace(['-', '_'], "")];
    let encoding = spellings.iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    encoding.ok_or("name one such as utf-8, latin1, windows-1250, windows-1251, koi8-r, gbk or utf-16le")
}

/// A command may read a file twice, and once is enough to hear of it.
fn announce(remark: &str) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SAID.lock().is_ok_and(|mut said| said.insert(remark.to_owned())) {
        note!("warning: {}.", printable(remark));
    }
}
