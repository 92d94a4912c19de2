//! The commands of the player board.

use super::options::ORIGIN;
use super::{Kind, PLAIN, Param, Spec};
use crate::syntax::command::Command::{Players, Start};
use crate::syntax::command::{PlayerCommand, StartCommand};

const ID: Param = Param("ID", Kind::PlayerId);
const X: Param = Param("X", Kind::Integer);
const Y: Param = Param("Y", Kind::Integer);

const LOOKUP: Spec = Spec { value: "true or false", cost: "O(log players)", ..PLAIN };
const LISTING: Spec = Spec { value: "a list of {id, x, y}", cost: "O(players)", ..PLAIN };

pub const COMMANDS: &[Spec] = &[
    Spec {
        name: "board",
        params: &[Param("M", Kind::Integer)],
        options: &[ORIGIN],
        build: |args| Start(StartCommand::Board { size: args.next() }),
        about: "Starts an empty M by M player board, which holds up to M players.\n\
                Coordinates run from 1 to M, x to the right and y upward.",
        example: "board 1_000_000_000\nstatus",
        ..PLAIN
    },
    Spec {
        name: "insert",
        aliases: &["Insert"],
        params: &[Param("ID", Kind::Integer), X, Y],
        build: |args| {
            Players(PlayerCommand::Insert { id: args.next(), x: args.next(), y: args.next() })
        },
        about: "Adds a player. It answers false unless the ID is positive, the cell is on the\n\
                board, both are free, and the board has room.",
        example: "board 10\ninsert 1 3 2\ninsert 2 (3,2)",
        ..LOOKUP
    },
    Spec {
        name: "remove",
        aliases: &["Remove"],
        params: &[ID],
        build: |args| Players(PlayerCommand::Remove { id: args.next() }),
        about: "Takes a player off the board.",
        example: "board 10\ninsert 1 3 2\nremove 1",
        ..LOOKUP
    },
    Spec {
        name: "find",
        aliases: &["Find"],
        params: &[ID],
        build: |args| Players(PlayerCommand::Find { id: args.next() }),
        about: "Says whether a player is on the board, and where.",
        example: "board 10\ninsert 1 3 2\nfind 1",
        ..LOOKUP
    },
    Spec {
        name: "moveto",
        aliases: &["MoveTo"],
        params: &[ID, X, Y],
        build: |args| {
            Players(PlayerCommand::MoveTo { id: args.next(), x: args.next(), y: args.next() })
        },
        about: "Moves a player along a row, column or diagonal. A player on the target cell is\n\
                removed; players on the way are left alone.",
        example: "board 10\ninsert 1 3 2\ninsert 2 5 4\nmoveto 1 5 4",
        ..LOOKUP
    },
    Spec {
        name: "printbyid",
        aliases: &["PrintByID"],
        build: |_| Players(PlayerCommand::PrintById),
        about: "Lists the players in order of ID.",
        example: "board 10\ninsert 2 1 1\ninsert 1 9 9\nprintbyid",
        ..LISTING
    },
    Spec {
        name: "printbycoordinate",
        aliases: &["PrintByCoordinate"],
        build: |_| Players(PlayerCommand::PrintByCoordinate),
        about: "Lists the players in order of x, then y.",
        example: "board 10\ninsert 2 1 1\ninsert 1 9 9\nprintbycoordinate",
        ..LISTING
    },
    Spec {
        name: "player",
        params: &[ID],
        build: |args| Players(PlayerCommand::Player { id: args.next() }),
        about: "Gives one player. An ID that is not on the board is an error.",
        value: "{id, x, y}",
        example: "board 10\ninsert 1 3 2\necho player(1).x",
        ..LOOKUP
    },
    Spec {
        name: "at",
        params: &[X, Y],
        build: |args| Players(PlayerCommand::At { x: args.next(), y: args.next() }),
        about: "Gives the ID of the player on a cell.",
        value: "the ID, or 0 if nobody is there",
        example: "board 10\ninsert 7 3 2\nat 3 2",
        ..LOOKUP
    },
];
