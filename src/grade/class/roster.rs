//! Finds the student whom a teacher means.
//!
//! Canvas's download calls `roeann` whom its gradebook calls `Roe, Ann`, and the teacher `Ann Roe`.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Student;
use crate::base::diagnostic::{closest, excerpt, listed};

/// The letters that Unicode does not take apart into a plain letter and an accent.
const SPELLINGS: [(char, &str); 9] = [
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ð', "d"),
    ('ı', "i"),
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('þ', "th"),
];

/// The place of the one student who has this name or id.
pub fn find(students: &[&Student], written: &str) -> Result<usize, String> {
    if written.trim().is_empty() {
        return Err("no student is named; write a name or an id".to_owned());
    }
    let labels = |places: &[usize]| {
        listed(&places.iter().map(|&place| students[place].label()).collect::<Vec<String>>())
    };
    let help = match matching(students, written)[..] {
        [only] => return Ok(only),
        [] => match &similar(students, written)[..] {
            [] => "only those who have handed something in have a row".to_owned(),
            places => format!("did you mean {}?", labels(places)),
        },
        ref several => {
            return Err(format!(
                "`{written}` could be any of {}; write the id, or the name as it stands here",
                labels(several)
            ));
        }
    };
    Err(format!("no student is named `{}`; {help}", excerpt(written)))
}

/// The places of those who have just this name or id, or else of those who have it in another form.
pub fn matching(students: &[&Student], written: &str) -> Vec<usize> {
    let written = written.trim();
    let exact = places(students, |student| student.id == written || student.name == written);
    if !exact.is_empty() {
        return exact;
    }
    // Any of the words may be the first, since a family name may have several.
    let mut words = words_of(written);
    let mut spellings = Vec::new();
    for _ in 0..words.len() {
        spellings.push(joined(&words));
        words.rotate_left(1);
    }
    places(students, |student| forms_of(student).iter().any(|form| spellings.contains(form)))
}

/// What a student may be called, in lowercase and without spaces.
fn forms_of(student: &Student) -> Vec<String> {
    let Student { name, id, .. } = student;
    let mut forms = vec![name.clone(), id.clone(), student.label(), format!("Participant {id}")];
    if student.layout.is_none() {
        forms.push(student.file_stem());
    }
    forms.iter().map(|form| joined(&words_of(form))).filter(|form| !form.is_empty()).collect()
}

/// Those whose name has a slip from `written`, or holds one of its words.
fn similar(students: &[&Student], written: &str) -> Vec<usize> {
    let words = words_of(written);
    places(students, |student| {
        let name = joined(&words_of(&student.name));
        closest(&joined(&words), [name.as_str()]).is_some()
            || words.iter().any(|word| word.len() > 2 && name.contains(word))
    })
}

fn places(students: &[&Student], fits: impl Fn(&Student) -> bool) -> Vec<usize> {
    (0..students.len()).filter(|&place| fits(students[place])).collect()
}

/// In lowercase, and without accents.
fn words_of(name: &str) -> Vec<String> {
    let lowercase = excerpt(name).to_lowercase();
    let mut plain: String = lowercase.nfkd().filter(|&letter| !is_combining_mark(letter)).collect();
    for (letter, spelling) in SPELLINGS {
        plain = plain.replace(letter, spelling);
    }
    let words = plain.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// A spreadsheet drops the zeros at the start of a number.
fn joined(words: &[String]) -> String {
    words.concat().trim_start_matches('0').to_owned()
}
