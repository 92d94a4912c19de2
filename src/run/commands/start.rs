//! Starting a game.

use super::current_game::too_many_cells;
use super::deal::Deal;
use super::solving::check_solver_size;
use super::{World, data, paths, workbench};
use crate::base::diagnostic::{Cause, Diagnostic, Role};
use crate::base::memory;
use crate::base::random::Random;
use crate::base::stop::{Run, Stop};
use crate::data::import;
use crate::games::players::Board;
use crate::games::same::{Cell, Grid, Rules, SameGame, Settings, Shape};
use crate::games::session::{Game, SameSession};
use crate::language::syntax::ast::{Rows, Size};
use crate::language::syntax::command::{ImportArgs, SettingArgs, StartCommand};
use crate::language::syntax::game_id::is_game_id;
use crate::language::value::{Arguments, Value};
use crate::run::host::Host;
use crate::show::outcome::Outcome;
use crate::solver::deal_solvable;

pub fn run<'w>(world: &'w mut World, command: &StartCommand, args: Arguments) -> Run<Outcome<'w>> {
    match *command {
        StartCommand::Deal { shape, settings, seed, solvable, again } => {
            let usual = if again { last_deal(world)? } else { Deal::default() };
            let wanted = Deal {
                shape: shape.map_or(Ok(usual.shape), |shape| shape.read(args))?,
                settings: settings_over(usual.settings, settings, args)?,
                is_solvable: solvable || usual.is_solvable,
            };
            deal(world, wanted, seed.map(|seed| args.integer(seed)).transpose()?)
        }
        StartCommand::Import(ref given) => import(world, given, args),
        StartCommand::Workbench { kind, here, program } => {
            workbench::open(world, kind, here, program, args)
        }
        StartCommand::Load { position } => {
            let position = args.read(position, Value::as_position)?;
            let sessions = &mut world.sessions;
            sessions
                .check_room(sessions.name(), position.game.cells())
                .map_err(|_| too_many_cells())?;
            memory::claim(position.game.bytes())?;
            let replaced = sessions.start(position.game.clone());
            world.loads.note_game_start();
            Ok(Outcome::Loaded(sessions.game(), replaced))
        }
        StartCommand::Board { size, origin } => {
            let size = args.integer_in(size, 1..=i64::MAX, "the board's size")?;
            let origin = args.optional_integer(origin, 0..=1, "--origin")?.unwrap_or(1);
            let game = Game::players(Board::with_origin(size, origin));
            memory::claim(game.bytes())?;
            Ok(start(world, game, None))
        }
    }
}

pub fn size<'w>(world: &'w mut World, size: &Size, args: Arguments) -> Run<Outcome<'w>> {
    let draft = size.args.read(args)?;
    let settings = draft.settings;
    let grid = match &size.rows {
        Rows::Read(grid) => grid.clone(),
        Rows::Kept(lines) => draft.read_all(lines)?,
    };
    start_on(world, grid, settings)
}

pub fn start_on(world: &mut World, grid: Grid, settings: Settings) -> Run<Outcome<'_>> {
    check_room(world, grid.shape, settings)?;
    Ok(start(world, Game::same(SameGame::new(grid, settings)), None))
}

/// The kind of board that `--again` deals: that of the current game of Same, or else the last one
/// dealt.
fn last_deal(world: &World) -> Result<Deal, Diagnostic> {
    let Game::Same(session) = world.sessions.game() else {
        let none = || {
            Cause::NoGame.error("there is no game of Same to deal again").help("`deal` starts one")
        };
        return world.last_deal.ok_or_else(none);
    };
    let (shape, settings) = (session.game().shape(), session.game().settings());
    let is_solvable = world.last_deal == Some(Deal { shape, settings, is_solvable: true });
    Ok(Deal { shape, settings, is_solvable })
}

/// Other rules bring their own scoring.
fn settings_over(usual: Settings, given: SettingArgs, args: Arguments) -> Run<Settings> {
    let scoring = given.rules.is_none().then_some(usual.scoring);
    let settings = given.read(args, usual.rules, scoring)?;
    Ok(if given.colors.is_some() {
        settings
    } else {
        Settings { colors: usual.colors, ..settings }
    })
}

fn deal(world: &mut World, deal: Deal, seed: Option<i64>) -> Run<Outcome<'_>> {
    let Deal { shape, settings, is_solvable } = deal;
    check_room(world, shape, settings)?;
    // Even a board that nobody seeded has a seed, short enough to pass on to a friend.
    let seed = seed.unwrap_or_else(|| world.random.between(0, 999_999_999));
    let mut random = Random::seeded(seed as u64);
    let grid = if is_solvable {
        solvable_grid(&*world.host, shape, settings, &mut random)?
    } else {
        Grid::dealt(shape, settings.colors, &mut random)
    };
    world.last_deal = Some(deal);
    let mut session = SameSession::new(SameGame::new(grid, settings));
    session.seed = Some(seed);
    Ok(start(world, Game::Same(Box::new(session)), Some(seed)))
}

fn solvable_grid(
    host: &dyn Host,
    shape: Shape,
    settings: Settings,
    random: &mut Random,
) -> Run<Grid> {
    check_solver_size(shape)?;
    if shape.area() == 1 {
        let message = "a board of one cell cannot be cleared: a group needs two pieces";
        return Err(Cause::BadValue.error(message).into());
    }
    let dealt = deal_solvable(shape, settings, random, &|| !host.is_interrupted());
    dealt.map(|(grid, _)| grid).ok_or(Stop::Interrupted)
}

fn import<'w>(world: &'w mut World, given: &ImportArgs, args: Arguments) -> Run<Outcome<'w>> {
    let ImportArgs { source, settings, .. } = given;
    let skip = args.optional_integer(given.skip, 0..=i64::from(u32::MAX), "--skip")?;
    let options = import::Options {
        skip: skip.unwrap_or(0) as usize,
        separator: data::separator(given.separator, args)?,
        is_plain: given.is_plain,
    };
    let (files, written) = (world.host.files(), args.word(source.path)?);
    let imported = if is_game_id(&written) {
        import::read_game_id(&written)
    } else {
        let reader = paths::resolve(files, source, args).and_then(|path| paths::open(files, &path));
        reader.and_then(|mut reader| import::read_file(&mut reader, options))
    };
    let in_import = |error: Diagnostic| error.inside(Role::Import, args.span(source.path));
    let imported = imported.map_err(in_import)?;
    let settings = Settings {
        colors: imported.colors,
        ..settings.read(args, Rules::Classic, imported.scoring)?
    };
    check_room(world, imported.grid.shape, settings)?;
    let mut session = SameSession::new(SameGame::new(imported.grid, settings));
    replay(&imported.moves, &mut session).map_err(in_import)?;
    session.undo(imported.undone);
    Ok(start(world, Game::Same(Box::new(session)), None))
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
            return Err(Cause::Board.error(message).locate(saved.line.as_line()));
        }
    }
    Ok(())
}

fn start(world: &mut World, game: Game, seed: Option<i64>) -> Outcome<'_> {
    let replaced = world.sessions.start(game);
    world.loads.note_game_start();
    Outcome::Started { game: world.sessions.game(), replaced, seed }
}

fn check_room(world: &World, shape: Shape, settings: Settings) -> Result<(), Diagnostic> {
    let sessions = &world.sessions;
    sessions.check_room(sessions.name(), shape.area()).map_err(|_| too_many_cells())?;
    memory::claim(SameGame::bytes(shape, settings.rules))
}
