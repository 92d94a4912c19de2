//! What messages are made of: suggestions, excerpts and counts.

/// The candidate of which `typed` is most likely a misspelling. A wrong suggestion is worse than
/// none, so `over` is not suggested for `open`, nor `map` for `mop`.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let near = candidates.into_iter().filter(|name| *name != typed && is_slip(typed, name));
    near.min_by_key(|name| slips_between(typed, name))
}

/// How many letters must be added, dropped, changed or swapped, in whatever letter case.
pub fn slips_between(typed: &str, name: &str) -> usize {
    strsim::damerau_levenshtein(&excerpt(typed).to_lowercase(), &excerpt(name).to_lowercase())
}

fn is_slip(typed: &str, name: &str) -> bool {
    let (typed_length, name_length) = (typed.chars().count(), name.chars().count());
    let starts_alike = typed.to_lowercase().chars().next() == name.to_lowercase().chars().next();
    let sorted = |word: &str| {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    let is_rearranged = sorted(typed) == sorted(name);
    match slips_between(typed, name) {
        0 => true,
        // Very short words are all about one letter apart, so that closeness means little.
        1 if typed_length <= 3 || name_length <= 3 => {
            is_rearranged || (starts_alike && typed_length.max(name_length) == 4)
        }
        1 => starts_alike || is_rearranged || name_length > 4,
        2 => starts_alike && typed_length.min(name_length) >= 6,
        _ => false,
    }
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a, b, c`, or the first of a long list and how many more there are.
pub fn listed(names: &[String]) -> String {
    const MOST_NAMED: usize = 10;
    match names.split_at_checked(MOST_NAMED) {
        Some((first, rest)) if !rest.is_empty() => {
            format!("{} and {} more", first.join(", "), rest.len())
        }
        _ => names.join(", "),
    }
}
