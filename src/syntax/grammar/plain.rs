//! A shortcut for the lines that long scripts are made of: a built-in and a few integers.

use nom::IResult;
use nom::bytes::complete::take_while1;
use nom::character::complete::i64 as integer;

use super::Grammar;
use crate::syntax::Span;
use crate::syntax::ast::{Expr, ExprKind};
use crate::syntax::catalog::{ArgumentList, Arguments, Kind};
use crate::syntax::command::{Call, Options, Target};

/// These lines are ASCII, so they are parsed as bytes, and their errors are not kept.
type Quick<'a, T> = IResult<&'a [u8], T, ()>;

fn lowercase_word(input: &[u8]) -> Quick<'_, &[u8]> {
    take_while1(|byte: u8| byte.is_ascii_lowercase())(input)
}

fn plain_integer(input: &[u8]) -> Quick<'_, i64> {
    // nom takes a plus sign, but in this language `+1` is a word.
    if input.starts_with(b"+") { Err(nom::Err::Error(())) } else { integer(input) }
}

impl Grammar<'_> {
    /// Parses `touch 2 0` as `command` would, without trying the alternatives that it has.
    /// Any other line, a faulty one included, is left to the full grammar.
    #[inline]
    pub(in crate::syntax) fn plain_call(&self) -> Option<Call> {
        let text = self.line.text;
        let (mut rest, word) = lowercase_word(text.as_bytes()).ok()?;
        let name = self.names.find(&text[..word.len()])?;
        let spec = self.names.builtin(name)?;

        let mut arguments = ArgumentList::new();
        while let [b'\t' | b' ', digits @ ..] = rest {
            let (after, number) = plain_integer(digits).ok()?;
            if !matches!(spec.param(arguments.len())?.1, Kind::Integer | Kind::PlayerId) {
                return None;
            }
            let span = Span::new(text.len() - digits.len(), text.len() - after.len());
            arguments.push(Expr { kind: ExprKind::Int(number), span });
            rest = after;
        }
        if !rest.is_empty() || !spec.accepts(arguments.len()) || spec.name == "size" {
            return None;
        }
        Some(Call {
            name,
            span: Span::new(0, word.len()),
            target: Target::Builtin((spec.build)(&mut Arguments::new(
                &mut arguments,
                self.line.file,
            ))),
            options: Options::default(),
            can_be_shadowed: !self.in_save,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::ast::Statement;
    use crate::syntax::grammar::Content;
    use crate::syntax::{Line, Names, Parser, SourceFile, catalog};

    #[test]
    fn the_shortcut_builds_what_the_full_grammar_builds() {
        let (names, file) = (Names::default(), SourceFile::named("test"));
        let tails = [
            "",
            " 1",
            "\t2\t0",
            " -3 007 9223372036854775807",
            " +1",
            " 1 ",
            " 1x",
            " 1.5",
            " 1 2 3 4",
        ];
        let mut shortcuts = 0;
        for (word, tail) in catalog::first_words().flat_map(|word| tails.map(|tail| (word, tail))) {
            let line = Line { file: &file, number: 2, text: &format!("{word}{tail}") };
            if let Some(call) = Parser::default().plain_call(line, &names) {
                let full = Parser::parse_alone(line, &names).unwrap();
                assert_eq!(
                    format!("{:?}", Content::Statement(Statement::Call(call))),
                    format!("{full:?}")
                );
                shortcuts += 1;
            }
        }
        assert!(shortcuts > 25, "only {shortcuts} lines took the shortcut");
    }
}
