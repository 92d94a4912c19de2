//! What a correct program does with a failed input, as pictures for the student's page.

use crate::base::diagnostic::{Line, SourceFile};
use crate::base::interrupt;
use crate::base::stop::Run;
use crate::games::trees::Kind;
use crate::language::syntax::grammar::first_word;
use crate::run::console::Input;
use crate::system::collector::Collector;
use crate::teach::TreeChoice;
use crate::teach::frames::{self, Chapter};

/// The frames of each game command in `script`, also of those that change nothing.
pub fn chapters(script: &[String]) -> Run<Vec<Chapter>> {
    let (mut console, _) = Collector::with_console();
    let choice = TreeChoice { kind: Kind::Avl, order: None, interruption: &interrupt::REQUESTED };
    let mut input = Input::script(true);
    let file = SourceFile::named("<input>");
    let mut chapters = Vec::new();
    for (text, number) in script.iter().zip(1..) {
        let errors_before = console.output().error_count();
        console.feed(&mut input, Line { file: &file, number, text })?;
        let has_run = console.output().error_count() == errors_before;
        let (_, game) = console.world_mut().sessions.current();
        match first_word(text) {
            "touch" | "insert" | "remove" | "find" | "moveto" if has_run => {
                let title = format!("Line {number}: {text}");
                chapters.push(Chapter { title, frames: frames::latest(game, choice)? });
            }
            _ if game.step_count() == 0 && chapters.len() <= 1 => {
                chapters = vec![Chapter::opening(game, choice)?]
            }
            _ => {}
        }
    }
    Ok(chapters)
}
