//! One axis of a plot: its range, its scale and its ticks.

use crate::base::diagnostic::excerpt;

pub struct Axis {
    pub title: String,
    /// The two ends. On a logarithmic axis these are logarithms.
    low: f64,
    high: f64,
    is_logarithmic: bool,
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// How far along the axis a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        let value = if self.is_logarithmic { value.log10() } else { value };
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    /// What is written after the title, so that nobody reads a logarithmic axis as an even one.
    pub fn scale_note(&self) -> &'static str {
        if self.is_logarithmic { " (log scale)" } else { "" }
    }

    /// About five ticks, at round numbers.
    pub(super) fn around(title: String, values: impl Iterator<Item = f64> + Clone) -> Axis {
        let least = values.clone().fold(f64::INFINITY, f64::min);
        let most = values.clone().fold(f64::NEG_INFINITY, f64::max);
        let is_flat = most - least <= most.abs() * 1e-12 + 1e-200;
        let margin = if is_flat { (most.abs() / 10.0).max(1.0) } else { 0.0 };
        let (least, most) = (least - margin, most + margin);
        let smallest_step =
            if values.into_iter().all(|value| value.fract() == 0.0) { 1.0 } else { 0.0 };
        let rough = ((most - least) / 6.0).max(smallest_step);
        let power = 10_f64.powf(rough.log10().floor());
        let step = power
            * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough).unwrap_or(10.0);
        let (first, last) = ((least / step).floor() as i64, (most / step).ceil() as i64);
        let digits = (-step.log10().floor()).max(0.0) as usize;
        let label = |value: f64| {
            if digits > 6 || value.abs() >= 1e12 {
                format!("{value:.2e}")
            } else {
                format!("{value:.digits$}")
            }
        };
        let ticks = (first..=last)
            .map(|steps| steps as f64 * step)
            .map(|value| (value, label(value)))
            .collect();
        Axis {
            title,
            low: first as f64 * step,
            high: last as f64 * step,
            is_logarithmic: false,
            ticks,
        }
    }

    /// An axis on which each power of ten takes the same room. The values must be above 0.
    pub(super) fn logarithmic(title: String, values: impl Iterator<Item = f64> + Clone) -> Axis {
        let least = values.clone().fold(f64::INFINITY, f64::min).max(f64::MIN_POSITIVE);
        let most = values.fold(least, f64::max);
        let first = least.log10().floor() as i32;
        let last = (most.log10().ceil() as i32).max(first + 1);
        // A long axis skips some powers, so that it has about as many ticks as any other.
        let step = (last - first + 6) / 7;
        let last = first + (last - first + step - 1) / step * step;
        let is_spelled_out = first >= -4 && last <= 6;

        let mut ticks = Vec::new();
        for power in (first..=last).step_by(step as usize) {
            // A short axis would have too few ticks at the powers alone.
            let has_room = last - first <= 2 && power < last;
            let factors: &[u8] = if has_room { &[1, 2, 5] } else { &[1] };
            for &factor in factors {
                let value = f64::from(factor) * 10_f64.powi(power);
                let digits = (-power).max(0) as usize;
                let label = match is_spelled_out {
                    true => format!("{value:.digits$}"),
                    false => format!("{factor}e{power}"),
                };
                ticks.push((value, label));
            }
        }
        // The axis ends at the nearest tick on either side of the values, so that they fill it.
        while ticks.len() > 2 && ticks[1].0 <= least {
            ticks.remove(0);
        }
        while ticks.len() > 2 && ticks[ticks.len() - 2].0 >= most {
            ticks.pop();
        }
        let (low, high) = (ticks[0].0, ticks[ticks.len() - 1].0);
        // The ticks of the very longest axis can be too small or too large for a decimal.
        let (low, high) = (low.log10().max(first.into()), high.log10().min(last.into()));
        Axis { title, low, high, is_logarithmic: true, ticks }
    }

    /// An axis with a tick for each name, which comes with its place.
    pub(super) fn of_names(title: String, names: impl Iterator<Item = (String, usize)>) -> Axis {
        let mut ticks: Vec<(f64, String)> =
            names.map(|(name, place)| (place as f64, excerpt(&name))).collect();
        ticks.sort_by(|one, other| one.0.total_cmp(&other.0));
        Axis { title, low: -0.5, high: ticks.len() as f64 - 0.5, is_logarithmic: false, ticks }
    }
}
