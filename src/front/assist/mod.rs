//! Help with a line that is being typed, at any prompt: completion, colors, and what is still to come.

mod completion;
mod highlight;
mod hint;
mod words;

pub use completion::Vocabulary;
pub use highlight::highlighted;
pub use hint::still_to_come;
