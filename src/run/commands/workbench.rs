//! Opening a workbench, and changing its pointers.

use super::World;
use super::current_game::{any_game, player_session, too_many_cells, workbench_session};
use super::same::{locate, row_and_col};
use super::tree_options::tree_choice;
use crate::base::diagnostic::{Cause, Diagnostic, KeptLine, excerpt};
use crate::base::stop::Run;
use crate::base::{limits, memory};
use crate::games::same::{Rules, Side};
use crate::games::session::{Change, Game, Original, WorkbenchSession};
use crate::games::trees::Order;
use crate::games::workbench::{Edit, Fault, Node, Nodes, Pieces, Pointer, Workbench};
use crate::language::syntax::catalog::SIDE;
use crate::language::syntax::command::{TreeArgs, WorkbenchCommand};
use crate::language::syntax::grammar::Outline;
use crate::language::value::{Arg, Arguments, Value};
use crate::show::outcome::Outcome;
use crate::show::{escaped, node_value};

pub fn open<'w>(
    world: &'w mut World,
    kind: Option<Arg>,
    here: bool,
    of_program: bool,
    args: Arguments,
) -> Run<Outcome<'w>> {
    let mut session = copy_of_structure(world, kind, args)?;
    if of_program {
        take_links_of_program(&mut session, world)?;
    }
    let (game, sessions) = (Game::Workbench(Box::new(session)), &mut world.sessions);
    let replaced = if here {
        sessions.start_in_passing(game)
    } else {
        let name = session_name(sessions.name());
        sessions.check_room(&name, game.cells()).map_err(|_| too_many_cells())?;
        let replaced = sessions.open(&name);
        sessions.start(game);
        replaced
    };
    Ok(Outcome::Started { game: sessions.game(), replaced, seed: None })
}

fn copy_of_structure(
    world: &mut World,
    kind: Option<Arg>,
    args: Arguments,
) -> Run<WorkbenchSession> {
    let choice = tree_choice(&*world.host, TreeArgs { order: None, kind }, args)?;
    if kind.is_some() {
        player_session(&mut world.sessions)?;
    }
    let game = any_game(&mut world.sessions)?;
    memory::claim(game.bytes() + Pieces::BYTES_PER_CELL * game.cells())?;
    match game {
        Game::Same(session) if session.game().settings().rules == Rules::Linked => {
            let pieces = Workbench::Pieces(Pieces::of(session.game()));
            Ok(WorkbenchSession::new(pieces, Original::Same(*session.clone())))
        }
        Game::Same(_) => {
            let error = Cause::NoGame.error("under classic rules pieces fall, and have no links");
            Err(error.help("`deal --rules linked` starts a game that has them").into())
        }
        Game::Players(session) => {
            memory::claim(Nodes::BYTES_PER_NODE * session.game().count())?;
            let tree = Workbench::Tree(Nodes::of(&choice.model(session, Order::ById)?.tree));
            Ok(WorkbenchSession::new(tree, Original::Players(*session.clone(), choice.kind)))
        }
        Game::Workbench(_) | Game::None => {
            let error = Cause::NoGame.error("this is a workbench already");
            Err(error.help("`restart` takes its changes back, and `fork NAME` copies it").into())
        }
    }
}

/// Each link that the student's program has otherwise is a step, so that the workbench can be saved.
fn take_links_of_program(session: &mut WorkbenchSession, world: &World) -> Run<()> {
    let unknown = |why| Cause::NoGame.error(format!("the program's links are not known: {why}"));
    let links = Workbench::Pieces(world.compare("workbench --program")?.links.map_err(unknown)?);
    for (pointer, target) in links.pointers() {
        if let Some(edit) = session.workbench().relinking(pointer, target) {
            session.make(Change {
                edit,
                statement: world.statement_count,
                line: "In your program".into(),
            });
        }
    }
    Ok(())
}

/// Each session has a workbench of its own, so that opening one replaces no other.
fn session_name(current: &str) -> String {
    let ending = if current.ends_with("workbench") { "-2" } else { "-workbench" };
    match current.strip_suffix("workbench-2") {
        Some(stem) => format!("{stem}workbench"),
        None if current == "main" => "workbench".to_owned(),
        None => {
            current.chars().take(limits::NAME_LENGTH - ending.len() - 1).collect::<String>()
                + ending
        }
    }
}

