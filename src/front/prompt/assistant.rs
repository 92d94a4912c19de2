//! Connects completion, hints and highlighting to rustyline.

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{Cmd, ConditionalEventHandler, Context, Event, EventContext, Helper, RepeatCount};

use crate::base::interrupt;
use crate::front::assist::{self, Vocabulary};
use crate::language::syntax::Names;
use crate::show::{Style, Text, escaped};
use crate::system::files::Disk;
use crate::system::paint;

pub struct Assistant {
    names: Rc<Names>,
    /// rustyline wants a key's handler to be `Send`, so it shares this through a mutex.
    vocabulary: Arc<Mutex<Vocabulary>>,
    is_colored: bool,
}

/// TAB completes an unfinished word. Anywhere else it is a separator, as in sgIn.txt.
pub struct TabKey(Arc<Mutex<Vocabulary>>);

/// A hint that is only shown: the right arrow does not type it in.
pub struct Reminder(String);

fn lock(vocabulary: &Mutex<Vocabulary>) -> MutexGuard<'_, Vocabulary> {
    vocabulary.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Assistant {
    pub fn new(names: Rc<Names>, is_colored: bool) -> Self {
        Assistant { names, vocabulary: Arc::default(), is_colored }
    }

    pub fn tab_key(&self) -> TabKey {
        TabKey(Arc::clone(&self.vocabulary))
    }

    pub fn learn(&self, vocabulary: Vocabulary) {
        *lock(&self.vocabulary) = vocabulary;
    }
}

impl ConditionalEventHandler for TabKey {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        let (_, candidates) = lock(&self.0).complete(&context.line()[..context.pos()], &Disk);
        Some(if candidates.is_empty() { Cmd::Insert(1, "\t".to_owned()) } else { Cmd::Complete })
    }
}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, candidates) = lock(&self.vocabulary).complete(&line[..cursor], &Disk);
        let pair =
            |replacement: String| Pair { display: escaped(replacement.trim_end()), replacement };
        Ok((start, candidates.into_iter().map(pair).collect()))
    }
}

impl Hint for Reminder {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Assistant {
    type Hint = Reminder;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Reminder> {
        // Without color a hint could not be told from what was typed.
        if !self.is_colored || cursor < line.len() {
            return None;
        }
        assist::still_to_come(line, &lock(&self.vocabulary).defs).map(Reminder)
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        Cow::Owned(paint::painted(&assist::highlighted(
            line,
            &self.names,
            &lock(&self.vocabulary).defs,
        )))
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        let mut text = Text::new(true);
        text.styled(Style::Faint, hint);
        Cow::Owned(paint::painted(&text))
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.is_colored && kind != CmdKind::MoveCursor
    }
}

impl Validator for Assistant {
    /// Enter has been pressed. An interrupt from before now is not meant for this line, and any
    /// later one is, even if it comes before the line starts to run.
    fn validate(&self, _: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        interrupt::clear();
        Ok(ValidationResult::Valid(None))
    }
}

impl Helper for Assistant {}
