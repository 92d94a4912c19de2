//! End-to-end tests that need more than Rust: a C++ compiler, Java or Python.
//!
//! Rust's own harness cannot skip a test while it runs, so these have a harness that can. A test
//! whose tool is missing is reported as ignored. With the variable CI set, it fails.

mod building;
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod debugging;
mod downloads;
mod handed_in;
#[cfg(target_os = "linux")]
mod machine;
mod one_fault;
mod regrading;
mod rubric;
#[cfg(target_os = "linux")]
mod std_map;
mod submitted;
// The other end-to-end tests use the rest of it.
#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;

use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Completion, Trial};

fn main() -> ExitCode {
    let mut tests = Vec::new();
    tests.extend(submitted::tests());
    tests.extend(one_fault::tests());
    tests.extend(debugging::tests());
    tests.extend(building::tests());
    tests.extend(class::tests());
    tests.extend(downloads::tests());
    tests.extend(rubric::tests());
    tests.extend(regrading::tests());
    #[cfg(target_os = "linux")]
    tests.extend([confinement::tests(), machine::tests(), std_map::tests()].into_iter().flatten());
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}

/// A test that needs each of these programs on the PATH.
pub fn needing(tools: &[&str], name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    let tools: Vec<String> = tools.iter().map(|&tool| tool.to_owned()).collect();
    Trial::ignorable_test(name, move || match tools.iter().find(|tool| !works(tool)) {
        None => {
            test();
            Ok(Completion::Completed)
        }
        Some(tool) if std::env::var_os("CI").is_some() => Err(format!("{tool} is missing").into()),
        Some(tool) => Ok(Completion::ignored_with(format!("it needs {tool}"))),
    })
}

fn works(tool: &str) -> bool {
    match tool {
        "Landlock" => {
            !support::Folder::new().run(&["grade", "same", "."]).stderr.contains("--trust")
        }
        "a mount namespace" => succeeds(Command::new("unshare").args(["-rm", "true"])),
        _ => succeeds(Command::new(tool).arg("--version")),
    }
}

fn succeeds(command: &mut Command) -> bool {
    command.output().is_ok_and(|ran| ran.status.success())
}

/// Lists a module's tests, each after the tools that it needs.
#[macro_export]
macro_rules! tests {
    ($([$($tool:literal),*] $name:ident,)+) => {{
        let module = module_path!().trim_start_matches("compiled::");
        vec![$($crate::needing(&[$($tool),*], format!("{module}::{}", stringify!($name)), $name)),+]
    }};
}
