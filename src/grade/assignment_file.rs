//! `--assignment FILE.toml`: how this year's assignment differs from the original.

use std::io::Read;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

use super::Origin;
use super::same::Dialect;
use crate::diagnostic::{closest, excerpt};
use crate::files;
use crate::syntax::decode_whole;

const KEYS: [&str; 8] =
    ["skip", "hidden", "cases", "reference", "origin", "score-label", "symbols", "points"];
const LARGEST_FILE: u64 = 1 << 20;

#[derive(Default)]
pub struct AssignmentFile {
    pub path: Option<PathBuf>,
    pub skip: Vec<String>,
    pub hidden: Vec<String>,
    pub cases: Vec<PathBuf>,
    pub reference: Option<PathBuf>,
    pub origin: Option<Origin>,
    pub dialect: Dialect,
    pub points: Vec<(String, f64)>,
}

impl AssignmentFile {
    pub fn read(path: &Path) -> Result<AssignmentFile, String> {
        let mut bytes = Vec::new();
        files::open(path)
            .and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes))
            .map_err(|error| {
                format!("cannot read `{}`: {}", path.display(), files::reason(&error))
            })?;
        let text = decode_whole(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        let at = |offset: usize, problem: &str| {
            let line = text[..offset].matches('\n').count() + 1;
            format!("{}:{line}: {problem}", path.display())
        };
        let table: Table = text.parse().map_err(|error: toml::de::Error| {
            let has_curly_quotes = text.contains(crate::syntax::grammar::is_curly_quote);
            let advice = if has_curly_quotes {
                "; a word processor's curly quotes are no quotes"
            } else {
                ""
            };
            at(error.span().map_or(0, |span| span.start), &format!("{}{advice}", error.message()))
        })?;

        let mut file = AssignmentFile { path: Some(path.to_owned()), ..AssignmentFile::default() };
        let folder = path.parent().unwrap_or(Path::new(""));
        for (key, value) in &table {
            let starts_line = |&(offset, _): &(usize, &str)| {
                text[..offset]
                    .rsplit('\n')
                    .next()
                    .is_some_and(|before| !before.contains(['#', '=']))
            };
            let offset =
                text.match_indices(key.as_str()).find(starts_line).map_or(0, |(offset, _)| offset);
            file.set(key, value, folder).map_err(|problem| at(offset, &problem))?;
        }
        Ok(file)
    }

    /// Paths start from `folder`, where the file is.
    fn set(&mut self, key: &str, value: &Value, folder: &Path) -> Result<(), String> {
        let wrong = |expected: &str| format!("`{key}` takes {expected}");
        let text = || {
            value.as_str().filter(|text| !text.trim().is_empty()).ok_or_else(|| wrong("a string"))
        };
        let texts = || {
            let items = value.as_array().and_then(|items| {
                items.iter().map(|item| Some(item.as_str()?.to_owned())).collect()
            });
            items.ok_or_else(|| wrong("a list of strings, such as [\"random\"]"))
        };
        match key {
            "skip" => self.skip = texts()?,
            "hidden" => self.hidden = texts()?,
            "cases" => {
                self.cases = texts()?.iter().map(|name: &String| folder.join(name)).collect()
            }
            "reference" => self.reference = Some(folder.join(text()?)),
            "score-label" => {
                self.dialect.score_label = text()?.trim().trim_end_matches(':').to_owned()
            }
            "symbols" => self.dialect.set_symbols(text()?).ok_or_else(|| {
                wrong("three different characters, such as \"RGB\", and none of . _ : ; | [ ] ( )")
            })?,
            "origin" => {
                self.origin = Some(match (value.as_integer(), value.as_str()) {
                    (Some(0), _) | (_, Some("0")) => Origin::Zero,
                    (Some(1), _) | (_, Some("1")) => Origin::One,
                    (_, Some("either")) => Origin::Either,
                    _ => return Err(wrong("0, 1 or \"either\"")),
                })
            }
            "points" => {
                let table = value
                    .as_table()
                    .ok_or_else(|| wrong("a table: [points], and then a line for each check"))?;
                self.points = table.iter().map(points_of).collect::<Result<_, _>>()?;
            }
            _ => {
                let help = closest(key, KEYS)
                    .map_or(format!("the keys are {}", KEYS.join(", ")), |meant| {
                        format!("did you mean `{meant}`?")
                    });
                return Err(format!("unknown key `{}`; {help}", excerpt(key)));
            }
        }
        Ok(())
    }
}

fn points_of((check, value): (&String, &Value)) -> Result<(String, f64), String> {
    if KEYS.contains(&check.as_str()) {
        return Err(format!("`{check}` has to stand above [points]"));
    }
    let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
    let points = number.filter(|points| (0.0..=1e6).contains(points));
    Ok((
        check.clone(),
        points.ok_or_else(|| {
            format!("the points for `{}` must be a number, from 0 to 1000000", excerpt(check))
        })?,
    ))
}
