//! English for messages.

use std::fmt::Display;

/// `1 move` or `2 moves`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_one_is_singular() {
        assert_eq!([0, 1, 11].map(|count| super::counted(count, "move")), ["0 moves", "1 move", "11 moves"]);
    }
}
