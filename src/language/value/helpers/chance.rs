//! Helpers that draw random numbers. A seed has to give the same draws in every release.

use unicode_normalization::UnicodeNormalization;

use super::{FIRST, Helped, SECOND};
use crate::base::diagnostic::Cause;
use crate::base::memory;
use crate::base::random::Random;
use crate::language::value::{Arguments, Value};

pub fn random(args: Arguments, random: &mut Random) -> Helped {
    if args.values.is_empty() {
        // This is the finest division that a decimal can hold exactly.
        const STEPS: i64 = 1 << 53;
        return Ok(Value::Decimal(random.between(0, STEPS - 1) as f64 / STEPS as f64));
    }
    let (low, high) = (args.integer(FIRST)?, args.integer(SECOND)?);
    if low > high {
        let error = Cause::BadValue.error(format!("there is no number from {low} to {high}"));
        return Err(error.at(args.span(FIRST).to(args.span(SECOND))));
    }
    Ok(random.between(low, high).into())
}

pub fn seed(args: Arguments, random: &mut Random) -> Helped {
    *random = Random::seeded(match (args.value(FIRST), args.integer(FIRST)) {
        (_, Ok(number)) => number as u64,
        (Value::Text(name), _) => number_for(name),
        (other, _) => {
            return Err(other.mistaken_for("a whole number or a name").at(args.span(FIRST)));
        }
    });
    Ok(Value::Nothing)
}

pub fn shuffle(args: Arguments, random: &mut Random) -> Helped {
    let items = args.read(FIRST, Value::as_list)?;
    memory::claim(size_of_val(items))?;
    let mut items = items.to_vec();
    random.shuffle(&mut items);
    Value::list(items)
}

pub fn choice(args: Arguments, random: &mut Random) -> Helped {
    match args.read(FIRST, Value::as_list)? {
        [] => Err(args.error(FIRST, "the list is empty")),
        items => Ok(items[random.below(items.len())].clone()),
    }
}

/// FNV-1a, of the name with its accents composed, so that every keyboard's é is the same.
fn number_for(name: &str) -> u64 {
    let composed: String = name.trim().nfc().collect();
    composed.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
