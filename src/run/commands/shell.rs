//! `exit`, `quit`, `clear`, `clock` and `help`.

use crate::base::diagnostic::{Cause, Diagnostic, excerpt};
use crate::base::stop::{Run, Stop};
use crate::language::syntax::catalog::{self, TOPICS};
use crate::language::syntax::command::ShellCommand;
use crate::language::value::{Arguments, Value};
use crate::run::host::Host;
use crate::show::outcome::{HelpPage, Outcome};

pub fn run(host: &dyn Host, command: ShellCommand, args: Arguments) -> Run<Outcome<'static>> {
    match command {
        ShellCommand::Exit => Err(Stop::Exit),
        ShellCommand::Quit { status } => {
            let status = args.optional_integer(status, 0..=255, "an exit status")?;
            Err(Stop::Quit(status.unwrap_or(0) as u8))
        }
        ShellCommand::Clear => Ok(Outcome::Cleared),
        ShellCommand::Clock => {
            let now = host.clock();
            Ok(Outcome::Value(Value::Decimal(now().as_secs_f64())))
        }
    }
}

pub fn help_page(name: &str, defs: &[String]) -> Result<HelpPage, Diagnostic> {
    let command = catalog::find(name).map(HelpPage::Command);
    let topic = TOPICS.iter().find(|topic| topic.name == name || topic.aliases.contains(&name));
    command.or(topic.map(HelpPage::Topic)).ok_or_else(|| {
        let builtins = catalog::first_words().chain(TOPICS.iter().map(|topic| topic.name));
        let known = defs.iter().map(String::as_str).chain(builtins.map(|name| name as &str));
        Cause::BadValue
            .error(format!("there is no help on `{}`", excerpt(name)))
            .help("`help` lists the commands and topics")
            .suggest(name, known)
    })
}
