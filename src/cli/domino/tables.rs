//! The solver's findings as text.

use anstyle::{AnsiColor, Style};

use crate::cli::terminal::{BOLD, DIM};
use crate::dominoes::belief::Opponent;
use crate::dominoes::rules::{Scores, Seat, Side};
use crate::dominoes::solver::{Advice, Verdict, Whereabouts};
use crate::dominoes::table::{Lead, Outcome};
use crate::dominoes::tile::Tile;
use crate::dominoes::view::View;

pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const WIDTH: usize = 80;

pub(super) fn seat_name(view: &View, seat: Seat) -> String {
    if seat == view.seat { "you".to_owned() } else { format!("seat {}", seat + 1) }
}

pub(super) fn side_name(view: &View, side: Side) -> String {
    let seats = (0..view.rules().players()).filter(|&seat| view.rules().side_of(seat) == side);
    seats.map(|seat| seat_name(view, seat)).collect::<Vec<_>>().join(" and ")
}

pub(super) fn score(view: &View, scores: &Scores) -> String {
    let sides = (0..view.rules().sides()).map(|side| format!("{} {}", side_name(view, side), scores[side]));
    format!("{} (to {})", sides.collect::<Vec<_>>().join(", "), view.rules().target)
}

/// The score, how many tiles lie where, and ours.
pub(super) fn situation(view: &View, scores: &Scores) -> String {
    let held = view.others().map(|seat| format!("seat {} has {}", seat + 1, view.board.held(seat)));
    let mut hidden: Vec<_> = held.collect();
    if view.rules().boneyard() > 0 {
        hidden.push(format!("boneyard {}", view.board.boneyard));
    }
    let tile = |tile: Tile| {
        let style = if view.playable().contains(tile) { BOLD } else { DIM };
        format!("{style}[{}|{}]{style:#}", tile.halves().0, tile.halves().1)
    };
    let hand: Vec<_> = view.hand.into_iter().map(tile).collect();
    format!("Score  {}\nTiles  {}\nYours  {}", score(view, scores), hidden.join(", "), hand.join(" "))
}

pub(super) fn result(view: &View, Outcome { winner, points, .. }: Outcome) -> String {
    let ending = if view.board.is_blocked() { "The hand is blocked" } else { "The hand is over" };
    match winner {
        Some(side) => format!("{ending}: {points} to {}.", side_name(view, side)),
        None => format!("{ending} and tied: nobody scores."),
    }
}

/// Our moves, best first.
pub(super) fn moves(view: &View, advice: &Advice) -> String {
    let Some(best) = advice.verdicts.first() else {
        return format!("No tile fits: {GOOD}{}{GOOD:#}.", advice.best(view));
    };
    let last_column = if advice.is_for_the_match { "  win match" } else { "" };
    let mut lines = vec![format!("{BOLD}move       points   error   win hand{last_column}{BOLD:#}")];
    for Verdict { play, payoff, points_error, .. } in &advice.verdicts {
        let mut row =
            format!("{play:<9} {:>+7.2} {points_error:>7.2} {:>9.1}%", payoff.points, 100.0 * payoff.win);
        if advice.is_for_the_match {
            row += &format!(" {:>9.1}%", 100.0 * payoff.worth.clamp(0.0, 1.0));
        }
        lines.push(if *play == best.play { format!("{GOOD}{row}  best{GOOD:#}") } else { row });
    }
    let method = match best.samples {
        0 => "The endgame is solved exactly".to_owned(),
        samples => format!("Each move was played out on {samples} deals; errors are standard errors"),
    };
    lines.push(format!("{DIM}{method}.{DIM:#}"));
    if view.board.is_bare() && view.lead == Lead::HighestDouble {
        lines.push(format!("{DIM}You open only if nobody holds a higher double.{DIM:#}"));
    }
    lines.join("\n")
}

/// A grid of percentages for each hidden hand and the boneyard, side by side where they fit.
pub(super) fn whereabouts(view: &View, found: &Whereabouts, opponent: Opponent) -> String {
    let in_hands: usize = view.others().map(|seat| view.board.held(seat)).sum();
    let boneyard = (view.unseen().len() > in_hands).then_some(None);
    let grids: Vec<_> =
        view.others().map(Some).chain(boneyard).map(|holder| grid(view, found, holder)).collect();
    let method = if found.is_exact { "exact" } else { "sampled" };
    let mut lines = vec![format!("{BOLD}Where the unseen tiles are{BOLD:#} (percent, {method})")];
    for row in grids.chunks(WIDTH / grid_width(view)) {
        let line =
            |line: usize| row.iter().map(|grid| &*grid[line]).collect::<String>().trim_end().to_owned();
        lines.push(String::new());
        lines.extend((0..row[0].len()).map(line));
    }
    if opponent == Opponent::Learn {
        lines.push(String::new());
        for (seat, profile) in &found.profiles {
            let (habit, chance) = profile.likeliest();
            lines.push(format!(
                "Likeliest habit of seat {}: {} ({:.0}%).",
                seat + 1,
                habit.name,
                100.0 * chance
            ));
        }
    }
    lines.join("\n")
}

fn grid_width(view: &View) -> usize {
    4 * (usize::from(view.rules().max_pip) + 1) + 8
}

/// Lines of equal width: a row for each higher half, and a column for each lower.
fn grid(view: &View, found: &Whereabouts, holder: Option<Seat>) -> Vec<String> {
    let (numbers, width) = (0..=view.rules().max_pip, grid_width(view));
    let cell = |tile: Tile| {
        let percent = 100.0 * found.chance(holder, tile);
        let style = match percent {
            _ if !view.unseen().contains(tile) => return format!("{DIM}   ·{DIM:#}"),
            50.0.. => GOOD,
            ..0.5 => DIM,
            _ => Style::new(),
        };
        format!("{style}{percent:>4.0}{style:#}")
    };
    let title = holder.map_or("boneyard".to_owned(), |seat| seat_name(view, seat));
    let mut lines = vec![format!("{title:width$}")];
    for high in numbers.clone() {
        let cells: String = (0..=high).map(|low| cell(Tile::new(high, low))).collect();
        lines.push(format!("{high:>2} │{cells}{:1$}", "", width - 8 - 4 * usize::from(high)));
    }
    lines.push(format!("{:width$}", format!("   └{}", "─".repeat(width - 8))));
    let lows: String = numbers.map(|low| format!("{low:>4}")).collect();
    lines.push(format!("    {lows}    "));
    lines
}