pub fn run<'w>(
    world: &'w mut World,
    command: WorkbenchCommand,
    line: &KeptLine,
    args: Arguments,
) -> Run<Outcome<'w>> {
    let session = workbench_session(&mut world.sessions)?;
    let bench = session.workbench();
    let edit = match command {
        WorkbenchCommand::Faults => return faults(bench),
        WorkbenchCommand::Link { node, side } => {
            return Ok(Outcome::Value(node_value(bench.target(pointer(bench, node, side, args)?))));
        }
        WorkbenchCommand::Root { target: None } => {
            return Ok(Outcome::Value(node_value(tree_of(bench, "root")?.target(Pointer::Root))));
        }
        WorkbenchCommand::Root { target: Some(to) } => {
            tree_of(bench, "root")?.relinking(Pointer::Root, target(bench, to, args)?)
        }
        WorkbenchCommand::Relink { node, side, target: to } => {
            bench.relinking(pointer(bench, node, side, args)?, target(bench, to, args)?)
        }
        WorkbenchCommand::Blank { node: which } => bench.blanking(node(bench, which, args)?),
        WorkbenchCommand::Node { id } => Some(new_node(tree_of(bench, "node")?, id, args)?),
    };
    if let Some(edit) = edit {
        memory::claim(session.timeline.growth())?;
        memory::check()?;
        session.make(Change { edit, statement: world.statement_count, line: quoted(line).into() });
    }
    Ok(Outcome::Edited(session, edit))
}

fn faults(bench: &Workbench) -> Run<Outcome<'static>> {
    memory::claim(bench.bytes())?;
    let mut faults: Vec<Fault> = Vec::new();
    for fault in bench.faults() {
        memory::claim_growth(&faults, 1)?;
        faults.push(fault);
    }
    Ok(Outcome::Faults(faults))
}

/// A line as a frame quotes it. What was typed has no file or number that would help to find it.
fn quoted(line: &KeptLine) -> String {
    let code: Vec<&str> = line.text.lines().map(|text| Outline::of(text).code.trim()).collect();
    let code = excerpt(&code.join(" ").replace('\t', " "));
    let is_typed = line.file.name.starts_with('<');
    let place =
        if is_typed { String::new() } else { format!(" ({}:{})", line.file.name, line.number) };
    escaped(&format!("`{code}`{place}"))
}

fn tree_of<'b>(bench: &'b Workbench, command: &str) -> Result<&'b Workbench, Diagnostic> {
    if let Workbench::Pieces(_) = bench {
        let message =
            format!("`{command}` needs a tree, and this workbench has the pieces of Same");
        return Err(Cause::NoGame.error(message));
    }
    Ok(bench)
}

fn new_node(bench: &Workbench, id: Arg, args: Arguments) -> Result<Edit, Diagnostic> {
    let number = args.integer_in(id, 1..=i64::MAX, "an ID")?;
    bench.adding(number).ok_or_else(|| args.error(id, format!("there is a node {number} already")))
}

fn pointer(
    bench: &Workbench,
    owner: Arg,
    side: Arg,
    args: Arguments,
) -> Result<Pointer, Diagnostic> {
    let owner = node(bench, owner, args)?;
    let word = SIDE.word(args, Some(side))?.unwrap_or_default();
    let found: Option<&Side> = bench.sides().iter().find(|side| side.name() == word);
    let found =
        found.ok_or_else(|| args.error(side, "a tree's node has only a left and a right"))?;
    Ok(Pointer::Of(owner, *found))
}

fn node(bench: &Workbench, arg: Arg, args: Arguments) -> Result<Node, Diagnostic> {
    target(bench, arg, args)?.ok_or_else(|| {
        let error = args.error(arg, "expected a node, found nothing: this follows a null pointer");
        error.help("a pointer at an edge or a leaf leads to nothing, so test for that first")
    })
}

fn target(bench: &Workbench, arg: Arg, args: Arguments) -> Result<Option<Node>, Diagnostic> {
    args.read(arg, |value| {
        let node = match (value, bench) {
            (Value::Nothing, _) => return Ok(None),
            (_, Workbench::Pieces(pieces)) => {
                let (row, col) = row_and_col(value)
                    .map_err(|_| value.mistaken_for("a piece such as [0, 2], or `nothing`"))?;
                Node::Cell(locate(pieces.shape(), row, col)?)
            }
            (_, Workbench::Tree(nodes)) => {
                let id = value.to_integer()?;
                if !nodes.has(id) {
                    let error = Cause::NoSuchPlayer.error(format!("there is no node {id}"));
                    return Err(error.help(format!("`node {id}` makes one")));
                }
                Node::Id(id)
            }
        };
        Ok(Some(node))
    })
}
