//! Tells a file that a user redirected into stdin from whatever a judge of files leaves there.
//!
//! Such a judge leaves nothing to read, a pipe, a copy of the input file, or that file itself.
//! In the last case it takes the answer from stdout too, so it can be treated as a user.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, SeekFrom};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::os::unix::io::AsFd;

/// Files are compared a piece at a time, so that it takes fixed memory.
const PIECE_SIZE: usize = 32 << 10;

/// Whether to answer stdin in place of `input`, the first of the problem's `files` that is there.
/// This never waits, and leaves both at the position where they were.
pub fn beats(input: &io::Result<File>, files: &[(&str, &str)]) -> io::Result<bool> {
    let mut stdin = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    // This comes before `metadata`, because older sandboxes kill a program that calls `statx`.
    if !is_unread_and_not_empty(&mut stdin)? {
        return Ok(false);
    }
    let metadata = stdin.metadata()?;
    if !metadata.is_file() {
        return Ok(false);
    }
    // Only a read shows that a file is open for reading.
    stdin.read_exact_at(&mut [0], 0)?;

    if files.iter().any(|&(name, _)| is_named(name, &metadata)) {
        return Ok(true);
    }
    match input {
        Ok(input) if input.metadata()?.len() == metadata.len() => {
            differs(&stdin, input, metadata.len())
        }
        _ => Ok(true),
    }
}

/// A pipe or a terminal has no position, so it gives an error.
fn is_unread_and_not_empty(file: &mut File) -> io::Result<bool> {
    if file.stream_position()? > 0 {
        return Ok(false);
    }
    let length = file.seek(SeekFrom::End(0))?;
    file.rewind()?;
    Ok(length > 0)
}

/// Whether `name` leads to `file` itself, by any kind of link.
fn is_named(name: &str, file: &Metadata) -> bool {
    fs::metadata(name).map_or(false, |named| named.dev() == file.dev() && named.ino() == file.ino())
}

/// Compares two files of one `length`. An `input` that cannot be read counts as different.
fn differs(stdin: &File, input: &File, length: u64) -> io::Result<bool> {
    for start in (0..length).step_by(PIECE_SIZE) {
        let size = (length - start).min(PIECE_SIZE as u64) as usize;
        let mut stdin_piece = vec![0; size];
        let mut input_piece = vec![0; size];
        stdin.read_exact_at(&mut stdin_piece, start)?;
        if input.read_exact_at(&mut input_piece, start).is_err() || input_piece != stdin_piece {
            return Ok(true);
        }
    }
    Ok(false)
}
