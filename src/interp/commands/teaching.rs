//! Pictures and explanations.

use super::{any_game, player_session, same_session};
use crate::interp::output::Usage;
use crate::interp::stop::error_at;
use crate::interp::{Machine, Run};
use crate::outcome::Outcome;
use crate::render::svg;
use crate::session::Game;
use crate::syntax::Diagnostic;
use crate::syntax::ast::Expr;
use crate::syntax::catalog::TREE_ORDER;
use crate::syntax::catalog::options::{UNCUT, VIEW};
use crate::syntax::command::{FileName, Options, TeachCommand};
use crate::teach::{Order, RequestStory, TouchStory, TreeView};
use crate::value::Value;

impl Machine {
    pub(super) fn teach_command(
        &mut self,
        command: &TeachCommand,
        options: &Options,
        usage: Usage,
    ) -> Run<Value> {
        let screen =
            self.output.result_screen().filter(|_| usage == Usage::Typed && !options.has(&UNCUT));
        let outcome = match command {
            TeachCommand::Links => Outcome::Links(same_session(&mut self.sessions)?, screen),
            TeachCommand::Tree { order } => {
                let order = self.tree_order(order.as_ref())?;
                Outcome::Tree(TreeView::of(player_session(&mut self.sessions)?, order), screen)
            }
            TeachCommand::Explain => {
                let story = match any_game(&mut self.sessions)? {
                    Game::Same(session) => {
                        TouchStory::of(session).map(|story| Outcome::TouchExplained(story, screen))
                    }
                    Game::Players(session) => {
                        RequestStory::of(session).map(Outcome::RequestExplained)
                    }
                    Game::None => None,
                };
                story.unwrap_or_else(|| Outcome::Plain("There is no step to explain yet.".into()))
            }
            TeachCommand::Export { file } => return self.export(file, options, usage),
        };
        self.output.deliver(outcome, usage)
    }

    fn tree_order(&mut self, order: Option<&Expr>) -> Run<Order> {
        let Some(expr) = order else { return Ok(Order::ById) };
        let word = self.word(expr)?;
        TREE_ORDER.check(&word).map_err(|error| error.at(expr.span))?;
        Ok(order_named(&word))
    }

    fn export(&mut self, file: &FileName, options: &Options, usage: Usage) -> Run<Value> {
        let path = self.path(file)?;
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
            return Err(error_at(
                file.path.span,
                "`export` writes SVG, so the file's name must end in .svg",
            ));
        }
        let view = self.word_option(options, &VIEW)?;
        let picture = self.picture(view.as_ref().map_or("board", |view| view.as_str()))?;
        let is_own = |[first, _]: &[String; 2]| first == svg::EXPORT_MARK;
        self.write_output(&path, &picture, options, "an export of boardsh", is_own)
            .map_err(|stop| stop.at(file.path.span))?;
        self.output.deliver(Outcome::Wrote(&path), usage)
    }

    fn picture(&mut self, view: &str) -> Run<String> {
        let name = self.sessions.name().to_owned();
        Ok(match (view, any_game(&mut self.sessions)?) {
            ("board", Game::Players(session)) => svg::player_board(&name, session.game())
                .ok_or_else(|| {
                    Diagnostic::new("too many rows or columns are occupied to draw this board")
                        .help("try `--view xy`")
                })?,
            ("board" | "links", _) => {
                svg::same_board(&name, same_session(&mut self.sessions)?, view == "links")
            }
            _ => svg::tree(
                &name,
                &TreeView::of(player_session(&mut self.sessions)?, order_named(view)),
            ),
        })
    }
}

fn order_named(word: &str) -> Order {
    if word == "id" { Order::ById } else { Order::ByCoordinate }
}
