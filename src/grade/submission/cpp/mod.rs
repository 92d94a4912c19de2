//! C++ submissions.

mod calls;
mod compiler;
mod declarations;
mod project;

use std::path::PathBuf;
use std::sync::Arc;

pub use compiler::Compiler;

use super::binding::Binding;
use super::sources::Source;
use super::workshop::{Workshop, compile_error};
use super::{Builder, bind, no_main, shape_of_player_board, shape_of_same};
use crate::grade::Game;
use crate::grade::process::{Ending, Limits, Program};
use crate::grade::subject::{Sanitizers, Subject, later};
use crate::grade::verdict::Obstacle;
use compiler::{Purpose, make_executable};
use project::{Project, Units};

/// Tried in turn. Old code trips over names that C++17 added, and Visual Studio's lacks includes.
const DIALECTS: [&str; 4] = [
    "-std=gnu++17",
    "-std=gnu++17 -include boardsh_common.h",
    "-std=gnu++14 -include boardsh_common.h",
    "-std=gnu++2a -include boardsh_common.h",
];

/// A way to build that has worked, and can be repeated for another purpose.
#[derive(Clone)]
struct Recipe {
    game: Game,
    limits: Limits,
    compiler: Arc<Compiler>,
    workshop: Workshop,
    dialect: &'static str,
    files: Vec<PathBuf>,
}

pub fn build(
    builder: &Builder,
    compiler: &Arc<Compiler>,
    sources: &[Source],
) -> Result<Subject, Obstacle> {
    compiler.workshop.build_submission(|workshop| build_in(workshop, builder, compiler, sources))
}

fn build_in(
    workshop: &Workshop,
    builder: &Builder,
    compiler: &Arc<Compiler>,
    sources: &[Source],
) -> Result<Subject, Obstacle> {
    let project = Project::of(sources);
    let is_whole_program = builder.game == Game::Same;
    let main_name = if is_whole_program { "main" } else { "boardsh_own_main" };
    for (file, source) in sources.iter().enumerate() {
        workshop
            .write_source(&source.path, &project.mended(file, &workshop.sources(), main_name))?;
    }
    let mut recipe = Recipe {
        game: builder.game,
        limits: builder.limits,
        compiler: Arc::clone(compiler),
        workshop: workshop.clone(),
        dialect: DIALECTS[0],
        files: Vec::new(),
    };
    let classes = project.classes();
    let binding = match bind(&classes) {
        _ if is_whole_program => None,
        Ok(binding) => Some(binding),
        // A syntax error may have hidden the class, and the compiler explains that better.
        Err(obstacle) => return Err(recipe.syntax_errors(sources).unwrap_or(obstacle)),
    };
    let ways = binding.as_ref().map_or_else(
        || project.units_for_program(),
        |binding| project.units_for_class(binding.class),
    );
    if ways.is_empty() {
        return Err(recipe.syntax_errors(sources).unwrap_or_else(no_main));
    }

    let (steady, units) = recipe.find_way(&ways, sources, binding.as_ref())?;
    let names: Vec<&str> = units.all().map(|file| sources[file].path.as_str()).collect();
    let built_from = format!("C++, built by {} from {}.", compiler.name(), names.join(", "));
    let shape = match &binding {
        Some(binding) => shape_of_player_board(&classes, binding, built_from),
        None => shape_of_same(&classes, built_from),
    };
    let on_demand = |purpose| {
        let recipe = recipe.clone();
        later(move || recipe.make(purpose).map_err(|obstacle| obstacle.in_one_line()))
    };
    let mut subject = recipe.workshop.subject(steady.clone(), shape);
    subject.timed = steady.with_variable("BOARDSH_TIMED", "1");
    subject.unsettled = on_demand(Purpose::Unsettled);
    subject.sanitizers = match &compiler.why_no_sanitizers {
        None => Sanitizers::Built(on_demand(Purpose::Sanitized)),
        Some(why) => Sanitizers::CannotRun(why.clone()),
    };
    Ok(subject)
}

impl Recipe {
    /// Tries each way in each dialect. If none works, the errors are those of the likeliest.
    fn find_way<'u>(
        &mut self,
        ways: &'u [Units],
        sources: &[Source],
        binding: Option<&Binding>,
    ) -> Result<(Program, &'u Units), Obstacle> {
        let mut errors = Vec::new();
        for (dialect, units) in
            DIALECTS.into_iter().flat_map(|dialect| ways.iter().map(move |units| (dialect, units)))
        {
            self.dialect = dialect;
            self.files =
                units.all().map(|file| self.workshop.sources().join(&sources[file].path)).collect();
            if let Some(binding) = binding {
                self.files[0] = self
                    .workshop
                    .write("boardsh_calls.cpp", &calls::file(&self.files[0], binding))?;
            }
            match self.make(Purpose::Steady) {
                Ok(program) => return Ok((program, units)),
                Err(error @ Obstacle::NotBuilt { .. }) => errors.push(error),
                Err(other) => return Err(other),
            }
        }
        // Errors that another way gets past are not the student's.
        Err(errors.into_iter().min_by_key(|error| error.details().len()).unwrap_or_else(no_main))
    }

    fn make(&self, purpose: Purpose) -> Result<Program, Obstacle> {
        let name = format!("program{}{}", purpose as u8, std::env::consts::EXE_SUFFIX);
        let path = self.workshop.path(&name);
        let has_harness = self.game == Game::Players;
        let ran = self.workshop.run(self.compiler.call(
            purpose,
            self.dialect,
            &self.files,
            has_harness,
            &path,
        ));
        if ran.ending != Ending::Succeeded {
            return Err(compile_error(&ran));
        }
        make_executable(&path)?;
        let program =
            self.workshop.program(vec![path.into()], self.game.feed_of_submissions(), self.limits);
        // glibc's `malloc` fills new memory with the complement of this byte.
        Ok(match purpose {
            Purpose::Steady => program.with_variable("MALLOC_PERTURB_", "255"),
            Purpose::Unsettled => program.with_variable("MALLOC_PERTURB_", "165"),
            Purpose::Sanitized => program,
        })
    }

    /// What the compiler says of the first file that it cannot read.
    fn syntax_errors(&self, sources: &[Source]) -> Option<Obstacle> {
        sources.iter().take(6).find_map(|source| {
            let file = [self.workshop.sources().join(&source.path)];
            let mut call = self.compiler.call(
                Purpose::Steady,
                DIALECTS[1],
                &file,
                false,
                &self.workshop.path("none"),
            );
            call.push("-fsyntax-only".into());
            let ran = self.workshop.run(call);
            (ran.ending != Ending::Succeeded).then(|| compile_error(&ran))
        })
    }
}
