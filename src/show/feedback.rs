//! Feedback: what is shown, beside any result, for a line typed at the prompt.

use super::same::REMOVED_MARK;
use super::window::{cell_width, label_width, note_cropping};
use super::{Screen, Style, Text, escaped, players, same, scene, sessions, workbench};
use crate::base::diagnostic::{counted, excerpt, listed};
use crate::base::limits;
use crate::games::players::Board;
use crate::games::same::{Cell, Rules, SameGame, Shape, Touch};
use crate::games::session::{Game, Replaced, Sessions};
use crate::language::syntax::as_argument;
use crate::language::value::Value;
use crate::show::outcome::{Direction, Outcome, Recalled, SessionChange};
use crate::teach::Window;
use crate::teach::scene::{Mark, PieceScene, SMALL_BOARD, Scene, lines_to_draw};

/// A front end that always shows the board passes no `screen`, and then the board is not drawn.
pub fn feedback(outcome: &Outcome, screen: Option<Screen>, text: &mut Text) {
    match outcome {
        Outcome::Started { game, replaced, seed } => {
            started(game, *seed, screen, text);
            note_replaced(*replaced, text);
        }
        Outcome::Touched { game, touch: Some(touch), .. } => touched(game, *touch, screen, text),
        Outcome::Touched { game, cell, touch: None } => idle_touch(game, *cell, text),
        Outcome::Hint(game, cell) => hinted(game, *cell, screen, text),
        Outcome::Answered(_, answer, board) if answer.step().is_some() => {
            player_board(board, screen, text)
        }
        Outcome::SessionChanged(change, all) => session_changed(change, all, screen, text),
        Outcome::Resumed { names, sessions, waiting, recalled } => {
            resumed(names, sessions, recalled, *waiting, screen, text)
        }
        Outcome::Names(names) if names.is_empty() => text.line("There are no files."),
        Outcome::Visits(visits) if visits.is_empty() => text.line("There is nothing to resume."),
        Outcome::Stepped { game, count, direction } => {
            stepped(game, *count, *direction, screen, text)
        }
        Outcome::Solved { applied_to: Some(game @ Game::Same(session)), .. } => {
            picture(game, screen, text);
            standing(session.game(), screen, text);
        }
        Outcome::Solved { is_held_back: true, .. } => {
            text.line("The search was stopped, so none of its moves is played.");
        }
        Outcome::Returned(Value::Nothing) => {}
        Outcome::Returned(value) => text.line(value),
        Outcome::Loaded(game, replaced) => {
            picture(game, screen, text);
            writeln!(text, "Loaded {}.", sessions::summary(game));
            note_replaced(*replaced, text);
        }
        Outcome::Edited(session, Some(edit)) => {
            if screen.is_some() {
                workbench::picture(session, screen, text);
            } else {
                text.line(edit.sentence());
            }
        }
        Outcome::Edited(_, None) => text.line("Nothing changed: it was so already."),
        Outcome::Faults(faults) if faults.is_empty() => text.line(workbench::NO_FAULTS),
        Outcome::Table(table) if table.columns.is_empty() => text.line("There are no rows."),
        Outcome::Wrote(path) => writeln!(text, "Wrote {}.", escaped(&path.to_string_lossy())),
        Outcome::Groups(groups) if groups.is_empty() => text.line("No group can be touched."),
        Outcome::Nodes(view) if view.height() == 0 => text.line("The tree is empty."),
        Outcome::FrameTexts(frames) if frames.is_empty() => text.line("There is no step yet."),
        Outcome::Neighbors(neighbors) if neighbors.is_empty() => text.line("No neighbors."),
        Outcome::History(game) if game.step_count() == 0 => text.line("No steps yet."),
        _ => {}
    }
}

fn started(game: &Game, seed: Option<i64>, screen: Option<Screen>, text: &mut Text) {
    picture(game, screen, text);
    match game {
        Game::None => {}
        Game::Same(session) => {
            match seed {
                Some(seed) => write!(text, "New game (--seed {seed}). "),
                // The rules are named because `import` and `size` have different defaults.
                None => {
                    write!(text, "New game, {} rules. ", session.game().settings().rules.name())
                }
            }
            if session.game().is_over() {
                text.line("No group can be touched on this board.");
            } else {
                text.line("Remove a group with `touch ROW COL`.");
            }
        }
        Game::Players(session) => {
            writeln!(
                text,
                "New {0} x {0} player board. Add a player with `insert ID X Y`.",
                session.game().size()
            );
        }
        Game::Workbench(_) => {
            text.line("This is a workbench. Set a pointer with `relink NODE SIDE TARGET`.")
        }
    }
}

