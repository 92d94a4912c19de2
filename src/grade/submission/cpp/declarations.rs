//! What one C++ file declares and defines, as tree-sitter reads it. That parser goes on past
//! errors and needs no headers, so it can read what no compiler here would take.

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

use crate::grade::submission::outline::{Class, Field, Method, Param};

/// No real program nests deeper than this, and the limit keeps the stack from overflowing.
const MOST_DEPTH: usize = 40;

#[derive(Default)]
pub struct Declarations {
    /// Each class, with the methods that have their body inside it.
    pub classes: Vec<Class>,
    /// Methods that a class only declares, each with the name of that class.
    pub declared: Vec<(String, Method)>,
    /// What is defined outside any class: functions, variables, and methods with their class.
    pub definitions: Vec<(String, Method)>,
    /// The functions and variables that it declares, and leaves to be defined elsewhere.
    pub prototypes: Vec<String>,
    /// The functions and variables of which each unit has its own.
    pub statics: Vec<String>,
    pub macros: Vec<String>,
    /// `typedef` and `using`: a name, and what it stands for.
    pub aliases: Vec<(String, String)>,
    /// From the start of `main`'s definition to the end of its name.
    pub main: Option<Range<usize>>,
}

struct Reader<'a> {
    text: &'a str,
    found: Declarations,
}

pub fn parse(text: &str) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_cpp::LANGUAGE.into()).ok()?;
    parser.parse(text, None)
}

pub fn read(text: &str) -> Declarations {
    let mut reader = Reader { text, found: Declarations::default() };
    if let Some(tree) = parse(text) {
        reader.read_items(tree.root_node(), "", 0);
    }
    reader.found
}

pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}

/// The declarators of a declaration from the outside in: `*f(int)`, then `f(int)`, then `f`.
pub fn declarators(node: Node) -> impl Iterator<Item = Node> {
    inward(node.child_by_field_name("declarator"))
}

fn inward(outermost: Option<Node>) -> impl Iterator<Item = Node> {
    std::iter::successors(outermost, |node| match node.kind() {
        "reference_declarator" => node.named_child(0),
        _ => node.child_by_field_name("declarator"),
    })
}

