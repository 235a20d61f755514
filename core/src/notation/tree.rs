//! What GGF and SGF share: `(;` and then properties such as `B[f5]`.

use super::{Fault, LONGEST_GAME, quoted};
use crate::board::Colour;

/// The most brackets that may be open at once.
pub const DEEPEST_NESTING: usize = 1000;

/// How the files of one game differ from those of the others.
pub trait Dialect {
    /// Whether a property's name may hold digits.
    const HAS_DIGITS: bool = false;

    /// Whether a value looks like a move.
    fn is_like_move(value: &str) -> bool;
}

/// More brackets are open than [`DEEPEST_NESTING`], after this many bytes.
pub struct TooDeep(pub usize);

/// One value. A property with several is listed for each.
pub struct Property<'a> {
    /// In capitals.
    pub name: String,
    /// As it is written, with any escapes.
    pub value: &'a str,
}

impl Property<'_> {
    /// Whose move it is, if it is one.
    pub fn mover(&self) -> Option<Colour> {
        match &*self.name {
            "B" => Some(Colour::Black),
            "W" => Some(Colour::White),
            _ => None,
        }
    }
}

/// The first value of a property, or an empty one.
pub fn value<'a>(properties: &[Property<'a>], name: &str) -> &'a str {
    properties.iter().find(|property| property.name == name).map_or("", |property| property.value)
}

/// The text of a tree's first node, if a tree opens here.
fn first_node(text: &str) -> Option<&str> {
    Some(text.strip_prefix('(')?.trim_start().strip_prefix(';')?.trim_start())
}

/// Whether a tree starts here.
pub fn opens(text: &str) -> bool {
    first_node(text).is_some_and(|node| {
        let after_name = node.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
        after_name.trim_start().starts_with('[') || node.starts_with([';', '('])
    })
}

fn opens_game(text: &str) -> bool {
    first_node(text).is_some_and(|node| node.starts_with("GM[") || node.starts_with("FF["))
}

/// The length of a value up to its closing bracket.
fn value_length(text: &str, has_escapes: bool) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let is_plain = !std::mem::take(&mut is_escaped);
        is_escaped = has_escapes && is_plain && byte == b'\\';
        is_plain && byte == b']'
    })
}

/// Old SGF pads names with small letters, as in `PlayerBlack`.
fn canonical(name: &str) -> String {
    let capitals = name.replace(|symbol: char| symbol.is_ascii_lowercase(), "");
    if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals }
}

/// One game, as far as its syntax goes.
#[derive(Default)]
pub struct Tree<'a> {
    /// The properties of the main line.
    pub properties: Vec<Property<'a>>,
    /// Whether it is in GGF, which has neither escapes nor variations.
    pub is_ggf: bool,
    /// The first thing that is wrong with it, and where.
    pub fault: Option<String>,
}

impl Tree<'_> {
    fn fail(&mut self, what: &str) {
        let moves = self.properties.iter().filter(|property| property.mover().is_some()).count();
        let place = if moves == 0 { "before the first move".into() } else { format!("after move {moves}") };
        self.fault.get_or_insert(format!("{what} {place}"));
    }
}

