//! The commands that read, write and show data.

use super::options::{BY, ENCODING, FORCE, HEADER, LOG, PLOT_TITLE, SEPARATOR, TO_FILE};
use super::spec::command;
use super::{Arity, Kind, Param, Spec};
use crate::language::syntax::command::Command::Data;
use crate::language::syntax::command::{DataCommand, PlotArgs, ReadArgs};

pub const COMMANDS: &[Spec] = &[
    Spec {
        params: &[Param("FILE", Kind::Path)],
        options: &[HEADER, SEPARATOR, ENCODING],
        about: "Reads a file. A .csv or .tsv file is read as a table with a header, a .json file as\n\
                a value, and any other file as lines. In a table, plain numbers are read as numbers,\n\
                but a cell such as 007 stays a string.",
        value: "a list of maps, the value, or a list of strings",
        cost: "O(size of the file)",
        example: "write names.csv [{name: \"A\", id: \"007\"}]\necho read(\"names.csv\")[0].id",
        ..command("read", |args| {
            Data(DataCommand::Read(ReadArgs {
                file: args.file(),
                header: args.option(&HEADER),
                separator: args.option(&SEPARATOR),
                encoding: args.option(&ENCODING),
            }))
        })
    },
    Spec {
        params: &[Param("FILE", Kind::Path), Param("VALUE", Kind::Any)],
        options: &[FORCE],
        about: "Writes a value to a file. A .csv or .tsv file takes a list of maps, a .json file\n\
                takes a value, and a text file gets a line for each item of a list. It refuses other\n\
                programs' formats, such as .xlsx. It replaces a file only with --force.",
        cost: "O(size of the value)",
        example: "write squares.json [1, 4, 9]\nread squares.json",
        ..command("write", |args| {
            Data(DataCommand::Write {
                file: args.file(),
                value: args.next(),
                force: args.flag(&FORCE),
            })
        })
    },
    Spec {
        params: &[Param("ROWS", Kind::Any)],
        about: "Prints a list of maps, with a column for each key.",
        value: "the text",
        cost: "O(cells)",
        example: "let rows = [{n: 1, square: 1}, {n: 2, square: 4}, {n: 3, square: 9}]\ntable $rows",
        ..command("table", |args| Data(DataCommand::Table { rows: args.next() }))
    },
    Spec {
        params: &[Param("ROWS", Kind::Any), Param("X", Kind::Any), Param("Y", Kind::Any)],
        arity: Arity::AtLeast(3),
        options: &[BY, LOG, PLOT_TITLE, TO_FILE, FORCE],
        about: "Draws a line for each field Y of a list of maps, against the field X.\n\
                Rows of a line that have the same X give one point, at their mean.",
        value: "the text; nothing with --to",
        cost: "O(rows log rows)",
        example: "let rows = [{n: 1, square: 1}, {n: 2, square: 4}, {n: 3, square: 9}]\nplot $rows n square",
        ..command("plot", |args| {
            Data(DataCommand::Plot {
                fields: PlotArgs {
                    rows: args.next(),
                    x: args.next(),
                    ys: args.rest(),
                    by: args.option(&BY),
                    log: args.option(&LOG),
                    title: args.option(&PLOT_TITLE),
                },
                to: args.file_option(&TO_FILE),
                force: args.flag(&FORCE),
            })
        })
    },
];
