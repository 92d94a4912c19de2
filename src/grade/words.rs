//! The words in a program's output, by which a message is told from what it always prints.

/// In lowercase, and without any digits.
pub fn words_of(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}
