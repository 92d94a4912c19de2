//! What the last request to the player board checked, and did in the trees.

use super::trees::{Action, Key, Operation, Order, TreeView, Trees};
use crate::games::players::{Refusal, Request};
use crate::session::{Answer, PlayerSession};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    IdIsPositive,
    CellIsOnBoard,
    IdIsFree,
    CellIsFree,
    BoardHasRoom,
    PlayerExists,
    MoveIsInLine,
}

#[derive(Debug)]
pub struct RequestStory {
    pub request: Request,
    pub answer: Answer,
    /// The checks that ran. If the answer is false, the last one failed.
    pub checks: Vec<Check>,
    pub operations: Vec<Operation>,
}

impl RequestStory {
    /// The story of the last command if it changed nothing, or else of the last step.
    pub fn of(session: &PlayerSession) -> Option<RequestStory> {
        let (request, answer) = last_request(session)?;
        let operations = trees_of(session).operations;
        Some(RequestStory { request, answer, checks: checks_run(request, answer), operations })
    }
}

impl TreeView {
    pub fn of(session: &PlayerSession, order: Order) -> TreeView {
        TreeView::new(trees_of(session), order, session)
    }
}

fn last_request(session: &PlayerSession) -> Option<(Request, Answer)> {
    match session.idle_command() {
        // It changed nothing, so asking a copy again gives the same answer.
        Some(request) => Some((request, Answer::from_board(&mut session.game().clone(), request))),
        None => session.steps().next_back().map(|step| (step.request(), Answer::Done(step))),
    }
}

/// The trees, with the operations of the last request.
fn trees_of(session: &PlayerSession) -> Trees {
    let mut trees = Trees::after_steps_of(session);
    match last_request(session) {
        Some((_, answer)) if answer.step().is_some() => {}
        Some((request, answer)) => {
            trees.operations.clear();
            for key in checks_run(request, answer)
                .into_iter()
                .filter_map(|check| searched_key(check, request))
            {
                trees.perform(Action::Search, key);
            }
        }
        None => trees.operations.clear(),
    }
    trees
}

fn checks_run(request: Request, answer: Answer) -> Vec<Check> {
    use Check::*;
    let all: &[Check] = match request {
        Request::Insert(..) => &[IdIsPositive, CellIsOnBoard, IdIsFree, CellIsFree, BoardHasRoom],
        Request::Remove(_) | Request::Find(_) => &[PlayerExists],
        Request::MoveTo(..) => &[PlayerExists, CellIsOnBoard, MoveIsInLine],
    };
    let failed = match answer {
        Answer::Done(_) | Answer::Found(_) => return all.to_vec(),
        Answer::Refused(Refusal::IdNotPositive) => IdIsPositive,
        Answer::Refused(Refusal::OffBoard(_)) => CellIsOnBoard,
        Answer::Refused(Refusal::IdTaken(_)) => IdIsFree,
        Answer::Refused(Refusal::CellTaken(_)) => CellIsFree,
        Answer::Refused(Refusal::Full) => BoardHasRoom,
        Answer::Refused(Refusal::NoSuchPlayer(_)) => PlayerExists,
        Answer::Refused(Refusal::NotInLine(..)) => MoveIsInLine,
    };
    all.iter().copied().take_while(|&check| check != failed).chain([failed]).collect()
}

/// What a check has to look up in a tree.
fn searched_key(check: Check, request: Request) -> Option<Key> {
    let (Request::Insert(id, _) | Request::MoveTo(id, _) | Request::Remove(id) | Request::Find(id)) =
        request;
    match (check, request) {
        (Check::IdIsFree | Check::PlayerExists, _) => Some(Key::Id(id)),
        (Check::CellIsFree, Request::Insert(_, position)) => Some(Key::Cell(position)),
        _ => None,
    }
}
