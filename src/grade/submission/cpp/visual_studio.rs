//! Rewrites what only Visual Studio accepts as standard C++, with every line where it was.
//! `harness/microsoft.h` has the functions that only its library has.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grade::submission::sources::Source;

/// A pattern whose first group is to be replaced.
struct Rewrite {
    /// The pattern can match only in a file that has this word, and a plain search is much quicker.
    word: &'static str,
    pattern: Regex,
    replacement: &'static str,
}

fn rewrite(word: &'static str, pattern: &str, replacement: &'static str) -> Rewrite {
    Rewrite { word, pattern: Regex::new(pattern).unwrap(), replacement }
}

static ALWAYS: LazyLock<[Rewrite; 5]> = LazyLock::new(|| {
    [
        // `for each (int id in ids)`
        rewrite("each", r"\bfor\s+each\s*\([^;()]*?\s(in)\s", ":"),
        rewrite("each", r"\bfor\s+(each)\s*\(", ""),
        // `auto& place = players.find(id)` binds a reference to a temporary value.
        rewrite("auto", r"[;{}]\s*auto\s*(&)\s*\w+\s*=", "&&"),
        rewrite(
            "iterator",
            r"::\w*iterator\s*(&)\s*\w+\s*=[^;=]*[.>](?:find|r?begin|r?end|\w+_bound)\s*\(",
            "&&",
        ),
        // In a template, `map<int, T>::iterator place` needs `typename`, which does no harm elsewhere.
        rewrite(
            "template",
            r"(?:[;{}]|\bfor\s*\(|\btypedef\s)\s*()(?:std::)?\w+\s*<[^;(){}=]*>::\w*iterator\s+\w",
            "typename ",
        ),
    ]
});

/// `std::exception("text")`, also as the constructor of a base class or of a variable.
static EXCEPTION_WITH_TEXT: LazyLock<Rewrite> = LazyLock::new(|| {
    let pattern = r"(?:\bthrow|\bnew|[:,=;{}])\s*((?:std::)?exception)(?:\s+\w+)?\s*\(\s*[^\s)]";
    rewrite("exception", pattern, "boardsh_exception")
});
static EXCEPTION_AS_BASE: LazyLock<Rewrite> = LazyLock::new(|| {
    let pattern = r"[^:]:\s*(?:(?:public|virtual)\s+)*((?:std::)?exception)\s*(?:\{|\(\s*\))";
    rewrite("exception", pattern, "boardsh_exception")
});

/// The head of a class, a brace, or a member's name with a class in front of it.
static CLASS_PARTS: LazyLock<Regex> = LazyLock::new(|| {
    let head = r"\b(?:class|struct)\s+(\w+)\s*(?:final\s*)?(?::[^;{}()]*)?\{";
    let member = r"\b((\w+)(?:<[\w\s,]*>)?[ \t]*::)\s*(?:operator\b|~?\w+\s*[(;\[])";
    Regex::new(&format!("{head}|[{{}}]|{member}")).unwrap()
});

pub fn as_standard(sources: &[Source]) -> Vec<Source> {
    let mut sources = sources.to_vec();
    let has_own_exception = sources.iter().any(|source| source.text.contains("class exception"));
    let mut gives_text = false;
    for source in &mut sources {
        for rewrite in ALWAYS.iter() {
            apply(rewrite, source);
        }
        gives_text |= !has_own_exception && apply(&EXCEPTION_WITH_TEXT, source);
        for place in needless_qualifiers(&source.code()).into_iter().rev() {
            replace(source, place, "");
        }
    }
    for source in sources.iter_mut().filter(|_| gives_text) {
        apply(&EXCEPTION_AS_BASE, source);
    }
    sources
}

/// Returns whether anything was replaced.
fn apply(rewrite: &Rewrite, source: &mut Source) -> bool {
    if !source.text.contains(rewrite.word) {
        return false;
    }
    let code = source.code();
    let groups = rewrite.pattern.captures_iter(&code).filter_map(|found| found.get(1));
    let places: Vec<Range<usize>> = groups.map(|group| group.range()).collect();
    for place in places.iter().rev() {
        replace(source, place.clone(), rewrite.replacement);
    }
    !places.is_empty()
}

fn replace(source: &mut Source, place: Range<usize>, replacement: &str) {
    let line_ends = "\n".repeat(source.text[place.clone()].matches('\n').count());
    source.text.replace_range(place, &format!("{replacement}{line_ends}"));
}

/// Where a class puts its own name before a member that it declares, as in `bool Board::Find(int);`.
fn needless_qualifiers(code: &str) -> Vec<Range<usize>> {
    // For each brace that is open, this has the class whose body it starts.
    let mut open: Vec<Option<&str>> = Vec::new();
    let mut places = Vec::new();
    for found in CLASS_PARTS.captures_iter(code) {
        if let (Some(qualifier), Some(class)) = (found.get(2), found.get(3)) {
            let statement = code[..qualifier.start()].rsplit([';', '{', '}']).next().unwrap_or("");
            let only_uses_it = statement.ends_with("::")
                || ["=", "(", "friend", "using"].iter().any(|sign| statement.contains(sign));
            if open.last() == Some(&Some(class.as_str())) && !only_uses_it {
                places.push(qualifier.range());
            }
        } else if &found[0] == "}" {
            open.pop();
        } else {
            open.push(found.get(1).map(|class| class.as_str()));
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::submission::Language;

    fn standard(text: &str) -> String {
        let source = Source { path: "a.cpp".into(), text: text.into(), language: Language::Cpp };
        as_standard(&[source]).remove(0).text
    }

    #[test]
    fn a_class_loses_its_name_only_before_the_members_that_it_declares() {
        assert_eq!(
            standard("class B { B::B(); B::~B(); P& B::at(int) { return B::get(); } }; B::B() {}"),
            "class B { B(); ~B(); P& at(int) { return B::get(); } }; B::B() {}"
        );
    }

    #[test]
    fn standard_code_and_quoted_text_stay_as_they_are() {
        for text in [
            "class B { int n = B::first(); friend int B::f(); void g(int = B::h()); };",
            "void f() { puts(\"for each (é in b) ; throw exception(1)\"); } // ; auto& a = b",
            "struct E : std::exception {}; void f() { try { throw std::exception(); } catch (exception e) {} }",
            "template <class T> void f() { typename map<int, T>::iterator place; }",
        ] {
            assert_eq!(standard(text), text);
        }
    }
}
