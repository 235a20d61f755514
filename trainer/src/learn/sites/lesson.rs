//! What one sample teaches a `sites` network: its losses, and their gradients at the outputs.

use reversi_core::{game::Playable, sites::SitesLayout};

use super::channels::Channels;
use crate::{
    config::LearnKeys,
    learn::loss::{Loss, choice_loss, margin_loss, ownership_loss, policy_loss, reply_loss, result_loss},
    replay::Sample,
};

/// The head's outputs for one position, or the gradient at them.
pub(super) struct Outputs<T> {
    pub values: T,
    /// Each query, and then the logits of the moves without a site.
    pub queries: T,
}

pub(super) struct Lesson {
    /// In the order of [`Totals`](crate::learn::Totals).
    pub losses: [Option<f32>; 5],
    /// For each query in turn, at each site's logit.
    pub at_logits: Vec<f32>,
    pub at_outputs: Outputs<Vec<f32>>,
}

/// Every site competes, so the network also learns what the search's tactics rule out.
fn site_loss<G: Playable>(
    sample: &Sample<G>,
    sites: &[u16],
    layout: &SitesLayout<G>,
    logits: &[f32],
    gradient: &mut [f32],
) -> Option<f32> {
    let place = |action| sites.binary_search(&((layout.site)(&sample.position, action) as u16)).ok();
    let target: Vec<_> =
        sample.policy().map(|(action, share)| Some((place(action)?, share))).collect::<Option<_>>()?;
    (!target.is_empty()).then(|| choice_loss(0..sites.len(), target.into_iter(), logits, gradient))
}

impl Lesson {
    /// `share` is the sample's in its batch.
    pub fn new<G: Playable>(
        sample: &Sample<G>,
        channels: &Channels,
        Outputs { values, queries }: Outputs<&[f32]>,
        layout: &SitesLayout<G>,
        (keys, share): (&LearnKeys, f32),
    ) -> Self {
        let share = share * sample.weight;
        let (sites, logits, mut at_extras) = (&channels.picked.sites, channels.logits(queries), Vec::new());
        let (mut at_logits, mut at_values, mut losses) =
            (vec![0.0; logits.len()], vec![0.0; values.len()], [None; 5]);
        let weighed = |loss: Loss<G>, weight: f64, outputs: &[f32], gradient: &mut [f32]| {
            let mut own = vec![0.0; outputs.len()];
            let loss = (weight > 0.0).then(|| loss(sample, outputs, &mut own))??;
            gradient.iter_mut().zip(own).for_each(|(total, slope)| *total += slope * share * weight as f32);
            Some(loss)
        };
        losses[1] = weighed(result_loss, keys.result_weight, values, &mut at_values);
        if let Some(territory) = layout.shape.territory {
            let (placed, owned) = (territory.kinds * sites.len(), (territory.kinds + 1) * sites.len());
            let extras = queries.len() - territory.extras;
            let mut at_policy = vec![0.0; placed + territory.extras];
            losses[0] =
                weighed(policy_loss, 1.0, &[&logits[..placed], &queries[extras..]].concat(), &mut at_policy);
            at_logits[..placed].copy_from_slice(&at_policy[..placed]);
            at_extras = at_policy.split_off(placed);
            losses[2] = weighed(margin_loss, keys.margin_weight, values, &mut at_values);
            losses[3] = weighed(
                ownership_loss,
                keys.ownership_weight,
                &logits[placed..owned],
                &mut at_logits[placed..owned],
            );
            losses[4] = weighed(reply_loss, keys.reply_weight, &logits[owned..], &mut at_logits[owned..]);
        } else {
            losses[0] = site_loss(sample, sites, layout, &logits, &mut at_logits);
            at_logits.iter_mut().for_each(|slope| *slope *= share);
        }
        let at_queries = [channels.carry_to_queries(layout.shape.queries(), &at_logits), at_extras].concat();
        Self { losses, at_logits, at_outputs: Outputs { values: at_values, queries: at_queries } }
    }
}
