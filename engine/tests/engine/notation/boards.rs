//! Boards as other programs print them, and who is to move on them.

use reversi_engine::{
    notation::{Reader, write_board},
    rules::Colour,
};

use super::{read, record};

pub const B: &str = "XXOOO----XOOOOOOXOOOOXOOXOOOXOXOXXXXXXO--XXXXOXXXXXXXXXXXXXXXX-O";

/// After f5 d6.
const S: &str = "---------------------------OX------OXX-----O--------------------";

const EDAX: &str = "  A B C D E F G H
1 * * O O O - - - 1
2 . * O O O O O O 2   White to move
3 * O O O O * O O 3   *: 34 discs   O: 23 discs
4 * O O O * O * O 4   ply 54 (7 empties)
5 * * * * * * O . 5
6 . * * * * O * * 6
7 * * * * * * * * 7
8 * * * * * * . O 8
  A B C D E F G H
";

/// For each game, `B`, `S` or its cells, and then its mover, with `?` if that is assumed; or its error.
fn boards(text: &str) -> String {
    let games = Reader::<_, 8>::new(text.as_bytes()).map(|game| match game {
        Err(error) => error.to_string(),
        Ok(game) => {
            let (position, doubt) = (game.history.position(), if game.assumes_mover { "?" } else { "" });
            format!("{} {}{doubt}", write_board(position).replace(B, "B").replace(S, "S"), position.mover())
        }
    });
    games.collect::<Vec<_>>().join(", ")
}

/// `@` stands for `B`, and `$` for `S`.
#[track_caller]
fn check<T: AsRef<str>>(texts: &[T], expected: &str) {
    let results =
        texts.iter().map(|text| (text.as_ref(), boards(&text.as_ref().replace('@', B).replace('$', S))));
    let misses: Vec<_> =
        results.filter(|(_, got)| got != expected).map(|(text, got)| format!("{text}\n=> {got}")).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n\n"));
}

/// The rows of `B`, each laid out from its number and its cells.
fn rows(gap: &str, lay_out: impl Fn(usize, &str) -> String) -> String {
    let cells = |row: usize| B[8 * row..][..8].chars().map(String::from).collect::<Vec<_>>().join(gap);
    (0..8).map(|row| lay_out(row + 1, &cells(row))).collect()
}

#[test]
fn a_stated_mover_counts_wherever_it_stands() {
    let statements = [
        "White to move",
        "O to move",
        "Turn: White",
        "白番",
        "問題1は白の番です",
        "手番：白",
        "WHITE to play and win",
        "White's turn (O)",
        "**White** to move",
        "Side to move = O",
        "Trait aux blancs",
    ];
    let places = ["{}\n@", "{}\n\n@", "@\n{}", "@\n\n{}", "{}: @", "@ {}", "@;\n{}", "# {}\n@", "@\n% {}"];
    for statement in statements {
        check(&places.map(|place| place.replace("{}", statement)), "B White");
    }
    check(
        &[
            "White\n@",
            "@\n\nWhite",
            "@\no",
            "@\n1",
            "White,@",
            "O @",
            "@O",
            "@ 1",
            "@ w",
            "@ blanc",
            "@;O",
            "@ White (Bo)",
        ],
        "B White",
    );
}

#[test]
fn a_stray_word_or_number_is_no_mover_and_no_disc() {
    let texts = [
        "$",
        "$ 12",
        "$ 10",
        "$ 1-0",
        "$ Wing line",
        "$ White wins by 4",
        "$ O: 3",
        "$ % a remark",
        "$\n12",
        "1 $",
        "10. $",
        "I wanted to play white\n$",
    ];
    check(&texts, "S Black?");
    let grouped = rows("", |_, cells| format!("{cells} "));
    check(
        &[
            "1,@,O",
            "1. @ O",
            "2010-10-01,@,O",
            "10;@;O;4",
            &format!("1 {grouped}O"),
            &format!("Problem 1: {grouped}O"),
        ],
        "B White",
    );
    assert_eq!(read(format!("{S} 1. c3 d3")), ["c3d3"]);
}

#[test]
fn each_of_several_boards_gets_its_own_mover() {
    let texts = [
        "White to move\n@\nBlack to move\n$",
        "@\nWhite to move\n$\nBlack to move",
        "@\n\nWhite to move\n\n$\n\nBlack to move",
        "White to move\n\n@\n\nBlack to move\n\n$",
        "@ O\nBlack to move\n$",
        "@ O; $ X;",
        "White to move: @; Black to move: $",
    ];
    check(&texts, "B White, S Black");
    check(&["@\n\nWhite to move\n$"], "B Black?, S White");
    check(&["@\nWhite to move\n\n$"], "B White, S Black?");
    check(
        &["White to move\n@ X", "@ X\nWhite to move"],
        "game 1: both Black and White are said to move on this board",
    );
}

