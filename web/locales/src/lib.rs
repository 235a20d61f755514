//! The page's text: a function for each message of `en.ftl`, which speaks English until [`speak`] is given a catalog.

mod marks;

use std::{fmt::Display, sync::OnceLock};

pub use messages::*;

#[allow(missing_docs, clippy::invisible_characters, reason = "en.ftl has the text of each")]
mod messages {
    use super::{Display, fill, look_up};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message without variables, as a constant can hold it.
pub type Text = fn() -> &'static str;

/// Each language's tag and its own name. All but the first have one of the [`CATALOGS`].
pub const LANGUAGES: [(&str, &str); 4] =
    [("en", "English"), ("fr", "Français"), ("ja", "日本語"), ("zh", "简体中文")];

static CATALOG: OnceLock<Vec<&'static str>> = OnceLock::new();

/// Turns to the language of one of the [`CATALOGS`] for good, and says whether the text is one.
pub fn speak(catalog: String) -> bool {
    let lines: Vec<_> = catalog.leak().split('\n').collect();
    lines.len() == COUNT && CATALOG.set(lines).is_ok()
}

fn look_up(index: usize, english: &'static str) -> &'static str {
    CATALOG.get().map_or(english, |lines| lines[index])
}

/// A name that is stored or comes from the engine in English, such as that of a colour or a level. Any other stays as it is.
pub fn name(english: &str) -> &str {
    NAMES.iter().find(|(_, own)| *own == english).map_or(english, |&(index, own)| look_up(index, own))
}

/// The same for what displays as such a name.
pub fn named(english: &dyn Display) -> String {
    name(&english.to_string()).into()
}

fn fill(pattern: &str, arguments: &[&dyn Display]) -> String {
    let Some((before, rest)) = pattern.split_once([marks::VARIABLE, marks::CHOICE]) else {
        return pattern.into();
    };
    let (mut text, mut rest) = (arguments[usize::from(rest.as_bytes()[0] - b'0')].to_string(), &rest[1..]);
    if pattern[before.len()..].starts_with(marks::CHOICE) {
        let variants;
        (variants, rest) = rest.split_once(marks::END).unwrap_or_default();
        let mut variants = variants
            .split(marks::OR)
            .map(|variant| variant.split_once(marks::KEY).unwrap_or((&text, variant)));
        text = fill(variants.find(|(key, _)| *key == text).unwrap_or_default().1, arguments);
    }
    [before, &text, &fill(rest, arguments)].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_message() {
        assert_eq!(MISSING, [""; 0]);
        assert!(CATALOGS.iter().map(|(tag, _)| tag).eq(LANGUAGES[1..].iter().map(|(tag, _)| tag)));
    }

    #[test]
    fn a_catalog_brings_its_words_and_its_plurals_and_leaves_peoples_text_alone() {
        let counts = || [0, 1, 2].map(|count| games(&count));
        assert_eq!(counts(), ["0 games", "1 game", "2 games"]);
        assert!(!speak("<!doctype html>".into()) && speak(CATALOGS[0].1.into()));
        assert_eq!(counts(), ["0 partie", "1 partie", "2 parties"]);
        assert_eq!([name("Black"), name("Blackburne")], ["Noir", "Blackburne"]);
        assert_eq!(loading(&"\u{1}0"), "Chargement de \u{1}0…");
    }
}
