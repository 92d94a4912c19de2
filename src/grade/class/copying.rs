//! Tells whether two submissions are equal but for comments and spacing. Anything subtler is left
//! to JPlag and Dolos.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::fingerprint::fingerprint;
use crate::grade::submission::{Language, Source};

/// The tokens that all three languages have: a string, a character, a number, a word or a sign.
/// A string is one token, so that a `//` or a `#` in it starts no comment.
const TOKEN: &str = r#"""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w']*|\w+|[^\s\\]"#;

/// In both patterns, the group is a token, and whatever else matches is a comment.
static CPP_OR_JAVA: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r#"(?s)//[^\n]*|/\*.*?(?:\*/|\z)|(R"\(.*?\)"|{TOKEN})"#)).unwrap()
});
static PYTHON: LazyLock<Regex> = LazyLock::new(|| {
    let docstring = r#"^[ \t]*r?(?:""".*?"""|'''.*?''')"#;
    Regex::new(&format!(r"(?sm)#[^\n]*|{docstring}|('''.*?'''|{TOKEN})")).unwrap()
});

/// Equal for submissions whose files have the same tokens, whatever the files are called.
/// A submission without any code has none.
pub fn fingerprint_of_tokens(sources: &[Source]) -> Option<u64> {
    let files: BTreeSet<Vec<&str>> =
        sources.iter().map(tokens).filter(|tokens| !tokens.is_empty()).collect();
    (!files.is_empty()).then(|| fingerprint(files))
}

fn tokens(source: &Source) -> Vec<&str> {
    let pattern = if source.language == Language::Python { &PYTHON } else { &CPP_OR_JAVA };
    pattern.captures_iter(&source.text).filter_map(|found| Some(found.get(1)?.as_str())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn are_equal(path: &str, one: &str, other: &str) -> bool {
        let [one, other] = [one, other].map(|text| {
            let language = Language::of(path).unwrap();
            fingerprint_of_tokens(&[Source { path: path.into(), text: text.into(), language }])
        });
        one == other
    }

    #[test]
    fn comments_and_spacing_make_no_difference() {
        assert!(are_equal("a.cpp", "int x=1'000; // it's Ann's", "/* Bo's\n*/ int\tx = 1'000;"));
        assert!(are_equal("a.java", "char c='\"'; /** \"Ann\" */", "char c = '\"';"));
        assert!(are_equal("a.py", "def f():\n  '''Ann'''\n  g(1) # a", "def f( ):\n\n\tg(\\\n1)"));
    }

    #[test]
    fn what_only_looks_like_a_comment_or_spacing_counts() {
        assert!(!are_equal("a.cpp", r#"s = "\"//a";"#, r#"s = "\"//b";"#));
        assert!(!are_equal("a.cpp", "#define N 1", "#define N 2"));
        assert!(!are_equal("a.java", "int x;", "intx;"));
        assert!(!are_equal("a.py", "x = 8 // 2", "x = 8 // 4"));
        assert!(!are_equal("a.py", "x = '''\n# a'''", "x = '''\n# b'''"));
    }
}
