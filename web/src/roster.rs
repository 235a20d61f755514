//! The site's games, as far as one game's page knows the others. This is the only place that lists them.

use reversi_core::stored::UNNAMED_GAME;

/// One game of the site.
#[derive(Debug, PartialEq)]
pub struct Listing {
    /// As in `--game`.
    pub name: &'static str,
    pub title: &'static str,
    /// Whether a game is won by a margin of whole points.
    pub has_score: bool,
    /// What shows in a file's name or first lines, or in a link, that it is of this game.
    signs: &'static [&'static str],
    /// Its picture on a grid of 24: its style, with the width of a piece, and the paths of its lines, of Black's pieces and of White's.
    pub picture: [&'static str; 4],
}

pub const ROSTER: [Listing; 4] = [
    Listing {
        name: UNNAMED_GAME,
        title: "Othello",
        has_score: true,
        signs: &["GM[2]", "GM[Othello]", ".wtb", ".ggf", ".obf"],
        picture: ["background:#1f7a55;--piece:9", "M12 0v24M0 12h24", "M18 6h0M6 18h0", "M6 6h0M18 18h0"],
    },
    Listing {
        name: "gomoku",
        title: "Gomoku",
        has_score: false,
        signs: &["GM[4]", "Piskvorky", ".psq", "rule="],
        picture: [
            "background:#dcb26c;--piece:6.6",
            "M5 0v24M12 0v24M19 0v24M0 5h24M0 12h24M0 19h24",
            "M5 19h0M12 12h0M19 5h0",
            "M5 5h0",
        ],
    },
    Listing {
        name: "go-of-life",
        title: "Go of Life",
        has_score: false,
        signs: &["GM[1]", "komi="],
        picture: [
            "background:#dcb26c;--piece:6.6",
            "M5 0v24M12 0v24M19 0v24M0 5h24M0 12h24M0 19h24",
            "M12 5h0M19 12h0M5 19h0M12 19h0M19 19h0",
            "M5 5h0",
        ],
    },
    Listing {
        name: "chess",
        title: "Chess",
        has_score: false,
        signs: &["fen=", "Nf3"],
        picture: ["background:#dcb26c", "M6 21h12l-4-10a4 4 0 1 0-4 0z", "", ""],
    },
];

impl Listing {
    pub fn named(name: &str) -> Option<&'static Self> {
        ROSTER.iter().find(|each| each.name == name)
    }

    /// The game other than `own` that a text shows signs of.
    pub fn seen_in(text: &str, own: &str) -> Option<&'static Self> {
        ROSTER.iter().find(|each| each.name != own && each.signs.iter().any(|sign| text.contains(sign)))
    }

    /// The game whose page an address, up to its fragment, leads to.
    pub fn at(address: &str) -> &'static Self {
        let folder = address.trim_end_matches("index.html").trim_end_matches('/').rsplit('/').next();
        folder.and_then(Self::named).unwrap_or(&ROSTER[0])
    }

    /// The address of its page, from that of the game `own`.
    pub fn address(&self, own: &str) -> String {
        let root = if own == UNNAMED_GAME { "./" } else { "../" };
        if self.name == UNNAMED_GAME { root.into() } else { format!("{root}{}/", self.name) }
    }

    /// The game and its own key, for a key of the storage that has a game's name and a slash before it.
    pub fn of_key(key: &str) -> Option<(&'static Self, &str)> {
        let (name, key) = key.split_once('/')?;
        Some((Self::named(name)?, key))
    }
}