/// Says what `restore` brings back. Replacing a game without steps is too common to mention.
fn note_replaced(replaced: Replaced, text: &mut Text) {
    let note = match replaced {
        Replaced::Nothing | Replaced::Unplayed => return,
        Replaced::Played { steps } => {
            format!("It replaces a {}; `restore` brings that back.", played_game(steps))
        }
        Replaced::Discarded { earlier_steps } => {
            format!("`restore` still brings back the earlier {}.", played_game(earlier_steps))
        }
        Replaced::TooLarge => "There is no room to keep the last game for `restore`.".to_owned(),
    };
    text.styled(Style::Faint, &note).end_line();
}

fn played_game(steps: usize) -> String {
    if steps == 0 {
        return "game whose steps were undone".to_owned();
    }
    format!("game of {}", counted(steps, "step"))
}

fn touched(game: &SameGame, touch: Touch, screen: Option<Screen>, text: &mut Text) {
    let is_marked = screen.is_some_and(|screen| touched_board(game, touch, screen, text));
    text.push("Removed ").number(touch.size).push(" ").symbol(touch.symbol);
    if is_marked {
        write!(text, " (marked {REMOVED_MARK})");
    }
    text.push(" for ").styled(Style::Good, &format!("+{}", game.points_for(touch))).push(". ");
    standing(game, screen, text);
}

/// Returns whether there was room to mark the pieces that were removed.
fn touched_board(game: &SameGame, touch: Touch, screen: Screen, text: &mut Text) -> bool {
    let window = fitting_window(game.shape(), touch.cell, screen);
    let before = PieceScene::before(game, touch, window.clone());
    let mut is_marked = true;
    if game.settings().rules == Rules::Classic {
        // Pieces have fallen into the group's place, so the board as it is now is drawn too.
        let mut left = Text::new(text.has_styles());
        let mut right = Text::new(text.has_styles());
        same::draw_compact(&before, &mut left);
        same::draw_compact(&PieceScene::of(game, window.clone()), &mut right);
        is_marked = before_and_after(&left, &right, screen, text);
    } else {
        same::draw_compact(&before, text);
    }
    note_cropping(&window, game.shape(), Some("display"), text);
    is_marked
}

/// Puts two drawings side by side, or else one above the other, or else shows only the second.
/// Returns whether both fit.
fn before_and_after(before: &Text, after: &Text, screen: Screen, text: &mut Text) -> bool {
    const ARROW: &str = "  ->  ";
    let width = before.lines().map(|line| line.len()).max().unwrap_or(0);
    let height = before.lines().count();
    if 2 * width + ARROW.len() > screen.width {
        let both_fit = 2 * height <= screen.picture_height();
        if both_fit {
            text.append(before, 0..before.as_bytes().len()).line("After the pieces fall:");
        }
        text.append(after, 0..after.as_bytes().len());
        return both_fit;
    }
    for (row, (left, right)) in before.lines().zip(after.lines()).enumerate() {
        let gap = if row == height / 2 { ARROW } else { &" ".repeat(ARROW.len()) };
        let padding = width - left.len();
        text.append(before, left).repeat(b' ', padding).push(gap).append(after, right).end_line();
    }
    true
}

fn hinted(game: &SameGame, cell: Cell, screen: Option<Screen>, text: &mut Text) {
    let (cells, points) = game.group(cell);
    if let Some(screen) = screen {
        let mut board = PieceScene::around(game, cell, game.shape());
        board.mark(&cells, Mark::Focus);
        scene::draw(
            &Scene::Pieces(board),
            Screen { height: screen.height.saturating_sub(3), ..screen },
            text,
        );
    }
    writeln!(text, "That removes {} for +{points}.", counted(cells.len(), "piece"));
}

fn idle_touch(game: &SameGame, cell: Cell, text: &mut Text) {
    match game.symbol(cell) {
        None => write!(text, "Nothing happened: {cell} is blank. "),
        Some(symbol) => {
            write!(text, "Nothing happened: no neighbor of the {symbol} at {cell} matches it. ")
        }
    }
    text.line(if game.is_over() { "The game is over." } else { "Try `groups`." });
}

/// The score, and whether the game is over.
fn standing(game: &SameGame, screen: Option<Screen>, text: &mut Text) {
    writeln!(text, "Score {}, {} left.", game.score(), game.left());
    if game.is_over() {
        let ending = if game.left() == 0 { "the board is clear" } else { "no group remains" };
        let verdict = format!("Game over: {ending}. Final score: {}.", game.score());
        text.styled(Style::Strong, &verdict).end_line();
    }
    // A front end that shows the board has keys or buttons, so it needs no advice on commands.
    if game.is_over() && screen.is_some() {
        let can_be_reviewed = game.shape().area() <= limits::SOLVER_CELLS;
        text.push(if can_be_reviewed { "`review` shows where points were lost, and " } else { "" });
        text.line("`deal --again` gives a new board.");
    }
}

