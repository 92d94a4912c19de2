//! One greedy game: the quickest way to an answer.

use super::puzzle::{Child, Gain, Line, Move, Puzzle, mix, table_size};

/// Plays to the end, each time taking the most promising of up to `most` moves.
/// Before each move, `go_on` is told how many the last one was chosen from.
pub fn playout<Z: Puzzle>(puzzle: &Z, most: usize, go_on: &dyn Fn(usize) -> bool) -> Option<Line> {
    let promise = |(_, child): &(Move, Child<_>)| child.points as f32 + child.outlook.estimate;
    let Child { mut position, left, .. } = puzzle.start();
    let cache = &mut puzzle.cache(table_size(left.into(), 1));
    let (mut line, mut choices) = (Line::default(), Vec::new());
    while go_on(choices.len()) {
        choices.clear();
        puzzle.choices(&position, cache, &mut choices);
        if choices.len() > most {
            // A sample that changes from move to move, with the poor ones last.
            let salt = line.moves.len() as u64;
            choices.select_nth_unstable_by_key(most, |choice| {
                (choice.gain == Gain::Poor, mix(choice.touched.into(), salt))
            });
            choices.truncate(most);
        }
        let best = choices
            .iter()
            .map(|choice| (choice.touched, puzzle.play(&position, choice.touched, cache)))
            .max_by(|one, other| promise(one).total_cmp(&promise(other)));
        let Some((touched, child)) = best else { return Some(line) };
        line.moves.push(touched);
        line.points += child.points;
        position = child.position;
    }
    None
}
