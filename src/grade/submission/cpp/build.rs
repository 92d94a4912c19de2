//! Finds a way to compile a C++ submission.

use std::path::PathBuf;
use std::sync::Arc;

use super::calls;
use super::compiler::{CHECKED_CONTAINERS, Compiler, Purpose, make_executable};
use super::project::{Project, Units};
use crate::grade::game::Game;
use crate::grade::marks::Obstacle;
use crate::grade::process::{Ending, Feed, Limits, Program};
use crate::grade::subject::{Sanitizers, Subject, later};
use crate::grade::submission::binding::Binding;
use crate::grade::submission::setup::{Setup, no_main};
use crate::grade::submission::sources::Source;
use crate::grade::submission::structure;
use crate::grade::submission::workshop::{Workshop, compile_error};

/// These are tried in turn. Old code can clash with names that C++17 added, and code from Visual
/// Studio often lacks an `#include` that g++ needs.
const DIALECTS: [&str; 4] = [
    "-std=gnu++17",
    "-std=gnu++17 -include boardsh_common.h",
    "-std=gnu++14 -include boardsh_common.h",
    "-std=gnu++2a -include boardsh_common.h",
];

/// A way to build that has worked, and can be repeated for another purpose.
#[derive(Clone)]
struct Plan {
    feed: Feed,
    limits: Limits,
    compiler: Arc<Compiler>,
    workshop: Workshop,
    dialect: &'static str,
    files: Vec<PathBuf>,
}

pub fn build(
    workshop: &Workshop,
    setup: &Setup,
    compiler: &Arc<Compiler>,
    sources: &[Source],
) -> Result<Subject, Obstacle> {
    let project = Project::of(sources);
    let is_whole_program = setup.game == Game::Same;
    let main_name = if is_whole_program { "main" } else { "boardsh_own_main" };
    for (file, source) in sources.iter().enumerate() {
        workshop
            .write_source(&source.path, &project.mended(file, &workshop.sources(), main_name))?;
    }
    let mut plan = Plan {
        feed: setup.feed(),
        limits: setup.limits,
        compiler: Arc::clone(compiler),
        workshop: workshop.clone(),
        dialect: DIALECTS[0],
        files: Vec::new(),
    };
    let classes = project.classes();
    let binding = match Binding::find(&classes) {
        _ if is_whole_program => None,
        Ok(binding) => Some(binding),
        // A syntax error may have hidden the class, and the compiler explains that better.
        Err(obstacle) => return Err(plan.syntax_errors(sources).unwrap_or(obstacle)),
    };
    let ways = binding.as_ref().map_or_else(
        || project.units_for_program(),
        |binding| project.units_for_class(binding.class),
    );
    if ways.is_empty() {
        return Err(plan.syntax_errors(sources).unwrap_or_else(no_main));
    }

    let (steady, units) = plan.find_way(&ways, sources, binding.as_ref())?;
    let names: Vec<&str> = units.all().map(|file| sources[file].path.as_str()).collect();
    let built_from = format!("C++, built by {} from {}.", compiler.name(), names.join(", "));
    let structure = match &binding {
        Some(binding) => structure::of_player_board(&classes, binding, built_from),
        None => structure::of_same(&classes, built_from),
    };
    let on_demand = |purpose| {
        let plan = plan.clone();
        later(move || plan.make(purpose).map_err(|obstacle| obstacle.in_one_line()))
    };
    let mut subject = plan.workshop.subject(steady.clone(), structure);
    subject.timed = steady.with_variable("BOARDSH_TIMED", "1");
    subject.junk_filled = on_demand(Purpose::JunkFilled);
    subject.sanitizers = match &compiler.why_no_sanitizers {
        None => Sanitizers::Built(on_demand(Purpose::Sanitized)),
        Some(why) => Sanitizers::CannotRun(why.clone()),
    };
    Ok(subject)
}

impl Plan {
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
        let has_harness = self.feed == Feed::Harness;
        let call = self.compiler.call(purpose, self.dialect, &self.files, has_harness, &path);
        // Some right programs compile only with the ordinary containers.
        let checked = [call.clone(), vec![CHECKED_CONTAINERS.into()]].concat();
        let ran = (purpose != Purpose::Steady)
            .then(|| self.workshop.run(checked))
            .filter(|ran| ran.ending == Ending::Succeeded)
            .unwrap_or_else(|| self.workshop.run(call));
        if ran.ending != Ending::Succeeded {
            return Err(compile_error(&ran));
        }
        make_executable(&path)?;
        let program = self.workshop.program(vec![path.into()], self.feed, self.limits);
        // glibc's `malloc` fills new memory with the complement of this byte.
        Ok(match purpose {
            Purpose::Steady => program.with_variable("MALLOC_PERTURB_", "255"),
            Purpose::JunkFilled => program.with_variable("MALLOC_PERTURB_", "165"),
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
