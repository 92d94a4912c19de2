//! A submission may hold several programs: drafts, copies, and the work of other assignments. Each
//! that could be the one meant is a version. This file chooses the version that is graded.

use std::cmp::Reverse;

use super::binding;
use super::dependencies::{Dependencies, without_namesakes};
use super::outline::Class;
use super::setup::{Setup, no_main};
use super::sources::Source;
use crate::grade::game::Game;
use crate::grade::line::Line;
use crate::grade::marks::Obstacle;
use crate::grade::process::Program;
use crate::grade::protocol::{self, Returned};
use crate::grade::subject::Subject;

const MOST_TRIED: usize = 8;

/// A short game that is right whether coordinates start at 0 or at 1, with each command's answer.
const PLAYERS_GAME: [(&str, bool); 21] = [
    ("insert 71 1 1", true),
    ("find 71", true),
    ("find 72", false),
    ("insert 71 2 2", false),
    ("insert 72 1 1", false),
    ("insert -5 2 2", false),
    ("insert 72 9 1", false),
    ("insert 72 1 -1", false),
    ("insert 72 3 3", true),
    ("moveto 71 2 3", false),
    ("moveto 71 9 9", false),
    ("moveto 71 3 3", true),
    ("find 72", false),
    ("moveto 71 3 1", true),
    ("remove 71", true),
    ("remove 71", false),
    ("insert 73 3 1", true),
    ("insert 74 1 1", true),
    ("insert 75 1 2", true),
    ("insert 76 1 3", true),
    ("insert 77 2 1", false),
];
/// The score is 23 both times, or 19 if the group does not reach across the gap.
const SAME_GAME: &str = ";, size 4 6, ****+*, ****+*, *-**+*, ****+*, \
    touch 0 4, touch 0 0, score, touch 2 1, score, exit";

pub struct Version<T> {
    /// The file that has the board's class, or Same's `main`.
    pub file: usize,
    /// The name of the board's class. It is empty for Same.
    pub class: String,
    /// How well it fits the assignment, as far as its text shows.
    pub merit: i32,
    /// Whether a path suggests that it is an earlier version, or a test.
    pub is_sideline: bool,
    /// What else its language needs to know to build it.
    pub parts: T,
}

impl Version<()> {
    pub fn new(sources: &[Source], file: usize, class: &str, merit: i32) -> Version<()> {
        let is_sideline = sources[file].is_sideline();
        Version { file, class: class.to_owned(), merit, is_sideline, parts: () }
    }
}

/// A version for each class that could be the board. `outlines` has the classes of each file.
pub fn of_boards(
    sources: &[Source],
    dependencies: &Dependencies,
    outlines: &[Vec<Class>],
) -> Vec<Version<()>> {
    let mut versions = Vec::new();
    for (file, classes) in outlines.iter().enumerate() {
        if !classes.iter().flat_map(|class| &class.methods).any(binding::is_like_insert) {
            continue;
        }
        let visible = classes_around(file, dependencies, outlines);
        for class in classes {
            let merit = binding::merit(class, &visible);
            versions.extend(merit.map(|merit| Version::new(sources, file, &class.name, merit)));
        }
    }
    versions
}

/// The classes of the program that `file` is a part of.
pub fn classes_around(
    file: usize,
    dependencies: &Dependencies,
    outlines: &[Vec<Class>],
) -> Vec<Class> {
    let files = dependencies.around(&dependencies.reach([file]));
    without_namesakes(files.into_iter().map(|file| outlines[file].clone()))
}

/// The merit of a program for Same that is made of these files, of which the first has `main`.
pub fn merit_of_program(sources: &[Source], files: &[usize]) -> i32 {
    let names_report = |&file: &usize| sources[file].text.to_lowercase().contains("sgout");
    i32::from(names_report(&files[0])) + i32::from(files.iter().any(names_report))
}

/// What came of a version, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// It is built, and shows no sign of being the program that was meant.
    Unrelated,
    NotBuilt,
    /// It is built, and gets even the first commands wrong.
    Faulty,
    /// It plays, with this many wrong answers, and its path suggests an earlier version.
    PlaysOnSideline(Reverse<usize>),
    Plays(Reverse<usize>),
}

