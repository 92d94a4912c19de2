//! The commands of Same.

use super::options::{AGAIN, COLORS, PLAIN, RULES, SCORING, SEED, SEPARATOR, SKIP, SOLVABLE};
use super::spec::command;
use super::{Arity, Kind, Param, Spec};
use crate::language::syntax::command::Command::{Display, Same, Script, Size, Start};
use crate::language::syntax::command::{
    ImportArgs, SameCommand, ScriptCommand, SizeArgs, StartCommand,
};

const SHAPE: &[Param] = &[Param("ROWS", Kind::Integer), Param("COLS", Kind::Integer)];
const CELL: &[Param] = &[Param("ROW", Kind::Integer), Param("COL", Kind::Integer)];

pub const COMMANDS: &[Spec] = &[
    Spec {
        about: "Opens the current game full screen, to be played by mouse or keys. If there is no\n\
                game, it deals one. Press `?` there to list the keys, and `q` to return to the\n\
                prompt. It needs a terminal.",
        example: "def warm_up\n  deal 15 15 --rules classic\n  play\n  review\nend",
        ..command("play", |_| Script(ScriptCommand::Play))
    },
    Spec {
        params: SHAPE,
        options: &[COLORS, RULES, SCORING],
        about: "Starts a game of Same on the board that follows: ROWS lines of COLS symbols.\n\
                The board may also have the labels with which `display` prints it.",
        cost: "O(cells)",
        example: "size 2 3\n* - +\n* - -\ndisplay",
        ..command("size", |args| Size(SizeArgs { shape: args.shape(), settings: args.settings() }))
    },
    Spec {
        params: SHAPE,
        arity: Arity::AllOrNone,
        options: &[AGAIN, SEED, SOLVABLE, COLORS, RULES, SCORING],
        about: "Starts a game of Same on a random board. The default size is 6 rows by 10 columns.",
        cost: "O(cells); with --solvable, O(cells^2)",
        example: "deal 4 6 --seed 1\ndisplay",
        ..command("deal", |args| {
            Start(StartCommand::Deal {
                shape: args.optional_shape(),
                settings: args.settings(),
                seed: args.option(&SEED),
                solvable: args.flag(&SOLVABLE),
                again: args.flag(&AGAIN),
            })
        })
    },
    Spec {
        params: &[Param("FILE|ID", Kind::Path)],
        options: &[RULES, SCORING, SKIP, SEPARATOR, PLAIN],
        about: "Starts a game of Same from a file with a grid of digits, letters or symbols, with or\n\
                without row and column labels. It also takes a game ID or a saved game from Simon\n\
                Tatham's Same Game. The rules are classic unless you give --rules.",
        cost: "O(cells)",
        example: "import \"3x2c3s2:1,2,3,1,2,2\"\ndisplay",
        ..command("import", |args| {
            Start(StartCommand::Import(ImportArgs {
                source: args.file(),
                settings: args.settings(),
                skip: args.option(&SKIP),
                separator: args.option(&SEPARATOR),
                is_plain: args.flag(&PLAIN),
            }))
        })
    },
    Spec {
        params: CELL,
        arity: Arity::ExactOrMove,
        about: "Removes the group at a cell, if it has two pieces or more. Rows and columns count\n\
                from 0, starting at the top left. Touching a lone piece or a blank does nothing.\n\
                Instead of ROW COL you can give any map that has a row and a col, as in `touch\n\
                groups()[0]`. That also works for `piece`, `group` and `neighbors`.",
        value: "the number of pieces removed",
        cost: "O(group); under classic rules, O(cells in the group's columns + columns)",
        example: "size 1 4\n+ * * +\ntouch 0 1\ndisplay",
        ..command("touch", |args| Same(SameCommand::Touch(args.cell())))
    },
    Spec {
        about: "Draws the board, of either game. A player board wider than 20 shows only its\n\
                occupied rows and columns, up to 40 of each.",
        value: "the rows as strings; in Same, a symbol or a space for each cell",
        cost: "O(cells), or O(players)",
        example: "deal 3 5 --seed 2\ndisplay",
        ..command("display", |_| Display)
    },
    Spec {
        about: "Prints the score.",
        value: "the score",
        example: "size 1 3\n* * *\ntouch 0 0\nscore",
        ..command("score", |_| Same(SameCommand::Score))
    },
    Spec {
        about: "Prints how many pieces are on the board.",
        value: "that number",
        example: "deal\nleft",
        ..command("left", |_| Same(SameCommand::Left))
    },
    Spec {
        about: "Prints whether the game is over: true when no move remains.",
        value: "true or false",
        example: "size 1 3\n+ - +\nover",
        ..command("over", |_| Same(SameCommand::Over))
    },
    Spec {
        params: CELL,
        arity: Arity::ExactOrMove,
        about: "Prints the symbol at a cell.",
        value: "the symbol, or \"\" for a blank",
        example: "deal --seed 1\npiece 0 0",
        ..command("piece", |args| Same(SameCommand::Piece(args.cell())))
    },
    Spec {
        about: "Lists the groups that can be touched, with the largest first. Each group is named by\n\
                its first cell.",
        value: "a list of {row, col, symbol, size}",
        cost: "O(cells + groups log groups)",
        example: "deal 3 5 --seed 2\ngroups",
        ..command("groups", |_| Same(SameCommand::Groups))
    },
    Spec {
        params: CELL,
        arity: Arity::ExactOrMove,
        about: "Lists a piece's neighbors: up, down, left and right. A blank has none.",
        value: "a list of {side, row, col, symbol}",
        example: "size 1 4\n+ * * +\ntouch 0 1\nneighbors 0 0",
        ..command("neighbors", |args| Same(SameCommand::Neighbors(args.cell())))
    },
    Spec {
        params: CELL,
        arity: Arity::ExactOrMove,
        about: "Shows the group at a cell, and what touching it would score, with any bonus.\n\
                A lone piece is a group of one, worth 0. A blank has no cells.",
        value: "{cells, points}, with each cell a {row, col}, in reading order",
        cost: "O(group log group)",
        example: "size 1 4\n+ * * +\ngroup 0 1",
        ..command("group", |args| Same(SameCommand::Group(args.cell())))
    },
];
