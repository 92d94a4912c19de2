//! What one Java file declares, read roughly from its text. That is enough to choose the files to
//! compile. The methods that are called are chosen later, from the compiled classes.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grade::submission::outline::{Class, Method, Param};
use crate::grade::submission::sources::Source;

static PACKAGE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^\s*package\s+([^\s;]+)").unwrap());
/// A class's name, and a record's fields.
static CLASS_HEAD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\b(?:class|record|enum|interface)\s+([^\s<(]+)\s*(?:\(([^)]*)\))?").unwrap()
});
/// A method's name and parameters.
static METHOD_HEAD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([^\s(]+)\s*\(([^()]*)\)\s*(?:throws[^()]*)?$").unwrap());

#[derive(Default)]
pub struct Declarations {
    /// It is empty if the file names none.
    pub package: String,
    pub classes: Vec<Class>,
    /// The names of the classes that are not inside another.
    pub outer: Vec<String>,
    /// Java demands that the file is named after this class.
    pub public: Option<String>,
    /// The file without its comments and strings.
    pub code: String,
}

pub fn read(source: &Source) -> Declarations {
    let code = source.code();
    let package = PACKAGE.captures(&code).map(|found| found[1].to_owned()).unwrap_or_default();
    let mut file = Declarations { package, ..Declarations::default() };
    // For each brace that is open, this has the place of the class whose body it starts.
    let mut open: Vec<Option<usize>> = Vec::new();
    for piece in code.split_inclusive(['{', '}', ';']) {
        if piece.ends_with('}') {
            open.pop();
        }
        let Some(head) = piece.strip_suffix('{') else { continue };
        if let Some(found) = CLASS_HEAD.captures(head) {
            let name = found[1].to_owned();
            if open.is_empty() {
                file.outer.push(name.clone());
                if head.split_whitespace().any(|word| word == "public") {
                    file.public.get_or_insert(name.clone());
                }
            }
            let methods = found.get(2).map(|fields| method("", fields.as_str(), head));
            open.push(Some(file.classes.len()));
            file.classes.push(Class { name, methods: Vec::from_iter(methods), ..Class::default() });
            continue;
        }
        if let (Some(&Some(place)), Some(found)) = (open.last(), METHOD_HEAD.captures(head)) {
            let class = &mut file.classes[place];
            let name = if found[1] == class.name { "" } else { &found[1] };
            class.methods.push(method(name, &found[2], head));
        }
        open.push(None);
    }
    Declarations { code, ..file }
}

fn method(name: &str, params: &str, head: &str) -> Method {
    let param = |written: &str| {
        let mut words = written.split_whitespace().rev().map(str::to_owned);
        Some(Param { name: words.next()?, type_name: words.next()?, is_optional: false })
    };
    Method {
        name: name.to_owned(),
        params: params.split(',').filter_map(param).collect(),
        is_private: head.split_whitespace().any(|word| word == "private"),
        ..Method::default()
    }
}
