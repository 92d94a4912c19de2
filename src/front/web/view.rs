//! Prints outcomes as a terminal would, but trees and plots as pictures. It also notes what the stage has to follow.

use std::cell::Cell;
use std::rc::Rc;

use super::editor::problem_of;
use super::host::{self, spans};
use super::messages::{Reply, post};
use crate::base::stop::Run;
use crate::front::pointing::ViewChoice;
use crate::games::same;
use crate::language::value::Value;
use crate::run::host::Host;
use crate::run::view::{Message, TextView, Usage, View};
use crate::show::outcome::{Fit, Outcome};
use crate::show::svg::{self, Slide, Wording};
use crate::show::{self, Text};
use crate::teach::TreeView;

/// A loop could draw more than a page can hold, so after this many in one entry the rest is text.
const MOST_FIGURES: usize = 100;
const MOST_FIGURE_BYTES: usize = 20_000;
const MOST_FIGURE_CELLS: usize = 900;
/// A tree of up to this many nodes is drawn whole, and a larger one only to `TOP_LEVELS`.
const SMALL_TREE: usize = 100;
const TOP_LEVELS: usize = 5;

/// What the current entry has shown.
#[derive(Default)]
pub struct Shown {
    /// The cell of a typed `hint`.
    pub hint: Cell<Option<same::Cell>>,
    /// The last board, links or tree.
    pub view: Cell<Option<ViewChoice>>,
    pub figures: Cell<usize>,
}

pub struct PageView {
    text: TextView,
    shown: Rc<Shown>,
    /// Whether a lesson's last line has been printed without its line break.
    is_in_sentence: bool,
}

impl PageView {
    pub fn new(host: Rc<dyn Host>, shown: Rc<Shown>) -> PageView {
        PageView { text: TextView::new(host), shown, is_in_sentence: false }
    }

    /// A lesson breaks its lines for 80 columns. The page may have fewer, so it joins each sentence again.
    fn print_prose(&mut self, line: &str) -> Run<()> {
        self.text.flush()?;
        let ends_inside_sentence =
            line.ends_with(|last: char| last.is_alphanumeric() || ",`".contains(last));
        self.is_in_sentence = line.len() >= 60 && ends_inside_sentence && !line.contains("  ");
        host::print(
            Text::default().push(line).push(if self.is_in_sentence { " " } else { "\n" }),
            "out",
        );
        Ok(())
    }

    fn end_sentence(&mut self) {
        if std::mem::take(&mut self.is_in_sentence) {
            host::print(Text::default().push("\n"), "out");
        }
    }

    /// Sends what must not be wrapped as a block of its own. Returns false if it is too large for that.
    fn send_figure(&mut self, outcome: &Outcome) -> Run<bool> {
        if self.shown.figures.replace(self.shown.figures.get() + 1) >= MOST_FIGURES {
            return Ok(false);
        }
        let (picture, mut text) = (picture_of(outcome), Text::new(true));
        if picture.is_none() {
            text.try_draw(|text| show::result(outcome, text))?;
            if text.as_bytes().len() > MOST_FIGURE_BYTES {
                return Ok(false);
            }
        }
        self.text.flush()?;
        host::flush();
        post(match picture {
            Some((svg, caption)) => Reply::Figure { svg, caption },
            None => Reply::Block { spans: spans(&text).collect() },
        });
        Ok(true)
    }
}

impl View for PageView {
    fn show(&mut self, outcome: &Outcome, usage: Usage, is_quiet: bool) -> Run<()> {
        if usage == Usage::Function || is_quiet {
            return Ok(());
        }
        // On the page, only a lesson runs at the top level without being typed.
        if let (Outcome::Value(Value::Text(line)), Usage::TopLevel) = (outcome, usage) {
            return self.print_prose(line);
        }
        self.end_sentence();
        if let (Outcome::Hint(_, cell), Usage::Typed) = (outcome, usage) {
            self.shown.hint.set(Some(*cell));
        }
        self.shown.view.set(view_of(outcome).or(self.shown.view.get()));
        if has_columns(outcome) && self.send_figure(outcome)? {
            return Ok(());
        }
        self.text.show(outcome, usage, is_quiet)
    }

    fn say(&mut self, message: Message) -> Run<()> {
        self.end_sentence();
        if let Message::Error(error) = message
            && let Some(problem) = problem_of(error, true)
        {
            post(Reply::FailedLine { problem });
        }
        self.text.say(message)
    }

    fn flush(&mut self) -> Run<()> {
        self.end_sentence();
        self.text.flush()
    }
}

fn view_of(outcome: &Outcome) -> Option<ViewChoice> {
    let structure = ViewChoice { shows_structure: true, ..ViewChoice::default() };
    match outcome {
        Outcome::SameBoard(_) | Outcome::PlayerBoard(_) => Some(ViewChoice::default()),
        Outcome::Links(..) => Some(structure),
        Outcome::Tree(TreeView { model, .. }, _) => {
            Some(ViewChoice { kind: model.tree.kind, order: Some(model.order), ..structure })
        }
        _ => None,
    }
}

fn has_columns(outcome: &Outcome) -> bool {
    match outcome {
        Outcome::SameBoard(game) => game.shape().area() <= MOST_FIGURE_CELLS,
        Outcome::Links(session, _) => session.game().shape().area() <= MOST_FIGURE_CELLS,
        Outcome::Table(table) => !table.columns.is_empty(),
        Outcome::Tree(tree, _) => tree.count() > 0,
        Outcome::PlayerBoard(_) | Outcome::Plot(_) | Outcome::Workbench(_, Fit::Screen) => true,
        _ => false,
    }
}

/// The picture as SVG, and its caption.
fn picture_of(outcome: &Outcome) -> Option<(String, String)> {
    let slide: Slide = match *outcome {
        Outcome::Plot(ref chart) => return Some((svg::plot(chart), String::new())),
        Outcome::Tree(tree, fit) if fit == Fit::Screen || tree.count() <= SMALL_TREE => {
            let levels = if tree.count() <= SMALL_TREE { SMALL_TREE } else { TOP_LEVELS };
            svg::top_of_tree("main", tree, levels, &[])
        }
        Outcome::Links(session, _) => svg::same_board("main", session, true),
        Outcome::Workbench(session, _) => svg::workbench("main", session),
        _ => return None,
    };
    let caption = slide.words();
    Some((slide.finish(&Wording { title: None, is_bare: true }), caption))
}
