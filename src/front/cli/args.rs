//! The command line's arguments.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ArgMatches, CommandFactory, FromArgMatches};

use super::grade::GradeArgs;
use super::run_args::RunArgs;
use crate::grade::Game;
use crate::language::syntax::looks_like_row;

/// A shell for two data-structures games: Same and the player board.
///
/// Without arguments it opens a prompt, where `help` lists the commands.
#[derive(Debug, clap::Parser)]
#[command(
    name = "boardsh",
    version,
    disable_help_subcommand = true,
    override_usage = "boardsh [OPTIONS] [FILE]... [-- ARG...]\n       boardsh TOOL [ARGUMENTS]",
    subcommand_value_name = "TOOL",
    subcommand_help_heading = "Tools"
)]
#[command(
    after_help = "Exit status: 0 if all went well, 1 after an error, 2 for a wrong call, 130 after Ctrl-C."
)]
pub struct Args {
    #[command(flatten)]
    pub scripts: ScriptArgs,

    /// Run nothing; report syntax errors, wrong calls and variables that nothing sets
    #[arg(long, conflicts_with = "interactive")]
    pub check: bool,

    /// When to use color; `auto` honors NO_COLOR and TERM=dumb
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,

    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

#[derive(Debug, clap::Args)]
pub struct ScriptArgs {
    /// Scripts to run in turn, in one interpreter; `-` is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Run TEXT; may be repeated, and mixed with files
    #[arg(short = 'c', value_name = "TEXT", allow_hyphen_values = true)]
    texts: Vec<String>,

    /// Open the prompt afterwards, even after `exit` or an error
    #[arg(short = 'i')]
    pub interactive: bool,

    /// Report each error and go on with the next statement
    #[arg(long)]
    pub keep_going: bool,

    /// Print one JSON object a line in place of text
    #[arg(long)]
    pub json: bool,

    /// Strings for the scripts, in $args
    #[arg(last = true, value_name = "ARG")]
    pub script_args: Vec<String>,
}

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Without a script it opens the prompt at the first input on which the program fails.\n\
    With scripts, the exit status is 1 if the program ever differed."
)]
pub struct DebugArgs {
    /// The assignment
    pub game: Game,

    /// Your program: a folder, a .zip or .tar.gz, or one source file
    pub submission: PathBuf,

    /// Open the first failing input of this check
    #[arg(long, value_name = "CHECK")]
    pub only: Option<String>,

    #[command(flatten)]
    pub run: RunArgs,

    #[command(flatten)]
    pub scripts: ScriptArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ColorChoice {
    Auto,
    Always,
    Never,
}

#[derive(Debug, clap::Subcommand)]
pub enum Subcommand {
    /// Open a game full screen
    Play,
    /// Be the Same assignment's program: read sgIn.txt and write sgOut.txt
    Report(ReportArgs),
    /// Grade a submission or a class, and show the smallest input that breaks it
    Grade(Box<GradeArgs>),
    /// Open the shell with your own program following the game, and see its lines and its pointers
    Debug(Box<DebugArgs>),
    /// Print a shell's completions for boardsh
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

#[derive(Debug, clap::Args)]
pub struct ReportArgs {
    /// The command file; `-` is standard input
    #[arg(value_name = "IN", default_value = "sgIn.txt")]
    pub input: PathBuf,

    /// The report; `-` is standard output [default: sgOut.txt]
    #[arg(value_name = "OUT")]
    pub output: Option<PathBuf>,

    /// The name in the report's heading
    #[arg(long, value_name = "NAME", default_value = "boardsh")]
    pub programmer: String,

    /// Replace OUT even if it is not a report, and keep no copy of it
    #[arg(long)]
    pub force: bool,
}

/// A script on the command line.
#[derive(Debug)]
pub enum Source {
    File(PathBuf),
    Text(String),
}

impl Args {
    /// The arguments, and the scripts among them in the order given. A wrong call exits with 2.
    pub fn from_process() -> (Args, Vec<Source>) {
        let matches = Args::command().get_matches();
        let args = Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let (scripts, sources) = (&args.scripts, args.scripts.sources(&matches));
        let has_script_flags =
            scripts.interactive || scripts.keep_going || args.check || scripts.json;
        if args.subcommand.is_some() && (has_script_flags || !sources.is_empty()) {
            let message = "scripts and their flags do not go with a tool; for a script of that name, write ./NAME";
            Args::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        let sources = match (&args.subcommand, matches.subcommand()) {
            (Some(Subcommand::Debug(debug)), Some((_, own))) => debug.scripts.sources(own),
            _ => sources,
        };
        (args, sources)
    }
}

impl ScriptArgs {
    fn sources(&self, matches: &ArgMatches) -> Vec<Source> {
        let places = |name| matches.indices_of(name).into_iter().flatten();
        let files = places("files").zip(self.files.iter().cloned().map(Source::File));
        let texts = places("texts").zip(self.texts.iter().cloned().map(Source::Text));
        let mut sources: Vec<(usize, Source)> = files.chain(texts).collect();
        sources.sort_by_key(|(place, _)| *place);
        with_rows_joined(sources.into_iter().map(|(_, source)| source))
    }
}

/// A board's rows may each have a `-c` of their own, since not every shell can quote a line break.
fn with_rows_joined(sources: impl Iterator<Item = Source>) -> Vec<Source> {
    let mut joined = Vec::new();
    for source in sources {
        match (joined.last_mut(), source) {
            (Some(Source::Text(earlier)), Source::Text(row))
                if looks_like_row(&row) && !row.starts_with("#!") =>
            {
                *earlier += &format!("\n{row}");
            }
            (_, source) => joined.push(source),
        }
    }
    joined
}
