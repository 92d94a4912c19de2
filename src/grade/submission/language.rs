//! The languages that a submission may be written in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Cpp,
    Java,
    Python,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::Python, Language::Java, Language::Cpp];

    pub fn of(name: &str) -> Option<Language> {
        match name.rsplit_once('.')?.1.to_lowercase().as_str() {
            "cpp" | "cc" | "cxx" | "c++" | "cp" | "c" => Some(Language::Cpp),
            _ if is_header(name) => Some(Language::Cpp),
            "java" => Some(Language::Java),
            "py" => Some(Language::Python),
            _ => None,
        }
    }
}

pub fn is_header(name: &str) -> bool {
    let ending = name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
    ["h", "hpp", "hh", "hxx", "tpp", "inl", "ipp", "tcc"].contains(&ending.as_str())
}
