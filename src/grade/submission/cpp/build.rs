//! Finds a way to compile a C++ submission.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::compiler::{Compiler, DIALECTS, Dialect, Job, Purpose, make_executable};
use super::project::{self, Project, Start, Units};
use super::{calls, declarations, temporaries, tracing, visual_studio};
use crate::grade::game::Game;
use crate::grade::marks::Obstacle;
use crate::grade::process::{Ending, Feed, Limits, Program};
use crate::grade::subject::{Sanitizers, Subject, later};
use crate::grade::submission::binding::{Binding, no_board};
use crate::grade::submission::piece::PieceClass;
use crate::grade::submission::setup::{Setup, no_main};
use crate::grade::submission::sources::Source;
use crate::grade::submission::structure;
use crate::grade::submission::versions::{self, Version};
use crate::grade::submission::workshop::{Workshop, compile_error};

/// A way to build that has worked, and can be repeated for another purpose.
#[derive(Clone)]
struct Plan {
    feed: Feed,
    limits: Limits,
    compiler: Arc<Compiler>,
    workshop: Workshop,
    dialect: Dialect,
    files: Vec<PathBuf>,
}

pub fn build(
    setup: &Setup,
    compiler: &Arc<Compiler>,
    as_written: &[Source],
) -> Result<Subject, Obstacle> {
    let sources = visual_studio::as_standard(as_written);
    let declarations: Vec<_> =
        sources.iter().map(|source| declarations::read(&source.text)).collect();
    let projects = Project::all(&sources, &declarations);
    let versions = project::versions(&projects, setup.game);
    if versions.is_empty() {
        let explain = |own: &Workshop| Err(why_no_version(own, setup, compiler, &projects[0]));
        return compiler.workshop.build_submission(explain);
    }
    versions::build_best(setup, &sources, versions, |version| {
        compiler
            .workshop
            .build_submission(|own| build_version(own, setup, compiler, version, as_written))
    })
}

fn build_version(
    workshop: &Workshop,
    setup: &Setup,
    compiler: &Arc<Compiler>,
    version: &Version<Start>,
    as_written: &[Source],
) -> Result<Subject, Obstacle> {
    let project = version.parts.project;
    write_sources(workshop, setup, project, str::to_owned)?;
    let files = version.parts.files(version.file);
    let classes = project.classes(&files);
    let is_class = setup.game != Game::Same;
    let binding = is_class.then(|| Binding::find(&classes, &version.class)).transpose()?;
    let mut plan = Plan {
        feed: setup.feed(),
        limits: setup.limits,
        compiler: Arc::clone(compiler),
        workshop: workshop.clone(),
        dialect: DIALECTS[0],
        files: Vec::new(),
    };
    let (steady, units) = match plan.find_units(&version.parts, binding.as_ref()) {
        Err(errors) if temporaries::may_explain(&errors) => {
            write_sources(workshop, setup, project, temporaries::made_bindable)?;
            // The first errors quote the student's own lines, so they are the ones to show.
            plan.find_units(&version.parts, binding.as_ref()).map_err(|again| match again {
                Obstacle::NotBuilt { .. } => errors,
                other => other,
            })?
        }
        settled => settled?,
    };

    let names: Vec<&str> = units.iter().map(|&file| project.sources[file].path.as_str()).collect();
    let built_from = format!("C++, built by {} from {}.", compiler.name(), names.join(", "));
    let all_classes = project.classes_around(&files);
    let structure = match &binding {
        Some(binding) => structure::of_player_board(&all_classes, binding, built_from),
        None => structure::of_same(&all_classes, built_from),
    };
    let on_demand = |purpose| {
        let plan = plan.clone();
        later(move || plan.make(purpose).map_err(|obstacle| obstacle.in_one_line()))
    };
    let used: Vec<&Source> =
        project.reach(&units).into_iter().map(|file| &project.sources[file]).collect();
    let functions = used.iter().flat_map(|source| tracing::functions(source)).collect();
    let mut subject = plan.workshop.subject(steady.clone(), structure, as_written, functions);
    let paths: Vec<String> = used.iter().map(|source| source.path.clone()).collect();
    let (own_plan, piece) = (plan.clone(), structure::piece_class(&classes).filter(|_| !is_class));
    subject.traced = later(move || {
        // If the pieces cannot be read, their lines may still be traced.
        let with_piece = piece.and_then(|piece| own_plan.make_traced(&paths, Some(&piece)).ok());
        let built = with_piece.map_or_else(|| own_plan.make_traced(&paths, None), Ok);
        built.map_err(|_| {
            "the copy that boardsh makes to watch the program does not compile".to_owned()
        })
    });
    subject.batch_time = (is_class && cfg!(unix)).then_some(Duration::from_millis(800));
    subject.timed = steady.with_variable("BOARDSH_TIMED", "1");
    subject.junk_filled = on_demand(Purpose::JunkFilled);
    subject.sanitizers = match &compiler.sanitizers {
        Ok(_) => Sanitizers::Built(on_demand(Purpose::Sanitized)),
        Err(why) => Sanitizers::CannotRun(why.clone()),
    };
    Ok(subject)
}

