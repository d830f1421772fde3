//! Keeps the report of a failure short, however large the data.

/// The first `most` characters of `text`, on one line.
pub fn excerpt(text: impl AsRef<[u8]>, most: usize) -> String {
    let mut shown = String::new();
    for (index, character) in String::from_utf8_lossy(text.as_ref()).chars().enumerate() {
        match character {
            _ if index == most => return shown + "...",
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

/// Says which input failed. Bytes are escaped one by one, since the encoding may be the fault.
pub fn input_start(input: &[u8]) -> String {
    input[..input.len().min(500)].escape_ascii().to_string()
}

/// The first place where the two differ, or where only one has ended.
pub fn first_difference<T: PartialEq>(one: &[T], other: &[T]) -> Option<usize> {
    (one != other).then(|| shared_start(one, other))
}

/// For how many places the two agree.
pub fn shared_start<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).take_while(|(this, that)| this == that).count()
}
