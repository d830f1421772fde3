//! Knows an input by what it holds, since no list of names is ever complete.

use super::pairs::{is_hidden, Archive, Clue, Pair};
use super::{read, PATIENCE};
use crate::support::{binary_path, guard, naive, Folder};
use std::mem;
use std::path::Path;

/// Moves each input among the archive's other files to its halves.
pub fn find_halves(folder: &Path, archive: &mut Archive) -> Result<(), String> {
    for file in mem::take(&mut archive.others) {
        if !is_hidden(&file)
            && is_input(&folder.join(&file))?
            && !is_score_list(folder, &file, &archive.pairs)?
        {
            archive.halves.insert(file, Clue::Answered);
        } else {
            archive.others.push(file);
        }
    }
    Ok(())
}

/// Whether the problem's own binary answers the file. An answer with a warning does not count,
/// because almost any list of numbers gets one.
fn is_input(file: &Path) -> Result<bool, String> {
    let run = guard::output(Folder::new().command(binary_path()).arg(file), b"", PATIENCE)
        .map_err(|cause| format!("{}: the run failed ({cause})", file.display()))?;
    Ok(run.status.success() && run.stderr.is_empty())
}

/// Kilonova's `tests.txt` has a line `ID SCORE` for each pair beside it. That can be a valid input
/// by chance, as `1 100` is for farmingsim.
fn is_score_list(folder: &Path, file: &Path, pairs: &[Pair]) -> Result<bool, String> {
    if !file.ends_with("tests.txt") {
        return Ok(false);
    }
    let pairs_beside = pairs.iter().filter(|pair| pair.input.parent() == file.parent()).count();
    let lines = naive::lines(&read(folder, file)?);
    Ok(lines.len() == pairs_beside && lines.iter().all(|line| naive::words_of(line).len() == 2))
}
