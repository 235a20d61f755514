//! The state of the review: a game, a line in or beside it, and perhaps a position being set up.

use reversi_core::{board::Colour, game::History, notation::notes::Note};

use super::{
    editor::{Edit, Editor},
    findings::Findings,
    line::Line,
    link,
    message::{self, Message, Tone},
    scene::{Label, Scene},
    store::SavedReview,
};
use crate::any::{
    hosted::Hosted,
    messages::{Depth, Task, Worth},
    spelling::{Moves, Sheet},
};

/// How many moves of a winning line a message names.
const MOST_NAMED: usize = 7;

/// What the person can do in the review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyAction {
    /// Go to the position after this many moves.
    Seek(usize),
    /// Go this many moves on, or back.
    Step(isize),
    /// Leave a side line, for the place in the game where it began.
    BackToGame,
    /// Give the board a quarter turn.
    Turn,
    /// Start to set up a position.
    BeginEdit,
    /// Go on setting it up.
    Edit(Edit),
    /// Review the position that was set up, if `true` and it is another, or go back to the game.
    EndEdit(bool),
}

/// A game under review.
#[derive(Clone, Debug, PartialEq)]
pub struct Study<G: Hosted> {
    /// The game as it was played.
    pub game: Sheet<G>,
    /// The line that is shown: the game's, or one that leaves it.
    pub line: Line<G>,
    /// The position that is being set up, if one is.
    pub editor: Option<Editor<G>>,
    /// What the game's file says of its moves.
    pub(crate) notes: Vec<Note<G::Move>>,
    turns: u8,
}

impl<G: Hosted> Default for Study<G> {
    fn default() -> Self {
        Self::new(Sheet::default(), 0)
    }
}

impl<G: Hosted> Study<G> {
    /// The review of `game`, after its first `ply` moves.
    pub(super) fn new(game: Sheet<G>, ply: usize) -> Self {
        Self { line: Line::at(game.moves.0.clone(), ply), game, editor: None, notes: Vec::new(), turns: 0 }
    }

    pub(super) fn save(&self) -> SavedReview<G> {
        SavedReview {
            game: self.game.clone(),
            line: Moves(self.line.whole().clone()),
            ply: self.line.ply(),
            editor: self.editor.as_ref().map(Editor::save),
            outdated: false,
            notes: self.notes.clone(),
        }
    }

    pub(super) fn restore(SavedReview { game, line, ply, editor, notes, .. }: SavedReview<G>) -> Self {
        Self { game, line: Line::at(line.0, ply), editor: editor.map(Editor::restore), notes, turns: 0 }
    }

    pub(super) fn apply(&mut self, action: StudyAction) {
        match action {
            StudyAction::Turn => self.turns = (self.turns + 1) % 4,
            StudyAction::BeginEdit => self.editor = Some(Editor::new(self.line.position())),
            StudyAction::Edit(edit) => self.editor.iter_mut().for_each(|editor| editor.apply(edit)),
            StudyAction::EndEdit(is_kept) => {
                let position = self.editor.take().map(|editor| editor.position());
                if let Some(position) = position.filter(|new| is_kept && new != self.line.position()) {
                    *self = Self { turns: self.turns, ..Self::new(History::new(position).into(), 0) };
                }
            }
            _ if self.editor.is_some() => {}
            StudyAction::Seek(ply) => self.line.seek(ply),
            StudyAction::Step(plies) => self.line.seek(self.line.ply().saturating_add_signed(plies)),
            StudyAction::BackToGame => self.line = Line::at(self.game.moves.0.clone(), self.shared()),
        }
    }

    pub(super) fn choose(&mut self, square: G::Move) {
        if let Some(editor) = &mut self.editor {
            return editor.paint(square);
        }
        // The game's own move leads back into it.
        if self.line.play(square).is_ok() && self.game.moves.0.plies().starts_with(self.line.shown().plies())
        {
            self.line = Line::at(self.game.moves.0.clone(), self.line.ply());
        }
    }

    /// Shows some moves in place of those from the ply `from` on, and goes so many steps into them.
    pub(super) fn follow(&mut self, from: usize, moves: &[G::Move], steps: usize) {
        self.line.seek(from);
        moves.iter().for_each(|&action| self.choose(action));
        self.line.seek(from + steps);
    }

    /// The file's note on the latest move.
    pub(crate) fn note(&self) -> Option<&Note<G::Move>> {
        self.notes.iter().find(|note| note.ply + 1 == self.line.ply() && note.ply < self.shared())
    }

    /// How many of the line's first moves are the game's.
    pub fn shared(&self) -> usize {
        self.line.whole().plies().iter().zip(self.game.moves.0.plies()).take_while(|(a, b)| a == b).count()
    }

    /// How many of the line's first moves were dealt.
    pub(crate) fn given(&self) -> usize {
        self.game.given.min(self.shared())
    }

