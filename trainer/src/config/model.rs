//! The keys of `[model]`: which game a network is for, and its shape.

use reversi_catalog::{GameError, GameSpec, with_game};
use reversi_core::{
    game::Playable,
    lines::Layout,
    model::{Design, ModelError, Subject},
    sites::{BoardWeights, Shape, SitesWeights},
    stored::UNNAMED_GAME,
};
use serde::{Deserialize, Serialize};

/// The channels that a `lines` network sums at a time.
const LINES_CHUNK: usize = 128;

/// A checkpoint holds these too. The defaults are for one that is older than the key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ModelKeys {
    #[serde(default = "unnamed_game")]
    pub game: String,
    #[serde(default)]
    pub variants: Vec<String>,
    pub architecture: Design,
    pub size: usize,
    pub shapes: String,
    pub width: usize,
    pub phases: usize,
    pub blocks: usize,
    pub channels: usize,
    pub global_pooling: bool,
    #[serde(default)]
    pub plain: bool,
    #[serde(default)]
    pub rounds: usize,
    #[serde(default)]
    pub board_width: usize,
    #[serde(default)]
    pub rays: bool,
}

fn unnamed_game() -> String {
    UNNAMED_GAME.into()
}

/// A key, and what is wrong with it.
type Breach = (&'static str, String);

impl ModelKeys {
    /// The value of `shapes` that stands for the board's usual ones.
    pub const STANDARD: &str = "standard";

    pub fn layout(&self) -> Result<Layout, ModelError> {
        match (self.shapes.as_str(), self.size) {
            (Self::STANDARD, 4) => Ok(Layout::standard::<4>()),
            (Self::STANDARD, 6) => Ok(Layout::standard::<6>()),
            (Self::STANDARD, _) => Ok(Layout::standard::<8>()),
            (shapes, size) => Layout::new(size, shapes),
        }
    }

    fn variant(&self, options: &str) -> String {
        format!("size={},{}", self.size, options.to_lowercase())
    }

    /// The game, in its first variant.
    pub fn game(&self) -> Result<GameSpec, GameError> {
        GameSpec::new(&self.game, &self.variant(self.variants.first().map_or("", String::as_str)))
    }

    /// The start of each variant, as often as it is listed. A wrong one is left out.
    pub fn starts<G: Playable>(&self) -> Vec<G> {
        let only = self.variants.is_empty().then_some("");
        let variants = self.variants.iter().map(String::as_str).chain(only);
        variants.filter_map(|options| G::start_with(&self.variant(options)).ok()).collect()
    }

    /// What a model file says that it plays.
    pub fn subject<G: Playable>(&self) -> Subject {
        let mut variants: Vec<_> = self.starts::<G>().iter().map(G::options).collect();
        variants.sort();
        variants.dedup();
        Subject::new::<G>(variants, (!self.suits_any_size::<G>()).then_some(self.size))
    }

    /// That of its `sites` network, if it is one.
    fn shape<G: Playable>(&self) -> Option<Shape> {
        G::SITES.filter(|_| self.architecture == Design::Sites).map(|layout| layout.shape)
    }

    fn suits_any_size<G: Playable>(&self) -> bool {
        self.shape::<G>().is_some_and(|shape| shape.territory.is_none() && shape.board_rows == 0)
    }

    /// Checks the keys that depend on one another, which can be done only once all are set.
    pub(super) fn agree(&self) -> Result<(), Breach> {
        let game = GameSpec::new(&self.game, "").map_err(|error| ("model.game", format!("is an {error}")))?;
        if game.name() != self.game {
            return Err(("model.game", format!("must be written {:?}", game.name())));
        }
        let game = GameSpec::new(&self.game, &self.variant("")).map_err(|error| {
            ("model.size", error.to_string().trim_start_matches("size ").replace('"', ""))
        })?;
        with_game!(&game, |start| self.suits(&start))
    }

    fn suits<G: Playable>(&self, _: &G) -> Result<(), Breach> {
        let design = self.architecture;
        for options in &self.variants {
            let fail = |fault| ("model.variants", format!("has {options:?}, but {fault}"));
            let start = G::start_with(&self.variant(options)).map_err(|error| fail(error.to_string()))?;
            if start.size() != self.size && !self.suits_any_size::<G>() {
                return Err(fail(format!("a {design} network plays only on the board of model.size")));
            }
        }
        let chunk = match design {
            Design::Lines if G::LINES.is_some() => LINES_CHUNK,
            Design::Sites if G::SITES.is_some() => SitesWeights::CHUNK,
            Design::Resnet => 1,
            _ => return Err(("model.architecture", format!("is {design}, which {} does not have", G::NAME))),
        };
        if self.rounds > 0 && self.shape::<G>().is_some_and(|shape| shape.territory.is_none()) {
            return Err(("model.rounds", format!("must be 0, since {} has no groups to mix", G::NAME)));
        }
        match (self.shape::<G>().map(|shape| shape.board_rows), self.board_width) {
            (Some(0), 1..) => {
                return Err((
                    "model.board_width",
                    format!("must be 0, since {} has no sum over the board", G::NAME),
                ));
            }
            (Some(1..), width) if width == 0 || !width.is_multiple_of(BoardWeights::CHUNK) => {
                return Err((
                    "model.board_width",
                    format!("must be a multiple of {} above 0, not {width}", BoardWeights::CHUNK),
                ));
            }
            _ => {}
        }
        if self.shapes != Self::STANDARD
            && let Err(ModelError::Damaged { fault, .. }) = self.layout()
        {
            return Err(("model.shapes", fault));
        }
        let fault = || ("model.width", format!("must be a multiple of {chunk}, not {}", self.width));
        self.width.is_multiple_of(chunk).then_some(()).ok_or_else(fault)
    }
}