fn session_changed(
    change: &SessionChange,
    all: &Sessions,
    screen: Option<Screen>,
    text: &mut Text,
) {
    let name = escaped(all.name());
    match change {
        SessionChange::Opened(_) => writeln!(text, "Opened session {name}."),
        SessionChange::Forked(_) => writeln!(text, "Forked into session {name}."),
        SessionChange::Switched | SessionChange::Restored => {
            picture(all.game(), screen, text);
            let verb =
                if matches!(change, SessionChange::Switched) { "Switched to" } else { "Restored" };
            writeln!(text, "{verb} session {name}: {}.", sessions::summary(all.game()));
        }
        SessionChange::Rewound | SessionChange::Played => {
            picture(all.game(), screen, text);
            text.push(if matches!(change, SessionChange::Rewound) { "Went back. " } else { "" });
            writeln!(text, "Session {name}: {}.", sessions::summary(all.game()));
        }
        SessionChange::Dropped(dropped, replaced) => {
            write!(text, "Dropped session {}; now in {name}.", escaped(dropped));
            let restore = format!("`restore {}`", escaped(&as_argument(dropped)));
            match replaced {
                Replaced::Played { .. } | Replaced::Unplayed => {
                    write!(text, " {restore} brings its game back.")
                }
                Replaced::Discarded { earlier_steps } => {
                    let game = played_game(*earlier_steps);
                    write!(text, " {restore} brings back its earlier {game}.")
                }
                Replaced::Nothing if all.can_restore(dropped) => {
                    write!(text, " {restore} brings back its earlier game.")
                }
                Replaced::Nothing | Replaced::TooLarge => {}
            }
            text.end_line();
        }
    }
    if let SessionChange::Opened(replaced) | SessionChange::Forked(replaced) = change {
        if matches!(replaced, Replaced::Played { .. } | Replaced::Unplayed) {
            text.styled(Style::Faint, "It had a game; `restore` brings that back.").end_line();
        } else {
            note_replaced(*replaced, text);
        }
    }
}

fn resumed(
    names: &[String],
    all: &Sessions,
    recalled: &Recalled,
    waiting: usize,
    screen: Option<Screen>,
    text: &mut Text,
) {
    if !names.is_empty() {
        picture(all.game(), screen, text);
        sessions::status(all, text);
        let count = counted(names.len(), "game");
        writeln!(text, "Resumed {count}: {}.", escaped(&excerpt(&names.join(", "))));
    }
    if !recalled.brought_back.is_empty() {
        writeln!(text, "Brought back {}.", escaped(&listed(&recalled.brought_back)));
    }
    if !recalled.passed_over.is_empty() {
        let names = escaped(&listed(&recalled.passed_over));
        writeln!(text, "Left as you have defined them since: {names}.");
    }
    if waiting > 0 {
        let note = format!("`resume --list` shows {} more.", counted(waiting, "visit"));
        text.styled(Style::Faint, &note).end_line();
    }
}

fn stepped(
    game: &Game,
    count: usize,
    direction: Direction,
    screen: Option<Screen>,
    text: &mut Text,
) {
    let (verb, past) = match direction {
        Direction::Back => ("undo", "Undid"),
        Direction::Forward => ("redo", "Redid"),
    };
    if count == 0 {
        return writeln!(text, "Nothing to {verb}.");
    }
    picture(game, screen, text);
    write!(text, "{past} {}. ", counted(count, "step"));
    match game {
        Game::Same(session) => standing(session.game(), screen, text),
        _ => writeln!(text, "Now at step {}.", game.step_count()),
    }
}

/// The board as it stands, around its last move.
fn picture(game: &Game, screen: Option<Screen>, text: &mut Text) {
    match (game, screen) {
        (Game::None, _) | (_, None) => {}
        (Game::Same(session), Some(screen)) => {
            let game = session.game();
            let window = fitting_window(game.shape(), Window::focus(session), screen);
            same::draw_compact(&PieceScene::of(game, window.clone()), text);
            note_cropping(&window, game.shape(), Some("display"), text);
        }
        (Game::Workbench(session), _) => workbench::picture(session, screen, text),
        (Game::Players(session), _) => player_board(session.game(), screen, text),
    }
}

/// A player board is redrawn only if it is small; its answers say the rest.
fn player_board(board: &Board, screen: Option<Screen>, text: &mut Text) {
    if let Some(screen) = screen
        && board.size() <= SMALL_BOARD.min(screen.picture_height() as i64)
        && let Some((xs, ys)) = lines_to_draw(board)
        && Text::plain(|text| players::grid(board, &xs, &ys, text))
            .lines()
            .all(|line| line.len() <= screen.width)
    {
        players::grid(board, &xs, &ys, text);
    }
}

fn fitting_window(shape: Shape, focus: Cell, screen: Screen) -> Window {
    let whole = Window::whole(shape);
    let cols = screen.width.saturating_sub(label_width(&whole)) / cell_width(&whole);
    Window::around(focus, Shape { rows: screen.picture_height(), cols }, shape)
}
