//! Tells a file that a user redirected into stdin from whatever a judge of files leaves there.
//!
//! Going by their sources, most such judges leave nothing to read, or a pipe. Most that put the
//! input on stdin take the answer from stdout too, so they can be treated as users. The changelog
//! names two that do not, and what they must run.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

/// Whether stdin is an ordinary file that is readable, unread and not empty. An error means that it
/// is not, or cannot be looked at. This leaves the position where it was.
///
/// It never waits for input to arrive. But on Windows, asking about a pipe is reported to wait
/// while another process is reading it, and we know no cure for that in safe Rust.
///
/// `Metadata::is_file` would be shorter, but it calls `statx`, on which older sandboxes kill.
pub fn is_unread_file() -> io::Result<bool> {
    let mut stdin = open_stdin()?;
    // A pipe has no position, so it gives an error. So does a terminal, on most systems.
    if stdin.stream_position()? > 0 {
        return Ok(false);
    }
    // A disk has a length as a file does, but it refuses a seek past its end.
    let past_the_end = stdin.seek(SeekFrom::End(1))?;
    // A device such as `/dev/zero` has no length, so it is never read. Going by its source, older
    // macOS lets a terminal seek, and then only `!is_empty` keeps us from a read that blocks.
    let is_empty = past_the_end <= 1;
    // Here a read finds the end of a file. It fails on a folder, and on a file opened for writing.
    let is_file = !is_empty && matches!(stdin.read(&mut [0]), Ok(0));
    stdin.rewind()?;
    Ok(is_file)
}

#[cfg(unix)]
fn open_stdin() -> io::Result<File> {
    use std::os::unix::io::AsFd;

    Ok(File::from(io::stdin().as_fd().try_clone_to_owned()?))
}

/// Refuses a pipe, which on Windows looks like a file: a seek succeeds, its length is the bytes
/// that wait, and `is_file` is true. But a pipe keeps no times, so it gives 0 or an error for them.
/// A file's time is not 0, which is the year 1601 and tells `SetFileTime` to change nothing.
#[cfg(windows)]
fn open_stdin() -> io::Result<File> {
    use std::os::windows::fs::MetadataExt;
    use std::os::windows::io::AsHandle;
    const INVALID_HANDLE: i32 = 6;

    let stdin = File::from(io::stdin().as_handle().try_clone_to_owned()?);
    match stdin.metadata() {
        Ok(metadata) if metadata.last_write_time() != 0 => Ok(stdin),
        // Wine says this of a file that a Unix shell opened. A pipe's handle is valid.
        Err(cause) if cause.raw_os_error() == Some(INVALID_HANDLE) => Ok(stdin),
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}
