//! The limits on the size of boards, values and scripts, and the guard for Rust's own stack.
//!
//! A limit that matters to one file only, such as that on a download, is a constant in that file.

use std::cell::Cell;

/// Rows, or columns, of one Same board.
pub const BOARD_SIDE: usize = 100_000;
/// Cells of one Same board.
pub const BOARD_CELLS: usize = 25_000_000;
/// Same cells in all sessions together.
pub const ALL_CELLS: usize = 100_000_000;
/// Cells of a board for `solve`, `hint` and `deal --solvable`.
pub const SOLVER_CELLS: usize = 2_500;
/// Bytes that one search may hold.
pub const SOLVER_MEMORY: usize = 2 << 30;
/// Threads of one search.
pub const SOLVER_THREADS: usize = 256;
/// Bytes in a line.
pub const LINE_BYTES: usize = 1 << 20;
/// Bytes in a file for `read`.
pub const DATA_BYTES: usize = 128 << 20;
/// Characters in the name of a session. A save must be able to fit the name on one line.
pub const NAME_LENGTH: usize = 1_000;
/// Files that `source` one another.
pub const SOURCE_DEPTH: usize = 64;
/// Blocks, expressions or lists inside one another.
pub const NESTING: usize = 200;
/// Calls of a `def` that have not yet returned.
pub const CALL_DEPTH: usize = 1_000;
/// Items in a list or bytes in a string, counting what is nested.
pub const ITEMS: usize = 16_000_000;
/// Steps of a player board that `undo` can reach.
pub const PLAYER_STEPS: usize = 100_000;

/// Writes a limit as the manual does: `25,000,000`.
pub fn spelled(limit: usize) -> String {
    let digits = limit.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Runs one level of a recursion, on a fresh stack if the current one is nearly used up.
pub fn with_stack_room<T>(level: impl FnOnce() -> T) -> T {
    // Measuring the stack for the first time would slow start-up, and a few levels always fit.
    const SURE_TO_FIT: usize = 6;
    thread_local!(static DEPTH: Cell<usize> = const { Cell::new(0) });
    let depth = DEPTH.replace(DEPTH.get() + 1);
    let result = if depth < SURE_TO_FIT { level() } else { on_a_roomy_stack(level) };
    DEPTH.set(depth);
    result
}

/// Runs `work`, on a fresh stack if the current one has too little left for the deepest AST.
pub fn on_a_roomy_stack<T>(work: impl FnOnce() -> T) -> T {
    // Walking or dropping the deepest AST takes far more stack when not optimized.
    const NEEDED: usize = if cfg!(debug_assertions) { 2 << 20 } else { 512 << 10 };
    stacker::maybe_grow(NEEDED, 4 * NEEDED, work)
}
