//! Keeps a student's program built, and tells how it differs from the game.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use super::examination::{Examination, Input};
use super::log::{Log, Replay};
use crate::base::diagnostic::Cause;
use crate::base::interrupt;
use crate::base::stop::{Run, Stop};
use crate::games::session::{self, Sessions};
use crate::grade::assignment::Assignment;
use crate::grade::check::Check;
use crate::grade::class::{Student, fingerprint_of_code};
use crate::grade::execution::is_command;
use crate::grade::fault::Failure;
use crate::grade::game::Game;
use crate::grade::grader::Grader;
use crate::grade::line::Line;
use crate::grade::marks::{Grade, Obstacle};
use crate::grade::players::PlayersExaminer;
use crate::grade::report::{self, Extent};
use crate::grade::subject::Subject;
use crate::grade::submission::Builder;
use crate::grade::trial::Trial;
use crate::run::student_program::StudentProgram;
use crate::show::outcome::Outcome;
use crate::show::{Comparison, Style, Text, escaped};

pub struct Debugger {
    assignment: Assignment,
    builder: Builder,
    submission: PathBuf,
    folder: PathBuf,
    log: RefCell<Log>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    /// With the fingerprint of the sources that it was made from.
    build: Option<(u64, Result<Subject, Obstacle>)>,
    /// The check whose failure the student is looking into.
    check: Option<Check>,
    /// That failure's own input. It may have lines that no game has, such as comments.
    opening: Option<Vec<Line>>,
    /// The game for which that input stands, once it has been played.
    opening_game: Option<Result<Replay, String>>,
    /// The last input that this build has been given, and how it differed.
    latest: Option<(Input, Option<Failure>)>,
    has_differed: bool,
}

impl Debugger {
    /// `builder` makes all its files in `folder`.
    pub fn new(
        assignment: Assignment,
        builder: Builder,
        submission: &Path,
        folder: &Path,
    ) -> Debugger {
        let (submission, folder) = (submission.to_owned(), folder.to_owned());
        Debugger {
            assignment,
            builder,
            submission,
            folder,
            log: RefCell::default(),
            state: RefCell::default(),
        }
    }

    /// Builds the program for the first time.
    pub fn build(&self) -> Result<(), Obstacle> {
        self.build_if_changed();
        let mut state = self.state.borrow_mut();
        if let [only] = &self.assignment.checks[..] {
            state.check = Some(only.clone());
        }
        state
            .build
            .iter()
            .try_for_each(|(_, built)| built.as_ref().map(drop).map_err(Obstacle::clone))
    }

    /// Grades the program, and tells of its first failing input. Returns the script that plays that
    /// input, after which `start_following` has to be called.
    pub fn open_first_failure(&self, text: &mut Text) -> Option<Vec<String>> {
        let mut state = self.state.borrow_mut();
        let subject = state.build.as_ref()?.1.as_ref().ok()?;
        let grade =
            Grader { assignment: &self.assignment, reference: None, shrinks: true }.grade(subject);
        text.push(&report::preamble(&grade));
        let mut failures =
            grade.failed().flat_map(|mark| mark.failures.iter().map(move |one| (mark.check, one)));
        let Some((check, failure)) = failures.find(|(_, failure)| !failure.lines.is_empty()) else {
            tell_of_other_failures(&grade, text);
            return None;
        };
        text.push("\n").styled(Style::Bad, "FAIL").push("  ").styled(Style::Strong, &check.name);
        text.push("  ").line(check.rule);
        report::numbered_input(failure, usize::MAX, text);
        report::fault(failure, Extent::FewLines, text);
        (state.check, state.opening, state.has_differed) =
            (Some(check.clone()), Some(failure.lines.clone()), true);
        Some(failure.script.clone())
    }

    pub fn start_following(&self, sessions: &Sessions) {
        let mut log = self.log.borrow_mut();
        log.take_news();
        self.state.borrow_mut().opening_game = Some(log.replay(sessions, self.assignment.game));
    }

