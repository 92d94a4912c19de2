//! What a course may spell differently: the three symbols, and the word for the score.

const OWN_SYMBOLS: [char; 3] = ['+', '-', '*'];
const OWN_LABEL: &str = "Score";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dialect {
    symbols: [char; 3],
    pub score_label: String,
}

impl Default for Dialect {
    fn default() -> Self {
        Dialect { symbols: OWN_SYMBOLS, score_label: OWN_LABEL.to_owned() }
    }
}

impl Dialect {
    /// `None` unless they are three characters that a report can show apart from all else.
    pub fn set_symbols(&mut self, written: &str) -> Option<()> {
        let letters: Vec<char> = written.chars().filter(|letter| !letter.is_whitespace()).collect();
        let [one, two, three] = letters[..] else { return None };
        let are_usable =
            !written.contains(|letter: char| letter.is_control() || "._:;|[]()".contains(letter));
        (are_usable && one != two && two != three && one != three)
            .then(|| self.symbols = [one, two, three])
    }

    /// boardsh's own symbol for one of the course's.
    pub fn own_symbol(&self, letter: char) -> Option<char> {
        self.symbols.iter().position(|&symbol| symbol == letter).map(|place| OWN_SYMBOLS[place])
    }

    /// A line of a teacher's file, where a row may be in the course's symbols.
    pub fn in_own_symbols(&self, line: &str) -> String {
        let is_row = line.chars().all(|letter| {
            self.symbols.contains(&letter) || letter.is_whitespace() || ",\"".contains(letter)
        });
        line.chars()
            .map(|letter| self.own_symbol(letter).filter(|_| is_row).unwrap_or(letter))
            .collect()
    }

    pub fn row_of_input(&self, line: &str) -> String {
        if line.starts_with(OWN_SYMBOLS) { self.translated(line) } else { line.to_owned() }
    }

    /// A line of boardsh's own report, as the course would have it.
    pub fn line_of_report(&self, line: &str) -> String {
        match line.strip_prefix(OWN_LABEL) {
            Some(rest) => format!("{}{rest}", self.score_label),
            None if line.trim_start().starts_with(|first: char| first.is_ascii_digit()) => {
                self.translated(line)
            }
            None => line.to_owned(),
        }
    }

    fn translated(&self, line: &str) -> String {
        let place = |letter| OWN_SYMBOLS.iter().position(|&own| own == letter);
        line.chars()
            .map(|letter| place(letter).map_or(letter, |place| self.symbols[place]))
            .collect()
    }
}
