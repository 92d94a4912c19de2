//! A rule, and the cases that try it.

use std::path::Path;

use super::case::{Assignment, Case};
use super::{players, same};
use crate::interp::{Input, Script};
use crate::random::Random;
use crate::render::diagnostic;
use crate::syntax::grammar::{is_blank, unquote_first_field};

#[derive(Clone, Debug)]
pub struct Check {
    pub name: String,
    /// In a sentence.
    pub rule: &'static str,
    pub cases: Vec<Case>,
}

/// A check as it is written down: its name, its rule, and its inputs in the game's shorthand.
pub type Recipe = (&'static str, &'static str, &'static [&'static str]);

impl Check {
    /// The named checks, and last of all `random_count` random games.
    pub fn all(assignment: Assignment, seed: u64, random_count: usize) -> Vec<Check> {
        let mut random = Random::seeded(seed);
        let mut inputs: Vec<(&str, &str, Vec<Vec<String>>)> = match assignment {
            Assignment::Same => same::RECIPES
                .iter()
                .map(|&(name, rule, cases)| {
                    (name, rule, cases.iter().map(|case| same::written_out(case)).collect())
                })
                .collect(),
            Assignment::Players(origin) => {
                let written_out = |cases: &[&str]| {
                    cases.iter().map(|case| players::written_out(case, origin)).collect()
                };
                players::RECIPES
                    .iter()
                    .map(|&(name, rule, cases)| (name, rule, written_out(cases)))
                    .collect()
            }
        };
        let random_game = |_| match assignment {
            Assignment::Same => same::random_game(&mut random),
            Assignment::Players(origin) => players::random_game(origin, &mut random),
        };
        inputs.push((
            "random",
            "Every rule holds in random games.",
            (0..random_count).map(random_game).collect(),
        ));
        inputs.retain(|(_, _, cases)| !cases.is_empty());

        let case =
            |lines| Case::new(assignment, lines).expect("the built-in cases are fair inputs");
        let check = |(name, rule, cases): (&str, _, Vec<_>)| Check {
            name: name.to_owned(),
            rule,
            cases: cases.into_iter().map(case).collect(),
        };
        inputs.into_iter().map(check).collect()
    }

    /// A teacher's own command file, rewritten in the plain form that programs are promised.
    pub fn from_file(assignment: Assignment, path: &Path) -> Result<Check, String> {
        let in_file = |problem: String| format!("`{}` cannot be a case: {problem}", path.display());
        let mut script = Script::open(path, Input::script(false))
            .map_err(|error| diagnostic::one_line(&error))?;
        let mut lines = Vec::new();
        while let Some(line) =
            script.reader.next_line().map_err(|error| in_file(diagnostic::one_line(&error)))?
        {
            let unquoted = unquote_first_field(line.text, |_| false);
            let text = unquoted
                .as_deref()
                .unwrap_or(line.text)
                .trim_matches(|letter| is_blank(letter) || letter == ',');
            lines.push(match assignment {
                Assignment::Same => same::plain_line(text),
                Assignment::Players(_) => players::plain_line(text),
            });
        }
        // With its blank lines still in, an error has the file's own line number.
        Case::new(assignment, lines.clone()).map_err(in_file)?;
        lines.retain(|line| !line.is_empty());
        let stem = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .replace(|letter: char| !letter.is_alphanumeric(), "-");
        let cases = vec![Case::new(assignment, lines).map_err(in_file)?];
        Ok(Check {
            name: format!("case-{stem}"),
            rule: "Every rule holds on the teacher's own input.",
            cases,
        })
    }

    pub fn asks_for_messages(&self) -> bool {
        self.name == players::MESSAGES_CHECK
    }
}

/// The words of a command as a person may write it, without any comment.
pub fn words_of(text: &str) -> Vec<&str> {
    let command = text.split(';').next().unwrap_or("");
    command
        .split(|letter| is_blank(letter) || ",()\"'".contains(letter))
        .filter(|word| !word.is_empty())
        .collect()
}
