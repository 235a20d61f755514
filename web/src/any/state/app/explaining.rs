//! What the review says beside its values: the reason for a move, the openings, and all of it as a file.

use reversi_core::{
    board::Colour,
    game::History,
    notation::notes::{Note, add_line, note_on},
};

use super::{App, Panel, Tab, View};
use crate::any::{
    hosted::Hosted,
    messages::{Depth, Errand, Task},
    spelling::Moves,
    state::{
        client::Job,
        explorer::{Branch, branches},
        why::Why,
    },
};

impl<G: Hosted> App<G> {
    /// The question follows the review to its latest move, but stays while the person steps through either of its lines.
    pub(super) fn catch_up_question(&mut self) {
        let shown = self.study.line.shown();
        let is_within = self.why().is_some_and(|(index, why)| {
            let (before, later) = shown.plies().split_at(index.min(shown.plies().len()));
            let is_start_of = |line: &History<G>| {
                line.plies()
                    .iter()
                    .map(|ply| ply.square)
                    .take(later.len())
                    .eq(later.iter().map(|ply| ply.square))
            };
            let is_asked = self.asked.iter().any(|asked| asked.plies()[..index] == *before);
            is_asked
                && self.study.is_side_line()
                && why.iter().flat_map(|why| &why.lines).any(|each| is_start_of(&each.line))
        });
        if !is_within {
            self.asked = (self.tab == Some(Tab::Why) && !shown.plies().is_empty()).then(|| shown.clone());
        }
    }

    /// The index of the move that was asked about, and the answer once it is there.
    pub(crate) fn why(&self) -> Option<(usize, Option<Why<G>>)> {
        let (asked, index) = self.asked.as_ref().map(|asked| (asked, asked.plies().len() - 1))?;
        Some((index, Why::of(asked, index, &self.findings).and_then(Result::ok)))
    }

    /// How the person's games, and those of the file that is open, went on from the position under review.
    pub(crate) fn branches(&self) -> Vec<Branch<G>> {
        let stored = self.store.games().into_iter().filter_map(|(id, game)| {
            Some((&game.moves.0, self.store.kept(id)?.verdict().map(|margin| margin.of(Colour::Black))))
        });
        let opened =
            self.opened.games.iter().zip(&self.places).map(|(sheet, place)| (&sheet.moves.0, place.lead));
        branches(self.study.line.shown(), stored.chain(opened), &self.findings)
    }

    fn continuing(&self, game: History<G>) -> Job<G> {
        Job::errand(Errand::Continue, Task::FindPuzzles(Moves(game)), self.coach_model())
    }

    /// The notes on the line under review: those of its file if it has any, and else the coach's, once they are whole.
    fn notes(&self) -> Result<Vec<Note<G::Move>>, History<G>> {
        let (game, mut notes) = (self.study.line.whole(), Vec::new());
        if !self.study.notes.is_empty() && !self.study.is_side_line() {
            return Ok(self.study.notes.clone());
        }
        for (index, ply) in game.plies().iter().enumerate() {
            let Some(judged) = self.findings.judge(&ply.before, ply.square) else { continue };
            note_on(&mut notes, index).value =
                Some((100.0 * judged.played.discs / G::SCALE.unit).round() / 100.0);
            let is_mistake = index >= self.study.given() && !judged.sign().is_empty();
            if let Some(why) =
                is_mistake.then(|| Why::of(game, index, &self.findings)).flatten().transpose()?
            {
                let comment = say::note(
                    &judged.cost(),
                    &ply.before.written(judged.best.square),
                    &why.sentence().unwrap_or_default(),
                );
                note_on(&mut notes, index).comment = comment.trim_end().into();
                why.lines.iter().rev().for_each(|each| add_line(&mut notes, game, index, &each.moves()));
            }
        }
        Ok(notes)
    }

    /// What the coach must do in the review, if that is more than to go on with its values.
    pub(super) fn explaining_job(&self) -> Option<Job<G>> {
        if let Some(format) = self.exporting.filter(|_| self.panel == Some(Panel::Share)) {
            self.study.task(&self.findings).is_none().then_some(())?;
            return Some(self.notes().map_or_else(
                |game| self.continuing(game),
                |notes| {
                    let (plain, notes) = (
                        self.study.text(format).unwrap_or_default(),
                        serde_json::to_string(&notes).unwrap_or_default(),
                    );
                    let task = Task::FindPuzzles(Moves(self.study.line.whole().clone()));
                    Job::errand(Errand::Annotate { format: format.into(), plain, notes }, task, None)
                },
            ));
        }
        let asked = self.asked.as_ref().filter(|_| self.view == View::Review)?;
        let (index, last) = (asked.plies().len() - 1, asked.plies().last()?);
        // The best move may change with a closer look, so that comes first.
        match [&last.before, asked.position()]
            .into_iter()
            .find_map(|position| self.findings.task(position, Depth::Deep))
        {
            Some(task) => Some(self.with_coach_model(Some(task))),
            None => Some(self.continuing(Why::of(asked, index, &self.findings)?.err()?)),
        }
    }
}