/// The tree that `text` [opens] with, and its length. Unless the text `is_last`, `None` asks for more.
pub fn scan<'a, D: Dialect>(text: &'a str, is_last: bool) -> Option<Result<(usize, Tree<'a>), TooDeep>> {
    let (mut tree, mut name, mut is_sgf) = (Tree::default(), String::new(), false);
    let (mut at, mut depth, mut is_main_line) = (0, 0, true);
    let cut = |mut tree: Tree<'a>, length| {
        tree.fail("it is cut short");
        Some(Ok((length, tree)))
    };
    loop {
        let rest = &text[at..];
        let Some(symbol) = rest.chars().next() else { return cut(Some(tree).filter(|_| is_last)?, at) };
        let mut length = symbol.len_utf8();
        match symbol {
            '(' if depth > 0 && (tree.is_ggf || opens_game(rest)) => return cut(tree, at),
            '(' if depth == DEEPEST_NESTING => return Some(Err(TooDeep(at))),
            '(' => depth += 1,
            ')' if depth == 1 => return Some(Ok((at + 1, tree))),
            // The main line takes the first child at each fork.
            ')' => (depth, is_main_line) = (depth - 1, false),
            ';' => name.clear(),
            '[' => {
                let end = value_length(&rest[1..], !tree.is_ggf);
                let property =
                    Property { name: name.clone(), value: &rest[1..][..end.unwrap_or(rest.len() - 1)] };
                // The bracket that a broken-off game leaves open is closed by the next game's.
                let next =
                    property.value.match_indices('(').find(|(from, _)| opens_game(&property.value[*from..]));
                if let Some((from, _)) = next.filter(|_| tree.is_ggf || property.mover().is_some()) {
                    return cut(tree, at + 1 + from);
                }
                let Some(end) = end else { return cut(Some(tree).filter(|_| is_last)?, text.len()) };
                length = end + 2;
                match &*name {
                    "GM" if property.value.trim().parse::<u32>().is_ok() => is_sgf = true,
                    "GM" | "BO" => tree.is_ggf = !is_sgf,
                    _ => {}
                }
                // A move whose letter is lost or mistyped must not pass for a property that is of no interest.
                let is_second_value = text[..at].trim_end().ends_with(']');
                let is_stray = name.is_empty()
                    || is_second_value && (tree.is_ggf || property.mover().is_some())
                    || name.len() == 1 && !"BWCNLM".contains(&name) && D::is_like_move(property.value);
                if is_main_line && is_stray && tree.fault.is_none() {
                    tree.fail(&format!("{} belongs to neither B nor W", quoted(&rest[..length])));
                } else if is_main_line {
                    tree.properties.push(property);
                }
            }
            _ if symbol.is_whitespace() => {}
            _ => {
                length = rest
                    .find(|symbol: char| symbol.is_whitespace() || "();[".contains(symbol))
                    .unwrap_or(rest.len());
                let word = &rest[..length];
                let is_name = word
                    .bytes()
                    .all(|byte| byte.is_ascii_alphabetic() || D::HAS_DIGITS && byte.is_ascii_digit());
                name = canonical(&word[..word.floor_char_boundary(32)]);
                let after = rest[length..].trim_start();
                if !(after.is_empty() || is_name && after.starts_with('['))
                    && is_main_line
                    && tree.fault.is_none()
                {
                    tree.fail(&format!("{} stands outside any brackets", quoted(word)));
                }
            }
        }
        at += length;
    }
}

/// The length of the tree that a whole file's `text` [opens] with, and the tree unless it is past a limit.
pub fn take<D: Dialect>(text: &str) -> (usize, Result<Tree<'_>, Fault>) {
    let within = &text[..text.floor_char_boundary(LONGEST_GAME)];
    let (seen, fault) = match scan::<D>(within, within.len() == text.len()) {
        Some(Ok((length, tree))) => return (length, Ok(tree)),
        Some(Err(TooDeep(seen))) => (seen, "it nests more than 1,000 levels deep"),
        None => (within.len(), "it is longer than 1 MB"),
    };
    let is_game = |&at: &usize| ["(;GM[", "(;FF["].iter().any(|mark| text[at..].starts_with(mark));
    let next = text[seen..].match_indices('(').map(|(at, _)| seen + at).find(is_game);
    (next.unwrap_or(text.len()), Err(Fault::new(fault)))
}

/// The length of the first line of `text` without its break, which ends early where a tree opens.
pub fn line_length(text: &str) -> usize {
    let is_end = |&(at, symbol): &(usize, &str)| symbol == "\n" || opens(&text[at..]);
    text.match_indices(['\n', '(']).find(is_end).map_or(text.len(), |(at, _)| at)
}
