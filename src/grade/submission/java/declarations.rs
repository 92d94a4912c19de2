//! What one Java file declares, read roughly from its text. That is enough to choose the files to
//! compile. The methods that are called are chosen later, from the compiled classes.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grade::code::Function;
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
    pub functions: Vec<Function>,
    /// The names of the classes that are not inside another.
    pub outer: Vec<String>,
    /// Java demands that the file is named after this class.
    pub public: Option<String>,
    /// The file without its comments and strings.
    pub code: String,
}

/// What a brace has opened.
enum Body {
    /// With its place among the file's classes.
    Class(usize),
    Method {
        name: String,
        start: usize,
    },
    Other,
}

pub fn read(source: &Source) -> Declarations {
    let code = source.code();
    let package = PACKAGE.captures(&code).map(|found| found[1].to_owned()).unwrap_or_default();
    let mut file = Declarations { package, ..Declarations::default() };
    let mut open: Vec<Body> = Vec::new();
    let line_at = |offset: usize| source.text[..offset].matches('\n').count() + 1;
    let mut end = 0;
    for piece in code.split_inclusive(['{', '}', ';']) {
        end += piece.len();
        if piece.ends_with('}')
            && let Some(Body::Method { name, start }) = open.pop()
        {
            let (file_name, lines) = (source.path.clone(), line_at(start)..=line_at(end));
            file.functions.push(Function { name, file: file_name, lines, is_trivial: false });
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
            open.push(Body::Class(file.classes.len()));
            file.classes.push(Class { name, methods: Vec::from_iter(methods), ..Class::default() });
            continue;
        }
        let (Some(&Body::Class(place)), Some(found)) = (open.last(), METHOD_HEAD.captures(head))
        else {
            open.push(Body::Other);
            continue;
        };
        let class = &mut file.classes[place];
        let name = if found[1] == class.name { "" } else { &found[1] };
        class.methods.push(method(name, &found[2], head));
        let start = end - piece.trim_start().len();
        open.push(Body::Method { name: format!("{}.{}", class.name, &found[1]), start });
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
