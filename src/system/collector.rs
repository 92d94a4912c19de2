//! A host for runs that nobody watches: the library's and the grader's.

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;

use super::clock;
use crate::base::interrupt::{self, Interruption};
use crate::run::console::Console;
use crate::run::host::{Clock, Files, Host, Stream};
use crate::run::view::TextView;
use crate::show::Text;

/// A host that keeps the results, and drops the rest.
#[derive(Default)]
pub struct Collector {
    results: RefCell<String>,
    has_warned: Cell<bool>,
}

impl Collector {
    /// A new console, and the host that keeps what it prints.
    pub fn with_console() -> (Console, Rc<Collector>) {
        let host = Rc::new(Collector::default());
        (Console::new(host.clone(), TextView::new(host.clone()), &[]), host)
    }

    /// The results since this was last called.
    pub fn take_results(&self) -> String {
        self.results.take()
    }

    pub fn has_warned(&self) -> bool {
        self.has_warned.get()
    }
}

impl Host for Collector {
    fn write(&self, stream: Stream, text: &Text) -> io::Result<()> {
        if stream == Stream::Out {
            let mut results = self.results.borrow_mut();
            results.try_reserve(text.as_bytes().len())?;
            results.push_str(text.as_str());
        } else if !text.as_bytes().is_empty() {
            self.has_warned.set(true);
        }
        Ok(())
    }

    #[cfg(feature = "native")]
    fn files(&self) -> &dyn Files {
        &super::files::Disk
    }

    #[cfg(not(feature = "native"))]
    fn files(&self) -> &dyn Files {
        struct NoFiles;
        impl Files for NoFiles {}
        &NoFiles
    }

    fn clock(&self) -> Clock {
        clock::elapsed
    }

    fn interruption(&self) -> &Interruption {
        &interrupt::REQUESTED
    }
}
