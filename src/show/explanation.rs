//! `explain`, in words.

use super::{Screen, Style, Text, players, sessions};
use crate::base::diagnostic::counted;
use crate::games::same::{Cell, Rules, SameGame, Side, Touch};
use crate::games::trees::Action;
use crate::teach::frames::MOST_OF_A_KIND;
use crate::teach::{self, Check, Link, Operation, Removal, RequestStory, TouchStory};

/// At least this many items of each list are shown at the prompt, however small the screen.
const FEWEST_ITEMS: usize = 3;
/// The lines of a touch's explanation that are in neither list.
const OTHER_LINES: usize = 5;
/// On a narrower screen each line may wrap.
const LONGEST_LINE: usize = 70;

pub fn touch(story: &TouchStory, screen: Option<Screen>, text: &mut Text) {
    let room = screen.map_or(usize::MAX, |screen| {
        let lines = screen.result_height() / LONGEST_LINE.div_ceil(screen.width.max(1));
        lines.saturating_sub(OTHER_LINES).max(2 * FEWEST_ITEMS)
    });
    match story {
        TouchStory::Idle { game, cell } => idle_touch(game, *cell, text),
        TouchStory::Undone { touch, rules } => undone(*touch, *rules, text),
        TouchStory::Removed { game, touch, new_neighbors } => {
            // Each list gets half of the room, and also whatever the other list does not use.
            let for_removals = room - new_neighbors.len().min(room / 2);
            removals(game, *touch, for_removals, text);
            neighbors(new_neighbors, room - touch.size.min(for_removals), text);
        }
    }
}

fn idle_touch(game: &SameGame, cell: Cell, text: &mut Text) {
    text.styled(Style::Strong, &sessions::touch_command(cell, " "));
    let Some(symbol) = game.symbol(cell) else {
        return writeln!(text, " did nothing: {cell} is blank.");
    };
    writeln!(text, " did nothing: no neighbor of {cell} is a {symbol} too.");
    for side in Side::ALL {
        match game
            .neighbor(cell, side)
            .and_then(|neighbor| Some((neighbor, game.symbol(neighbor)?)))
        {
            Some((neighbor, other)) => writeln!(text, "  {:6}{neighbor} is {other}", side.name()),
            None => writeln!(text, "  {:6}none", side.name()),
        }
    }
}

fn undone(touch: Touch, rules: Rules, text: &mut Text) {
    text.styled(Style::Strong, "undo").push(" took back ").push(&touch.cell.as_touch());
    writeln!(text, ", which had removed {} pieces of {}.", touch.size, touch.symbol);
    text.line(match rules {
        Rules::Linked => "Each had kept its links, and was spliced back: the last to leave first.",
        Rules::Classic => "Any closed column was opened, and the pieces that fell were lifted.",
    });
    text.line("`explain --frames` shows how.");
}

fn removals(game: &SameGame, touch: Touch, most: usize, text: &mut Text) {
    text.styled(Style::Strong, &sessions::touch_command(touch.cell, " "));
    writeln!(
        text,
        " removed {} pieces of {} for +{}.",
        touch.size,
        touch.symbol,
        game.points_for(touch)
    );
    text.line(match game.settings().rules {
        Rules::Linked => "Each turned blank, joined its neighbors, and then touched them:",
        Rules::Classic => "Each was adjacent to one before it. Then the pieces above them fell:",
    });
    let width = super::window::digits(touch.size.min(most));
    for (Removal { cell, joined, .. }, number) in teach::removals(game, touch).take(most).zip(1..) {
        write!(text, "  {number:width$}. {cell}");
        let pairs: Vec<String> =
            joined.iter().map(|link| format!("{}-{}", link.from, link.to)).collect();
        text.push(if pairs.is_empty() { "" } else { " joins " }).line(pairs.join(" and "));
    }
    text.note_omitted(touch.size.saturating_sub(most), "explain --all");
}

fn neighbors(links: &[Link], most: usize, text: &mut Text) {
    if links.is_empty() {
        return text.line("No two pieces became neighbors.");
    }
    text.line("Of the pieces that remain:");
    for link in links.iter().take(most) {
        write!(text, "  {} and {} are now neighbors", link.from, link.to);
        match link.gap() {
            0 => text.end_line(),
            gap => writeln!(text, ", across {}", counted(gap, "blank")),
        }
    }
    text.note_omitted(links.len().saturating_sub(most), "explain --all");
}

pub fn request(story: &RequestStory, text: &mut Text) {
    text.styled(Style::Strong, &players::command(story.request, " ")).push(" answered ");
    players::answer(story.answer, text);
    for (position, check) in story.checks.iter().enumerate() {
        let has_failed = !story.answer.is_true() && position + 1 == story.checks.len();
        write!(text, "  {:39}", question(*check));
        if has_failed { text.styled(Style::Bad, "no") } else { text.styled(Style::Good, "yes") }
            .end_line();
    }
    story.operations.iter().for_each(|done| operation(done, text));
}

fn question(check: Check) -> &'static str {
    match check {
        Check::IdIsPositive => "Is the ID positive?",
        Check::CellIsOnBoard => "Is the cell on the board?",
        Check::IdIsFree => "Is the ID free?",
        Check::CellIsFree => "Is the cell free?",
        Check::BoardHasRoom => "Are there fewer than M players?",
        Check::PlayerExists => "Is the player on the board?",
        Check::MoveIsInLine => "Is it in a row, column or diagonal?",
    }
}

fn operation(operation: &Operation, text: &mut Text) {
    let Operation { key, path, .. } = operation;
    writeln!(text, "{}:", operation.heading());
    let passed = path.iter().filter(|&passed| passed != key);
    let turn = |passed| format!("{} at {passed}", if key < passed { "left" } else { "right" });
    let mut parts: Vec<String> = passed.clone().take(MOST_OF_A_KIND).map(turn).collect();
    let untold = passed.count() - parts.len();
    parts.extend((untold > 0).then(|| counted(untold, "more turn")));
    parts.push(String::from(match operation.action {
        _ if path.last() == Some(key) => "found",
        Action::Insert => "an empty place, which it takes",
        Action::Search | Action::Remove => "an empty place, so it is not there",
    }));
    writeln!(text, "  search path: {}", parts.join(", "));
    for (sentence, _) in &operation.moments[operation.search_moments..] {
        writeln!(text, "  {sentence}");
    }
}
