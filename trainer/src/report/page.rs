//! A comparison of runs as one page of HTML, with nothing to fetch.

use html_escape::encode_safe as text;
use reversi_arena::{Standing, Standings};

use super::{Comparison, GAMES, Plot};
use crate::{TrainError, config::entries, error::Result};

const STYLE: &str = "body{font:16px/1.45 system-ui,sans-serif;max-width:104rem;margin:auto;padding:1rem;color:#111;background:#fff}\
    p{max-width:50rem}svg{width:50rem;max-width:100%;height:auto}div{overflow-x:auto}table{border-collapse:collapse}\
    th,td{padding:.2rem .5rem;border:1px solid #ddd;text-align:right;white-space:nowrap}th[scope=row]{text-align:left}\
    .circle{background:#fde9b8}.sure{background:#f7b27a;font-weight:700}";

fn table(head: impl IntoIterator<Item = String>, rows: impl IntoIterator<Item = (String, String)>) -> String {
    let head: String = head.into_iter().map(|name| format!("<th scope=col>{}</th>", text(&name))).collect();
    let row =
        |(name, cells): (String, String)| format!("<tr><th scope=row>{}</th>{cells}</tr>\n", text(&name));
    format!("<div><table><tr>{head}</tr>\n{}</table></div>", rows.into_iter().map(row).collect::<String>())
}

/// Whether these two are among three players each of whom beats the next, and the last the first.
fn is_in_circle(beats: impl Fn(usize, usize) -> bool, count: usize, [a, b]: [usize; 2]) -> bool {
    let closes = |a, b| beats(a, b) && (0..count).any(|c| beats(b, c) && beats(c, a));
    closes(a, b) || closes(b, a)
}

fn matrix(standings: &Standings, suffix: &str) -> String {
    let (players, count) = (&standings.ratings, standings.ratings.len());
    let against =
        |own: &Standing| players.iter().map(|other| standings.score(&own.name, &other.name)).collect();
    let scores: Vec<Vec<_>> = players.iter().map(against).collect();
    let cell = |a: usize, b: usize| {
        let Some((score, [low, high])) = scores[a][b] else { return "<td></td>".into() };
        let is_marked = |surely: bool| {
            let beats = |a: usize, b: usize| {
                scores[a][b].is_some_and(|(score, [low, _])| if surely { low > 0.5 } else { score > 0.5 })
            };
            is_in_circle(beats, count, [a, b])
        };
        let (class, mark) = if is_marked(true) {
            ("sure", "**")
        } else if is_marked(false) {
            ("circle", "*")
        } else {
            ("", "")
        };
        let [score, low, high] = [score, low, high].map(|share| 100.0 * share);
        format!("<td class=\"{class}\" title=\"{low:.0} to {high:.0}%\">{mark}{score:.0}</td>")
    };
    let row = |(index, Standing { name, rating, .. }): (usize, &Standing)| {
        let [elo, low, high] =
            [rating.elo, rating.interval[0], rating.interval[1]].map(|elo| elo.round() as i32);
        let cells: String = (0..count).map(|other| cell(index, other)).collect();
        (
            format!("{}. {}", index + 1, name.trim_end_matches(suffix)),
            format!("<td>{elo} ({low} to {high})</td>{cells}"),
        )
    };
    let head = ["Player".into(), "Elo".into()].into_iter().chain((1..=count).map(|place| place.to_string()));
    table(head, players.iter().enumerate().map(row))
}

