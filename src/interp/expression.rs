//! Evaluating expressions.

use super::access::{field, item};
use super::output::Usage;
use super::stop::error_at;
use super::{Machine, Run, Stop};
use crate::syntax::ast::{Accessor, Comparison, Expr, ExprKind, Operator, Part};
use crate::syntax::{Diagnostic, Span};
use crate::value::{self, Value, ValueError};

impl Machine {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn evaluate(&mut self, expr: &Expr) -> Run<Value> {
        match self.known_integer(expr) {
            Some(number) => Ok(Value::Int(number)),
            None => self.evaluate_compound(expr),
        }
    }

    /// The fast path: integer literals and variables, and arithmetic on nothing else.
    /// It has no effects, so on anything else, an overflow included, the slow path starts afresh.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn known_integer(&self, expr: &Expr) -> Option<i64> {
        match &expr.kind {
            ExprKind::Arithmetic(chain) => self.known_chain(&chain.0, &chain.1),
            _ => self.known_operand(expr),
        }
    }

    fn known_chain(&self, first: &Expr, rest: &[(Operator, Expr)]) -> Option<i64> {
        let mut total = self.known_operand(first)?;
        for (operator, operand) in rest {
            total = value::integer_arithmetic(total, *operator, self.known_operand(operand)?)?;
        }
        Some(total)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn known_operand(&self, expr: &Expr) -> Option<i64> {
        match expr.kind {
            ExprKind::Int(number) => Some(number),
            ExprKind::Variable(variable) => match self.variables.get(variable) {
                Some(Value::Int(number)) => Some(*number),
                _ => None,
            },
            _ => None,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn evaluate_compound(&mut self, expr: &Expr) -> Run<Value> {
        match &expr.kind {
            ExprKind::Arithmetic(chain) => self.arithmetic(&chain.0, &chain.1),
            ExprKind::Call(call) => self.call(call, Usage::Function),
            _ => self.evaluate_other(expr).map_err(|stop| stop.at(expr.span)),
        }
    }

    #[inline(never)]
    fn evaluate_other(&mut self, expr: &Expr) -> Run<Value> {
        Ok(match &expr.kind {
            ExprKind::Int(number) => Value::Int(*number),
            ExprKind::Decimal(number) => Value::Decimal(*number),
            ExprKind::Bool(truth) => Value::Bool(*truth),
            ExprKind::Text(text) => Value::Text(text.clone()),
            ExprKind::Spelled(literal, _) => self.evaluate(literal)?,
            ExprKind::Template(parts) => self.fill_in(parts)?,
            ExprKind::Variable(variable) => {
                self.variables.get(*variable).ok_or_else(|| self.unset(*variable))?.clone()
            }
            ExprKind::List(items) => Value::list(self.evaluate_all(items)?)?,
            ExprKind::Access(access) => self.access(&access.0, &access.1)?,
            ExprKind::Negate(operand) => value::negate(&self.evaluate(operand)?)?,
            ExprKind::Arithmetic(_) | ExprKind::Call(_) => self.evaluate_compound(expr)?,
            ExprKind::Not(_) | ExprKind::Compare(_) | ExprKind::And(_) | ExprKind::Or(_) => {
                Value::Bool(self.condition(expr)?)
            }
        })
    }

    /// Evaluates a list's items or a helper's arguments, and stops once they pass the limit.
    pub(super) fn evaluate_all(&mut self, exprs: &[Expr]) -> Run<Vec<Value>> {
        let mut values = Vec::with_capacity(exprs.len());
        let mut weight = 0;
        for expr in exprs {
            let value = self.evaluate(expr)?;
            weight += value.weight();
            if weight > crate::limits::ITEMS {
                return Err(ValueError::TooLarge.into());
            }
            values.push(value);
        }
        Ok(values)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn condition(&mut self, expr: &Expr) -> Run<bool> {
        if let ExprKind::Compare(parts) = &expr.kind
            && let Some(left) = self.known_integer(&parts.0)
            && let Some(right) = self.known_integer(&parts.2)
        {
            return Ok(parts.1.holds_for(left.cmp(&right)));
        }
        self.other_condition(expr)
    }

    #[inline(never)]
    fn other_condition(&mut self, expr: &Expr) -> Run<bool> {
        match &expr.kind {
            ExprKind::Compare(parts) => {
                self.comparison(&parts.0, parts.1, &parts.2).map(|(holds, ..)| holds)
            }
            ExprKind::Not(operand) => Ok(!self.condition(operand)?),
            ExprKind::And(operands) => Ok(!self.any_is(false, operands)?),
            ExprKind::Or(operands) => self.any_is(true, operands),
            _ => match self.evaluate(expr)? {
                Value::Bool(truth) => Ok(truth),
                other => Err(not_a_condition(&other, expr.span)),
            },
        }
    }

    /// Whether the comparison holds, and its two sides.
    pub(super) fn comparison(
        &mut self,
        left: &Expr,
        comparison: Comparison,
        right: &Expr,
    ) -> Run<(bool, Value, Value)> {
        let span = left.span.to(right.span);
        let (left, right) = (self.evaluate(left)?, self.evaluate(right)?);
        let holds = value::compare(&left, comparison, &right)
            .map_err(|error| Stop::from(error).at(span))?;
        Ok((holds, left, right))
    }

    /// Stops at the first operand that is `wanted`, as `and` and `or` do.
    fn any_is(&mut self, wanted: bool, operands: &[Expr]) -> Run<bool> {
        for operand in operands {
            if self.condition(operand)? == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(never)]
    fn arithmetic(&mut self, first: &Expr, rest: &[(Operator, Expr)]) -> Run<Value> {
        let mut total = self.evaluate(first)?;
        for (operator, operand) in rest {
            let right = self.evaluate(operand)?;
            value::arithmetic(&mut total, *operator, right)
                .map_err(|error| Stop::from(error).at(first.span.to(operand.span)))?;
        }
        Ok(total)
    }

    fn access(&mut self, base: &Expr, accessors: &[Accessor]) -> Run<Value> {
        let mut value = self.evaluate(base)?;
        for accessor in accessors {
            value = match accessor {
                Accessor::Field(name, span) => {
                    field(&value, name).map_err(|error| error.at(*span))?
                }
                Accessor::Index(index) => {
                    item(&value, self.integer(index)?).map_err(|error| error.at(index.span))?
                }
            };
        }
        Ok(value)
    }

    fn fill_in(&mut self, parts: &[Part]) -> Run<Value> {
        let mut text = String::new();
        for (position, part) in parts.iter().enumerate() {
            match part {
                Part::Text(literal) => text.push_str(literal),
                Part::Variable(expr, _) | Part::Value(expr) => {
                    let value = self.evaluate(expr)?;
                    if let (Part::Variable(..), Value::Record(_), Some(Part::Text(next))) =
                        (part, &value, parts.get(position + 1))
                    {
                        self.refuse_field_in_string(expr, next)?;
                    }
                    if let (Part::Variable(_, warning), Value::List(_) | Value::Text(_)) =
                        (part, &value)
                        && let Some(warning) = warning.take()
                    {
                        self.output.warn(&warning)?;
                    }
                    value.append_to(&mut text)?;
                }
            }
        }
        Ok(Value::text(text)?)
    }

    /// `"$best.row"` would print the whole record and then `.row`, which nobody means.
    fn refuse_field_in_string(&self, expr: &Expr, following: &str) -> Run<()> {
        let field =
            following.strip_prefix('.').filter(|rest| rest.starts_with(char::is_alphabetic));
        let (ExprKind::Variable(variable), Some(field)) = (&expr.kind, field) else {
            return Ok(());
        };
        let (name, field) =
            (self.names.spelling(variable.name), crate::syntax::grammar::first_word(field));
        let error = Diagnostic::new(format!("inside a string, `${name}` takes no field"));
        Err(error.help(format!("write \"$(${name}.{field})\"")).at(expr.span).into())
    }

    /// The top level's variables.
    pub fn variable_names(&self) -> Vec<String> {
        self.names.select(|name| self.variables.global(name).is_some())
    }
}

#[cold]
fn not_a_condition(found: &Value, span: Span) -> Stop {
    let stop =
        error_at(span, format!("a condition must be true or false, found {}", found.type_name()));
    stop.map_error(|error| error.help("compare it with something, as in `$n > 0`"))
}
