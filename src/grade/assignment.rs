//! What is graded and how: the command line and the assignment's file, put together.

use std::path::PathBuf;

use super::check::Method;
use super::examiner::Examiner;
use super::players::PlayersExaminer;
use super::same::{Dialect, SameExaminer};
use super::{AssignmentFile, Check, Game, Origin, Subject, case_file};
use crate::diagnostic::closest;

/// What the command line says of the checks.
pub struct Choices<'a> {
    pub game: Game,
    pub is_for_submissions: bool,
    pub origin: Option<Origin>,
    pub seed: u64,
    pub random_games: usize,
    pub case_files: &'a [PathBuf],
    pub with: &'a [String],
    pub only: &'a [String],
    pub skip: &'a [String],
}

pub struct Assignment {
    pub game: Game,
    pub checks: Vec<Check>,
    /// Rules that this course does not mark. Breaking one must not fail another check either.
    pub unmarked: Vec<Check>,
    pub reference: Option<PathBuf>,
    /// The files that it was read from.
    pub files: Vec<PathBuf>,
    origin: Option<Origin>,
    dialect: Dialect,
}

impl Assignment {
    /// The error says what is wrong with the call or the file.
    pub fn new(choices: &Choices, file: AssignmentFile) -> Result<Assignment, String> {
        let game = choices.game;
        let origin = choices.origin.or(file.origin);
        if game == Game::Same && origin.is_some() {
            return Err("an origin is for `grade players`".into());
        }
        if game == Game::Players && file.dialect != Dialect::default() {
            return Err("`symbols` and `score-label` are for `grade same`".into());
        }
        let further = Check::further(game);
        let case_files: Vec<PathBuf> =
            file.cases.iter().chain(choices.case_files).cloned().collect();
        let mut all = [Check::usual(game), further.clone()].concat();
        for path in &case_files {
            let check = case_file::read(game, &file.dialect, path)?;
            if all.iter().any(|earlier| earlier.name == check.name) {
                return Err(format!("two case files would both be named `{}`", check.name));
            }
            all.push(check);
        }
        all.push(Check::random(choices.seed, choices.random_games));

        let weighted = file.points.iter().map(|(name, _)| name);
        let lists = [choices.with, choices.only, choices.skip, &file.skip, &file.hidden];
        lists.into_iter().flatten().chain(weighted).try_for_each(|name| check_name(name, &all))?;
        for check in &mut all {
            check.is_hidden = file.hidden.contains(&check.name);
            let given = file.points.iter().find(|(name, _)| *name == check.name);
            check.points = given.map_or(check.points, |(_, points)| *points);
        }

        let is_asked_for = |check: &Check| {
            choices.with.contains(&check.name) || choices.only.contains(&check.name)
        };
        let is_usual = |check: &Check| !further.iter().any(|other| other.name == check.name);
        all.retain(|check| choices.is_for_submissions || is_usual(check) || is_asked_for(check));
        all.retain(|check| !matches!(check.method, Method::Random { count: 0, .. }));
        let is_skipped = |check: &Check| {
            choices.skip.contains(&check.name)
                || (file.skip.contains(&check.name) && !is_asked_for(check))
        };
        let (mut unmarked, mut checks): (Vec<Check>, Vec<Check>) =
            all.into_iter().partition(is_skipped);
        unmarked.retain(|check| {
            choices.is_for_submissions && matches!(check.method, Method::Recipe(_))
        });
        checks.retain(|check| choices.only.is_empty() || is_asked_for(check));
        if checks.is_empty() {
            return Err("--only and --skip leave no check to run".into());
        }
        let files = case_files.into_iter().chain(file.path).collect();
        Ok(Assignment {
            game,
            checks,
            unmarked,
            reference: file.reference,
            files,
            origin,
            dialect: file.dialect,
        })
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
            for (lines, number) in check.cases(&*examiner).iter().zip(1..) {
                files.push((format!("{}-{number}.txt", check.name), examiner.input(lines)));
                files.push((
                    format!("{}-{number}.expected", check.name),
                    examiner.model_output(lines),
                ));
            }
        }
        files
    }
}

fn check_name(name: &str, checks: &[Check]) -> Result<(), String> {
    let names = || checks.iter().map(|check| check.name.as_str());
    if names().any(|known| known == name) {
        return Ok(());
    }
    let meant = closest(name, names())
        .or_else(|| names().find(|known| name.len() > 3 && known.contains(name)));
    let help =
        meant.map_or("--list shows them".to_owned(), |meant| format!("did you mean `{meant}`?"));
    Err(format!("no check is named `{name}`; {help}"))
}