fn write_sources(
    workshop: &Workshop,
    setup: &Setup,
    project: &Project,
    rewritten: fn(&str) -> String,
) -> Result<(), Obstacle> {
    let main_name = if setup.game == Game::Same { "main" } else { "boardsh_own_main" };
    for (file, source) in project.sources.iter().enumerate() {
        let text = project.mended(file, &workshop.sources(), main_name);
        workshop.write_source(&source.path, &rewritten(&text))?;
    }
    Ok(())
}

/// A syntax error may have hidden the class or `main`, and the compiler explains that better.
fn why_no_version(
    workshop: &Workshop,
    setup: &Setup,
    compiler: &Compiler,
    project: &Project,
) -> Obstacle {
    const MOST_FILES: usize = 6;
    if let Err(obstacle) = write_sources(workshop, setup, project, str::to_owned) {
        return obstacle;
    }
    for source in project.sources.iter().take(MOST_FILES) {
        let ran = workshop.run(compiler.syntax_check(&workshop.sources().join(&source.path)));
        if ran.ending != Ending::Succeeded {
            return compile_error(&ran);
        }
    }
    let files: Vec<usize> = project.files().collect();
    if setup.game == Game::Same { no_main() } else { no_board(&project.classes(&files)) }
}

impl Plan {
    /// If a file that was added to the start has errors, it may be a draft, or not be needed after
    /// all. So the build is tried again without it.
    fn find_units(
        &mut self,
        start: &Start,
        binding: Option<&Binding>,
    ) -> Result<(Program, Units), Obstacle> {
        const MOST_ROUNDS: usize = 3;
        let (mut broken, mut first_errors) = (Vec::new(), None);
        for _ in 0..MOST_ROUNDS {
            let ways = start.ways(&broken);
            let errors = match self.find_way(start.project, &ways, binding) {
                Err(errors @ Obstacle::NotBuilt { .. }) => errors,
                settled => return settled,
            };
            let has_errors = |&file: &usize| {
                let place = format!("{}:", start.project.sources[file].path);
                errors.details().iter().any(|line| line.starts_with(&place))
            };
            let more: Vec<usize> = ways[0][1..].iter().copied().filter(has_errors).collect();
            first_errors.get_or_insert(errors);
            if more.is_empty() {
                break;
            }
            broken.extend(more);
        }
        Err(first_errors.unwrap_or_else(no_main))
    }

