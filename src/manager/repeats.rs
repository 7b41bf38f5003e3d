//! Recognises a request that arrives twice, or at two processes, for longer than a table's own short memory does.

use std::collections::VecDeque;

use crate::ids::RequestId;

/// A repeat follows within moments, and this many take only half a kilobyte a game.
const REMEMBERED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    ServedHere,
    AppliedElsewhere,
    /// It is older than all that another process has applied since, so it may have been applied and forgotten.
    Perhaps,
}

#[derive(Default)]
pub struct Repeats {
    served: VecDeque<RequestId>,
    applied_elsewhere: VecDeque<RequestId>,
    forgotten_before: Option<RequestId>,
}

impl Repeats {
    pub fn recognise(&self, request: RequestId) -> Option<Repeat> {
        if self.served.contains(&request) {
            Some(Repeat::ServedHere)
        } else if self.applied_elsewhere.contains(&request) {
            Some(Repeat::AppliedElsewhere)
        } else {
            (Some(request) < self.forgotten_before).then_some(Repeat::Perhaps)
        }
    }

    pub fn note_served(&mut self, request: RequestId) {
        remember(&mut self.served, request);
    }

    /// Takes the requests that a table from the store remembers. Their ids rise with the time.
    pub fn note_loaded(&mut self, requests: &[RequestId]) {
        for request in requests {
            if !self.served.contains(request) && !self.applied_elsewhere.contains(request) {
                remember(&mut self.applied_elsewhere, *request);
            }
        }
        self.forgotten_before = self.forgotten_before.max(requests.iter().min().copied());
    }
}

fn remember(requests: &mut VecDeque<RequestId>, request: RequestId) {
    if requests.len() >= REMEMBERED {
        requests.pop_front();
    }
    requests.push_back(request);
}
