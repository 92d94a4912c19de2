//! What a front end tells the controller, and the moves that it gets back.

use crate::base::interrupt;
use crate::games::players::{Position, Request};
use crate::games::same::Cell;
use crate::games::session::{Answer, Game};
use crate::games::trees::{Kind, Order};
use crate::games::workbench::{Edit, Node, Pointer};
use crate::language::value::parse_integer;
use crate::show::outcome::Direction;
use crate::teach::TreeChoice;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// A click at the pointer. It touches a group, or places, picks or moves a player. On a
    /// workbench it picks a pointer, or sets the one that is picked.
    Click,
    /// A finger on a place. It cannot hover, so in Same a first tap lights a group, and a second touches it.
    #[cfg_attr(not(feature = "web"), allow(dead_code, reason = "only the page has fingers"))]
    Tap(Place),
    /// Asks to remove the player at the pointer.
    RemovePlayer,
    /// Lets go of the picked player or pointer, and leaves the frames.
    Cancel,
    /// Marks the group at a cell until the next command.
    ShowHint(Cell),
    /// Goes one frame through the latest move. Past either end comes the game as it stands.
    StepFrame(Direction),
    ChooseView(ViewChoice),
}

/// A place that can be pointed at, in either game or on a workbench.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Same(Cell),
    Players(Position),
    #[cfg_attr(
        not(feature = "web"),
        allow(dead_code, reason = "only the page has arrows to click")
    )]
    Arrow(Pointer),
    #[cfg_attr(
        not(feature = "web"),
        allow(dead_code, reason = "only the page has arrows to click")
    )]
    Node(Node),
}

/// Whether the data structure is shown, and for a player board, as which tree.
#[derive(Clone, Copy, Debug)]
pub struct ViewChoice {
    pub shows_structure: bool,
    pub kind: Kind,
    /// With `None`, frames go through both trees.
    pub order: Option<Order>,
}

/// The controller never changes a game. A front end runs each move as a command, so that
/// lessons, history and undo see it as they see a typed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Touch(Cell),
    /// A request to the player board, and the answer that it will get.
    Request(Request, Answer),
    Edit(Edit),
}

impl Place {
    /// The cell that two typed numbers name, or else what to tell the user.
    pub fn typed(text: &str, game: &Game) -> Result<Place, String> {
        let words = text.split([' ', ',', '(', ')']).filter(|word| !word.is_empty());
        let numbers: Vec<Option<i64>> = words.map(|word| parse_integer(word).ok()).collect();
        let [Some(first), Some(second)] = numbers[..] else {
            let names = if let Game::Same(_) = game { "a row and a column" } else { "x and y" };
            return Err(format!("Type {names}, such as 3 5."));
        };
        let place = match game {
            Game::Same(session) => session.game().shape().locate(first, second).map(Place::Same),
            Game::Players(session) => {
                let position = Position { x: first, y: second };
                session.game().contains(position).then_some(Place::Players(position))
            }
            Game::None | Game::Workbench(_) => None,
        };
        place.ok_or_else(|| format!("({first},{second}) is off the board."))
    }
}

impl Default for ViewChoice {
    fn default() -> Self {
        ViewChoice { shows_structure: false, kind: Kind::Avl, order: None }
    }
}

impl ViewChoice {
    pub fn tree(self) -> TreeChoice<'static> {
        TreeChoice { kind: self.kind, order: self.order, interruption: &interrupt::REQUESTED }
    }
}

impl Move {
    pub fn command(self) -> String {
        match self {
            Move::Touch(cell) => cell.as_touch(),
            Move::Request(request, _) => request.to_string(),
            Move::Edit(edit) => edit.command(),
        }
    }
}
