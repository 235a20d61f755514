//! The names that players give to openings. They are for display: no search and no training sees them.

use std::sync::LazyLock;

use crate::{
    notation::read_game,
    rules::{History, Position, Symmetry},
};

const LINES: [(&str, &str); 49] = [
    ("f5d6", "Perpendicular"),
    ("f5d6c3d3c4", "Tiger"),
    ("f5d6c3d3c4b3", "Aubrey"),
    ("f5d6c3d3c4f4c5b3c2", "Rose-Bill"),
    ("f5d6c3d3c4f4c5b3c2e6", "Tamenori"),
    ("f5d6c3d3c4f4e3", "Brightwell"),
    ("f5d6c3d3c4f4e6", "Leader's Tiger"),
    ("f5d6c3d3c4f4f6", "Stephenson"),
    ("f5d6c3d3c4f4f6b4", "Kung"),
    ("f5d6c3d3c4f4f6f3", "Comp'oth"),
    ("f5d6c3d3c4f4f6g5", "No-Kung"),
    ("f5d6c3g5", "Ganglion"),
    ("f5d6c4d3c5", "Cat"),
    ("f5d6c4d3e6", "Italian"),
    ("f5d6c4g5", "No-Cat"),
    ("f5d6c4g5c6", "Swallow"),
    ("f5d6c5f4d3", "Horse"),
    ("f5d6c5f4e3c6d3f3", "Ralle"),
    ("f5d6c5f4e3c6d3f6e6d7", "Rose"),
    ("f5d6c5f4e3c6d3f6e6d7e7", "Greenberg"),
    ("f5d6c5f4e3c6d3f6e6d7g3c4", "Rose-Birth"),
    ("f5d6c5f4e3c6d3f6e6d7g4", "Flat Rose"),
    ("f5d6c5f4e3c6d3f6e6d7g4c4", "Rotating Flat"),
    ("f5d6c5f4e3c6d7", "Bhagat"),
    ("f5d6c5f4e3c6e6", "Inoue"),
    ("f5d6c5f4e3c6f3", "Shaman"),
    ("f5d6c5f4e3d3", "Mimura"),
    ("f5f4", "Parallel"),
    ("f5f6", "Diagonal"),
    ("f5f6c4f4", "Semi-Wing"),
    ("f5f6d3f4", "Wing"),
    ("f5f6e6f4c3", "Buffalo"),
    ("f5f6e6f4c3c4", "Hokuriku Buffalo"),
    ("f5f6e6f4c3d7f3", "Maruoka Buffalo"),
    ("f5f6e6f4e3", "Cow"),
    ("f5f6e6f4e3c5c4", "Rose-v-Toth"),
    ("f5f6e6f4e3c5c4d3c3", "Landau"),
    ("f5f6e6f4e3c5c4e7", "Tanida"),
    ("f5f6e6f4e3c5c4e7b5e2", "Sailboat"),
    ("f5f6e6f4e3c5c4e7g4", "Aircraft"),
    ("f5f6e6f4e3d6", "Chimney"),
    ("f5f6e6f4g3d6", "Lollipop"),
    ("f5f6e6f4g4", "Raccoon Dog"),
    ("f5f6e6f4g5", "Heath"),
    ("f5f6e6f4g5d6", "Heath-Chimney"),
    ("f5f6e6f4g5e7d7", "Iwasaki"),
    ("f5f6e6f4g5e7e3", "Heath-Bat"),
    ("f5f6e6f4g6", "Snake"),
    ("f5f6e6f4g7", "X-square"),
];

/// Each line's last position, in every orientation.
static POSITIONS: LazyLock<Vec<(Position, &str)>> = LazyLock::new(|| {
    let turns = LINES.iter().flat_map(|&(line, name)| {
        let position = *read_game(line).expect("the lines are legal").position();
        Symmetry::ALL.map(|turn| (position.turned(turn), name))
    });
    turns.collect()
});

/// The name of the last named position that a game passes through, in any orientation and by any order of moves.
pub fn opening_name(game: &History) -> Option<&'static str> {
    let mut positions = game.plies().iter().map(|ply| &ply.before).chain([game.position()]).rev();
    positions
        .find_map(|position| POSITIONS.iter().find(|(named, _)| named == position).map(|(_, name)| *name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_has_its_own_name_in_every_orientation() {
        for (line, name) in LINES {
            let game = read_game(line).unwrap();
            assert_eq!(Symmetry::ALL.map(|turn| opening_name(&game.turned(turn))), [Some(name); 8]);
        }
    }
}
