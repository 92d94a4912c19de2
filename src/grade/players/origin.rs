//! Finds out whether a program's coordinates start at 0 or at 1.

use super::conventions::Conventions;
use super::judge::Judge;
use super::{inputs, model};
use crate::grade::game::Origin;
use crate::grade::recipe::Demand;

/// The origin under which fewer answers at the edges are wrong. A bound that is missing
/// altogether lets both 0 and M through, and then the next cells out tell which it is.
pub fn of(student: &Conventions) -> Origin {
    const EDGES: [&str; 4] = ["insert 2 0 0", "insert 2 10 10", "moveto 1 0 4", "moveto 1 10 4"];
    let faults = |probe: &str, origin: Origin| {
        let written = inputs::written_out(&format!("board 10, insert 1 4 4, {probe}"), origin);
        let lines = inputs::adapted(written, origin, student, Demand::Answers, &|word| {
            !student.answers(word)
        });
        let judge = Judge { student, demand: Demand::Answers };
        usize::from(
            model::play(&lines, origin)
                .and_then(|wanted| judge.first_fault(&wanted, &student.run(&lines)))
                .is_some(),
        )
    };
    let all_faults = |origin| EDGES.iter().map(|probe| faults(probe, origin)).sum::<usize>();
    let (under_zero, under_one) = (all_faults(Origin::Zero), all_faults(Origin::One));
    let has_no_upper_bound =
        || faults("insert 2 11 11", Origin::One) > faults("insert 2 -1 -1", Origin::One);
    if under_zero < under_one || (under_zero == under_one && has_no_upper_bound()) {
        Origin::Zero
    } else {
        Origin::One
    }
}