    /// Whether the line leaves a game that has moves.
    pub fn is_side_line(&self) -> bool {
        *self.line.whole() != self.game.moves.0 && !self.game.moves.0.plies().is_empty()
    }

    /// The line as a game of its own, which keeps the players' names.
    pub fn sheet(&self) -> Sheet<G> {
        Sheet { moves: Moves(self.line.whole().clone()), given: self.given(), ..self.game.clone() }
    }

    /// The name of the line's opening.
    pub fn opening(&self) -> Option<&'static str> {
        G::opening_name(self.line.whole()).filter(|_| self.game.given == 0)
    }

    /// The line in one of the game's formats, or why that cannot hold it.
    pub(crate) fn text(&self, format: &str) -> Result<String, String> {
        G::text(self.sheet(), self.line.position(), format)
    }

    /// The line of the forced win that the latest move let go.
    pub(crate) fn missed_win<'a>(&self, findings: &'a Findings<G>) -> Option<&'a [G::Move]> {
        let last = self
            .line
            .shown()
            .plies()
            .last()
            .filter(|_| self.editor.is_none() && self.line.ply() > self.given());
        findings.missed_win(last?)
    }

    /// Goes to the end of that line.
    pub(super) fn show_win(&mut self, findings: &Findings<G>) {
        if let Some(win) = self.missed_win(findings) {
            self.line.seek(self.line.ply() - 1);
            win.iter().for_each(|&action| self.choose(action));
        }
    }

    /// The fragment that opens this line here.
    pub fn link(&self) -> String {
        link::write_review(&self.line, self.given())
    }

    /// The next thing to look at: all of the line quickly, and then closely, each time starting with what is shown.
    pub(super) fn task(&self, findings: &Findings<G>) -> Option<Task<G>> {
        let shown = self.line.shown();
        let near = [Some(shown.position()), shown.plies().last().map(|ply| &ply.before)];
        let positions = || near.into_iter().flatten().chain(self.line.positions());
        let at = |depth| positions().find_map(|position| findings.task(position, depth));
        at(Depth::Quick).or_else(|| at(Depth::Deep))
    }

    /// How much of the line has been looked at closely, in percent.
    pub fn progress(&self, findings: &Findings<G>) -> usize {
        100 * self.line.positions().filter(|position| findings.has(position, Depth::Deep)).count()
            / (self.line.length() + 1)
    }

    /// `values` are those of the position, the best first.
    pub(super) fn scene(&self, values: &[Worth<G::Move>]) -> Scene<G> {
        if let Some(editor) = &self.editor {
            return Scene { turns: self.turns, ..editor.scene() };
        }
        let label = |each: &Worth<G::Move>| {
            let ((text, words), is_best) =
                ((G::SCALE.label)(each.discs, each.exact), each.discs >= values[0].discs);
            let (kind, words) = (
                if each.exact { "exact" } else { "estimate" },
                words + if is_best { say::best_mark() } else { "" },
            );
            Label { square: each.square, text, words, kind, weight: if is_best { 100 } else { 0 } }
        };
        Scene {
            labels: values.iter().map(label).collect(),
            ringed: self.line.next().map(|square| (square, say::played_next())),
            side_line_from: self.is_side_line().then(|| self.shared()),
            turns: self.turns,
            ..Scene::of(self.line.shown(), true)
        }
    }

    pub(super) fn message(&self, findings: &Findings<G>) -> Message {
        if self.editor.is_some() {
            return Tone::Plain.say((G::WORDS.editing)());
        }
        let (history, standing) = (self.line.shown(), message::impartially(self.line.shown()));
        let Some(last) = history.plies().last().filter(|_| standing.tone != Tone::Result) else {
            return standing;
        };
        let Some(judged) = findings.judge(&last.before, last.square) else { return standing };
        let verdict = match judged.loss() {
            _ if self.line.ply() <= self.given() => say::was_dealt().into(),
            ..=0.0 => say::is_best().into(),
            loss if loss < G::SCALE.steps[0] => say::is_as_good().into(),
            _ if let Some(win) = findings.missed_win(last) => {
                let names = last.before.written_line(&win[..win.len().min(MOST_NAMED)]);
                say::misses_win(&names.join(" "), &(if win.len() > MOST_NAMED { say::and_on() } else { "" }))
            }
            _ => say::loses_to_best(&judged.cost(), &last.before.written(judged.best.square)),
        };
        let outlook = match (history.passed(), findings.outlook(history.position(), Colour::Black)) {
            (Some(_), _) => standing.text,
            (_, None) => String::new(),
            (_, Some((discs, is_exact))) => (G::SCALE.outlook)(discs, is_exact),
        };
        Tone::Aside.say(say::judged(
            &last.before.move_number(self.line.ply()),
            &say::named(&last.before.mover()),
            &last.before.written(last.square),
            &verdict,
            &outlook,
        ))
    }
}
