//! Starting a game.

use super::solving::check_solver_size;
use super::too_many_cells;
use crate::games::players::Board;
use crate::games::same::{Cell, Grid, Rules, SameGame, Scoring, Settings, Shape, Symbol};
use crate::interp::coerce::resolve;
use crate::interp::output::Usage;
use crate::interp::{Input, Machine, Run, Script, Stop};
use crate::interrupt;
use crate::outcome::Outcome;
use crate::random::Random;
use crate::session::{Game, SameSession};
use crate::solver::deal_solvable;
use crate::syntax::ast::{Expr, Size};
use crate::syntax::catalog::options::{COLORS, ORIGIN, RULES, SCORING, SEED, SOLVABLE};
use crate::syntax::command::{FileName, Options, StartCommand};
use crate::syntax::{BoardDraft, Diagnostic, KeptLine, Role, check_shape, import};
use crate::value::Value;

const USUAL_DEAL: Shape = Shape { rows: 6, cols: 10 };

fn solvable_grid(shape: Shape, settings: Settings, random: &mut Random) -> Run<Grid> {
    check_solver_size(shape)?;
    if shape.area() == 1 {
        return Err(Diagnostic::new(
            "a board of one cell cannot be cleared: a group needs two pieces",
        )
        .into());
    }
    let (grid, _) = deal_solvable(shape, settings, random, &|| !interrupt::is_requested())
        .ok_or(Stop::Interrupted)?;
    Ok(grid)
}

/// Plays a saved game's moves, each of which has to remove just the cells that it lists.
fn replay(moves: &[import::SavedMove], session: &mut SameSession) -> Result<(), Diagnostic> {
    for saved in moves {
        let touch = session.touch(saved.cells[0]);
        let mut removed: Vec<Cell> =
            touch.iter().flat_map(|&touch| session.game().removed_by(touch)).collect();
        removed.sort();
        if removed != saved.cells {
            let rules = session.game().settings().rules.name();
            let message =
                format!("the cells of this move are not one whole group, under {rules} rules");
            return Err(Diagnostic::new(message).locate(saved.line.as_line()));
        }
    }
    Ok(())
}

impl Machine {
    pub(super) fn start_command(
        &mut self,
        command: &StartCommand,
        options: &Options,
        usage: Usage,
    ) -> Run<Value> {
        match command {
            StartCommand::Size { .. } => {
                unreachable!("the grammar makes `size` a statement of its own")
            }
            StartCommand::Deal { size } => self.deal(size.as_ref(), options, usage),
            StartCommand::Import { source } => self.import(source, options, usage),
            StartCommand::Board { size } => {
                let size = self.integer_in(size, 1..=i64::MAX, "the board's size")?;
                let origin = self.integer_option(options, &ORIGIN, 0..=1)?.unwrap_or(1);
                self.start(Game::players(Board::with_origin(size, origin)), None, usage)
            }
        }
    }

    /// Inside a block `size` has its rows already. At the top level it only announces them.
    pub(in crate::interp) fn size(&mut self, size: &Size, usage: Usage) -> Run<()> {
        self.choosing_game(|machine| {
            let shape = machine.shape(&size.rows, &size.cols)?;
            let settings = machine.settings(&size.options, Rules::Linked, None)?;
            machine.check_room(shape)?;
            let draft = BoardDraft::new(shape, settings);
            match &size.row_lines {
                Some(lines) => machine.start_from_lines(draft, lines, usage)?,
                None => machine.announced_board = Some(draft),
            }
            Ok(())
        })
    }

    pub(in crate::interp) fn start_drafted(&mut self, draft: BoardDraft, usage: Usage) -> Run<()> {
        let settings = draft.settings;
        self.start(Game::same(SameGame::new(draft.into_grid(), settings)), None, usage).map(drop)
    }

