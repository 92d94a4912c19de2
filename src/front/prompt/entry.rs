//! What reading from the prompt gives.

pub enum Entry {
    /// A line, or all the lines of a bracketed paste.
    Text(String),
    /// Ctrl-C.
    Cancelled,
    /// Ctrl-D, or a terminal that was closed.
    Ended,
}