    pub fn has_differed(&self) -> bool {
        self.state.borrow().has_differed
    }

    /// Returns whether it has built the program anew.
    fn build_if_changed(&self) -> bool {
        let entries = Student::at(&self.submission).entries;
        let (fingerprint, mut state) = (fingerprint_of_code(&entries), self.state.borrow_mut());
        if state.build.as_ref().is_some_and(|(built_from, _)| *built_from == fingerprint) {
            return false;
        }
        let built = self.builder.build(&entries, &mut Vec::new());
        if let Ok(subject) = &built {
            subject.build_the_rest();
        }
        (state.build, state.latest) = (Some((fingerprint, built)), None);
        true
    }

    /// Runs the program on the current game, unless it has run on that already, and lets `look` see
    /// the result. The inner error says why the program cannot be given this game.
    fn examine<T>(
        &self,
        sessions: &Sessions,
        look: impl FnOnce(&Examination, Option<&Failure>) -> T,
    ) -> Run<Result<T, String>> {
        const MOST_RUNS_KEPT: usize = 200;
        let replay = self.log.borrow_mut().replay(sessions, self.assignment.game);
        let State { build, check, opening, opening_game, latest, has_differed } =
            &mut *self.state.borrow_mut();
        let Some((_, Ok(subject))) = &*build else {
            return Ok(Err("it does not compile".to_owned()));
        };
        subject.forget_runs_beyond(MOST_RUNS_KEPT);
        let examiner = match replay.as_ref().ok().and_then(|replay| replay.origin) {
            Some(origin) => Box::new(PlayersExaminer::new(Some(origin), Some(subject), None)),
            None => self.assignment.examiner(Some(subject), None),
        };
        let input =
            match (opening.clone().filter(|_| opening_game.as_ref() == Some(&replay)), replay) {
                (Some(lines), _) => {
                    Input { last: lines.iter().rposition(is_command).unwrap_or(0), lines }
                }
                (None, Ok(replay)) => Input::of(&replay, &*examiner),
                (None, Err(why)) => return Ok(Err(why)),
            };
        let trial = Trial::new(&*examiner, subject);
        let dialect = (self.assignment.game == Game::Same).then_some(&self.assignment.dialect);
        let examination =
            Examination { trial: &trial, input: &input, check: check.as_ref(), dialect };
        let failure = match latest.take() {
            Some((earlier, failure)) if earlier == input => failure,
            // A wrong answer that has been told of need not hide what comes after it.
            Some((earlier, _))
                if input.last > earlier.last
                    && input.lines.starts_with(&earlier.lines[..=earlier.last]) =>
            {
                examination.difference(earlier.last + 1)
            }
            _ => examination.difference(0),
        };
        let seen = look(&examination, failure.as_ref());
        let machine_fault = subject.machine_fault();
        drop(examiner);
        // A run that was cut short has been remembered with a wrong result, so the build is dropped.
        if interrupt::is_requested() || machine_fault.is_some() {
            *build = None;
            let error = machine_fault
                .filter(|_| !interrupt::is_requested())
                .map(|why| Cause::File.error(why));
            return Err(error.map_or(Stop::Interrupted, Stop::Error));
        }
        *has_differed |= failure.is_some();
        *latest = Some((input, failure));
        Ok(Ok(seen))
    }

    /// Builds the program again if a source has changed, and says how that went.
    fn catch_up_with_edits(&self, text: &mut Text) -> Run<bool> {
        let has_built = self.build_if_changed();
        let mut state = self.state.borrow_mut();
        if interrupt::is_requested() {
            state.build = None;
            return Err(Stop::Interrupted);
        }
        match &state.build {
            Some((_, Err(obstacle))) if has_built => {
                text.styled(Style::Bad, "The program has changed. ");
                text.push(&report::preamble(&Grade::of_obstacle(obstacle.clone(), &[])));
                state.has_differed = true;
            }
            _ if has_built => {
                text.styled(Style::Faint, "The program has changed, and is built again.").end_line()
            }
            _ => {}
        }
        Ok(has_built)
    }

