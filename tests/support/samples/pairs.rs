//! Finds out, from names alone, which file answers which.

use crate::support::first_difference;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

pub const UNDERSTOOD: &str = "A pair is X.in with X.out, X.ok or X.ans; X with X.a; \
    or a path that says `input` with the same path saying `output`.";

/// An answer's ending, and its input's.
const ENDINGS: [(&str, &str); 4] = [(".out", ".in"), (".ok", ".in"), (".ans", ".in"), (".a", "")];

/// Paths within the searched folder. An input with two answer files is in two pairs.
pub struct Pair {
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// The pairs at any depth in `folder`, and the files that are in none.
pub fn find(folder: &Path) -> Result<(Vec<Pair>, Vec<PathBuf>), String> {
    let files = visible_files(folder, Path::new(""))?;
    let mut by_name: HashMap<String, Vec<&PathBuf>> = HashMap::new();
    for file in &files {
        by_name.entry(lowercase(file)).or_default().push(file);
    }
    let mut pairs = Vec::new();
    for answer in &files {
        if let Some(inputs) = input_names(&lowercase(answer)).find_map(|name| by_name.get(&name)) {
            // `a.in` and `A.in` may both exist, and `A.out` then answers `A.in`.
            let input = inputs.iter().max_by_key(|input| shared_start(input, answer)).unwrap();
            pairs.push(Pair { input: input.to_path_buf(), answer: answer.clone() });
        }
    }
    let paired: HashSet<_> = pairs.iter().flat_map(|pair| [&pair.input, &pair.answer]).collect();
    let unpaired = files.iter().filter(|file| !paired.contains(file)).cloned().collect();
    Ok((pairs, unpaired))
}

/// What the input may be called, if `answer` is an answer.
fn input_names(answer: &str) -> impl Iterator<Item = String> + '_ {
    let by_ending =
        ENDINGS.iter().filter_map(|(old, new)| Some(answer.strip_suffix(old)?.to_owned() + new));
    // From each `output` onwards, since a folder that holds both files may say `output` too.
    let by_word = answer.match_indices("output").map(|(start, _)| {
        let (shared, rest) = answer.split_at(start);
        shared.to_owned() + &rest.replace("output", "input")
    });
    by_ending.chain(by_word)
}

/// The files under `root/below` in order, as paths within `root`.
pub fn visible_files(root: &Path, below: &Path) -> Result<Vec<PathBuf>, String> {
    let folder = root.join(below);
    let failed = |cause| format!("cannot read {}: {cause}", folder.display());
    let mut files = Vec::new();
    for entry in fs::read_dir(&folder).map_err(failed)? {
        match entry.map_err(failed)?.file_name() {
            hidden if hidden.to_string_lossy().starts_with('.') => {}
            name if folder.join(&name).is_dir() => {
                files.extend(visible_files(root, &below.join(name))?);
            }
            name => files.push(below.join(name)),
        }
    }
    files.sort();
    Ok(files)
}

fn lowercase(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}

fn shared_start(one: &Path, other: &Path) -> usize {
    let [one, other] = [one, other].map(|path| path.as_os_str().as_encoded_bytes());
    first_difference(one, other).unwrap_or(one.len())
}
