//! A command's value: what it gives as a function, and in JSON.

use super::{Text, players, result, sessions};
use crate::base::diagnostic::Diagnostic;
use crate::games::players::{Board, Player};
use crate::games::same::{Cell, Group, SameGame, Symbol};
use crate::games::session::{Game, Sessions};
use crate::games::trees::Color;
use crate::games::workbench::{Edit, Fault, Node, Pointer, Survey, Workbench};
use crate::language::value::Value;
use crate::show::outcome::{Neighbor, Outcome};
use crate::solver::Loss;
use crate::teach::LESSONS;
use crate::teach::scene::lines_to_draw;

pub fn value(outcome: &Outcome) -> Result<Value, Diagnostic> {
    Ok(match outcome {
        Outcome::Nothing
        | Outcome::Started { .. }
        | Outcome::SessionChanged(..)
        | Outcome::Loaded(..)
        | Outcome::Cleared
        | Outcome::Wrote(_) => Value::Nothing,
        Outcome::Value(value) | Outcome::Returned(value) | Outcome::Read { value, .. } => {
            value.clone()
        }

        Outcome::Touched { touch, .. } => touch.map_or(0, |touch| touch.size).into(),
        Outcome::SameBoard(game) => same_rows(game)?,
        Outcome::Score(score) => (*score).into(),
        Outcome::Left(left) => (*left).into(),
        Outcome::Groups(groups) => Value::list(groups.iter().map(group))?,
        Outcome::Group { cells, points } => Value::record([
            ("cells", Value::list(cells.iter().map(touch))?),
            ("points", (*points).into()),
        ]),
        Outcome::Neighbors(neighbors) => Value::list(neighbors.iter().map(neighbor))?,

        Outcome::Hint(_, cell) => touch(cell),
        Outcome::Reviewed(review) => Value::list(review.losses.iter().map(loss))?,
        Outcome::Solved { solution, .. } => Value::record([
            ("score", solution.score.into()),
            ("left", solution.left.into()),
            ("optimal", solution.is_optimal.into()),
            ("moves", Value::list(solution.moves.iter().map(touch))?),
        ]),

        Outcome::Answered(_, answer, _) => answer.is_true().into(),
        Outcome::PlayerBoard(board) => player_rows(board)?,
        Outcome::Listing(board, order) => {
            Value::list(players::in_order(board, *order).map(player))?
        }
        Outcome::Player(found) => player(*found),

        Outcome::Resumed { names: texts, .. } | Outcome::Visits(texts) | Outcome::Names(texts) => {
            Value::list(texts.iter().map(|text| text.as_str().into()))?
        }
        Outcome::Sessions(all) => session_list(all)?,
        Outcome::Status(all) => status(all),
        Outcome::Stepped { count, .. } => (*count).into(),
        Outcome::History(game) => {
            Value::list(sessions::history(game).map(|step| step.as_str().into()))?
        }
        Outcome::Tree(view, _) => Value::record([
            ("height", view.height().into()),
            ("root", view.root_id().into()),
            ("rotations", view.model.tree.rotations.into()),
        ]),
        Outcome::Nodes(view) => Value::list(view.players().map(node))?,
        Outcome::FrameTexts(frames) => Value::list(
            frames.iter().map(|frame| Value::record([("text", frame.text.as_str().into())])),
        )?,
        Outcome::Edited(_, Some(Edit::Add { id, .. })) => (*id).into(),
        Outcome::Edited(..) => Value::Nothing,
        Outcome::Faults(faults) => Value::list(faults.iter().map(fault))?,
        Outcome::Compared(comparison) => {
            let line = |(file, line): &(String, usize)| {
                Value::record([("file", file.as_str().into()), ("line", (*line).into())])
            };
            let faults = comparison.links.iter().flat_map(|pieces| pieces.faults());
            Value::record([
                ("agrees", comparison.agrees.into()),
                ("lines", Value::list(comparison.lines.iter().map(line))?),
                ("faults", Value::list(faults.map(|wrong| fault(&wrong)))?),
            ])
        }
        Outcome::Workbench(session, _) => match session.workbench() {
            Workbench::Pieces(_) => printed(outcome)?,
            Workbench::Tree(nodes) => {
                let survey = Survey::of(nodes);
                let root = survey.follow(Pointer::Root);
                let height = survey.height(root);
                Value::record([
                    ("height", height.into()),
                    ("root", root.unwrap_or(0).into()),
                    ("rotations", 0_i64.into()),
                ])
            }
        },
        Outcome::Lessons(_) => Value::list(LESSONS.iter().map(|lesson| lesson.name.into()))?,
        Outcome::Help(_)
        | Outcome::Lines(_)
        | Outcome::Table(_)
        | Outcome::Plot(_)
        | Outcome::Links(..)
        | Outcome::Frames(_)
        | Outcome::Record(_)
        | Outcome::TouchExplained(..)
        | Outcome::RequestExplained(_) => printed(outcome)?,
    })
}