/// Builds the versions in turn, until one plays a short game
/// without a mistake. Otherwise it gives the best of them, and of equals the likeliest.
pub fn build_best<T>(
    setup: &Setup,
    sources: &[Source],
    versions: Vec<Version<T>>,
    build: impl Fn(&Version<T>) -> Result<Subject, Obstacle>,
) -> Result<Subject, Obstacle> {
    let versions = worth_trying(sources, versions);
    if let [only] = &versions[..] {
        return build(only);
    }
    let mut best: Option<(Standing, Result<Subject, Obstacle>)> = None;
    let mut notes = Vec::new();
    for version in &versions {
        if let Some((Standing::Plays(Reverse(mistakes)), _)) = best
            && (mistakes == 0 || version.is_sideline)
        {
            break;
        }
        let built = build(version);
        let standing = match &built {
            Ok(subject) => standing_of(subject, setup.game, version.is_sideline)?,
            Err(obstacle @ Obstacle::NotBuilt { .. }) => {
                notes.push(format!("Another version is left out. {}", obstacle.in_one_line()));
                Standing::NotBuilt
            }
            Err(_) => return built,
        };
        if best.as_ref().is_none_or(|(so_far, _)| standing > *so_far) {
            best = Some((standing, built));
        }
    }
    let mut subject = best.ok_or_else(no_main)?.1?;
    subject.structure.notes.splice(0..0, notes);
    Ok(subject)
}

/// The versions that fit at least half as well as the best, the likeliest first.
fn worth_trying<T>(sources: &[Source], mut versions: Vec<Version<T>>) -> Vec<Version<T>> {
    versions.sort_by_key(|version| Reverse(version.merit));
    if let Some(first) = versions.first() {
        let (source, class, merit) = (&sources[first.file], first.class.clone(), first.merit);
        // A class that the board names, such as a list of players, is a part of it and no rival.
        let is_part = |version: &Version<T>| version.class != class && source.names(&version.class);
        versions.retain(|version| 2 * version.merit >= merit && !is_part(version));
    }
    versions.sort_by_key(|version| version.is_sideline);
    versions.truncate(MOST_TRIED);
    versions
}

fn standing_of(subject: &Subject, game: Game, is_sideline: bool) -> Result<Standing, Obstacle> {
    let mistakes = match game {
        Game::Same => mistakes_in_same(&subject.steady),
        Game::Players => mistakes_on_board(&subject.steady),
    };
    if let Some(why) = subject.machine_fault() {
        return Err(Obstacle::Machine(why));
    }
    Ok(match mistakes {
        Some(count) if is_sideline => Standing::PlaysOnSideline(Reverse(count)),
        Some(count) => Standing::Plays(Reverse(count)),
        None if is_sideline || game == Game::Same => Standing::Unrelated,
        None => Standing::Faulty,
    })
}

/// `None` if it does not even find the player that it has just inserted.
fn mistakes_on_board(program: &Program) -> Option<usize> {
    let mut input = vec![Line::Board(4)];
    input.extend(PLAYERS_GAME.map(|(command, _)| Line::parse(command)));
    input.extend(Line::parse_all("printbyid, printbycoordinate"));
    let output = program.run(&input).stdout;
    let (played, _) = protocol::read_output(&output);

    // The first answer is that of `board`.
    let answers = played.get(1..)?;
    let is_right = |place: usize| {
        let expected = PLAYERS_GAME[place].1;
        answers.get(place).is_some_and(|answer| match answer.returned {
            Returned::Truth(truth) => truth == expected,
            Returned::Number(number) => (number > 0) == expected,
            Returned::Nothing => !expected,
            Returned::Void | Returned::Object | Returned::Missing => false,
        })
    };
    let wrong_answers = (0..PLAYERS_GAME.len()).filter(|&place| !is_right(place)).count();
    let listings = answers.iter().skip(PLAYERS_GAME.len());
    let wrong_listings = 2 - listings.take(2).filter(|list| list.printed.contains("74")).count();
    is_right(1).then_some(wrong_answers + wrong_listings)
}

/// `None` if it writes no report.
fn mistakes_in_same(program: &Program) -> Option<usize> {
    let report = program.run(&Line::parse_all(SAME_GAME)).report?;
    let numbers = || report.split(|letter: char| !letter.is_ascii_digit());
    let count = |wanted| numbers().filter(|number| *number == wanted).count();
    Some(match count("23") {
        0 if count("19") == 0 => 3,
        0 => 2,
        1 => 1,
        _ => 0,
    })
}
