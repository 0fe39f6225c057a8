//! The weighted sum of the members' curves, learned from held-out passages.
//!
//! It has two stages. Fixed weights give a rough year. The weights of that year's period then give
//! the answer: spelling rules where material is thin and of other genres, vocabulary where it is
//! dense. Each period also has a slope, which undoes the pull towards the middle of the range.

use serde::{Deserialize, Serialize};

use super::newton::{self, Case};
use crate::dating::Grid;
use crate::numeric::{add_scaled, softmax};

const PERIODS: u32 = 7;
/// How firmly the fixed weights are held to their defaults, and a period's to the fixed ones.
const FIXED_STIFFNESS: f64 = 2.0;
const PERIOD_STIFFNESS: f64 = 40.0;

/// A passage that the members never saw.
pub(super) struct HeldOut<'a> {
    /// The members' curves, then the corpus's log-density.
    pub curves: &'a [&'a [f64]],
    /// Where its true year lies on the grid.
    pub truth: &'a [f64],
    pub weight: f64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Blend {
    /// A weight for each curve.
    fixed: Vec<f64>,
    /// For each period, a weight for each curve and then a slope.
    by_period: Vec<f64>,
}

impl Blend {
    pub(super) fn fit(defaults: &[f64], held_out: &[HeldOut], grid: Grid) -> Self {
        let slope = slope(grid);
        let mut cases: Vec<Case> = (held_out.iter())
            .map(|passage| Case {
                curves: passage.curves.to_vec(),
                truth: passage.truth,
                weight: passage.weight,
                blocks: vec![(0, 1.0)],
            })
            .collect();
        let fixed = newton::fit(&cases, defaults, FIXED_STIFFNESS);
        let mut blend = Self {
            fixed,
            by_period: Vec::new(),
        };
        for case in &mut cases {
            case.blocks = blend.periods(&case.curves, grid).to_vec();
            case.curves.push(&slope);
        }
        let start = [&blend.fixed[..], &[0.0]]
            .concat()
            .repeat(periods(grid).len());
        blend.by_period = newton::fit(&cases, &start, PERIOD_STIFFNESS);
        blend
    }

    /// The weight of each curve for this passage, and the blended log-scores.
    pub(super) fn apply(&self, curves: &[&[f64]], grid: Grid) -> (Vec<f64>, Vec<f64>) {
        let weights = newton::weights_of(
            &self.periods(curves, grid),
            &self.by_period,
            curves.len() + 1,
        );
        let mut scores = newton::sum(curves, &weights);
        add_scaled(&mut scores, &slope(grid), weights[curves.len()]);
        (weights, scores)
    }

    pub(super) fn is_sound(&self, curves: usize, grid: Grid) -> bool {
        self.fixed.len() == curves
            && self.by_period.len() == (curves + 1) * periods(grid).len()
            && self
                .fixed
                .iter()
                .chain(&self.by_period)
                .all(|weight| weight.abs() < 1e3)
    }

    /// The two periods round the rough year, each with its share.
    fn periods(&self, curves: &[&[f64]], grid: Grid) -> [(usize, f64); 2] {
        let mut belief = newton::sum(curves, &self.fixed);
        softmax(&mut belief);

        let (before, share) = periods(grid).locate(grid.mean(&belief));
        [(before, 1.0 - share), (before + 1, share)]
    }
}

fn periods(grid: Grid) -> Grid {
    Grid::covering(grid.span(), PERIODS)
}

/// A curve that rises by 10 over the grid.
fn slope(grid: Grid) -> Vec<f64> {
    (0..grid.len())
        .map(|at| 10.0 * at as f64 / grid.len() as f64)
        .collect()
}
