//! Visual Studio lets a reference refer to a temporary value, as `fits(Player(x, y))` needs if the
//! parameter is a `Player&`. No flag makes g++ or clang++ do that, so the code has to be rewritten.

use std::ops::Range;

use tree_sitter::Node;

use super::declarations::parse;
use crate::grade::marks::Obstacle;

/// What the compilers say when a temporary value meets a reference, among other things.
const SIGNS: [&str; 4] = ["cannot bind", "no match", "no viable", "invalid operands"];
/// What these functions give cannot be copied, so it has to stay temporary.
const MOVERS: [&str; 4] = ["move", "forward", "make_unique", "unique_ptr"];

pub fn may_explain(errors: &Obstacle) -> bool {
    errors.details().iter().any(|line| SIGNS.iter().any(|sign| line.contains(sign)))
}

/// The text with each call that is an argument or an operand inside `boardsh_lvalue(...)`, and with
/// `auto&&` as the type of each reference that a call initializes. Every line stays where it was.
pub fn made_bindable(text: &str) -> String {
    let Some(tree) = parse(text) else { return text.to_owned() };
    let mut edits: Vec<(Range<usize>, &str)> = Vec::new();
    let mut waiting = vec![tree.root_node()];
    while let Some(parent) = waiting.pop() {
        let passes_values = matches!(
            parent.kind(),
            "argument_list" | "binary_expression" | "assignment_expression"
        );
        edits.extend(reference_to_a_call(parent, text).map(|its_type| (its_type, "auto&&")));
        for child in parent.named_children(&mut parent.walk()) {
            if passes_values && is_copyable_call(child, text) {
                edits.push((child.start_byte()..child.start_byte(), " boardsh_lvalue("));
                edits.push((child.end_byte()..child.end_byte(), ")"));
            }
            waiting.push(child);
        }
    }
    // From the end backward, so that no edit moves the place of the next.
    edits.sort_by_key(|(place, _)| place.start);
    let mut text = text.to_owned();
    for (place, replacement) in edits.into_iter().rev() {
        text.replace_range(place, replacement);
    }
    text
}

fn is_copyable_call(node: Node, text: &str) -> bool {
    let function =
        node.child_by_field_name("function").filter(|_| node.kind() == "call_expression");
    function.is_some_and(|function| {
        let name = text[function.byte_range()].trim_start_matches("std::");
        !MOVERS.iter().any(|mover| name == *mover || name.starts_with(&format!("{mover}<")))
    })
}

/// Where `Player&` stands in a declaration like `Player& found = find(id);`.
fn reference_to_a_call(node: Node, text: &str) -> Option<Range<usize>> {
    let variable =
        node.child_by_field_name("declarator").filter(|_| node.kind() == "declaration")?;
    let (name, value) =
        (variable.child_by_field_name("declarator")?, variable.child_by_field_name("value")?);
    let place = node.child_by_field_name("type")?.start_byte()..name.named_child(0)?.start_byte();
    let is_reference = name.kind() == "reference_declarator" && value.kind() == "call_expression";
    // With `const` in front of it, the reference is standard already.
    let is_bare = place.start == node.start_byte();
    (is_reference && is_bare && !text[place.clone()].contains('\n')).then_some(place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_constant_reference_stays_as_it_is() {
        let text = "void f() { const Player& found = find(1); }";
        assert_eq!(made_bindable(text), text);
    }

    #[test]
    fn calls_become_lvalues_unless_they_move() {
        assert_eq!(
            made_bindable("void f() { It& i = m.find(1); out << P(g()); put(std::move(p), 2); }"),
            "void f() { auto&&i = m.find(1); out <<  boardsh_lvalue(P( boardsh_lvalue(g()))); \
             put(std::move(p), 2); }"
        );
    }
}
