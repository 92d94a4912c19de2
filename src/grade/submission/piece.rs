//! Which class of a Same program is the piece, and where in it the links could be.

use super::outline::{Class, Field, stem};

/// How the words start that name a link, or several.
const LINK_WORDS: [&str; 5] = ["neigh", "link", "adj", "nb", "side"];
const DIRECTIONS: [&str; 15] = [
    "up", "down", "left", "right", "north", "south", "east", "west", "above", "below", "top",
    "bottom", "prev", "next", "upper",
];
/// What a piece may have that is no link.
const OTHER_WORDS: [&str; 12] = [
    "sym", "col", "row", "char", "bool", "board", "grid", "count", "score", "visit", "mark",
    "blank",
];

pub struct PieceClass {
    pub name: String,
    /// A touch starts with one of these methods.
    pub touch_methods: Vec<String>,
    /// How C++ reaches each of its data members, such as `up` or `links.up`.
    pub members: Vec<String>,
}

impl PieceClass {
    pub fn of(class: &Class, classes: &[Class]) -> PieceClass {
        let methods = || class.methods.iter().map(|method| method.name.clone());
        let mut touch_methods: Vec<String> =
            methods().filter(|name| stem(name).contains("touch")).collect();
        // Whatever it is called, the first method that a touch runs is one of the touched piece.
        if touch_methods.is_empty() {
            touch_methods
                .extend(methods().filter(|name| !name.is_empty() && !name.starts_with('~')));
        }
        let fields = class.all_fields(classes).into_iter().filter(|field| !field.is_static);
        let members = fields.flat_map(|field| members_in(field, class, classes)).collect();
        PieceClass { name: class.name.clone(), touch_methods, members }
    }
}

/// A field may be a struct of links, or point to an array of them.
fn members_in(field: &Field, piece: &Class, classes: &[Class]) -> Vec<String> {
    let name = &field.name;
    if field.type_name == format!("{}**", piece.name) && has_name_of_link(field) {
        return (0..4).map(|index| format!("{name}[{index}]")).collect();
    }
    match classes.iter().find(|class| class.name == field.type_name) {
        Some(holder) => {
            let inner = holder.fields.iter().filter(|inner| !inner.is_static);
            inner.map(|inner| format!("{name}.{}", inner.name)).collect()
        }
        None => vec![name.clone()],
    }
}

/// The names of the fields that may hold links in a form that cannot be read, such as indices. A
/// program without any has links only if boardsh finds pointers.
pub fn possible_links(piece: Option<&Class>, classes: &[Class]) -> Vec<String> {
    let mut likely: Vec<&Field> = Vec::new();
    // The links may be kept in a node around each piece.
    for class in classes.iter().filter(|class| piece.is_none_or(|piece| piece.name != class.name)) {
        let named: Vec<&Field> =
            class.fields.iter().filter(|field| has_name_of_link(field)).collect();
        if named.len() > 1 || named.iter().any(|field| holds_many(field)) {
            likely.extend(named);
        }
    }
    let mut unexplained = piece.map(|piece| piece.all_fields(classes)).unwrap_or_default();
    unexplained.retain(|field| has_name_of_link(field) || !is_something_else(field));
    likely.extend(unexplained.iter().filter(|field| has_name_of_link(field) || holds_many(field)));
    if likely.is_empty() && unexplained.len() >= 4 {
        likely = unexplained;
    }
    likely.into_iter().map(|field| field.name.clone()).collect()
}

fn has_name_of_link(field: &Field) -> bool {
    words_in(&field.name).iter().any(|word| {
        DIRECTIONS.contains(&word.as_str())
            || LINK_WORDS.iter().any(|start| word.starts_with(start))
    })
}

fn is_something_else(field: &Field) -> bool {
    let described = stem(&format!("{} {}", field.name, field.type_name));
    OTHER_WORDS.iter().any(|word| described.contains(word))
}

fn holds_many(field: &Field) -> bool {
    field.type_name.contains(['<', '[', '*'])
}

/// `m_pAbove` has the words `m`, `p` and `above`.
fn words_in(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_small_letter = false;
    for letter in name.chars() {
        if !letter.is_alphabetic() || (letter.is_uppercase() && follows_small_letter) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|letter| letter.is_alphabetic()));
        follows_small_letter = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
