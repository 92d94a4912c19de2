//! What is graded and how: the command line and the assignment's file, put together.

use std::path::PathBuf;

use super::assignment_file::AssignmentFile;
use super::case_file;
use super::check::{Check, Method};
use super::examiner::Examiner;
use super::game::{Game, Origin};
use super::line::text_of;
use super::players::{self, PlayersExaminer};
use super::recipe::Syllabus;
use super::rubric::Rubric;
use super::same::{self, Dialect, SameExaminer};
use super::subject::{Sanitizers, Subject};
use crate::base::diagnostic::closest;

/// What the command line says of the checks.
pub struct Choices<'a> {
    pub game: Game,
    pub origin: Option<Origin>,
    pub seed: u64,
    pub random_games: usize,
    pub case_files: &'a [PathBuf],
    pub only: &'a [String],
    pub skip: &'a [String],
}

impl Choices<'_> {
    pub const USUAL_SEED: u64 = 2704;
    pub const USUAL_GAMES: u32 = 20;
}

pub struct Assignment {
    pub syllabus: &'static Syllabus,
    pub checks: Vec<Check>,
    /// Rules that this course does not mark. Breaking one must not fail another check either.
    pub unmarked: Vec<Check>,
    pub rubric: Rubric,
    pub reference: Option<PathBuf>,
    pub case_files: Vec<PathBuf>,
    pub game: Game,
    pub origin: Option<Origin>,
    pub dialect: Dialect,
}

impl Assignment {
    /// The error says what is wrong with the call or the file.
    pub fn new(choices: &Choices, file: AssignmentFile) -> Result<Assignment, String> {
        let game = choices.game;
        let origin = choices.origin.or(file.origin);
        if game == Game::Same && origin.is_some() {
            return Err("an origin is for `grade players`".into());
        }
        if game == Game::Players && (file.symbols.is_some() || file.score_label.is_some()) {
            return Err("`symbols` and `score-label` are for `grade same`".into());
        }
        let dialect = Dialect::new(file.symbols, file.score_label.as_deref())?;
        let syllabus = if game == Game::Same { &same::SYLLABUS } else { &players::SYLLABUS };

        let mut all = [Check::of_rules(syllabus), Check::of_design(game)].concat();
        let case_files = [&file.cases, choices.case_files].concat();
        for path in &case_files {
            let check = case_file::read(game, &dialect, path)?;
            if all.iter().any(|earlier| earlier.name == check.name) {
                return Err(format!("two case files would both be named `{}`", check.name));
            }
            all.push(check);
        }
        all.push(Check::random(choices.seed, choices.random_games));

        for name in [choices.only, choices.skip, &file.skip, &file.hidden].into_iter().flatten() {
            check_name(name, &all, "--list shows them")?;
        }
        for name in file.points.keys() {
            check_name(name, &all, "--list shows them, and other keys stand above [points]")?;
        }
        for name in file.zero_without.iter().filter(|name| !file.by_hand.contains_key(*name)) {
            check_name(name, &all, "--list shows them")?;
        }
        let rubric = Rubric::new(&file, &all)?;
        for check in &mut all {
            check.is_hidden = file.hidden.contains(&check.name);
            if let Some(points) = file.points.get(&check.name) {
                check.points = points.0;
            }
        }

        all.retain(|check| !(check.is_random() && choices.random_games == 0));
        let is_asked_for = |check: &Check| choices.only.contains(&check.name);
        let is_skipped = |check: &Check| {
            choices.skip.contains(&check.name)
                || (file.skip.contains(&check.name) && !is_asked_for(check))
        };
        let (mut unmarked, mut checks): (Vec<Check>, Vec<Check>) =
            all.into_iter().partition(is_skipped);
        unmarked.retain(|check| matches!(check.method, Method::Recipe(_)));
        checks.retain(|check| choices.only.is_empty() || is_asked_for(check));
        if checks.is_empty() {
            return Err("--only and --skip leave no check to run".into());
        }
        let reference = file.reference;
        Ok(Assignment {
            syllabus,
            checks,
            unmarked,
            rubric,
            reference,
            case_files,
            game,
            origin,
            dialect,
        })
    }

    /// Leaves out the checks that cannot be made on a program that is built already.
    pub fn restrict_to(&mut self, program: &Subject) -> Result<(), String> {
        self.checks.retain(|check| match check.method {
            Method::Classes | Method::Links | Method::Encapsulation => false,
            Method::MemorySafety => matches!(program.sanitizers, Sanitizers::Built(_)),
            _ => true,
        });
        if self.checks.is_empty() {
            return Err("no check is left to run: `classes`, `links` and `encapsulation` need a SUBMISSION in place of \
                        -- PROGRAM, and `memory-safety` a PROGRAM built with -fsanitize=address"
                .into());
        }
        Ok(())
    }

    /// A text that changes whenever a program would have to be run again. Points are not in it.
    pub fn what_is_tried(&self) -> String {
        let [checks, unmarked] = [&self.checks, &self.unmarked]
            .map(|list| list.iter().map(|check| (&check.name, &check.method)).collect::<Vec<_>>());
        format!("{:?}", (self.game, self.origin, &self.dialect, checks, unmarked))
    }

    /// Without a subject it can only make inputs.
    pub fn examiner<'a>(
        &'a self,
        subject: Option<&'a Subject>,
        reference: Option<&'a Subject>,
    ) -> Box<dyn Examiner + 'a> {
        match self.game {
            Game::Same => Box::new(SameExaminer::new(&self.dialect, subject, reference)),
            Game::Players => Box::new(PlayersExaminer::new(self.origin, subject, reference)),
        }
    }

    /// For `--emit`: the name and the contents of each input, and of what boardsh prints for it.
    pub fn examples(&self) -> Vec<(String, String)> {
        let examiner = self.examiner(None, None);
        let mut files = Vec::new();
        for check in &self.checks {
            for (lines, number) in check.inputs(&*examiner).iter().zip(1..) {
                let stem = format!("{}-{number}", check.name);
                files.push((format!("{stem}.txt"), text_of(&examiner.as_given(lines))));
                files.push((format!("{stem}.expected"), examiner.model_output(lines)));
            }
        }
        files
    }
}

/// `help` is given if no check has a similar name.
fn check_name(name: &str, checks: &[Check], help: &str) -> Result<(), String> {
    let names = || checks.iter().map(|check| check.name.as_str());
    if names().any(|known| known == name) {
        return Ok(());
    }
    let meant = closest(name, names())
        .or_else(|| names().find(|known| name.len() > 3 && known.contains(name)));
    let help = meant.map_or(help.to_owned(), |meant| format!("did you mean `{meant}`?"));
    Err(format!("no check is named `{name}`; {help}"))
}
