//! Recognises a request that arrives twice, or at two processes, for longer than a table's own short memory does.

use std::collections::VecDeque;

use crate::ids::RequestId;
use crate::table::Table;
use crate::table::quiz::MAX_PEOPLE;

/// A repeat follows within moments, and this many take only half a kilobyte a game.
const REMEMBERED: usize = 64;
/// In those moments, everybody at a quiz may click twice.
const REMEMBERED_OF_A_CROWD: usize = 2 * MAX_PEOPLE;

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

    pub fn note_served(&mut self, request: RequestId, table: Option<&Table>) {
        remember(&mut self.served, request, table);
    }

    /// Takes the requests that a table from the store remembers. Their ids rise with the time.
    pub fn note_loaded(&mut self, table: &Table) {
        let requests = table.requests();
        for request in requests {
            if !self.served.contains(request) && !self.applied_elsewhere.contains(request) {
                remember(&mut self.applied_elsewhere, *request, Some(table));
            }
        }
        self.forgotten_before = self.forgotten_before.max(requests.iter().min().copied());
    }
}

fn remember(requests: &mut VecDeque<RequestId>, request: RequestId, table: Option<&Table>) {
    if requests.len() >= if table.and_then(Table::quiz).is_some() { REMEMBERED_OF_A_CROWD } else { REMEMBERED } {
        requests.pop_front();
    }
    requests.push_back(request);
}
