//! The tag pairs of a game.

/// Tags in the order in which they came.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tags(pub(super) Vec<Tag>);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tag {
    pub(super) name: String,
    /// The value with its escapes. Programs disagree on backslashes, so they stay as they came.
    pub(super) spelling: String,
}

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

impl Tag {
    /// Reads `[Name "value"]` at the start of `text`, and says how many bytes it took.
    ///
    /// A value that never ends is read again without escapes, for a last backslash as in "C:\".
    /// No later value of that line could end either, so `has_escapes` spares them the first try.
    pub(super) fn read(text: &str, has_escapes: &mut bool) -> Option<(Self, usize)> {
        let inside = text.strip_prefix('[')?.trim_start();
        let name_end = inside.find(|symbol: char| !symbol.is_alphanumeric() && !"_+#=:-".contains(symbol))?;
        let (name, rest) = inside.split_at(name_end);
        let value = rest.trim_start().strip_prefix(QUOTES).filter(|_| !name.is_empty())?;
        let escaped = if *has_escapes { read_value(value, true) } else { None };
        *has_escapes = escaped.is_some();
        let (spelling, rest) = escaped.or_else(|| read_value(value, false))?;
        Some((Self { name: name.to_owned(), spelling }, text.len() - rest.len()))
    }

    fn value(&self) -> String {
        let pieces = self.spelling.split("\\\\").map(|piece| piece.replace("\\\"", "\""));
        pieces.collect::<Vec<_>>().join("\\")
    }
}

/// A value ends at a quote that a bracket follows. Any other quote is part of it.
fn read_value(text: &str, has_escapes: bool) -> Option<(String, &str)> {
    let (mut spelling, mut symbols) = (String::new(), text.chars());
    loop {
        let symbol = symbols.next()?;
        if QUOTES.contains(&symbol)
            && let Some(rest) = symbols.as_str().trim_start().strip_prefix(']')
        {
            return Some((spelling, rest));
        }
        match symbol {
            '\\' if has_escapes => spelling.extend([symbol, symbols.next()?]),
            '\\' | '"' => spelling.extend(['\\', symbol]),
            _ => spelling.push(symbol),
        }
    }
}

impl Tags {
    pub(crate) fn get(&self, name: &str) -> Option<String> {
        self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name)).map(Tag::value)
    }

    /// A value other than the question marks that stand for "unknown".
    pub(crate) fn known(&self, name: &str) -> Option<String> {
        self.get(name).filter(|value| !value.trim_matches(['?', '.', '-', ' ']).is_empty())
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) {
        let spelling = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        match self.0.iter_mut().find(|tag| tag.name.eq_ignore_ascii_case(name)) {
            Some(tag) => tag.spelling = spelling,
            None => self.0.push(Tag { name: name.to_owned(), spelling }),
        }
    }

    pub(crate) fn set_if_absent(&mut self, name: &str, value: &str) {
        if self.get(name).is_none() {
            self.set(name, value);
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.iter().map(|tag| (tag.name.as_str(), tag.value()))
    }
}
