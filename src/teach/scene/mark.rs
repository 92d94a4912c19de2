//! How a piece, a player, a node or a link is made to stand out.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    #[default]
    None,
    /// It has been visited already, or belongs to the group that is pointed at.
    Seen,
    /// The frame's sentence, or a hint, is about it.
    Focus,
    /// It breaks a rule.
    Faulty,
    /// It has just left, and is shown one last time.
    Gone,
}