impl Comparison {
    fn differences(&self) -> String {
        let settings = |run: &super::comparison::Run| {
            let keys = entries(&run.config.table()).into_iter().map(|(key, value)| (key, value.to_string()));
            keys.chain([("continues".into(), run.parent.clone().unwrap_or("-".into()))]).collect::<Vec<_>>()
        };
        let all: Vec<_> = self.runs.iter().map(settings).collect();
        let row = |(index, (key, first)): (usize, &(String, String))| {
            let cells = || all.iter().map(|own| format!("<td>{}</td>", text(&own[index].1))).collect();
            all.iter().any(|own| own[index].1 != *first).then(|| (key.clone(), cells()))
        };
        let rows: Vec<_> = all.iter().take(1).flatten().enumerate().filter_map(row).collect();
        if rows.is_empty() {
            return "<p>Nothing.</p>".into();
        }
        table(["Key".into()].into_iter().chain(self.runs.iter().map(|run| run.name.clone())), rows)
    }

    /// The page, given the ratings of the models with these `options`.
    pub fn html(&self, standings: &Standings, options: &str) -> Result<String> {
        let suffix = format!(",{options}");
        let mut ratings =
            [("Elo against CPU time", "the trainer's CPU seconds"), ("Elo against games", GAMES)]
                .map(|(title, axis)| Plot::new("", title, [axis, "Elo, with 95% intervals"]));
        let mut losses = ["The policy's loss", "The result's loss", "The margin's loss"]
            .map(|title| Plot::new("", title, [GAMES, "mean loss"]));
        for run in &self.runs {
            for model in &run.models {
                let own = standings
                    .ratings
                    .iter()
                    .find(|each| each.name.strip_suffix(&suffix) == Some(&model.name));
                let rating =
                    own.ok_or_else(|| TrainError::refused(model.name.as_ref(), "it was not rated"))?.rating;
                for (plot, place) in ratings.iter_mut().zip([model.cpu_seconds, model.games as f64]) {
                    plot.add(&run.name, place, rating.elo, Some(rating.interval));
                }
            }
            for metrics in &run.journal {
                for (plot, (_, loss)) in losses.iter_mut().zip(metrics.losses.named()) {
                    plot.add(&run.name, metrics.games as f64, loss, None);
                }
            }
        }
        let draw = |plots: &[Plot]| {
            let mut svg = String::new();
            plots.iter().try_for_each(|plot| plot.draw(&mut svg)).map(|()| svg).map_err(TrainError::network)
        };
        let names: Vec<_> = self.runs.iter().map(|run| run.name.as_str()).collect();
        let (names, game) = (names.join(", "), self.game().to_string().trim_end_matches(',').to_owned());
        let [title, game, options] = [&names, &game, options].map(text);
        let games = standings.matches.first().map_or(0, |meeting| meeting.score.games);
        Ok(format!(
            "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport content=\"width=device-width\">\
             <title>{title}</title><style>{STYLE}</style>\n<h1>{title}</h1>\n<h2>What differs in the profiles</h2>{}\n\
             <h2>Strength</h2><p>All ratings are from one fit, in which Random is 0. Each two players had {games} games of <code>{game}</code>, the models at \
             <code>{options}</code>. The intervals are of the lead over Random, so they are wider than the doubt between neighbours. \
             CPU time leaves out that of workers, and of a run that is continued.</p>{}\n\
             <h2>Head to head</h2><p>Each row's score against each column, in per cent. * marks results that are not transitive: \
             three players each beat the next in a circle. ** marks a circle that holds beyond the 95% intervals.</p>{}\n\
             <h2>Losses</h2><p>Each run learns from its own games, so a lower loss does not show a stronger model.</p>{}\n</html>\n",
            self.differences(),
            draw(&ratings)?,
            matrix(standings, &suffix),
            draw(&losses)?
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::is_in_circle;

    #[test]
    fn only_the_results_among_rock_paper_and_scissors_are_marked() {
        let beats = |a: usize, b: usize| a < 3 && (b == 3 || b == (a + 1) % 3);
        let marked = |a| (0..4).filter(|&b| is_in_circle(beats, 4, [a, b])).collect::<Vec<_>>();
        assert_eq!([0, 1, 2, 3].map(marked), [vec![1, 2], vec![0, 2], vec![0, 1], vec![]]);
    }
}
