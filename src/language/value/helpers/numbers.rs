//! Helpers for numbers.

use super::{FIRST, Helped, SECOND};
use crate::base::diagnostic::{Cause, excerpt};
use crate::language::value::operators::{division_by_zero, overflow};
use crate::language::value::{Arguments, Value};

pub fn abs(args: Arguments) -> Helped {
    args.read(FIRST, |value| match value {
        Value::Int(number) => Ok(number.checked_abs().ok_or_else(overflow)?.into()),
        other => Ok(Value::Decimal(other.to_decimal()?.abs())),
    })
}

pub fn int(args: Arguments) -> Helped {
    args.read(FIRST, |value| match value {
        Value::Text(_) => Ok(value.to_integer()?.into()),
        Value::Bool(truth) => Ok(i64::from(*truth).into()),
        other => whole(other, f64::trunc),
    })
}

pub fn floor(args: Arguments) -> Helped {
    args.read(FIRST, |value| whole(value, f64::floor))
}

pub fn ceil(args: Arguments) -> Helped {
    args.read(FIRST, |value| whole(value, f64::ceil))
}

pub fn float(args: Arguments) -> Helped {
    args.read(FIRST, |value| match value {
        Value::Text(text) => parse_decimal(text),
        Value::Bool(truth) => Ok(Value::Decimal(f64::from(*truth))),
        other => Ok(Value::Decimal(other.to_decimal()?)),
    })
}

/// Always writes DIGITS digits after the point, which `round` cannot do since it gives a number.
pub fn fixed(args: Arguments) -> Helped {
    args.read(FIRST, Value::to_decimal)?;
    let digits = args.integer_in(SECOND, 0..=100, "the number of digits")? as usize;
    // Rust's formatting rounds a half to the even digit, which would disagree with `round`.
    let text = match round(args)? {
        Value::Decimal(number) => format!("{number:.digits$}"),
        integer if digits == 0 => integer.to_string(),
        integer => format!("{integer}.{}", "0".repeat(digits)),
    };
    Value::text(text)
}

pub fn round(args: Arguments) -> Helped {
    let Some(digits) =
        args.optional_integer(args.optional(SECOND), -18..=300, "the number of digits")?
    else {
        return args.read(FIRST, |value| whole(value, f64::round));
    };
    match *args.value(FIRST) {
        Value::Int(number) => {
            let unit = 10_i128.pow(digits.min(0).unsigned_abs() as u32);
            let rounded =
                (i128::from(number).abs() + unit / 2) / unit * unit * i128::from(number.signum());
            Ok(i64::try_from(rounded).map_err(|_| overflow())?.into())
        }
        _ => {
            let number = args.read(FIRST, Value::to_decimal)?;
            let scale = 10_f64.powi(digits.abs() as i32);
            let rounded = match digits {
                ..0 => (number / scale).round() * scale,
                // The number has no more digits than were asked for, so there is nothing to round.
                _ if (number * scale).abs() > 1e15 => number,
                _ => (number * scale).round() / scale,
            };
            // Adding zero turns -0.0 into 0.0.
            finite(rounded + 0.0)
        }
    }
}

pub fn sqrt(args: Arguments) -> Helped {
    match args.read(FIRST, Value::to_decimal)? {
        ..0.0 => Err(args.error(FIRST, "a negative number has no square root")),
        number => finite(number.sqrt()),
    }
}

pub fn exp(args: Arguments) -> Helped {
    args.read(FIRST, |value| finite(value.to_decimal()?.exp()))
}

pub fn log(args: Arguments) -> Helped {
    let number = args.read(FIRST, Value::to_decimal)?;
    if number <= 0.0 {
        return Err(args.error(FIRST, "only a number above 0 has a logarithm"));
    }
    let Some(base) = args.optional(SECOND) else { return finite(number.ln()) };
    let base = args.read(base, Value::to_decimal)?;
    if base <= 0.0 || base == 1.0 {
        return Err(args.error(SECOND, "a base must be above 0, and not 1"));
    }
    // Dividing alone makes log(1000, 10) a hair less than 3, and `floor` would then be off by one.
    let result = number.ln() / base.ln() + 0.0;
    finite(if base.powf(result.round()) == number { result.round() } else { result })
}

pub fn pow(args: Arguments) -> Helped {
    if let &[Value::Int(base), Value::Int(exponent @ 0..)] = args.values {
        // Past 64, only 0, 1 and -1 do not overflow, and for those only evenness matters.
        let exponent = exponent.min(64 + exponent % 2) as u32;
        return Ok(base.checked_pow(exponent).ok_or_else(overflow)?.into());
    }
    let (base, exponent) =
        (args.read(FIRST, Value::to_decimal)?, args.read(SECOND, Value::to_decimal)?);
    if base < 0.0 && exponent.fract() != 0.0 {
        return Err(args.error(FIRST, "a negative number has only whole powers"));
    }
    if base == 0.0 && exponent < 0.0 {
        return Err(division_by_zero());
    }
    finite(base.powf(exponent))
}

fn parse_decimal(text: &str) -> Helped {
    // Rust also reads words such as `inf` and `nan`, which are no numbers in a script.
    let has_digit = text.contains(|letter: char| letter.is_ascii_digit());
    match text.trim().replace('_', "").parse() {
        Ok(number) if has_digit => finite(number),
        _ => Err(Cause::Type.error(format!("expected a number, found `{}`", excerpt(text)))),
    }
}

fn whole(value: &Value, rounding: fn(f64) -> f64) -> Helped {
    if let Value::Int(_) = value {
        return Ok(value.clone());
    }
    Ok(i64::try_from(rounding(value.to_decimal()?) as i128).map_err(|_| overflow())?.into())
}

pub(super) fn finite(number: f64) -> Helped {
    if number.is_finite() { Ok(Value::Decimal(number)) } else { Err(overflow()) }
}
