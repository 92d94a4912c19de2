//! How the checks of a game's rules are written down.

/// A check of one rule.
#[derive(Debug, PartialEq, Eq)]
pub struct Recipe {
    pub name: &'static str,
    /// In a sentence.
    pub rule: &'static str,
    /// Each is an input in the game's shorthand, which `Examiner::written_out` reads.
    pub inputs: &'static [&'static str],
    pub demand: Demand,
}

/// What a check asks of a program's output. All ask for the right answers, and a few for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    Answers,
    /// The program has to have the listing, and the listing has to give each player's position.
    FullListing,
    /// A refusal and a capture have to come with a message.
    Messages,
}

/// All the recipes of one game.
pub struct Syllabus {
    /// In the order in which a report lists them.
    pub recipes: &'static [&'static Recipe],
    /// The recipes that others rely on. Each one's inputs need only the rules of those before it.
    pub basic: &'static [&'static Recipe],
    /// The recipes whose inputs use all the other rules. They are marked last, in this order.
    pub general: &'static [&'static Recipe],
    /// Inputs in which only one recipe's fault can show. They are tried before all others.
    pub foundations: &'static [(&'static Recipe, &'static str)],
}

/// Something that a program can get wrong by itself, such as a move along a column. By these the
/// grader tells one fault from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    pub name: &'static str,
    /// The check that fails if a program gets it wrong.
    pub recipe: &'static Recipe,
}

/// What one line of an input does.
#[derive(Clone, Debug, Default)]
pub struct Meaning {
    /// From the most general to the most particular.
    pub situations: Vec<Situation>,
    pub changes_the_game: bool,
}

pub fn those_that_hold(candidates: &[(bool, Situation)]) -> Vec<Situation> {
    candidates.iter().filter(|(holds, _)| *holds).map(|(_, situation)| *situation).collect()
}

/// Declares a constant for each situation, after the recipe that it belongs to.
macro_rules! situations {
    ($($recipe:path => $($name:ident),+;)+) => {
        $($(pub const $name: Situation = Situation { name: stringify!($name), recipe: &$recipe };)+)+
    };
}
pub(super) use situations;
