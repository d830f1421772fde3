//! Sorts the files of a folder, by their names alone, into pairs, halves and other files.

use super::name::Name;
use crate::support::shared_start;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Pair {
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// Why a file that is in no pair is taken for half a test.
pub enum Clue {
    /// Its ending is an input word or an answer word.
    Ending,
    /// Its path differs only in its digits from that of a file in a pair.
    Series { paired: PathBuf },
    /// The problem's binary answers it without a warning.
    Answered,
}

/// All that a folder holds, as paths within it.
#[derive(Default)]
pub struct Archive {
    /// An input with two answer files is in two pairs.
    pub pairs: Vec<Pair>,
    /// Files that look like an input or an answer, but are in no pair.
    pub halves: BTreeMap<PathBuf, Clue>,
    pub others: Vec<PathBuf>,
}

pub fn find(folder: &Path) -> Result<Archive, String> {
    let (hidden, visible): (Vec<_>, Vec<_>) =
        files(folder, Path::new(""))?.into_iter().partition(|file| is_hidden(file));
    let names: Vec<Name> = visible.iter().map(|file| Name::new(file)).collect();
    let candidates = candidates(&names);
    let (pairs, paired) = choose(&candidates);

    let (used, unused): (Vec<_>, Vec<_>) =
        names.iter().partition(|name| paired.contains(&name.path));
    let series: HashMap<_, _> =
        used.into_iter().map(|name| (name.without_digits(), &name.path)).collect();
    let mut archive = Archive { pairs, ..Archive::default() };
    for name in unused {
        let file = name.path.clone();
        if name.ends_as_a_test() {
            archive.halves.insert(file, Clue::Ending);
        } else if let Some(&paired) = series.get(&name.without_digits()) {
            archive.halves.insert(file, Clue::Series { paired: paired.clone() });
        } else {
            archive.others.push(file);
        }
    }
    archive.others.extend(hidden);
    Ok(archive)
}

/// Every two files that could be a pair, the likeliest first: `X` with `X.a`, and then the paths
/// that start most alike.
fn candidates(names: &[Name]) -> Vec<Pair> {
    let mut by_ending = Vec::new();
    let mut by_words = Vec::new();
    for answer in names {
        for input in names {
            let pair = || Pair { input: input.path.clone(), answer: answer.path.clone() };
            if answer.adds_a_to(input) {
                by_ending.push(pair());
            } else if answer.swaps_words_of(input) {
                by_words.push(pair());
            }
        }
    }
    by_ending.sort_by_key(|pair| Reverse(shared_path_length(pair)));
    by_words.sort_by_key(|pair| Reverse(shared_path_length(pair)));
    [by_ending, by_words].concat()
}

/// The pairs, and the files in them. Two files that each have a likelier partner do not pair:
/// among `01`, `01.a`, `01.in` and `01.out` there are two tests, not three.
fn choose(candidates: &[Pair]) -> (Vec<Pair>, HashSet<&PathBuf>) {
    let mut pairs = Vec::new();
    let mut paired = HashSet::new();
    // First both files must be free. Then a file that is left over may share its partner.
    for free_files_needed in [2, 1] {
        for pair in candidates {
            let files = [&pair.input, &pair.answer];
            if files.iter().filter(|&file| !paired.contains(file)).count() >= free_files_needed {
                paired.extend(files);
                pairs.push(pair.clone());
            }
        }
    }
    pairs.sort_by(|one, other| one.answer.cmp(&other.answer));
    (pairs, paired)
}

fn shared_path_length(pair: &Pair) -> usize {
    let input = pair.input.as_os_str().as_encoded_bytes();
    let answer = pair.answer.as_os_str().as_encoded_bytes();
    shared_start(input, answer)
}

/// The files under `root/below` in order, as paths within `root`. A hidden folder counts as one.
pub fn files(root: &Path, below: &Path) -> Result<Vec<PathBuf>, String> {
    let folder = root.join(below);
    let failed = |cause| format!("cannot read {}: {cause}", folder.display());
    let mut found = Vec::new();
    for entry in fs::read_dir(&folder).map_err(failed)? {
        let path = below.join(entry.map_err(failed)?.file_name());
        if root.join(&path).is_dir() && !is_hidden(&path) {
            found.extend(files(root, &path)?);
        } else {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// A hidden file is never a test, even if it ends like one: macOS zips `._1.in` beside `1.in`.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
