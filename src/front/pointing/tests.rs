use super::playout::Playout;
use super::{Action, Controller, Move, Place};
use crate::games::players::{Board, Position};
use crate::games::same::{Cell, SameGame};
use crate::games::session::{Game, PlayerSession, SameSession};
use crate::show::outcome::Direction;
use crate::solver::Solution;
use crate::teach::scene::{Mark, PieceScene};
use crate::teach::{Link, Window};

/// A front end that has no screen.
struct FrontEnd {
    controller: Controller,
    game: Game,
}

impl FrontEnd {
    fn same(row: &str) -> FrontEnd {
        let session = SameSession::new(SameGame::from_rows(&[row]).unwrap());
        FrontEnd { controller: Controller::default(), game: Game::Same(session.into()) }
    }

    fn players() -> FrontEnd {
        let session = PlayerSession::new(Board::new(8));
        FrontEnd { controller: Controller::default(), game: Game::Players(session.into()) }
    }

    fn act(&mut self, action: Action) {
        let Ok(made) = self.controller.act(action, &mut self.game) else { panic!("it stopped") };
        let Some(made) = made else { return };
        match (made, &mut self.game) {
            (Move::Touch(cell), Game::Same(session)) => _ = session.touch(cell),
            (Move::Request(request, answer), Game::Players(session)) => {
                assert_eq!(session.ask(request), answer)
            }
            _ => panic!("{made:?} belongs to the other game"),
        }
        self.controller.after_command(&self.game);
    }

    fn click(&mut self, place: Place) {
        self.controller.point(Some(place));
        self.act(Action::Click);
    }

    fn scene(&self) -> PieceScene {
        let Game::Same(session) = &self.game else { panic!("this is not Same") };
        self.controller.piece_scene(session.game(), Window::whole(session.game().shape()))
    }

    fn marks(&self) -> Vec<Mark> {
        self.scene().pieces.iter().map(|piece| piece.mark).collect()
    }

    fn caption(&self) -> String {
        self.controller.caption(&self.game)
    }
}

fn cell(col: usize) -> Cell {
    Cell { row: 0, col }
}

fn square(x: i64, y: i64) -> Place {
    Place::Players(Position { x, y })
}

#[test]
fn the_group_at_the_pointer_is_marked_and_joined_across_its_gaps() {
    let mut front = FrontEnd::same("+**+-");
    front.click(Place::Same(cell(1)));
    assert_eq!(front.caption(), "(0,1) blank");
    front.controller.point(Some(Place::Same(cell(3))));
    assert_eq!(front.caption(), "(0,3) + 2 pieces for +2");
    assert_eq!(front.marks(), [Mark::Seen, Mark::Seen, Mark::None]);
    assert_eq!(front.scene().lines, [Link { from: cell(0), to: cell(3) }]);
}

#[test]
fn a_hint_lasts_until_the_next_command() {
    let mut front = FrontEnd::same("++--");
    front.controller.point(Some(Place::Same(cell(0))));
    front.act(Action::ShowHint(cell(2)));
    assert_eq!(front.caption(), "(0,2) - 2 pieces for +2");
    assert_eq!(front.marks(), [Mark::None, Mark::None, Mark::Focus, Mark::Focus]);
    front.click(Place::Same(cell(0)));
    assert_eq!(front.marks(), [Mark::None, Mark::None]);
}

#[test]
fn a_click_off_the_board_makes_no_move() {
    let mut front = FrontEnd::same("++");
    front.click(Place::Same(cell(2)));
    front.click(square(1, 1));
    assert_eq!(front.game.step_count(), 0);
}

#[test]
fn a_player_stays_picked_until_it_has_moved() {
    let mut front = FrontEnd::players();
    front.click(square(1, 1));
    front.click(square(1, 1));
    front.click(square(2, 5));
    assert_eq!(front.caption(), "(2,5) is not in a row, column or diagonal with player 1");
    front.click(square(5, 5));
    assert_eq!(front.caption(), "(5,5) pick player 1");
}

#[test]
fn past_either_end_of_the_frames_comes_the_game() {
    let mut front = FrontEnd::same("++-");
    let step = |front: &mut FrontEnd, direction| {
        front.act(Action::StepFrame(direction));
        front.controller.frame().map(|(frames, index)| (index + 1, frames.len()))
    };
    assert_eq!(step(&mut front, Direction::Forward), None);
    front.click(Place::Same(cell(0)));
    assert_eq!(step(&mut front, Direction::Forward), Some((1, 6)));
    assert_eq!(step(&mut front, Direction::Back), None);
    assert_eq!(step(&mut front, Direction::Back), Some((6, 6)));
    assert_eq!(step(&mut front, Direction::Forward), None);
}

#[test]
fn a_first_tap_lights_a_group_and_a_second_removes_it() {
    let mut front = FrontEnd::same("++--*");
    for (col, steps, caption) in [
        (0, 0, "(0,0) + 2 pieces for +2"),
        (2, 0, "(0,2) - 2 pieces for +2"),
        (3, 1, ""),
        (4, 1, "(0,4) * alone"),
        (4, 1, "(0,4) * alone"),
    ] {
        front.act(Action::Tap(Place::Same(cell(col))));
        assert_eq!((front.game.step_count(), front.caption().as_str()), (steps, caption));
    }
}

#[test]
fn the_solvers_moves_are_undone_and_redone_together() {
    let mut front = FrontEnd::same("++--**++");
    let mut playout = Playout::default();
    front.click(Place::Same(cell(2)));
    let moves = vec![cell(4), cell(0)];
    playout.start(Solution { moves, score: 8, left: 0, is_optimal: true }, &front.game);
    while let Some(next) = playout.take_move() {
        front.click(Place::Same(next));
    }
    assert_eq!(playout.undo_command(&front.game), "undo 2");
    front.game.undo(2);
    assert_eq!(playout.undo_command(&front.game), "undo");
    assert_eq!(playout.redo_command(&front.game), "redo 2");
    // The player's own moves, which come to the same number of steps, are undone one by one.
    front.click(Place::Same(cell(0)));
    front.click(Place::Same(cell(4)));
    assert_eq!(playout.undo_command(&front.game), "undo");
}
