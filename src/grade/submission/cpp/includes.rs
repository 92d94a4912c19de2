//! Which file each `#include` means.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::grade::submission::language::is_header;
use crate::grade::submission::sources::Source;

static INCLUDE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?m)^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]"#).unwrap());

const WINDOWS_HEADERS: [&str; 18] = [
    "stdafx.h",
    "pch.h",
    "targetver.h",
    "framework.h",
    "tchar.h",
    "sdkddkver.h",
    "conio.h",
    "windows.h",
    "crtdbg.h",
    "vld.h",
    "io.h",
    "direct.h",
    "process.h",
    "intrin.h",
    "xstring",
    "xutility",
    "xtree",
    "xmemory",
];
/// `<string.h>` is the library's, also beside a student's `String.h`.
const LIBRARY_HEADERS: [&str; 6] =
    ["string.h", "math.h", "time.h", "stdio.h", "stdlib.h", "assert.h"];

#[derive(Clone, Copy)]
pub struct Includes<'a> {
    sources: &'a [Source],
    /// Where to look for a header that is not beside the file that includes it, as `-I` would say.
    folder: Option<&'a str>,
}

impl<'a> Includes<'a> {
    /// Each way to read the includes. There are several only if two headers have one name.
    pub fn readings(sources: &'a [Source]) -> Vec<Includes<'a>> {
        let mut folders = vec![None];
        for header in sources.iter().filter(|source| is_header(&source.path)) {
            let is_namesake = |other: &&Source| other.name().eq_ignore_ascii_case(header.name());
            let folder = Some(header.folder());
            if sources.iter().filter(is_namesake).count() > 1 && !folders.contains(&folder) {
                folders.push(folder);
            }
        }
        folders.into_iter().map(|folder| Includes { sources, folder }).collect()
    }

    /// The student's files that `file` includes.
    pub fn of(&self, file: usize) -> Vec<usize> {
        let lines = self.sources[file].text.lines().filter(|line| line.contains("include"));
        lines.filter_map(|line| self.resolve(file, &INCLUDE.captures(line)?)).collect()
    }

    /// The `text` of `file`, with includes that name files which exist. The sources are below `root`.
    pub fn mended(&self, file: usize, text: &str, root: &Path) -> String {
        let mended = |found: &Captures| match self.resolve(file, found) {
            Some(included) => {
                format!("#include \"{}\"", root.join(&self.sources[included].path).display())
            }
            None if WINDOWS_HEADERS.contains(&base_name(&found[2]).as_str()) => {
                "#include \"boardsh_windows.h\"".to_owned()
            }
            None => found[0].to_owned(),
        };
        INCLUDE.replace_all(text, mended).into_owned()
    }

    /// The student's file that an `#include` means. Of those with its name in any letter case, that
    /// is the one to which its path leads, or else the nearest.
    fn resolve(&self, from: usize, include: &Captures) -> Option<usize> {
        let name = base_name(&include[2]);
        if &include[1] == "<" && LIBRARY_HEADERS.contains(&name.as_str()) {
            return None;
        }
        let (own, written) = (&self.sources[from], include[2].replace('\\', "/").to_lowercase());
        let destination = without_dots(&format!("{}{written}", own.folder().to_lowercase()));
        let likelihood = |&file: &usize| {
            let source = &self.sources[file];
            let path = source.path.to_lowercase();
            (
                path == destination,
                path.ends_with(&without_dots(&written)),
                self.folder == Some(source.folder()),
                own.nearness(source),
                source.path.ends_with(&include[2]),
            )
        };
        let has_name = |&file: &usize| self.sources[file].name().to_lowercase() == name;
        // Of equals the last is taken, and the likeliest file comes first.
        let files = (0..self.sources.len()).rev().filter(|&file| file != from);
        files.filter(has_name).max_by_key(likelihood)
    }
}

/// `b/c.h`, for `a/../b/./c.h`.
fn without_dots(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

fn base_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).trim().to_lowercase()
}
