//! Imports run one way: down the table in docs/architecture.md, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use regex_lite::Regex;
use walkdir::WalkDir;

use crate::support::{project_file, project_text};

/// The names from the crate's root down to a module or an item, such as `games`, `same`, `grid`.
type ItemPath = Vec<String>;

/// What each file imports. A file is known by the path of its module.
type Imports = BTreeMap<ItemPath, Vec<ItemPath>>;

/// A value holds lists and maps, which hold values. These files define that one recursive type.
const RECURSIVE_TYPE: [&str; 7] = [
    "language/value/value",
    "language/value/bulk",
    "language/value/closure",
    "language/value/comparison",
    "language/value/display",
    "language/value/list",
    "language/value/map",
];

#[test]
fn a_folder_imports_only_those_below_it_in_the_code_map() {
    let page = project_text("docs/architecture.md");
    let rows = page.lines().skip_while(|line| !line.starts_with("| `"));
    let folders: Vec<&str> = rows.map_while(|row| row.split(['`', '/']).nth(1)).collect();
    let level = |folder: &str| folders.iter().position(|known| *known == folder);
    for (file, imported) in files_imported() {
        assert!(level(&file[0]).is_some(), "{} is not in the code map", file[0]);
        for other in imported {
            assert!(level(&other[0]) >= level(&file[0]), "{file:?} imports {other:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let graph = files_imported();
    let mut circles = Vec::new();
    for (file, imported) in &graph {
        for other in imported.iter().filter(|other| leads_to(&graph, other, file)) {
            let (file, other) = (file.join("/"), other.join("/"));
            if !(RECURSIVE_TYPE.contains(&&*file) && RECURSIVE_TYPE.contains(&&*other)) {
                circles.push(format!("{file} -> {other}"));
            }
        }
    }
    assert!(circles.is_empty(), "these imports lie on a circle: {circles:#?}");
}

/// A depth-first search.
fn leads_to(
    graph: &BTreeMap<ItemPath, BTreeSet<ItemPath>>,
    start: &ItemPath,
    goal: &ItemPath,
) -> bool {
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(file) = waiting.pop() {
        if seen.insert(file) {
            waiting.extend(graph.get(file).into_iter().flatten());
        }
    }
    seen.contains(goal)
}

/// For each file, the other files that define what it imports.
fn files_imported() -> BTreeMap<ItemPath, BTreeSet<ItemPath>> {
    let imports = read_imports();
    let mut graph = BTreeMap::new();
    for (file, items) in &imports {
        let files = items.iter().filter_map(|item| defining_file(&imports, item));
        graph.insert(file.clone(), files.filter(|other| other != file).collect());
    }
    graph
}

/// Follows an item through any `pub use`. Another crate's item has no file here.
fn defining_file(imports: &Imports, item: &[String]) -> Option<ItemPath> {
    let length = (1..=item.len()).rev().find(|&length| imports.contains_key(&item[..length]))?;
    let (file, rest) = item.split_at(length);
    match imports[file].iter().find(|own| own.last() == rest.first() && *own != item) {
        Some(origin) if !origin.starts_with(item) => defining_file(imports, origin),
        _ => Some(file.to_vec()),
    }
}

fn read_imports() -> Imports {
    let root = project_file("src");
    let mut imports = Imports::new();
    for entry in WalkDir::new(&root).min_depth(2).into_iter().map(Result::unwrap) {
        let name = entry.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        if let Some(name) = name.strip_suffix(".rs") {
            let file: ItemPath = name.trim_end_matches("/mod").split('/').map(Into::into).collect();
            let written = paths_in(&fs::read_to_string(entry.path()).unwrap());
            imports
                .insert(file.clone(), written.iter().map(|path| absolute(&file, path)).collect());
        }
    }
    imports
}

/// The paths that a file names after `use`, or in its code. Its comments and tests do not count.
fn paths_in(text: &str) -> Vec<String> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = Regex::new(r"(?m)^\s*//.*|pub\(in [^)]*\)").unwrap().replace_all(code, "");
    let named = Regex::new(r"(?m)^\s*(?:pub\S* )?use ([^;]+);|\b([a-z_]+(?:::\w+)+)").unwrap();
    let mut paths = Vec::new();
    for found in named.captures_iter(&code) {
        // `use a::{b, c::{d, e}}` stands for `a::b`, `a::c::d` and `a::c::e`.
        let mut starts = vec![String::new()];
        for piece in
            found.get(1).or(found.get(2)).unwrap().as_str().split_inclusive([',', '{', '}'])
        {
            let name = piece.trim_end_matches([',', '{', '}']).split_whitespace().next();
            let path = format!("{}{}", starts.last().unwrap(), name.unwrap_or(""));
            if piece.ends_with('{') {
                starts.push(path);
            } else if name.is_some() {
                paths.push(path);
            }
            if piece.ends_with('}') {
                starts.pop();
            }
        }
    }
    paths
}

fn absolute(file: &[String], written: &str) -> ItemPath {
    let mut path = file.to_vec();
    for name in written.split("::") {
        match name {
            "crate" => path.clear(),
            "super" => _ = path.pop(),
            "self" => {}
            _ => path.push(name.to_owned()),
        }
    }
    path
}
