//! A submission's classes and methods, in the same terms for every language.

#[derive(Clone, Debug, Default)]
pub struct Class {
    pub name: String,
    /// How other code names it: with its namespace in C++, its package in Java, its file in Python.
    pub address: String,
    /// A constructor's name is empty.
    pub methods: Vec<Method>,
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
                classes.push(Class { name, address, methods: Vec::new() });
            }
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

/// `NAME:TYPE:optional`, where the last two may be empty.
fn read_param(written: &str) -> Param {
    let mut parts = written.split(':').map(str::to_owned);
    let mut next = || parts.next().unwrap_or_default();
    Param { name: next(), type_name: next(), is_optional: !next().is_empty() }
}
