//! A game that goes on over several lines, told from a list of games with a line each.

use std::io::BufRead;

use super::{
    caption::{has_board, is_comment, label},
    source::Source,
};
use crate::notation::{
    formats::fields::Field,
    moves::{Entry, MOST_ENTRIES, Replay},
    prose::{Line, Run},
    record::Outcome,
};

/// The most lines that are looked at beyond the one in hand.
const LOOKAHEAD: usize = 8;

/// The next line that may go on with a game: its moves, its number, and where the one after it starts.
fn next_run<const N: usize>(
    source: &mut Source<impl BufRead>,
    mut from: usize,
    start: &Replay<N>,
    game: &[Entry],
) -> Option<(Run, Option<usize>, usize)> {
    for _ in 0..LOOKAHEAD {
        let (text, next) = source.peek_line::<N>(from)?;
        if has_board::<N>(&text) || is_comment(&text) {
            return None;
        }
        let moves = label(&text).filter(|(field, _)| *field == Field::Moves && game.is_empty());
        let line = Line::new(moves.map_or(&text, |(_, moves)| moves));
        if !line.is_blank() {
            // Under a board there may be counts and clocks.
            if game.is_empty() && !line.has_moves() && !line.is_passes() {
                return None;
            }
            return Some((line.opening_run(start, game)?, line.number, next));
        }
        from = next;
    }
    None
}

/// Takes in the lines that go on with a game, and plays it.
pub(super) fn follow<const N: usize>(
    source: &mut Source<impl BufRead>,
    start: Replay<N>,
    first: Run,
) -> Outcome<N> {
    let Run { entries: mut game, mut ends_line } = first;
    let mut is_wrapped = game.is_empty();
    while ends_line && game.len() < MOST_ENTRIES && !start.is_finished_by(&game) {
        let Some((run, number, next)) = next_run(source, 0, &start, &game) else { break };
        let is_numbered =
            number.is_some_and(|number| number > 1 && [game.len() / 2, game.len()].contains(&(number - 1)));
        let mut lead = compare(&start, &game, &run.entries);
        // Two moves can both start a game and go on with one. The lines after them tell which.
        let (mut ahead, mut from) = (run.entries.clone(), next);
        while lead.is_eq() && ahead.len() < 2 * LOOKAHEAD {
            let Some((run, _, next)) = next_run(source, from, &start, &game) else { break };
            if is_game::<N>(&run.entries) {
                break;
            }
            ahead.extend(run.entries);
            (lead, from) = (compare(&start, &game, &ahead), next);
        }
        // After a fault, what starts no game is taken for the rest of the bad one.
        let is_lost = |slips| start.reach(&game, slips) < game.len();
        let is_lost = is_lost(0) && !Replay::<N>::default().opens(run.entries.first())
            || is_lost(1) && !is_game::<N>(&run.entries);
        let is_pass = run.entries == [Entry::Pass];
        let is_next = is_numbered || is_pass || is_wrapped && (lead.is_eq() || is_lost);
        if !(lead.is_gt() || is_next) {
            break;
        }
        source.advance(next);
        game.extend(run.entries);
        (ends_line, is_wrapped) = (run.ends_line, true);
    }
    start.transcript(&game)
}

fn is_game<const N: usize>(entries: &[Entry]) -> bool {
    let start = Replay::<N>::default();
    start.opens(entries.first()) && start.reach(entries, 0) == entries.len()
}

/// How far `later` replays after `game`, against how far it does as a game of its own.
fn compare<const N: usize>(start: &Replay<N>, game: &[Entry], later: &[Entry]) -> std::cmp::Ordering {
    let (fresh, joined) = (Replay::<N>::default(), [game, later].concat());
    let slipped = usize::from(start.reach(game, 0) < game.len());
    let going_on = |slips: usize| start.reach(&joined, (slips + slipped).min(1)).saturating_sub(game.len());
    let anew = |slips| {
        Some(fresh.reach(later, slips)).filter(|&reach| reach > 2 || slips > 0 || fresh.opens(later.first()))
    };
    // A line that is legal one way and not the other needs no guess at a slip.
    let (strictly, strictly_anew) = (going_on(0), anew(0).unwrap_or(0));
    if strictly.max(strictly_anew) == later.len() {
        return strictly.cmp(&strictly_anew);
    }
    (going_on(1), strictly).cmp(&(anew(1).unwrap_or(0), strictly_anew))
}
