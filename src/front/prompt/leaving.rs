//! What has to be done if a signal ends the process while the prompt waits for a person.

use std::io::{self, Write};
use std::path::Path;

use crate::run::commands::World;
use crate::run::console::KeptNames;
use crate::system::files::visits;

/// The work borrows only what another thread may read, since that thread is the one to do it.
/// Without `names`, no visit is kept.
pub fn before_ending<'a>(
    world: &'a World,
    lesson_session: Option<&'a str>,
    names: Option<&'a KeptNames>,
) -> impl Fn() + Sync + 'a {
    let (sessions, resumed) = (&world.sessions, &world.resumed);
    let builds: Option<&Path> = world.program.as_ref().map(|program| program.folder());
    move || {
        let _ = builds.map(std::fs::remove_dir_all);
        let Some(names) = names else { return };
        for note in visits::keep(sessions, lesson_session, resumed, names) {
            let _ = writeln!(io::stderr(), "{note}");
        }
    }
}