#[test]
fn a_printed_board_is_read_with_the_mover_beside_it_or_under_it() {
    let (letters, grid) = ("  a b c d e f g h\n", "  +---+---+---+---+---+---+---+---+\n");
    let beside =
        |number| ["", "", "        O to move", "        10 discs"].get(number).copied().unwrap_or("");
    let upside_down: Vec<_> =
        rows(" ", |number, cells| format!("{number} {cells}\n")).lines().rev().map(String::from).collect();
    let texts = [
        EDAX.into(),
        format!("[8 {}O]", rows("", |_, cells| format!("{} ", cells.replace('X', "*")))),
        format!(
            "{letters}{}",
            rows(" ", |number, cells| format!("{number} {}{}\n", cells.replace('-', "."), beside(number)))
        ),
        format!(
            "{letters}{}{letters}Black: 34  White: 23  Empty: 7\nWhite to move",
            rows(" ", |number, cells| format!("{number} {cells} {number}\n"))
        ),
        format!("{}{letters}\nO to move", rows(" ", |number, cells| format!("{cells} {number}\n"))),
        format!(
            "White to move\n{letters}{grid}{}",
            rows(" | ", |number, cells| format!("{number} | {cells} |\n{grid}"))
        ),
        format!(
            "{}Black (X) 34, White (O) 23. White to move: a2 h5 a6 g8",
            rows(" ", |number, cells| format!("{number} {cells}\n"))
        ),
        format!("{}O", rows(",", |_, cells| format!("{}\n", cells.replace('X', "0").replace('O', "1")))),
        format!("{} O", rows("", |_, cells| format!("\n{cells}"))),
        format!("{}\n{} O", &B[..40], &B[40..]),
        format!("{}\nO", upside_down.join("\n")),
    ];
    check(&texts, "B White");
    check(
        &[EDAX.repeat(2), format!("{0}O\n{0}O", rows("", |_, cells| format!("{cells}\n")))],
        "B White, B White",
    );
    assert_eq!(read(format!("{EDAX}\na2 f1")), ["a2f1"]);
    assert_eq!(
        record(format!("Board: {B}\n\nTurn: White\nMoves: a2")).history.start().mover(),
        Colour::White
    );
}

#[test]
fn a_board_is_read_whole_or_refused() {
    let short = &B[1..];
    let texts = [
        format!("{short} O"),
        format!("{short} White"),
        format!("{short} O a2"),
        format!("1 {short}"),
        format!("O {short}"),
    ];
    check(&texts, "game 1: a board has 64 cells, but this has 63");
    check(&["X@ O", "@X White"], "game 1: a board has 64 cells, but this has 65");
    check(&[B.replacen('O', "0", 1)], "game 1: cell 3 of the board is '0', not X, O or -");
    let plain = rows("", |_, cells| format!("{cells}\n"));
    check(&[format!("--------\n{plain}")], "game 1: a board has 64 cells, but this has 72");
    check(
        &[plain.replacen("-\n-", "--\n", 1)],
        "game 1: row 2 of the board has 7 cells, but the first has 9",
    );
    check(&[EDAX.replace("\n5 ", "\n6 ")], "game 1: the rows of the board are not numbered in order");
    let wide: String =
        (1..=10).map(|number| format!("{number} - - - - X O - - - - {number}   a remark\n")).collect();
    check(&[wide], "game 1: a board has 64 cells, but this has 100");
}

#[test]
fn a_table_of_boards_is_read_by_its_columns() {
    let texts = [
        "id,board,to_move\n1,@,O",
        "to_move,board\nWhite,@",
        "#;Position;Best move;Side to move\r\n1;@;a2;w",
        "winner\tboard\tmover\n\t@\tWhite",
        "| board | turn | colour |\n|---|---|---|\n| @ | 54 | White |",
        r#"{"mover": "white", "board": "@"}"#,
    ];
    check(&texts, "B White");
    check(&["board,winner\n@,White"], "B Black?");
    check(&["board,player\n@,1"], "game 1: the mover is \"1\", not Black or White");
    check(&["name,board,to_move\nDoe, J,@,O"], "game 1: its row has more cells than the header");
}
