//! The defs and variables that were typed at the prompt, written out so that a visit can keep them.

use std::collections::BTreeMap;

use super::literal::{Obstacle, TOO_LARGE, expression_for};
use super::recall::{NAME_MARK, SCRIPT_MARK};
use crate::base::diagnostic::counted;
use crate::base::limits;
use crate::run::interp::Context;

/// The bytes for all variables together. So each fits on a line, and writing them all before
/// every prompt causes no wait.
const ROOM: usize = 1_000_000;

/// It holds only text, so the thread that hears a signal can write it too.
#[derive(Clone, Default)]
pub struct KeptNames {
    /// Each name, with the script that defines it. The name of a variable has its `$`.
    defs: BTreeMap<String, Result<String, Obstacle>>,
    variables: BTreeMap<String, Result<String, Obstacle>>,
}

impl KeptNames {
    pub fn of(Context { globals, world, .. }: &Context) -> KeptNames {
        let mut kept = KeptNames::default();
        for def in globals.defs().filter(|def| def.line.file.is_prompt()) {
            kept.defs
                .insert(globals.names.spelling(def.name).to_string(), checked(def.text.clone()));
        }

        let mut variables = Vec::new();
        for &name in &world.typed_variables {
            if let Some(value) = globals.get(name, &[]) {
                variables.push((globals.names.spelling(name), value));
            }
        }
        // The small ones go first, so that a large one cannot take their room.
        variables.sort_by_key(|(name, value)| (value.weight(), name.clone()));
        let mut room = ROOM;
        for (name, value) in variables {
            let expression = expression_for(value, globals, room);
            match &expression {
                Ok(expression) => room -= expression.len(),
                Err(TOO_LARGE) => room = 0,
                Err(_) => {}
            }
            let script =
                expression.and_then(|expression| checked(format!("let {name} = {expression}")));
            kept.variables.insert(format!("${name}"), script);
        }
        kept
    }

    /// Puts back whatever `earlier` has, as the end of a lesson does.
    pub fn overlay(&mut self, earlier: &KeptNames) {
        self.defs.extend(earlier.defs.clone());
        self.variables.extend(earlier.variables.clone());
    }

    /// Such as `2 defs` and `1 variable`. A count of none is left out.
    pub fn counts(&self) -> Vec<String> {
        let mut counts = Vec::new();
        for (scripts, noun) in [(&self.defs, "def"), (&self.variables, "variable")] {
            let count = scripts.values().flatten().count();
            if count > 0 {
                counts.push(counted(count, noun));
            }
        }
        counts
    }

    /// The comments for a visit's save, which `recall` reads.
    pub fn comments(&self) -> String {
        let mut comments = String::new();
        for (label, script) in self.defs.iter().chain(&self.variables) {
            let Ok(script) = script else { continue };
            comments.extend([NAME_MARK, label, "\n"]);
            script.lines().for_each(|line| comments.extend([SCRIPT_MARK, line, "\n"]));
        }
        comments
    }

    /// Says of each one that cannot be kept why that is.
    pub fn left_out(&self) -> Vec<String> {
        let mut reasons = Vec::new();
        for (label, script) in self.defs.iter().chain(&self.variables) {
            if let Err(obstacle) = script {
                reasons.push(format!("`{label}` {obstacle}"));
            }
        }
        reasons
    }
}

/// Refuses a script that would keep the whole save from loading, as a CR or a NUL in it would.
fn checked(script: String) -> Result<String, Obstacle> {
    if script.lines().any(|line| SCRIPT_MARK.len() + line.len() >= limits::LINE_BYTES) {
        return Err(TOO_LARGE);
    }
    let is_unsafe = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    if script.contains(is_unsafe) { Err("holds a control character") } else { Ok(script) }
}
