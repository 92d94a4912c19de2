//! Writes the C++ functions through which harness.cpp calls a student's board.

use std::fmt::Write;
use std::path::Path;

use crate::grade::submission::arguments::{Argument, Call, Number};
use crate::grade::submission::binding::{Binding, ROLES};

/// Every name starts with `boardsh`, since the student's macros are in force here.
const NUMBERS: &str = "int boardsh_id, int boardsh_x, int boardsh_y";

/// A whole file: the student's `host`, and then the calls.
pub fn file(host: &Path, binding: &Binding) -> String {
    let mut body = Body::default();
    let class = &binding.class.address;
    let arguments =
        binding.constructor.as_ref().map(|call| body.arguments(call)).unwrap_or_default();
    // Without `()` no member is zeroed for free, just as in the student's own `Board board;`.
    let parentheses = if arguments.is_empty() { arguments } else { format!("({arguments})") };
    body.add(format!("boardsh_board = new BoardshBoard{parentheses};"));
    if let Some(setter) = &binding.setter {
        let call = body.method_call(setter);
        body.add(format!("boardsh::type_size(); {call};"));
    }
    body.add("boardsh::answer(\"void\"); boardsh::end_command();".to_owned());

    let mut file = format!(
        "#include \"boardsh_harness.h\"\n#include \"{}\"\n\
         typedef {class} BoardshBoard;\n\
         static BoardshBoard* boardsh_board;\n\
         static int boardsh_m;\n\
         static void boardsh_start() {{\n{}}}\n\
         void boardsh::start(int boardsh_size) {{ boardsh_m = boardsh_size; boardsh_start(); }}\n\
         void boardsh::finish() {{ delete boardsh_board; boardsh_board = 0; }}\n",
        host.display(),
        body.text
    );
    for (role, call) in ROLES.iter().zip(&binding.calls) {
        let mut body = Body::default();
        let statement = match call.as_ref().map(|call| body.method_call(call)) {
            None => "boardsh::answer(\"missing\");".to_owned(),
            Some(call) if role.is_listing() => {
                format!("boardsh::list([&]() {{ return {call}; }}, 0);")
            }
            Some(call) => format!("boardsh::ask([&]() {{ return {call}; }}, 0);"),
        };
        body.add(statement + " boardsh::end_command();");
        let _ = write!(file, "void boardsh::{}({NUMBERS}) {{\n{}}}\n", role.command, body.text);
    }
    file
}

/// The statements of one function. Each argument is a variable, which a reference can be bound to.
#[derive(Default)]
struct Body {
    text: String,
    variables: usize,
}

impl Body {
    fn add(&mut self, statement: String) {
        let _ = writeln!(self.text, "    {statement}");
    }

    fn method_call(&mut self, call: &Call) -> String {
        format!("boardsh_board->{}({})", call.method().name, self.arguments(call))
    }

    fn arguments(&mut self, call: &Call) -> String {
        let pairs = call.arguments.iter().zip(&call.method().params);
        let names: Vec<String> =
            pairs.map(|(argument, param)| self.variable(argument, &param.type_name)).collect();
        names.join(", ")
    }

    fn variable(&mut self, argument: &Argument, type_name: &str) -> String {
        let value = match argument {
            Argument::Output => return "std::cout".to_owned(),
            Argument::Number(number) => {
                format!("({}) {}", number_type(type_name), variable_of(*number))
            }
            Argument::Pair => {
                let parts = type_name.split_once('<').map_or("", |(_, parts)| parts);
                let part = number_type(parts.split(',').next().unwrap_or(""));
                let kind = if type_name.contains("tuple") { "tuple" } else { "pair" };
                format!("std::{kind}<{part}, {part}>(boardsh_x, boardsh_y)")
            }
            Argument::Object(call) => {
                let made = format!("{}{{{}}}", call.class.address, self.arguments(call));
                let is_pointer = type_name.ends_with('*');
                let object = self.declare(if is_pointer {
                    format!("boardsh::kept(new {made})")
                } else {
                    made
                });
                let dot = if is_pointer { "->" } else { "." };
                for setter in &call.setters {
                    let arguments = self.arguments(setter);
                    self.add(format!("{object}{dot}{}({arguments});", setter.method().name));
                }
                return object;
            }
        };
        self.declare(value)
    }

    fn declare(&mut self, value: String) -> String {
        self.variables += 1;
        let name = format!("boardsh_{}", self.variables);
        self.add(format!("auto {name} = {value};"));
        name
    }
}

/// The type as written, if it can be named from here. A template's `T` is `int`.
fn number_type(written: &str) -> &str {
    const BUILT_IN: [&str; 7] = ["int", "unsigned", "long", "short", "size_t", "double", "float"];
    let is_built_in = |word: &str| BUILT_IN.contains(&word) || word.ends_with("_t");
    let mut words = written.split_whitespace().peekable();
    if words.peek().is_some() && words.all(is_built_in) { written.trim() } else { "int" }
}

fn variable_of(number: Number) -> &'static str {
    match number {
        Number::Id => "boardsh_id",
        Number::Size => "boardsh_m",
        Number::True => "1",
        Number::X => "boardsh_x",
        Number::Y => "boardsh_y",
        Number::Zero => "0",
    }
}
