//! What the last request to the player board checked, and did in the trees.

use super::Operation;
use crate::base::interrupt::Interruption;
use crate::base::memory;
use crate::base::stop::{Run, Stop};
use crate::games::players::{Refusal, Request};
use crate::games::session::{Answer, Latest, PlayerSession};
use crate::games::trees::{Action, Key, Kind, Model, Order, actions_of};

/// Which of the player board's trees to look at, and as what kind.
#[derive(Clone, Copy)]
pub struct TreeChoice<'a> {
    pub kind: Kind,
    /// `None` stands for both trees.
    pub order: Option<Order>,
    /// Building a large unbalanced tree is slow, so Ctrl-C must be able to stop it.
    pub interruption: &'a Interruption,
}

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

impl TreeChoice<'_> {
    pub fn orders(self) -> Vec<Order> {
        self.order.map_or(Order::BOTH.into(), |order| vec![order])
    }

    pub fn model(self, session: &mut PlayerSession, order: Order) -> Run<&mut Model> {
        memory::claim(session.model_growth(order, self.kind))?;
        session.model(order, self.kind, self.interruption).ok_or(Stop::Interrupted)
    }
}

impl RequestStory {
    /// The story of the last command if it changed nothing, or else of the last step.
    pub fn of(session: &mut PlayerSession, choice: TreeChoice) -> Run<Option<RequestStory>> {
        let last_step = session.steps().next_back();
        let (request, answer, step) = match (session.latest, last_step) {
            (Latest::Idle(request), _) => (request, session.preview(request), None),
            (_, Some(step)) => (step.request(), Answer::Done(step), Some(step)),
            (_, None) => return Ok(None),
        };
        let checks = checks_run(request, answer);
        let searches = checks.iter().filter_map(|&check| searched_key(check, request));
        let actions =
            step.map_or_else(|| searches.map(|key| (Action::Search, key)).collect(), actions_of);

        // Each tree undoes the step and makes it again, this time recording every event.
        let mut operations = vec![None; actions.len()];
        for order in choice.orders() {
            let model = choice.model(session, order)?;
            if step.is_some() {
                model.rewind_to(model.step_count() - 1);
                model.begin_step();
            }
            for (slot, &(action, key)) in operations.iter_mut().zip(&actions) {
                if key.order() == order {
                    *slot = Some(Operation::perform(model, action, key));
                }
            }
        }
        let operations = operations.into_iter().flatten().collect();
        Ok(Some(RequestStory { request, answer, checks, operations }))
    }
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
