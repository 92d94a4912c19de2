//! The frames of a request to the player board. Each shows a tree beside the board.

use std::rc::Rc;

use super::Frame;
use crate::games::Reversible;
use crate::games::players::{Board, Request, Step};
use crate::games::session::Answer;
use crate::teach::RequestStory;
use crate::teach::scene::{Mark, PlayerScene, Scene, lines_to_draw};

/// `board` is the board after the request.
pub fn frames(story: RequestStory, board: &Board) -> Vec<Frame> {
    let [before, after] = boards(&story, board).map(|scene| Rc::new(Scene::Players(scene)));
    let mut frames = Vec::new();
    let mut last_tree = None;
    for (text, tree) in story.operations.into_iter().flat_map(|operation| operation.moments) {
        last_tree = Some(Scene::Tree(tree));
        frames.push(Frame { text, board: Rc::clone(&before), structure: last_tree.clone() });
    }
    let text = format!("`{}` answers {}.", story.request, verdict(story.answer));
    frames.push(Frame { text, board: after, structure: last_tree });
    frames
}

fn verdict(answer: Answer) -> String {
    match answer {
        Answer::Refused(refusal) => format!("false: {refusal}"),
        Answer::Found(player) | Answer::Done(Step::Inserted(player)) => {
            format!("true: player {} is at {}", player.id, player.position)
        }
        Answer::Done(Step::Removed(player)) => format!("true: player {} is gone", player.id),
        Answer::Done(Step::Moved(made)) => {
            let capture = made.captured.map(|loser| format!(", and player {loser} is gone"));
            format!("true: player {} is at {}{}", made.id, made.to, capture.unwrap_or_default())
        }
    }
}

/// The board before and after, with the same rows and columns in both.
fn boards(story: &RequestStory, board: &Board) -> [PlayerScene; 2] {
    let (id, target) = match story.request {
        Request::Insert(id, target) | Request::MoveTo(id, target) => (id, Some(target)),
        Request::Remove(id) | Request::Find(id) => (id, None),
    };
    let target = target.filter(|&target| board.contains(target));
    let with = |players: Vec<_>| {
        let mut part = Board::with_origin(board.size(), board.origin());
        players.into_iter().for_each(|player| part.replay(Step::Inserted(player)));
        part
    };
    let is_crowded = lines_to_draw(board).is_none();
    let after = if is_crowded {
        let holder = target.and_then(|target| board.at(target));
        with([Some(id), holder].into_iter().filter_map(|id| board.find(id?).ok()).collect())
    } else {
        board.clone()
    };
    let mut before = after.clone();
    story.answer.step().into_iter().for_each(|step| before.take_back(step));

    let Some(mut layout) = PlayerScene::of(&after) else { unreachable!("it is not crowded") };
    before
        .by_id()
        .map(|player| player.position)
        .chain(target)
        .for_each(|cell| layout.include(cell));
    if is_crowded {
        layout.note = Some("Only the players of this step are shown.");
    }
    [before, after].map(|board| {
        let mark = |other| if other == id { Mark::Focus } else { Mark::None };
        let players = board.by_id().map(|player| (player, mark(player.id))).collect();
        PlayerScene { players, targets: Vec::from_iter(target), ..layout.clone() }
    })
}
