//! Files of positions with their known counts: `FEN ;D1 20 ;D2 400` lines, or blocks of an
//! `epd FEN` line and `perft 1 20` lines.

use anyhow::{Context, anyhow, bail, ensure};

use super::MAX_DEPTH;
use crate::chess::Position;
use crate::files::plain_punctuation;
use crate::notation::{Variant, split_position};

pub(crate) struct Case {
    pub(crate) line: usize,
    pub(crate) position: Position,
    pub(crate) counts: Vec<Known>,
}

pub(crate) struct Known {
    pub(crate) line: usize,
    pub(crate) depth: u32,
    pub(crate) nodes: u128,
}

/// Errors name the line. Castling rights are read as in Chess960, which covers standard chess.
pub(crate) fn parse(text: &str) -> anyhow::Result<Vec<Case>> {
    let mut cases = Vec::new();
    for (number, line) in (1..).zip(plain_punctuation(text).lines()) {
        parse_line(number, line, &mut cases).with_context(|| format!("line {number}"))?;
    }
    ensure!(!cases.is_empty(), "it holds no position");
    Ok(cases)
}

fn parse_line(number: usize, line: &str, cases: &mut Vec<Case>) -> anyhow::Result<()> {
    let line = ["#", "%", "//"]
        .into_iter()
        .fold(line, |line, mark| line.split_once(mark).map_or(line, |parts| parts.0))
        .trim();
    let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let keyword = keyword.to_ascii_lowercase();
    match keyword.as_str() {
        _ if line.is_empty()
            || line.starts_with(';') && !line.contains(|symbol: char| symbol.is_ascii_digit()) => {}
        "id" => {}
        "perft" => {
            let case = cases.last_mut().context("`perft` comes before any `epd` line")?;
            case.counts.push(known(number, rest)?);
        }
        _ => {
            let text = if ["epd", "fen"].contains(&keyword.as_str()) { rest } else { line };
            let (position, operations) = split_position(text, Variant::Chess960)?;
            let mut counts = Vec::new();
            for operation in operations.split(';').map(str::trim).filter(|operation| !operation.is_empty()) {
                let opcode = operation.split_whitespace().next().unwrap_or_default();
                match operation.strip_prefix(['D', 'd']).or_else(|| operation.strip_prefix("perft")) {
                    _ if ["id", "hmvc", "fmvn", "c0"].contains(&opcode) => {}
                    Some(count) => counts.push(known(number, count)?),
                    None => bail!("`{operation:.40}` is no count: write it like `;D3 8902`"),
                }
            }
            cases.push(Case { line: number, position, counts });
        }
    }
    Ok(())
}

/// Reads a depth and a count, which may have separators between its thousands.
fn known(line: usize, text: &str) -> anyhow::Result<Known> {
    let read = || {
        let (depth, nodes) = text.trim().split_once([' ', '\t', '=', ':'])?;
        let mut groups = nodes.trim_matches([' ', '\t', '=', ':']).split([',', '_', '\'', ' ']);
        let digits = groups.next()?.to_owned();
        let digits = groups.try_fold(digits, |digits, group| (group.len() == 3).then(|| digits + group))?;
        Some(Known {
            line,
            depth: depth.parse().ok().filter(|&depth| depth <= MAX_DEPTH)?,
            nodes: digits.parse().ok()?,
        })
    };
    read().ok_or_else(|| anyhow!("`{:.60}` should be a depth up to {MAX_DEPTH} and a count", text.trim()))
}