    /// Tries each way in each dialect. If none works, the errors are those of the likeliest.
    fn find_way(
        &mut self,
        project: &Project,
        ways: &[Units],
        binding: Option<&Binding>,
    ) -> Result<(Program, Units), Obstacle> {
        let mut attempts = Vec::new();
        // As one unit, the files share the work of compiling the library's templates.
        if ways[0].len() > 1 && project.can_be_joined(&ways[0]) {
            attempts.push((DIALECTS[0], &ways[0], true));
        }
        for dialect in DIALECTS {
            attempts.extend(ways.iter().map(|units| (dialect, units, false)));
        }
        let mut errors = Vec::new();
        for (dialect, units, is_joined) in attempts {
            self.dialect = dialect;
            self.files = self.files_to_compile(project, units, binding, is_joined)?;
            match self.make(Purpose::Steady) {
                Ok(program) => return Ok((program, units.clone())),
                Err(Obstacle::NotBuilt { .. }) if is_joined => {}
                Err(error @ Obstacle::NotBuilt { .. }) => errors.push(error),
                Err(other) => return Err(other),
            }
        }
        // Errors that another way gets past are not the student's.
        Err(errors.into_iter().min_by_key(|error| error.details().len()).unwrap_or_else(no_main))
    }

    /// The first is a file of boardsh's. It includes the first unit and calls the board, and it
    /// includes the other units too if they are joined.
    fn files_to_compile(
        &self,
        project: &Project,
        units: &Units,
        binding: Option<&Binding>,
        is_joined: bool,
    ) -> Result<Vec<PathBuf>, Obstacle> {
        let path = |&file: &usize| self.workshop.sources().join(&project.sources[file].path);
        let include = |file: &usize| format!("#include \"{}\"\n", path(file).display());
        let (included, apart) = units.split_at(if is_joined { units.len() } else { 1 });
        let mut text = match binding {
            Some(binding) => calls::file(&path(&units[0]), binding),
            None => include(&units[0]),
        };
        text.extend(included[1..].iter().map(include));
        let mut files = vec![self.workshop.write("boardsh_calls.cpp", &text)?];
        files.extend(apart.iter().map(path));
        Ok(files)
    }

    /// Builds a second copy of the sources at these paths, with the calls that trace them.
    fn make_traced(
        &self,
        paths: &[String],
        piece: Option<&PieceClass>,
    ) -> Result<Program, Obstacle> {
        const FOLDER: &str = "traced";
        let (sources, copies) = (self.workshop.sources(), self.workshop.path(FOLDER));
        // The includes name each file by its whole path.
        let read_for_copy = |file: &PathBuf| {
            fs::read_to_string(file)
                .map(|text| text.replace(&*sources.to_string_lossy(), &copies.to_string_lossy()))
        };
        for path in paths {
            let text = tracing::traced(&read_for_copy(&sources.join(path))?, path, piece);
            self.workshop.write(&format!("{FOLDER}/{path}"), &text)?;
        }
        let mut files =
            vec![self.workshop.write("boardsh_traced.cpp", &read_for_copy(&self.files[0])?)?];
        files.extend(
            self.files
                .iter()
                .filter_map(|file| Some(copies.join(file.strip_prefix(&sources).ok()?))),
        );
        Plan { files, ..self.clone() }.make(Purpose::Traced)
    }

    fn make(&self, purpose: Purpose) -> Result<Program, Obstacle> {
        let name = format!("program{}{}", purpose as u8, std::env::consts::EXE_SUFFIX);
        let path = self.workshop.path(&name);
        let run = |is_plain| {
            let job = Job { purpose, dialect: self.dialect, is_plain };
            self.workshop.run(self.compiler.call(job, &self.files, self.feed, &path))
        };
        let mut ran = run(false);
        if ran.ending != Ending::Succeeded && purpose.is_watched() {
            ran = run(true);
        }
        if ran.ending != Ending::Succeeded {
            return Err(compile_error(&ran));
        }
        make_executable(&path)?;
        let program = self.workshop.program(vec![path.into()], self.feed, self.limits);
        // glibc's `malloc` fills new memory with the complement of this byte.
        Ok(match purpose {
            Purpose::Steady | Purpose::Traced => program.with_variable("MALLOC_PERTURB_", "255"),
            Purpose::JunkFilled => program.with_variable("MALLOC_PERTURB_", "165"),
            Purpose::Sanitized => program,
        })
    }
}
