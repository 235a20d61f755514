//! A user's text, made fit to parse, to show and to quote.

/// The characters of a text that was copied from a terminal, without the codes of its colours.
fn uncoloured(text: &str) -> impl Iterator<Item = char> {
    let mut rest = text.chars();
    std::iter::from_fn(move || {
        while let Some(code) = rest.as_str().strip_prefix("\x1b[")
            && let Some(after) =
                code.trim_start_matches(|each| matches!(each, '0'..='9' | ';')).strip_prefix('m')
        {
            rest = after.chars();
        }
        rest.next()
    })
}

/// Folds what keyboards and editors make of ASCII back into it: full-width forms, dashes, colours and marks of no width.
pub fn plain(text: &str) -> String {
    let fold = |symbol| match symbol {
        '\u{ad}'
        | '\u{feff}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{2066}'..='\u{2069}' => None,
        '\u{2010}'..='\u{2013}' | '\u{2212}' => Some('-'),
        '\u{3001}' => Some(','),
        // The full-width block mirrors ASCII, which spares the page Unicode's tables.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0),
        _ if char::is_whitespace(symbol) || symbol.is_control() => Some(' '),
        _ => Some(symbol),
    };
    uncoloured(text).filter_map(fold).collect()
}

/// The start of a user's text, in quotes, for a message.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(20).collect::<String>())
}

/// A name as a file gives it. A question mark stands for none.
pub fn known(text: &str) -> String {
    let is_unknown = text.chars().all(|symbol| matches!(symbol, '?' | '.' | ' '));
    if is_unknown { String::new() } else { one_line(&uncoloured(text).collect::<String>()).trim().into() }
}

/// Whether a character does more than show itself: it controls a terminal, breaks the line, turns the direction of
/// writing, or may not stand in XML.
pub fn is_unruly(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Text with a space for each [unruly](is_unruly) character.
pub fn one_line(text: &str) -> String {
    text.replace(is_unruly, " ")
}
