//! What a correct program does with a failed input, as pictures for the student's page.

use super::lines::MOST_LINES;
use crate::base::diagnostic::{Line, SourceFile};
use crate::base::interrupt;
use crate::base::stop::Run;
use crate::games::players::Player;
use crate::games::session::Game;
use crate::games::trees::{Kind, Order};
use crate::grade::fault::Failure;
use crate::grade::line::Line as InputLine;
use crate::language::syntax::grammar::first_word;
use crate::run::console::Input;
use crate::system::collector::Collector;
use crate::teach::TreeChoice;
use crate::teach::frames::{self, Chapter};

/// The chapters, and the index of the one for the failing line. `None` if nothing happens in them.
pub fn of(failure: &Failure) -> Option<(Vec<Chapter>, usize)> {
    if failure.lines.len() > MOST_LINES {
        return None;
    }
    // The script leaves out the comments, and all from `exit` on.
    let is_played = |&index: &usize| !matches!(failure.lines[index], InputLine::Comment(_));
    let indices: Vec<usize> = (0..failure.lines.len()).filter(is_played).collect();
    let numbered =
        chapters(&failure.script, &indices).ok().filter(|chapters| chapters.len() > 1)?;
    let failing = failure.fault.line.unwrap_or(usize::MAX);
    let first = numbered.iter().rposition(|(index, _)| *index <= failing).unwrap_or(0);
    Some((numbered.into_iter().map(|(_, chapter)| chapter).collect(), first))
}

/// The frames of each game command in `script`, also of those that change nothing. Each chapter
/// comes after its line's index in the input, which `indices` gives.
fn chapters(script: &[String], indices: &[usize]) -> Run<Vec<(usize, Chapter)>> {
    let (mut console, _) = Collector::with_console();
    let choice = TreeChoice { kind: Kind::Avl, order: None, interruption: &interrupt::REQUESTED };
    let mut input = Input::script(true);
    let file = SourceFile::named("<input>");
    let mut chapters = Vec::new();
    for (text, &index) in script.iter().zip(indices) {
        let number = index + 1;
        let errors_before = console.output().error_count();
        console.feed(&mut input, Line { file: &file, number, text })?;
        let has_run = console.output().error_count() == errors_before;
        let (_, game) = console.world_mut().sessions.current();
        let title = format!("Line {number}: {text}");
        match first_word(text) {
            "touch" | "insert" | "remove" | "find" | "moveto" if has_run => {
                chapters.push((index, Chapter { title, frames: frames::latest(game, choice)? }));
            }
            "score" | "display" | "printbyid" | "printbycoordinate" if has_run => {
                let order = (text == "printbycoordinate").then_some(Order::ByCoordinate);
                let mut frames = Chapter::opening(game, TreeChoice { order, ..choice })?.frames;
                frames.iter_mut().for_each(|frame| frame.text = sentence_of(text, game));
                chapters.push((index, Chapter { title, frames }));
            }
            _ if game.step_count() == 0 && chapters.len() <= 1 => {
                chapters = vec![(0, Chapter::opening(game, choice)?)]
            }
            _ => {}
        }
    }
    Ok(chapters)
}

/// What a command shows that only looks at the game.
fn sentence_of(command: &str, game: &Game) -> String {
    let board = match game {
        Game::Same(session) if command == "score" => {
            return format!("The score is {}.", session.game().score());
        }
        Game::Players(session) => session.game(),
        _ => return "`display` shows this board.".to_owned(),
    };
    let players: Vec<Player> = if command == "printbyid" {
        board.by_id().collect()
    } else {
        board.by_coordinate().collect()
    };
    let named: Vec<String> =
        players.iter().map(|player| format!("{} at {}", player.id, player.position)).collect();
    if named.is_empty() {
        return format!("`{command}` lists nobody.");
    }
    format!("`{command}` goes through the tree in order: {}.", named.join(", "))
}
