//! A workbench as text: its structure, and below that its faults.

use super::{Screen, Style, Text, scene};
use crate::games::same::Shape;
use crate::games::session::WorkbenchSession;
use crate::games::workbench::Workbench;
use crate::teach::scene::{self as scenes, of_workbench};

pub const NO_FAULTS: &str = "There are no faults.";

/// The most that is drawn and listed when there is no screen to fit.
const LARGEST: Shape = Shape { rows: 100, cols: 100 };
const MOST_FAULTS: usize = 100;
const FAULTS_ON_A_SCREEN: usize = 4;

pub fn picture(session: &WorkbenchSession, screen: Option<Screen>, text: &mut Text) {
    let bench = session.workbench();
    let mut faults = bench.faults();
    let most = if screen.is_some() { FAULTS_ON_A_SCREEN } else { MOST_FAULTS };
    let listed: Vec<String> = faults.by_ref().take(most).map(|fault| fault.to_string()).collect();
    let room = match screen {
        None => Screen { width: 10 * LARGEST.cols, height: 10 * LARGEST.rows },
        Some(screen) => {
            let lines_of = |fault: &String| fault.len() / screen.width.max(1) + 1;
            let below = listed.iter().map(lines_of).sum::<usize>() + 2;
            Screen { height: screen.result_height().saturating_sub(below), ..screen }
        }
    };
    scene::draw(&of_workbench(bench, session.last_edit(), LARGEST), room, text);
    for fault in &listed {
        text.styled(Style::Bad, "! ").line(fault);
    }
    text.note_omitted(faults.count(), "faults");
    if listed.is_empty() {
        text.styled(Style::Good, NO_FAULTS).end_line();
    }
}

/// The part of a structure in which its first fault is.
pub fn around_first_fault(bench: &Workbench, text: &mut Text) {
    scene::draw(&scenes::around_first_fault(bench), Screen::USUAL, text);
}
