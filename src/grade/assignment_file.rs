//! `--assignment FILE.toml`: how this year's assignment differs from the original.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Value;

use super::game::Origin;
use super::same::Symbols;
use crate::language::syntax::decode_with_lf;
use crate::system::files;

const LARGEST_FILE: u64 = 1 << 20;

/// scripts/grading/assignment.toml explains each key.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct AssignmentFile {
    pub skip: Vec<String>,
    pub hidden: Vec<String>,
    pub cases: Vec<PathBuf>,
    pub reference: Option<PathBuf>,
    pub origin: Option<Origin>,
    pub score_label: Option<String>,
    pub symbols: Option<Symbols>,
    pub late_penalty: Percent,
    pub zero_without: Vec<String>,
    pub by_hand: BTreeMap<String, Points>,
    pub points: BTreeMap<String, Points>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
pub struct Points(pub f64);

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "Value")]
pub struct Percent(pub f64);

impl AssignmentFile {
    pub fn read(path: &Path) -> Result<AssignmentFile, String> {
        let mut bytes = Vec::new();
        files::open(path)
            .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
            .map_err(|error| {
                format!("cannot read `{}`: {}", path.display(), files::reason(&error))
            })?;
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(format!("`{}` is too long: it is limited to 1 MiB", path.display()));
        }
        let text = decode_with_lf(&bytes);
        let mut file: AssignmentFile = toml::from_str(&text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = text[..start].matches('\n').count() + 1;
            let has_curly_quotes = text.contains(['\u{2018}', '\u{2019}', '\u{201C}', '\u{201D}']);
            let advice = if has_curly_quotes {
                "; a word processor's curly quotes are no quotes"
            } else {
                ""
            };
            format!("{}:{line}: {}{advice}", path.display(), error.message())
        })?;

        // Paths start from the file's own folder.
        let folder = path.parent().unwrap_or(Path::new(""));
        for named in file.cases.iter_mut().chain(&mut file.reference) {
            *named = folder.join(&*named);
        }
        Ok(file)
    }
}

impl TryFrom<Value> for Points {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Points, Self::Error> {
        let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
        let points = number.filter(|points| (0.0..=1e6).contains(points)).map(Points);
        points
            .ok_or("points must be a number from 0 to 1000000, and other keys stand above [points] and [by-hand]")
    }
}

impl TryFrom<Value> for Percent {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Percent, Self::Error> {
        // Whoever writes 0.1 almost surely means 10 percent.
        match Points::try_from(value) {
            Ok(Points(percent)) if percent == 0.0 || (1.0..=100.0).contains(&percent) => {
                Ok(Percent(percent))
            }
            _ => Err("`late-penalty` is in percent: it takes 0, or a number from 1 to 100"),
        }
    }
}
