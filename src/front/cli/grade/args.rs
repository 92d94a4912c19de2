//! The arguments of `boardsh grade`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::front::cli::run_args::RunArgs;
use crate::grade::{Choices, Game, Layout};

#[derive(Debug, clap::Args)]
#[command(
    override_usage = "boardsh grade <GAME> [OPTIONS] <SUBMISSION>...\n       \
        boardsh grade <GAME> [OPTIONS] --class <PATH>\n       \
        boardsh grade <GAME> [OPTIONS] -- <PROGRAM>...",
    after_help = "A submission is confined to its own folder, and a PROGRAM runs with all your rights.\n\
        Exit status: 0 if every check passed, 1 if any failed, 2 for a wrong call or a fault of this machine."
)]
pub struct GradeArgs {
    /// The assignment
    pub game: Game,

    /// What a student handed in: a folder, a .zip or .tar.gz, or one source file
    #[arg(value_name = "SUBMISSION", conflicts_with_all = ["class", "program"])]
    pub submissions: Vec<PathBuf>,

    /// Grade a class: a download from a course site, or a folder of submissions
    #[arg(long, value_name = "PATH", conflicts_with_all = ["program"])]
    pub class: Option<PathBuf>,

    /// How the class's files are named [default: the layout that all of them fit]
    #[arg(long, requires = "class")]
    pub layout: Option<Layout>,

    #[command(flatten)]
    pub run: RunArgs,

    /// Let --feedback, --sources, --out and --emit replace files that they did not write
    #[arg(long)]
    pub force: bool,

    /// Write a page for each student and an index, and remember the results; or a .zip for Moodle
    #[arg(long, value_name = "DIR|FILE.zip")]
    pub feedback: Vec<PathBuf>,

    /// Marks and comments by hand, in the columns student, item, points and comment
    #[arg(long, value_name = "FILE.csv")]
    pub adjust: Option<PathBuf>,

    /// Grade this student of the class afresh, from the download or from the SUBMISSION
    #[arg(long, value_name = "NAME|ID", conflicts_with = "program")]
    pub student: Option<String>,

    /// Copy each student's sources to a folder in DIR, for JPlag or Dolos
    #[arg(long, value_name = "DIR", conflicts_with_all = ["program", "instead"])]
    pub sources: Option<PathBuf>,

    /// The seed of the random games
    #[arg(long, value_name = "N", default_value_t = Choices::USUAL_SEED)]
    pub seed: u64,

    /// How many random games to play
    #[arg(long, value_name = "N", default_value_t = Choices::USUAL_GAMES, value_parser = clap::value_parser!(u32).range(..=10_000))]
    pub cases: u32,

    /// Add a command file of your own as a check; may be repeated
    #[arg(long = "case", value_name = "FILE")]
    pub case_files: Vec<PathBuf>,

    /// Run only this check; may be repeated
    #[arg(long, value_name = "CHECK", value_delimiter = ',')]
    pub only: Vec<String>,

    /// Leave this check out; may be repeated
    #[arg(long, value_name = "CHECK", value_delimiter = ',')]
    pub skip: Vec<String>,

    /// Run nothing: list the checks and their rules
    #[arg(long, group = "instead")]
    pub list: bool,

    /// The form of the report on standard output [default: csv with --class, or else text]
    #[arg(long)]
    format: Option<Format>,

    /// For --format canvas: the assignment's exact title in Canvas
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,

    /// Keep each smallest failing input as DIR/CHECK.txt
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,

    /// Run nothing: write the inputs and their expected outputs to DIR
    #[arg(long, value_name = "DIR", group = "instead")]
    pub emit: Option<PathBuf>,

    /// A program that is built already, and its arguments
    #[arg(last = true, value_name = "PROGRAM")]
    pub program: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Gradescope,
    Csv,
    Canvas,
    Moodle,
}

impl GradeArgs {
    /// What is wrong with the call, beyond what clap can tell.
    pub fn check(&self) -> Result<(), &'static str> {
        let runs_nothing = self.list || self.emit.is_some();
        let has_title = self.title.as_ref().is_some_and(|title| !title.trim().is_empty());
        let zips = self.feedback.iter().filter(|path| is_zip(path)).count();
        let is_one_of_a_class = self.submissions.len() == 1 && self.feedback_folder().is_some();
        if !runs_nothing && !self.has_submissions() && self.program.is_empty() {
            Err("name what to grade: a SUBMISSION, --class PATH, or -- PROGRAM")
        } else if self.game == Game::Same && self.run.origin.is_some() {
            Err("--origin is for `grade players`")
        } else if self.format() == Format::Gradescope && self.is_for_several() {
            Err("Gradescope takes one submission at a time; for several, use --format csv or text")
        } else if self.format() == Format::Gradescope && self.adjust.is_some() {
            Err("--adjust does not go with Gradescope, which has its own marking by hand")
        } else if self.format() == Format::Canvas && !has_title {
            Err("--format canvas needs --title, with the assignment's exact title in Canvas")
        } else if self.format() != Format::Canvas && self.title.is_some() {
            Err("--title is for --format canvas")
        } else if zips > 1 || self.feedback.len() - zips > 1 {
            Err("--feedback takes one folder, one .zip file, or one of each")
        } else if self.student.is_some() && self.class.is_none() && !is_one_of_a_class {
            Err("--student needs --class, or else one SUBMISSION and the class's --feedback folder")
        } else if self.has_sources_among_inputs() {
            Err(
                "--sources needs a folder outside of what is graded, or its copies would be graded too",
            )
        } else {
            Ok(())
        }
    }

    pub fn feedback_folder(&self) -> Option<&Path> {
        self.feedback.iter().map(PathBuf::as_path).find(|path| !is_zip(path))
    }

    pub fn feedback_zip(&self) -> Option<&Path> {
        self.feedback.iter().map(PathBuf::as_path).find(|path| is_zip(path))
    }

    /// Each option that writes for a course site, and that site.
    pub fn uploads(&self) -> Vec<(&'static str, Layout)> {
        let mut uploads = match self.format() {
            Format::Canvas => vec![("--format canvas", Layout::Canvas)],
            Format::Moodle => vec![("--format moodle", Layout::Moodle)],
            _ => Vec::new(),
        };
        uploads.extend(self.feedback_zip().map(|_| ("--feedback FILE.zip", Layout::Moodle)));
        uploads
    }

    fn has_sources_among_inputs(&self) -> bool {
        let Some(Ok(sources)) = self.sources.as_ref().map(std::path::absolute) else {
            return false;
        };
        // The folder may not exist yet, and then the nearest one around it tells where it will be.
        let nearest = sources.ancestors().find_map(|folder| folder.canonicalize().ok());
        let nearest = nearest.unwrap_or_default();
        let mut graded = self.submissions.iter().chain(&self.class);
        graded.any(|path| path.canonicalize().is_ok_and(|path| nearest.starts_with(path)))
    }

    pub fn choices(&self) -> Choices<'_> {
        Choices {
            game: self.game,
            origin: self.run.origin,
            seed: self.seed,
            random_games: self.cases as usize,
            case_files: &self.case_files,
            only: &self.only,
            skip: &self.skip,
        }
    }

    pub fn format(&self) -> Format {
        self.format.unwrap_or(if self.class.is_some() { Format::Csv } else { Format::Text })
    }

    pub fn is_for_several(&self) -> bool {
        self.class.is_some() || self.submissions.len() > 1
    }

    pub fn has_submissions(&self) -> bool {
        self.class.is_some() || !self.submissions.is_empty()
    }
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && !path.is_dir()
}
