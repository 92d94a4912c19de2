//! `review`, in words.

use super::{Style, Text};
use crate::base::diagnostic::counted;
use crate::solver::{Best, Loss, Review};

pub fn review(review: &Review, text: &mut Text) {
    for &Loss { step, played, better, before, after, is_proved } in &review.losses {
        let (about, basis) = if is_proved { ("", "proved") } else { ("about ", "estimated") };
        write!(text, "Step {step}, {}: ", played.as_touch());
        text.styled(Style::Bad, &format!("lost {about}{}", before - after));
        writeln!(text, " ({before} to {after}, {basis}). Better: {}", better.as_touch());
    }
    match (review.steps, review.losses.len()) {
        (0, _) => text.line("There is no move to review yet."),
        (_, 0) if review.at_start.is_proved => {
            text.line("No move lost anything, and that is proved.")
        }
        (_, 0) => text.line("No move lost anything that the search could find."),
        (steps, losses) => writeln!(text, "{losses} of {} lost points.", counted(steps, "move")),
    }
    writeln!(
        text,
        "Best reachable: {} from the start, {} from here.",
        score(review.at_start),
        score(review.now)
    );
}

fn score(best: Best) -> String {
    if best.is_proved {
        format!("{} (proved)", best.score)
    } else {
        format!("at least {}", best.score)
    }
}
