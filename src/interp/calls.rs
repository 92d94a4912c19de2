//! Deciding what a name calls, and calling a `def`.

use std::mem;
use std::rc::Rc;

use super::output::Usage;
use super::statement::Flow;
use super::stop::error_at;
use super::{Input, Machine, Run, Stop};
use crate::limits;
use crate::syntax::ast::{Expr, Function};
use crate::syntax::command::{Call, Target};
use crate::syntax::{Diagnostic, Name, Role, counted, excerpt};
use crate::value::Value;

impl Machine {
    #[inline]
    pub(super) fn call_statement(&mut self, call: &Call, usage: Usage) -> Run<()> {
        self.call(call, usage)?;
        if self.output.is_json && usage == Usage::Nested {
            self.end_statement(&self.names.spelling(call.name), usage)?;
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn call(&mut self, call: &Call, usage: Usage) -> Run<Value> {
        let Some(function) = self.function(call.name).filter(|_| call.can_be_shadowed) else {
            return self.call_builtin(call, usage);
        };
        self.call_function(Rc::clone(function), call)?;
        let value = mem::take(&mut self.returned);
        if usage == Usage::Function {
            return Ok(value);
        }
        self.output.deliver_returned(value, usage).map(|()| Value::Nothing)
    }

    #[inline(never)]
    fn call_builtin(&mut self, call: &Call, usage: Usage) -> Run<Value> {
        match &call.target {
            Target::Builtin(command) => {
                self.run_command(command, call, usage).map_err(|stop| stop.at(call.span))
            }
            Target::Defined { .. } => Err(self.uncallable(call, &self.function_names()).into()),
        }
    }

    #[inline]
    pub(super) fn function(&self, name: Name) -> Option<&Rc<Function>> {
        self.functions.get(name.index())?.as_ref()
    }

    pub(super) fn is_def(&self, spelling: &str) -> bool {
        self.names.find(spelling).is_some_and(|name| self.function(name).is_some())
    }

    /// The names that `def` has taken.
    pub(super) fn function_names(&self) -> Vec<String> {
        self.functions
            .iter()
            .flatten()
            .map(|function| self.names.spelling(function.name).to_string())
            .collect()
    }

    /// The name and parameters of each `def`, and of the one that `input` is in the middle of.
    pub fn signatures<'a>(
        &'a self,
        input: &'a Input,
    ) -> impl Iterator<Item = (String, Vec<String>)> {
        let spelled = |name: &Name| self.names.spelling(*name).to_string();
        let functions =
            self.functions.iter().flatten().map(Rc::as_ref).chain(input.parser.open_def());
        functions.map(move |function| {
            (spelled(&function.name), function.params.iter().map(spelled).collect())
        })
    }

    pub(super) fn define(&mut self, function: &Rc<Function>) -> Run<()> {
        let index = function.name.index();
        if index >= self.functions.len() {
            self.functions.resize(index + 1, None);
        }
        let replaced = self.functions[index].replace(Rc::clone(function));
        if replaced.is_none() && self.names.builtin(function.name).is_some() {
            self.has_shadowed = true;
            let name = self.names.spelling(function.name);
            let warning =
                Diagnostic::new(format!("this def takes the place of the built-in `{name}`"));
            let warning =
                warning.help(format!("`undef {name}` brings the built-in back")).at(function.span);
            self.output.warn(&warning.locate(function.line.as_line()))?;
        }
        Ok(())
    }

    pub(super) fn undefine(&mut self, name: Name) -> Run<()> {
        match self.functions.get_mut(name.index()).and_then(Option::take) {
            Some(_) => Ok(()),
            None => {
                Err(Diagnostic::new(format!("no def is named `{}`", self.names.spelling(name)))
                    .into())
            }
        }
    }

    /// Leaves the def's value in `returned`.
    #[inline(never)]
    fn call_function(&mut self, function: Rc<Function>, call: &Call) -> Run<()> {
        if limits::is_stack_low() {
            return limits::with_stack_room(|| self.call_function(function, call));
        }
        let (function, start) = (&*function, self.variables.top());
        let pushed = match &call.target {
            Target::Defined { arguments, .. } => self.push_arguments(arguments.iter()),
            Target::Builtin(_) => self.push_arguments(call.arguments().into_iter()),
        };
        let result = pushed.and_then(|()| self.run_body(function, call, start));
        self.variables.discard_from(start);
        result
    }

    #[inline]
    fn push_arguments<'e>(&mut self, arguments: impl Iterator<Item = &'e Expr>) -> Run<()> {
        for argument in arguments {
            let value = self.evaluate(argument)?;
            self.variables.push_argument(value);
        }
        Ok(())
    }

    /// Runs a `def` whose arguments are on the stack from `start` on.
    #[inline]
    fn run_body(&mut self, function: &Function, call: &Call, start: usize) -> Run<()> {
        let given = self.variables.top() - start;
        if given != function.params.len()
            || !call.options.0.is_empty()
            || self.call_depth == limits::CALL_DEPTH
        {
            return Err(self.refused_call(function, call, given));
        }
        let caller = self.variables.enter(start, function.slots);
        self.call_depth += 1;
        let flow = self.execute_block(&function.body);
        self.call_depth -= 1;
        self.variables.return_to(caller);
        match flow {
            Ok(Flow::Return) => Ok(()),
            Ok(_) => {
                self.returned = Value::Nothing;
                Ok(())
            }
            Err(stop) => Err(stop.map_error(|error| error.inside(Role::Call, call.span))),
        }
    }

    #[cold]
    fn refused_call(&self, function: &Function, call: &Call, given: usize) -> Stop {
        let name = self.names.spelling(call.name);
        if let Some(option) = call.options.0.first() {
            return error_at(option.span, format!("`{name}` is a def, which takes no options"));
        }
        if given == function.params.len() {
            let error = Diagnostic::new(format!(
                "calls are limited to {} levels of nesting",
                limits::spelled(limits::CALL_DEPTH)
            ));
            return error.help("does the recursion have a case that ends it?").at(call.span).into();
        }
        let error = Diagnostic::new(format!(
            "`{name}` takes {}, found {given}",
            counted(function.params.len(), "argument")
        ));
        error
            .help(format!("it is defined as `{}`", excerpt(function.line.text.trim())))
            .advise(call.advice())
            .at(call.span)
            .into()
    }
}
