//! Makes the traced copy of a C++ file, in which each statement says that it runs, and in which a
//! touched piece shows its data members. `harness/trace.h` declares what it calls.
//!
//! Every line stays where it was. Unlike `gcov`, this works with any compiler, keeps the order of
//! the lines, and loses nothing in a crash.

use std::fmt::Write;

use tree_sitter::Node;

use super::declarations::{children, declarators, parse, split_scope};
use crate::grade::code::Function;
use crate::grade::submission::piece::PieceClass;
use crate::grade::submission::sources::Source;

/// The kinds of node that hold a list of statements.
const LISTS: [&str; 7] = [
    "compound_statement",
    "case_statement",
    "labeled_statement",
    "preproc_if",
    "preproc_ifdef",
    "preproc_elif",
    "preproc_else",
];

/// The definition of a function.
struct Definition<'t> {
    node: Node<'t>,
    body: Node<'t>,
    class: String,
    name: String,
}

/// The text that is added to one file.
struct Additions<'a> {
    path: &'a str,
    /// Each has its place in the file, and says whether it starts something.
    all: Vec<(usize, bool, String)>,
}

pub fn functions(source: &Source) -> Vec<Function> {
    let Some(tree) = parse(&source.text) else { return Vec::new() };
    let function = |Definition { node, body, class, name }: Definition| {
        let mut statements = children(body);
        statements.retain(|statement| statement.kind() != "comment");
        let is_simple = |kind| matches!(kind, "return_statement" | "expression_statement");
        Function {
            name: if class.is_empty() { name } else { format!("{class}::{name}") },
            file: source.path.clone(),
            lines: node.start_position().row + 1..=node.end_position().row + 1,
            is_trivial: matches!(statements[..], [only] if is_simple(only.kind())),
        }
    };
    definitions(tree.root_node(), &source.text).into_iter().map(function).collect()
}

/// `path` is the file's name in the submission.
pub fn traced(text: &str, path: &str, piece: Option<&PieceClass>) -> String {
    let Some(tree) = parse(text) else { return text.to_owned() };
    let mut additions = Additions { path, all: Vec::new() };
    for Definition { node, body, class, name } in definitions(tree.root_node(), text) {
        let head = &text[node.start_byte()..body.start_byte()];
        // The compiler itself runs a `constexpr` function, and so that cannot be traced.
        if node.has_error() || head.contains("constexpr") || head.contains("consteval") {
            continue;
        }
        additions.trace_call(node, body);
        let is_touch =
            |piece: &&PieceClass| piece.name == class && piece.touch_methods.contains(&name);
        if let Some(piece) = piece.filter(is_touch).filter(|_| !head.starts_with("static")) {
            additions.all.push((body.start_byte() + 1, true, note_touch(piece)));
        }
        additions.trace_statements(body);
    }
    additions.added_to(text)
}

fn definitions<'t>(root: Node<'t>, text: &str) -> Vec<Definition<'t>> {
    let text_of = |node: Node| &text[node.byte_range()];
    let mut found = Vec::new();
    // Each node comes with the name of the class that it stands in.
    let mut stack = vec![(root, "")];
    while let Some((node, outer_class)) = stack.pop() {
        let body = node.child_by_field_name("body").filter(|body| body.kind() == LISTS[0]);
        let function = declarators(node).find(|part| part.kind() == "function_declarator");
        let name = function.and_then(|function| function.child_by_field_name("declarator"));
        if let (Some(body), Some(name)) = (body, name) {
            let (class, name) = split_scope(text_of(name));
            let class = if class.is_empty() { outer_class.to_owned() } else { class };
            found.push(Definition { node, body, class, name });
            continue;
        }
        let is_class = matches!(node.kind(), "class_specifier" | "struct_specifier");
        let class = node.child_by_field_name("name").filter(|_| is_class).map(text_of);
        let inner = children(node).into_iter().rev();
        stack.extend(inner.map(|child| (child, class.unwrap_or(outer_class))));
    }
    found
}

/// The statement that hands the touched piece to the tracer, with a function that reads any piece.
fn note_touch(piece: &PieceClass) -> String {
    let class = &piece.name;
    let mut statement = "::boardsh::note_touch(this, [](const void* boardsh_piece) {".to_owned();
    for member in &piece.members {
        let value = format!("static_cast<const {class}*>(boardsh_piece)->{member}");
        let _ = write!(statement, "::boardsh::look_for_links<{class}>(\"{member}\", {value}, 0);");
    }
    statement + "});"
}

fn is_statement(node: Node) -> bool {
    let kind = node.kind();
    let does_something =
        kind.ends_with("_statement") || matches!(kind, "declaration" | "for_range_loop");
    does_something && !LISTS.contains(&kind)
}

/// The statements that a branch or a loop has directly under it, with or without braces.
fn branches(node: Node) -> Vec<Node> {
    if node.kind() == "else_clause" {
        return children(node);
    }
    ["consequence", "body"].iter().filter_map(|name| node.child_by_field_name(name)).collect()
}

impl Additions<'_> {
    fn trace_call(&mut self, function: Node, body: Node) {
        let guard = format!("::boardsh::RunningCall boardsh_call({});", self.place(function));
        self.all.push((body.start_byte() + 1, true, guard));
    }

    fn trace_statements(&mut self, body: Node) {
        let mut stack = vec![body];
        while let Some(node) = stack.pop() {
            let is_list = LISTS.contains(&node.kind());
            let below = if is_list { children(node) } else { branches(node) };
            if let ("lambda_expression" | "function_definition", [body]) = (node.kind(), &below[..])
            {
                self.trace_call(node, *body);
            }
            for statement in below.into_iter().filter(|&child| is_statement(child)) {
                let call = format!("::boardsh::run_place({});", self.place(statement));
                if is_list {
                    self.all.push((statement.start_byte(), true, call));
                } else {
                    self.all.push((statement.start_byte(), true, format!("{{{call}")));
                    self.all.push((statement.end_byte(), false, "}".to_owned()));
                }
            }
            stack.extend(children(node));
        }
    }

    /// A string literal that names the node's own lines, without those of the statements under it.
    fn place(&self, node: Node) -> String {
        let start = node.start_position();
        let own_end = match branches(node).first() {
            Some(branch) => branch.prev_sibling().unwrap_or(*branch).end_position(),
            None => node.end_position(),
        };
        let mut literal = format!("\"{} {} {} ", start.row + 1, own_end.row + 1, start.column);
        for byte in self.path.bytes() {
            let _ = write!(literal, "\\{byte:03o}");
        }
        literal + "\""
    }

    fn added_to(mut self, text: &str) -> String {
        // Where one statement ends and the next starts, the closing brace has to come first.
        self.all.sort_by_key(|&(place, starts_something, _)| (place, starts_something));
        let (mut traced, mut copied) = (String::new(), 0);
        for (place, _, addition) in &self.all {
            traced += &text[copied..*place];
            // Without the spaces, `case 1:` and `::boardsh` would run together.
            let _ = write!(traced, " {addition} ");
            copied = *place;
        }
        traced + &text[copied..]
    }
}