/// The value of a command whose point is its text.
fn printed(outcome: &Outcome) -> Result<Value, Diagnostic> {
    Value::text(Text::try_plain(|text| result(outcome, text))?.trim_end().to_owned())
}

fn same_rows(game: &SameGame) -> Result<Value, Diagnostic> {
    let row_text = |row| {
        let letters =
            (0..game.shape().cols).map(|col| Symbol::letter_of(game.symbol(Cell { row, col })));
        letters.collect::<String>().as_str().into()
    };
    Value::list((0..game.shape().rows).map(row_text))
}

fn player_rows(board: &Board) -> Result<Value, Diagnostic> {
    let Some((xs, ys)) = lines_to_draw(board) else { return Value::list([]) };
    let drawing = Text::plain(|text| players::grid(board, &xs, &ys, text));
    Value::list(drawing.lines().take(ys.len()).map(Value::from))
}

fn touch(cell: &Cell) -> Value {
    Value::record([("row", cell.row.into()), ("col", cell.col.into())])
}

/// A node of a workbench, or `nothing`.
pub fn node_value(node: Option<Node>) -> Value {
    match node {
        Some(Node::Cell(cell)) => touch(&cell),
        Some(Node::Id(id)) => id.into(),
        None => Value::Nothing,
    }
}

fn fault(fault: &Fault) -> Value {
    let side = match fault.pointer() {
        Some(Pointer::Of(_, side)) => side.name().into(),
        Some(Pointer::Root) => "root".into(),
        None => Value::Nothing,
    };
    let message = fault.to_string().as_str().into();
    Value::record([("node", node_value(fault.node())), ("side", side), ("message", message)])
}

fn loss(loss: &Loss) -> Value {
    Value::record([
        ("step", loss.step.into()),
        ("lost", (loss.before - loss.after).into()),
        ("better", touch(&loss.better)),
        ("optimal", loss.is_proved.into()),
    ])
}

fn group(group: &Group) -> Value {
    Value::record([
        ("row", group.first.row.into()),
        ("col", group.first.col.into()),
        ("symbol", group.symbol.as_str().into()),
        ("size", group.size.into()),
    ])
}

fn neighbor(neighbor: &Neighbor) -> Value {
    Value::record([
        ("side", neighbor.side.name().into()),
        ("row", neighbor.cell.row.into()),
        ("col", neighbor.cell.col.into()),
        ("symbol", neighbor.symbol.as_str().into()),
    ])
}

fn player(Player { id, position }: Player) -> Value {
    Value::record([("id", id.into()), ("x", position.x.into()), ("y", position.y.into())])
}

fn node((Player { id, position }, depth, color): (Player, usize, Option<Color>)) -> Value {
    let place = [("x", position.x.into()), ("y", position.y.into()), ("depth", depth.into())];
    let color = color.map(|color| ("color", color.name().into()));
    Value::record([("id", id.into())].into_iter().chain(place).chain(color))
}

fn session_list(sessions: &Sessions) -> Result<Value, Diagnostic> {
    Value::list(sessions.all().map(|(name, game)| {
        let is_current = name == sessions.name();
        Value::record([
            ("name", name.into()),
            ("game", game.kind().into()),
            ("current", is_current.into()),
        ])
    }))
}

fn status(sessions: &Sessions) -> Value {
    let game = sessions.game();
    let mut fields = vec![
        ("session", sessions.name().into()),
        ("game", game.kind().into()),
        ("steps", game.step_count().into()),
    ];
    match game {
        Game::None | Game::Workbench(_) => {}
        Game::Same(session) => {
            let (game, settings) = (session.game(), session.game().settings());
            fields.extend([
                ("rows", game.shape().rows.into()),
                ("cols", game.shape().cols.into()),
                ("colors", settings.colors.into()),
                ("rules", settings.rules.name().into()),
                ("scoring", settings.scoring.name().into()),
                ("score", game.score().into()),
                ("left", game.left().into()),
            ]);
        }
        Game::Players(session) => {
            let board = session.game();
            fields.extend([
                ("size", board.size().into()),
                ("origin", board.origin().into()),
                ("players", board.count().into()),
            ]);
        }
    }
    Value::record(fields)
}