    fn start_from_lines(
        &mut self,
        mut draft: BoardDraft,
        lines: &[KeptLine],
        usage: Usage,
    ) -> Run<()> {
        if lines.len() != draft.shape.rows {
            return Err(BoardDraft::wrong_row_count(draft.shape.rows, lines.len()).into());
        }
        for line in lines {
            draft.add_row(&line.text).map_err(|error| error.locate(line.as_line()))?;
        }
        self.start_drafted(draft, usage)?;
        self.end_statement("size", usage)
    }

    fn deal(&mut self, size: Option<&(Expr, Expr)>, options: &Options, usage: Usage) -> Run<Value> {
        let shape = match size {
            Some((rows, cols)) => self.shape(rows, cols)?,
            None => USUAL_DEAL,
        };
        let settings = self.settings(options, Rules::Linked, None)?;
        let given_seed = self.integer_option(options, &SEED, i64::MIN..=i64::MAX)?;
        self.check_room(shape)?;
        // Even a board that nobody seeded has a seed, short enough to pass on to a friend.
        let seed = given_seed.unwrap_or_else(|| self.random.between(0, 999_999_999));
        let mut random = Random::seeded(seed as u64);
        let grid = if options.has(&SOLVABLE) {
            solvable_grid(shape, settings, &mut random)?
        } else {
            Grid::dealt(shape, settings.colors, &mut random)
        };
        self.start(Game::same(SameGame::new(grid, settings)), Some(seed), usage)
    }

    fn import(&mut self, source: &FileName, options: &Options, usage: Usage) -> Run<Value> {
        let written = self.word(&source.path)?;
        let imported = if import::is_game_id(&written) {
            import::read_game_id(&written)
        } else {
            let script =
                resolve(&written, source).and_then(|path| Script::open(&path, Input::nested()));
            script.and_then(|mut script| import::read_file(&mut script.reader))
        };
        let in_import = |error: Diagnostic| error.inside(Role::Import, source.path.span);
        let imported = imported.map_err(in_import)?;
        let settings = Settings {
            colors: imported.colors,
            ..self.settings(options, Rules::Classic, imported.scoring)?
        };
        self.check_room(imported.grid.shape)?;
        let mut session = SameSession::new(SameGame::new(imported.grid, settings));
        replay(&imported.moves, &mut session).map_err(in_import)?;
        session.undo(imported.undone);
        if let Some(warning) = &imported.warning {
            self.output.warn(warning)?;
        }
        self.start(Game::Same(Box::new(session)), None, usage)
    }

    fn start(&mut self, game: Game, seed: Option<i64>, usage: Usage) -> Run<Value> {
        let replaced_steps = self.sessions.game().step_count();
        self.sessions.start(game);
        self.loads.note_game_start();
        self.output
            .deliver(Outcome::Started { game: self.sessions.game(), replaced_steps, seed }, usage)
    }

    fn shape(&mut self, rows: &Expr, cols: &Expr) -> Run<Shape> {
        let shape = check_shape(self.integer(rows)?, self.integer(cols)?);
        Ok(shape.map_err(|error| error.at(rows.span.to(cols.span)))?)
    }

    pub(super) fn check_room(&self, shape: Shape) -> Run<()> {
        Ok(self
            .sessions
            .check_room(self.sessions.name(), shape.area())
            .map_err(|_| too_many_cells())?)
    }

    fn settings(
        &mut self,
        options: &Options,
        usual_rules: Rules,
        usual_scoring: Option<Scoring>,
    ) -> Run<Settings> {
        let colors = self.integer_option(options, &COLORS, 2..=Symbol::COUNT as i64)?;
        let rules = self
            .word_option(options, &RULES)?
            .and_then(|word| Rules::ALL.into_iter().find(|rules| rules.name() == *word));
        let scoring = self
            .word_option(options, &SCORING)?
            .and_then(|word| Scoring::ALL.into_iter().find(|scoring| scoring.name() == *word));
        let rules = rules.unwrap_or(usual_rules);
        Ok(Settings {
            colors: colors.map_or(Settings::default().colors, |colors| colors as usize),
            rules,
            scoring: scoring.or(usual_scoring).unwrap_or(rules.default_scoring()),
        })
    }
}
