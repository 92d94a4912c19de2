//! One moment inside a step.

use std::rc::Rc;

use crate::teach::scene::Scene;

/// At most this many finds, splices or comparisons get a frame each. The rest share one frame.
pub const MOST_OF_A_KIND: usize = 100;

#[derive(Clone, Debug)]
pub struct Frame {
    pub text: String,
    pub board: Rc<Scene>,
    /// The links or a tree. Classic rules have neither.
    pub structure: Option<Scene>,
}

impl Frame {
    /// What to show where there is room for one picture.
    pub fn scene(&self) -> &Scene {
        self.structure.as_ref().unwrap_or(&self.board)
    }
}
