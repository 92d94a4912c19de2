//! The commands of the player board.

use super::options::ORIGIN;
use super::spec::command;
use super::{Kind, Param, Spec};
use crate::language::syntax::command::Command::{Players, Start};
use crate::language::syntax::command::{PlayerCommand, StartCommand};

const ID: Param = Param("ID", Kind::PlayerId);
const X: Param = Param("X", Kind::Integer);
const Y: Param = Param("Y", Kind::Integer);

const ANSWER: &str = "true or false";
const PLAYERS: &str = "a list of {id, x, y}";
const LOOKUP: &str = "O(log players)";

pub const COMMANDS: &[Spec] = &[
    Spec {
        params: &[Param("M", Kind::Integer)],
        options: &[ORIGIN],
        about: "Starts an empty M by M player board, which holds up to M players.\n\
                Coordinates run from 1 to M, x to the right and y upward.",
        example: "board 1_000_000_000\nstatus",
        ..command("board", |args| {
            Start(StartCommand::Board { size: args.next(), origin: args.option(&ORIGIN) })
        })
    },
    Spec {
        aliases: &["Insert"],
        params: &[Param("ID", Kind::Integer), X, Y],
        about: "Adds a player. It answers true if the ID is positive and not in use, the cell is on\n\
                the board and empty, and the board has room. Otherwise it answers false.",
        value: ANSWER,
        cost: LOOKUP,
        example: "board 10\ninsert 1 3 2\ninsert 2 (3,2)",
        ..command("insert", |args| {
            Players(PlayerCommand::Insert { id: args.next(), x: args.next(), y: args.next() })
        })
    },
    Spec {
        aliases: &["Remove"],
        params: &[ID],
        about: "Takes a player off the board.",
        value: ANSWER,
        cost: LOOKUP,
        example: "board 10\ninsert 1 3 2\nremove 1",
        ..command("remove", |args| Players(PlayerCommand::Remove { id: args.next() }))
    },
    Spec {
        aliases: &["Find"],
        params: &[ID],
        about: "Says whether a player is on the board, and where.",
        value: ANSWER,
        cost: LOOKUP,
        example: "board 10\ninsert 1 3 2\nfind 1",
        ..command("find", |args| Players(PlayerCommand::Find { id: args.next() }))
    },
    Spec {
        aliases: &["MoveTo"],
        params: &[ID, X, Y],
        about: "Moves a player along a row, column or diagonal. A player on the target cell is\n\
                removed; players on the way are left alone.",
        value: ANSWER,
        cost: LOOKUP,
        example: "board 10\ninsert 1 3 2\ninsert 2 5 4\nmoveto 1 5 4",
        ..command("moveto", |args| {
            Players(PlayerCommand::MoveTo { id: args.next(), x: args.next(), y: args.next() })
        })
    },
    Spec {
        aliases: &["PrintByID"],
        about: "Lists the players in order of ID.",
        value: PLAYERS,
        cost: "O(players)",
        example: "board 10\ninsert 2 1 1\ninsert 1 9 9\nprintbyid",
        ..command("printbyid", |_| Players(PlayerCommand::PrintById))
    },
    Spec {
        aliases: &["PrintByCoordinate"],
        about: "Lists the players in order of x, then y.",
        value: PLAYERS,
        cost: "O(players)",
        example: "board 10\ninsert 2 1 1\ninsert 1 9 9\nprintbycoordinate",
        ..command("printbycoordinate", |_| Players(PlayerCommand::PrintByCoordinate))
    },
    Spec {
        params: &[ID],
        about: "Gives one player. An ID that is not on the board is an error.",
        value: "{id, x, y}",
        cost: LOOKUP,
        example: "board 10\ninsert 1 3 2\necho player(1).x",
        ..command("player", |args| Players(PlayerCommand::Player { id: args.next() }))
    },
    Spec {
        params: &[X, Y],
        about: "Gives the ID of the player on a cell.",
        value: "the ID, or 0 if nobody is there",
        cost: LOOKUP,
        example: "board 10\ninsert 7 3 2\nat 3 2",
        ..command("at", |args| Players(PlayerCommand::At { x: args.next(), y: args.next() }))
    },
];
