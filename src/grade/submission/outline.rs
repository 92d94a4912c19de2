//! A submission's classes and methods, in the same terms for every language.

use crate::grade::code::Function;

#[derive(Clone, Debug, Default)]
pub struct Class {
    pub name: String,
    /// How other code names it: with its namespace in C++, its package in Java, its file in Python.
    pub address: String,
    /// A constructor's name is empty.
    pub methods: Vec<Method>,
    /// Its data members, without the constants. Of Java, only the public ones are known.
    pub fields: Vec<Field>,
    /// The names of the classes that it inherits from. Known only in C++.
    pub bases: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub name: String,
    /// It ends in a `*`, a `&` or a `[]` for each of those in its declaration. Known only in C++.
    pub type_name: String,
    pub is_public: bool,
    pub is_static: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Method {
    pub name: String,
    pub params: Vec<Param>,
    pub is_private: bool,
    /// Known only in C++.
    pub is_void: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Param {
    pub name: String,
    /// Without `const` or `&`. It is empty where Python has no annotation.
    pub type_name: String,
    pub is_optional: bool,
}

impl Class {
    /// Its own fields, and those that it inherits from `classes`.
    pub fn all_fields<'a>(&'a self, classes: &'a [Class]) -> Vec<&'a Field> {
        let mut family = vec![self];
        let mut next = 0;
        while let Some(&class) = family.get(next) {
            let bases = classes.iter().filter(|other| class.bases.contains(&other.name));
            for base in bases {
                if family.iter().all(|known| known.name != base.name) {
                    family.push(base);
                }
            }
            next += 1;
        }
        family.into_iter().flat_map(|class| &class.fields).collect()
    }

    /// For a teacher who has to see why no method could be taken.
    pub fn spelled(&self) -> String {
        let spelled = |method: &Method| {
            let params: Vec<&str> = method.params.iter().map(|param| param.name.as_str()).collect();
            format!(" {}({})", method.name, params.join(", "))
        };
        let methods = self.methods.iter().filter(|method| !method.name.is_empty());
        format!("`{}` has:{}", self.name, methods.map(spelled).collect::<String>())
    }
}

/// A name without its letter case, underscores and digits: `print_by_ID2` is `printbyid`.
pub fn stem(name: &str) -> String {
    name.chars()
        .filter(|letter| !matches!(letter, '_' | '0'..='9'))
        .collect::<String>()
        .to_lowercase()
}

/// Reads what a harness prints when it is asked to describe the classes.
pub fn read_description(description: &str) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    for line in description.lines() {
        match (&line.split('\t').collect::<Vec<&str>>()[..], classes.last_mut()) {
            (["class", name, address], _) => {
                let (name, address) = (name.to_string(), address.to_string());
                classes.push(Class { name, address, ..Class::default() });
            }
            (["field", name, access], Some(class)) => class.fields.push(Field {
                name: name.to_string(),
                is_public: *access == "public",
                ..Field::default()
            }),
            (["method", name, access, params @ ..], Some(class)) => class.methods.push(Method {
                name: name.to_string(),
                params: params.iter().map(|param| read_param(param)).collect(),
                is_private: *access == "private",
                is_void: false,
            }),
            _ => {}
        }
    }
    classes
}

/// The functions in such a description.
pub fn read_functions(description: &str) -> Vec<Function> {
    let function = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let ["function", name, file, first, last, is_trivial] = fields[..] else { return None };
        Some(Function {
            name: name.to_owned(),
            file: file.to_owned(),
            lines: first.parse().ok()?..=last.parse().ok()?,
            is_trivial: is_trivial == "True",
        })
    };
    description.lines().filter_map(function).collect()
}

/// `NAME:TYPE:optional`, where the last two may be empty.
fn read_param(written: &str) -> Param {
    let mut parts = written.split(':').map(str::to_owned);
    let mut next = || parts.next().unwrap_or_default();
    Param { name: next(), type_name: next(), is_optional: !next().is_empty() }
}
