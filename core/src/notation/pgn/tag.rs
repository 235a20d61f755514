//! One tag, as programs, word processors and spreadsheets spell it.

use crate::notation::one_line;

const QUOTES: [char; 3] = ['"', '“', '”'];

/// A tag's name, and the text from its opening quote on.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, rest) =
        text.split_at(text.find(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_')?);
    let rest = rest.trim_start_matches([' ', '\t', '\u{a0}']);
    (name.starts_with(char::is_alphabetic) && rest.starts_with(QUOTES)).then_some((name, rest))
}

/// Whether a tag stands here in a spreadsheet's cell, which is quoted and has its own quotes doubled.
fn is_in_cell(text: &str) -> bool {
    text.strip_prefix('"').and_then(split_name).is_some_and(|(_, rest)| rest.starts_with("\"\""))
}

/// Whether a text opens with a tag.
pub fn opens(text: &str) -> bool {
    split_name(text).is_some() || is_in_cell(text)
}

/// The tag that `line` opens with: its name, its value and its length.
pub(super) fn tag(line: &str) -> Option<(String, String, usize)> {
    if is_in_cell(line) {
        let cell = &line[1..line.rfind("]\"")? + 1];
        return tag(&cell.replace("\"\"", "\"")).map(|(name, value, _)| (name, value, cell.len() + 2));
    }
    let (name, rest) = split_name(line)?;
    let closers = if rest.starts_with('"') { &QUOTES[..1] } else { &QUOTES };
    let (mut value, mut symbols) = (String::new(), rest.chars());
    symbols.next();
    loop {
        let (symbol, after) = (symbols.next()?, symbols.as_str());
        if symbol == '\\' && after.starts_with(['"', '\\']) {
            value.extend(symbols.next());
        } else if let Some(after) =
            closers.contains(&symbol).then(|| after.trim_start().strip_prefix(']')).flatten()
        {
            return Some((name.into(), value, line.len() - after.len()));
        } else {
            value.push(symbol);
        }
    }
}

/// A tag's line. A question mark stands for no value.
pub fn write_tag(name: &str, value: &str) -> String {
    let value = if value.is_empty() { "?".into() } else { one_line(value) };
    format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
}
