//! The review of one game, as a table and as JSON.

use std::fmt;

use reversi_core::{
    board::Colour,
    notation::Record,
    review::{self, PlyReview, Reviewed, Summary},
};
use serde::Serialize;

use super::why::Why;
use crate::diagram::{Names, ending, heading, in_words};

#[derive(Serialize)]
#[serde(bound = "")]
pub(super) struct Report<'a, G: Reviewed> {
    #[serde(skip)]
    record: &'a Record<G>,
    #[serde(skip)]
    has_margins: bool,
    #[serde(flatten)]
    names: Names<'a>,
    black: Summary,
    white: Summary,
    #[serde(flatten)]
    review: review::Review<G>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    why: &'a [Why<G>],
}

impl<'a, G: Reviewed> Report<'a, G> {
    pub fn new(
        record: &'a Record<G>,
        review: review::Review<G>,
        has_margins: bool,
        why: &'a [Why<G>],
    ) -> Self {
        let [black, white] = [Colour::Black, Colour::White].map(|colour| review.summary(colour));
        Self { record, has_margins, names: record.into(), black, white, review, why }
    }
}

impl<G: Reviewed> Report<'_, G> {
    /// What its values are, the unit of their sum, and the decimals of an estimate.
    fn scale(&self) -> (String, String, usize) {
        if self.has_margins {
            (format!("final margins in {}", G::UNIT), format!(" {}", G::UNIT), 1)
        } else {
            ("expected results, from -1 for a loss to +1 for a win".into(), String::new(), 2)
        }
    }

    /// A value with decimals if it is an estimate, and without if it is exact.
    fn figure(&self, ply: &PlyReview<G>, value: f32) -> String {
        let (.., decimals) = self.scale();
        if ply.exact { format!("{value:+.0}{:1$}", "", decimals + 1) } else { format!("{value:+.decimals$}") }
    }
}

impl<G: Reviewed> fmt::Display for Report<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plies = &self.review.plies;
        f.write_str(&heading(self.record))?;
        if plies.is_empty() {
            return f.write_str("There are no moves to review.");
        }
        if let Some(opening) = self.review.opening {
            writeln!(f, "Opening: {opening}")?;
        }
        let ((values, unit, decimals), digits) = (self.scale(), plies.len().to_string().len().max(2));
        let width = if self.record.history.position().pieces().is_some() { 7 } else { 4 };
        writeln!(
            f,
            "Values are {values}, for whoever moves.\n\n{:indent$} {:width$}  value  {:width$}   loss",
            "",
            "move",
            "best",
            indent = digits + 7
        )?;
        let before = |number: usize| &self.record.history.plies()[number - 1].before;
        for (number, ply) in (1..).zip(plies) {
            let (best, loss) = match ply.loss > 0.0 && !ply.given {
                true => (before(number).move_name(ply.best), self.figure(ply, ply.loss).replace('+', "")),
                false => Default::default(),
            };
            let missed = format!("missed a win: {}", before(number).line_names(&ply.missed).join(" "));
            let remark = if ply.given {
                "dealt"
            } else if !ply.missed.is_empty() {
                &missed
            } else if ply.exact {
                "exact"
            } else {
                ""
            };
            let (colour, square, value) =
                (ply.colour, before(number).move_name(ply.square), self.figure(ply, ply.value));
            let line = format!(
                "{number:digits$}. {colour} {square:width$} {value:>6}  {best:width$} {loss:>6}  {remark}"
            );
            writeln!(f, "{}", line.trim_end())?;
            if let Some(why) = self.why.iter().find(|why| why.number == number) {
                let [played, best] =
                    [&why.played, &why.best].map(|line| before(number).line_names(line).join(" "));
                why.reason.iter().try_for_each(|reason| writeln!(f, "{:digits$}  {reason}", ""))?;
                writeln!(f, "{0:digits$}  played: {played}\n{0:digits$}  best:   {best}", "")?;
            }
        }
        for (colour, summary) in [(Colour::Black, &self.black), (Colour::White, &self.white)] {
            let plural = if summary.moves == 1 { "" } else { "s" };
            write!(
                f,
                "\n{colour} lost {:.decimals$}{unit} in {} move{plural}.",
                summary.loss, summary.moves
            )?;
            for &number in &summary.worst {
                let PlyReview { square, loss, best, .. } = plies[number - 1];
                let [square, best] = [square, best].map(|action| before(number).move_name(action));
                write!(f, "\n  move {number}: {square} lost {loss}; {best} was best")?;
            }
        }
        let ending = ending(self.record.history.position()).or(self.record.stated.map(in_words));
        ending.map_or(Ok(()), |ending| write!(f, "\n{ending}."))
    }
}