    fn last_difference(&self) -> Option<String> {
        let state = self.state.borrow();
        Some(state.latest.as_ref()?.1.as_ref()?.fault.summary.clone())
    }
}

impl StudentProgram for Debugger {
    fn note(&self, outcome: &Outcome) {
        self.log.borrow_mut().note(outcome);
    }

    fn follow(&self, sessions: &Sessions, is_typed: bool) -> Run<Text> {
        let mut text = Text::new(true);
        let is_opening = |state: &State| state.opening.is_some() && state.opening_game.is_none();
        if is_opening(&self.state.borrow()) {
            return Ok(text);
        }
        let has_built = self.catch_up_with_edits(&mut text)?;
        let has_game =
            matches!(sessions.game(), session::Game::Same(_) | session::Game::Players(_));
        let has_news = self.log.borrow_mut().take_news();
        if !has_game || !(has_news || has_built) {
            return Ok(text);
        }
        let told = self.last_difference();
        let tell = |_: &Examination, failure: Option<&Failure>| match failure {
            Some(failure) if Some(&failure.fault.summary) == told.as_ref() => {
                text.styled(Style::Bad, "The program still differs. ")
                    .line(escaped(&failure.fault.summary));
                text.line("`compare` shows it again, and `undo` goes back.");
            }
            Some(failure) => tell_of_difference(failure, Extent::FewLines, &mut text),
            None if is_typed => text.styled(Style::Good, "The program agrees.").end_line(),
            None => {}
        };
        if let Err(why) = self.examine(sessions, tell)? {
            writeln!(text, "The program is not run, since {why}.");
        }
        Ok(text)
    }

    fn compare(&self, sessions: &Sessions) -> Run<Comparison> {
        let mut text = Text::new(true);
        self.catch_up_with_edits(&mut text)?;
        let news = text.as_str().trim_end().to_owned();
        let compare = |examination: &Examination, failure: Option<&Failure>| {
            let excerpts = failure.map_or_else(
                || Vec::from_iter(examination.excerpt()),
                |failure| failure.excerpts.clone(),
            );
            if let Some(failure) = failure {
                tell_of_difference(failure, Extent::Methods, &mut text);
            } else {
                text.styled(Style::Good, "The program agrees.").line(" It gives:");
                report::block(
                    examination.answer().iter().map(|line| report::visible(line)),
                    &mut text,
                );
                report::excerpts(&excerpts, Extent::Methods, &mut text);
            }
            let lines = excerpts.first().map(|first| first.lines_run()).unwrap_or_default();
            Comparison { agrees: failure.is_none(), lines, links: examination.links(), text }
        };
        self.examine(sessions, compare)?.map_err(|why| {
            let error = Cause::NoGame.error(format!("the program is not run, since {why}"));
            if news.is_empty() { error.into() } else { error.help(news).into() }
        })
    }

    fn folder(&self) -> &Path {
        &self.folder
    }
}

fn tell_of_difference(failure: &Failure, extent: Extent, text: &mut Text) {
    const LINES_OF_INPUT: usize = 6;
    text.styled(Style::Bad, "The program differs.").line(" It was given:");
    report::numbered_input(failure, LINES_OF_INPUT, text);
    report::fault(failure, extent, text);
    // By now the code has pushed the difference itself off the screen.
    if extent == Extent::Methods {
        text.styled(Style::Bad, "The difference: ").line(escaped(&failure.fault.summary));
    }
}

/// A check such as `classes` fails without any input.
fn tell_of_other_failures(grade: &Grade, text: &mut Text) {
    for mark in grade.failed() {
        text.push("\n")
            .styled(Style::Bad, "FAIL")
            .push("  ")
            .styled(Style::Strong, &mark.check.name)
            .end_line();
        mark.failures.iter().for_each(|failure| report::fault(failure, Extent::FewLines, text));
    }
    text.line(
        "\nNo input of the checks that were run shows a fault. `boardsh grade` runs them all.",
    );
}