impl<'a> Reader<'a> {
    fn text_of(&self, node: Node) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or("")
    }

    fn field(&self, node: Node, name: &str) -> &'a str {
        node.child_by_field_name(name).map_or("", |field| self.text_of(field))
    }

    /// Reads what stands outside any class or function. `scope` is like `game::`.
    fn read_items(&mut self, parent: Node, scope: &str, depth: usize) {
        for item in children(parent).into_iter().filter(|_| depth < MOST_DEPTH) {
            match item.kind() {
                "namespace_definition" => {
                    let name = self.field(item, "name");
                    let inner =
                        if name.is_empty() { scope.to_owned() } else { format!("{scope}{name}::") };
                    let known = self.found.definitions.len();
                    self.read_items(item, &inner, depth + 1);
                    if name.is_empty() {
                        let inside = self.found.definitions[known..].iter();
                        self.found.statics.extend(inside.map(|(_, own)| own.name.clone()));
                    }
                }
                "function_definition" => self.read_definition(item),
                "declaration" => match self.method(item) {
                    Some((_, function)) => self.found.prototypes.push(function.name),
                    None => {
                        self.read_variable(item);
                        self.read_items(item, scope, depth + 1);
                    }
                },
                "preproc_def" | "preproc_function_def" => {
                    self.found.macros.push(self.field(item, "name").to_owned());
                }
                "preproc_if" if self.field(item, "condition") == "0" => {}
                _ if self.read_type(item, scope, depth) => {}
                _ => self.read_items(item, scope, depth + 1),
            }
        }
    }

    /// Reads a class or an alias. Returns whether `item` is one.
    fn read_type(&mut self, item: Node, scope: &str, depth: usize) -> bool {
        match item.kind() {
            "class_specifier" | "struct_specifier" => {
                self.read_class(item, self.field(item, "name"), scope, depth)
            }
            "alias_declaration" => self.alias(self.field(item, "name"), self.field(item, "type")),
            "type_definition" => {
                let name = self.field(item, "declarator");
                match item.child_by_field_name("type") {
                    Some(class) if class.child_by_field_name("body").is_some() => {
                        self.read_class(class, name, scope, depth)
                    }
                    _ => self.alias(name, self.field(item, "type")),
                }
            }
            _ => return false,
        }
        true
    }

    fn alias(&mut self, name: &str, meaning: &str) {
        self.found.aliases.push((name.to_owned(), meaning.to_owned()));
    }

    fn read_definition(&mut self, item: Node) {
        let Some((class, method)) = self.method(item) else { return };
        if class.is_empty() && ["main", "_tmain", "wmain"].contains(&method.name.as_str()) {
            self.found.main =
                declarators(item).last().map(|name| item.start_byte()..name.end_byte());
        } else if self.text_of(item).starts_with("static") {
            self.found.statics.push(method.name);
        } else {
            self.found.definitions.push((class, method));
        }
    }

    fn read_variable(&mut self, item: Node) {
        let Some(name) = declarators(item).last() else { return };
        let (class, name) = split_scope(self.text_of(name));
        let starts_with = |word| self.text_of(item).starts_with(word);
        if starts_with("extern") {
            self.found.prototypes.push(name);
        } else if starts_with("static") {
            self.found.statics.push(name);
        } else if !starts_with("const") {
            self.found.definitions.push((class, Method { name, ..Method::default() }));
        }
    }

    fn read_class(&mut self, node: Node, name: &str, scope: &str, depth: usize) {
        let Some(body) = node.child_by_field_name("body").filter(|_| depth < MOST_DEPTH) else {
            return;
        };
        let address = format!("{scope}{name}{}", template_arguments(node));
        let bases = self.bases(node);
        let mut class = Class { name: name.to_owned(), address, bases, ..Class::default() };
        let mut is_private = node.kind() == "class_specifier";
        let mut members = children(body);
        members.reverse();
        while let Some(member) = members.pop() {
            let inner_scope = format!("{}::", class.address);
            match (member.kind(), self.method(member)) {
                ("access_specifier", _) => is_private = self.text_of(member) != "public",
                ("friend_declaration", _) if self.text_of(member).contains("<<") => {
                    class
                        .methods
                        .push(Method { name: "operator<<".to_owned(), ..Method::default() });
                }
                (kind, Some((_, mut method))) => {
                    method.is_private = is_private;
                    method.name = if method.name == name { String::new() } else { method.name };
                    if kind != "function_definition" {
                        self.found.declared.push((name.to_owned(), method));
                    } else if !self.text_of(member).ends_with("delete;") {
                        class.methods.push(method);
                    }
                }
                ("field_declaration", None) => {
                    let inner = member.child_by_field_name("type");
                    inner
                        .into_iter()
                        .for_each(|inner| _ = self.read_type(inner, &inner_scope, depth + 1));
                    class.fields.extend(self.fields(member, !is_private));
                }
                _ if self.read_type(member, &inner_scope, depth + 1) => {}
                ("template_declaration" | "preproc_ifdef" | "ERROR", _) => {
                    members.extend(children(member).into_iter().rev())
                }
                _ => {}
            }
        }
        // A struct with no constructor is made from its fields.
        let declared =
            self.found.declared.iter().filter(|(owner, _)| owner == name).map(|(_, method)| method);
        if node.kind() == "struct_specifier"
            && !class.methods.iter().chain(declared).any(|method| method.name.is_empty())
        {
            let param = |field: &Field| Param {
                name: field.name.clone(),
                type_name: field.type_name.clone(),
                is_optional: true,
            };
            let params = class.fields.iter().filter(|field| !field.is_static).map(param).collect();
            class.methods.push(Method { params, ..Method::default() });
        }
        self.found.classes.push(class);
    }

    fn bases(&self, class: Node) -> Vec<String> {
        let clause = children(class).into_iter().find(|part| part.kind() == "base_class_clause");
        let named = clause.map(children).unwrap_or_default().into_iter();
        let name = |base: Node| split_scope(self.text_of(base).split('<').next().unwrap_or("")).1;
        named.filter(|base| base.kind() != "access_specifier").map(name).collect()
    }

    /// One declaration may have several fields, as `int x, *y;` has.
    fn fields(&self, member: Node, is_public: bool) -> Vec<Field> {
        let has = |word: &str| children(member).into_iter().any(|part| self.text_of(part) == word);
        if has("static") && (has("const") || has("constexpr")) {
            return Vec::new();
        }
        let field = |outermost: Node| {
            let (mut name, mut type_name) = ("", self.field(member, "type").to_owned());
            for part in inward(Some(outermost)) {
                match part.kind() {
                    "pointer_declarator" => type_name += "*",
                    "reference_declarator" => type_name += "&",
                    "array_declarator" => type_name += "[]",
                    _ => name = self.text_of(part),
                }
            }
            Field { name: name.to_owned(), type_name, is_public, is_static: has("static") }
        };
        member.children_by_field_name("declarator", &mut member.walk()).map(field).collect()
    }

    /// The function that `item` declares or defines, and the class in front of its name.
    fn method(&self, item: Node) -> Option<(String, Method)> {
        let function = declarators(item).find(|node| node.kind() == "function_declarator")?;
        let (class, name) = split_scope(self.field(function, "declarator"));
        let written = children(function.child_by_field_name("parameters")?);
        let is_param = |node: &Node| {
            node.kind().ends_with("parameter_declaration") && self.text_of(*node) != "void"
        };
        let params = written.into_iter().filter(is_param).map(|node| self.param(node)).collect();
        let name = if name == class { String::new() } else { name };
        Some((
            class,
            Method { name, params, is_private: false, is_void: self.field(item, "type") == "void" },
        ))
    }

    fn param(&self, node: Node) -> Param {
        let name = declarators(node).find(|node| node.kind() == "identifier");
        let is_pointer = declarators(node)
            .any(|node| node.kind().contains("pointer") || node.kind().contains("array"));
        Param {
            name: name.map_or("", |name| self.text_of(name)).to_owned(),
            type_name: format!("{}{}", self.field(node, "type"), if is_pointer { "*" } else { "" }),
            is_optional: node.kind() == "optional_parameter_declaration",
        }
    }
}

/// `Board` and `Insert`, for `game::Board<T>::Insert`.
pub fn split_scope(written: &str) -> (String, String) {
    let written = written.replace(char::is_whitespace, "");
    let (scope, name) = written.rsplit_once("::").unwrap_or(("", &written));
    let class = scope.split('<').next().unwrap_or("").rsplit("::").next().unwrap_or("");
    (class.to_owned(), name.to_owned())
}

/// `<int>` for `template <class T>`: a board's template parameters are the types of its numbers.
fn template_arguments(class: Node) -> String {
    let template = class.parent().filter(|parent| parent.kind() == "template_declaration");
    let Some(params) = template.and_then(|template| template.child_by_field_name("parameters"))
    else {
        return String::new();
    };
    let required =
        children(params).iter().filter(|param| !param.kind().starts_with("optional")).count();
    format!("<{}>", vec!["int"; required].join(", "))
}
