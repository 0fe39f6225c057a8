//! The witnesses that have each term.

use serde::{Deserialize, Serialize};

use crate::numeric::{gaps, running_sums};

/// All the lists end to end, so that a search touches little memory.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Gaps", into = "Gaps")]
pub(super) struct Postings {
    /// Where each list starts, and then where the last one ends.
    bounds: Vec<u32>,
    witnesses: Vec<u32>,
}

/// Each list as the gaps between its witnesses, which are short.
type Gaps = Vec<Vec<u32>>;

impl Postings {
    pub(super) fn new(lists: impl Iterator<Item: IntoIterator<Item = u32>>) -> Self {
        let (mut bounds, mut witnesses) = (vec![0], Vec::new());
        for list in lists {
            witnesses.extend(list);
            bounds.push(witnesses.len() as u32);
        }
        Self { bounds, witnesses }
    }

    pub(super) fn of(&self, term: u32) -> impl Iterator<Item = usize> {
        let (start, end) = (self.bounds[term as usize], self.bounds[term as usize + 1]);
        let list = &self.witnesses[start as usize..end as usize];
        list.iter().map(|&witness| witness as usize)
    }

    pub(super) fn is_sound(&self, terms: usize, witnesses: usize) -> bool {
        self.bounds.len() == terms + 1 && self.witnesses.iter().all(|&at| (at as usize) < witnesses)
    }
}

impl From<Gaps> for Postings {
    fn from(lists: Gaps) -> Self {
        Self::new(lists.into_iter().map(running_sums))
    }
}

impl From<Postings> for Gaps {
    fn from(postings: Postings) -> Self {
        let list =
            |bounds: &[u32]| gaps(&postings.witnesses[bounds[0] as usize..bounds[1] as usize]);
        postings.bounds.windows(2).map(list).collect()
    }
}
