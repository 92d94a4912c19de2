//! Sessions and their steps as text.

use unicode_width::UnicodeWidthStr;

use super::{Style, Text, escaped};
use crate::base::diagnostic::counted;
use crate::games::same::Cell;
use crate::games::session::{Game, Sessions};
use crate::games::workbench::Workbench;

/// Describes a game in one line.
pub fn summary(game: &Game) -> String {
    let steps = counted(game.step_count(), "step");
    match game {
        Game::None => "no game".to_owned(),
        Game::Same(session) => {
            let game = session.game();
            let (shape, settings) = (game.shape(), game.settings());
            format!(
                "Same {} x {}, {} colors, {} rules, {} scoring, score {}, {} left, {steps}",
                shape.rows,
                shape.cols,
                settings.colors,
                settings.rules.name(),
                settings.scoring.name(),
                game.score(),
                game.left(),
            )
        }
        Game::Players(session) => {
            let board = session.game();
            let (size, players) = (board.size(), counted(board.count(), "player"));
            format!("player board {size} x {size}, origin {}, {players}, {steps}", board.origin())
        }
        Game::Workbench(session) => {
            format!("workbench with {}, {steps}", contents(session.workbench()))
        }
    }
}

pub fn contents(bench: &Workbench) -> String {
    match bench {
        Workbench::Pieces(pieces) => {
            format!("the links of Same {} x {}", pieces.shape().rows, pieces.shape().cols)
        }
        Workbench::Tree(nodes) => format!("a tree of {}", counted(nodes.ids().count(), "node")),
    }
}

pub fn status(sessions: &Sessions, text: &mut Text) {
    writeln!(text, "{}: {}", escaped(sessions.name()), summary(sessions.game()));
}

pub fn list(sessions: &Sessions, text: &mut Text) {
    let width = sessions.all().map(|(name, _)| escaped(name).width()).max().unwrap_or(0);
    for (name, game) in sessions.all() {
        let marker = if name == sessions.name() { "* " } else { "  " };
        let name = escaped(name);
        text.push(marker).styled(Style::Strong, &name).repeat(b' ', width - name.width() + 2);
        text.line(summary(game));
    }
}

pub fn touch_command(cell: Cell, separator: &str) -> String {
    cell.as_touch().replace(' ', separator)
}

/// The steps that undo can reach, as commands.
pub fn history(game: &Game) -> Box<dyn Iterator<Item = String> + '_> {
    match game {
        Game::None => Box::new(std::iter::empty()),
        Game::Same(session) => Box::new(session.steps().map(|touch| touch.cell.as_touch())),
        Game::Players(session) => Box::new(session.steps().map(|step| step.request().to_string())),
        Game::Workbench(session) => {
            Box::new(session.timeline.steps().map(|change| change.edit.command()))
        }
    }
}
