//! What a file's path says about its part in a test.
//!
//! Two files can pair when their paths are equal, letter case aside, except that one has input
//! words where the other has answer words. A word is a whole piece of the path between separators,
//! apart from digits at its end: `comp.in3` has the word `in`, and `main.txt` has none.
//! Only `input` and `output` count inside a piece too, as in `myinput1.txt`.
//! Polygon's `X` and `X.a` pair too, although `X` has no word.

use std::path::{Path, PathBuf};

pub const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "dat"];
pub const ANSWER_WORDS: [&str; 7] = ["out", "ou", "output", "ok", "ans", "sol", ONLY_AS_ENDING];
/// Polygon's answer word. Elsewhere in a path it is just a letter, as in `a/1.in`.
pub const ONLY_AS_ENDING: &str = "a";
/// The words that count even inside a longer piece, as in `inputs/myinput1.txt`.
const ANYWHERE: [&str; 2] = ["input", "output"];
/// What parts the pieces of a path.
const SEPARATORS: [char; 4] = ['/', '.', '_', '-'];
/// Stands for a word in a shape. No path can hold this character.
const GAP: &str = "\0";

/// A path, taken apart into its input and answer words and all the rest.
pub struct Name {
    pub path: PathBuf,
    /// In lower case, and with `/` between folders on every platform.
    text: String,
    /// `text` with a `GAP` in place of each word.
    shape: String,
    words: Vec<String>,
}

impl Name {
    pub fn new(path: &Path) -> Self {
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        let text = parts.join("/").to_lowercase();
        let mut shape = String::new();
        let mut words = Vec::new();
        for piece in text.split_inclusive(SEPARATORS) {
            let stem = without_last_digits(piece.trim_end_matches(SEPARATORS));
            let is_ending = shape.ends_with('.') && !piece.ends_with(SEPARATORS);
            if is_word(stem) && (stem != ONLY_AS_ENDING || is_ending) {
                words.push(stem.into());
                shape += &piece.replacen(stem, GAP, 1);
            } else {
                words.extend(words_inside(piece));
                shape +=
                    &ANYWHERE.iter().fold(piece.to_owned(), |text, word| text.replace(word, GAP));
            }
        }
        Name { path: path.into(), text, shape, words }
    }

    /// Whether this is `X.a`, and `input` is `X`.
    pub fn adds_a_to(&self, input: &Name) -> bool {
        self.text.rsplit_once('.') == Some((&input.text, ONLY_AS_ENDING))
    }

    /// Whether this is the path of `input`, with answer words in place of some input words.
    pub fn swaps_words_of(&self, input: &Name) -> bool {
        if self.shape != input.shape || self.words == input.words {
            return false;
        }
        let places = input.words.iter().zip(&self.words);
        let mut swaps = places.map(|(old, new)| (&**old, &**new)).filter(|(old, new)| old != new);
        if self.ends_as_a_test() && self.words.last() == input.words.last() {
            // The ending gives both files one role, so `sol.in` is no answer to `in.in`.
            // Only the plainest words outweigh that, as in `input1.dat` and `output1.dat`.
            return swaps.all(|swap| swap == ("input", "output"));
        }
        swaps.all(|(old, new)| INPUT_WORDS.contains(&old) && ANSWER_WORDS.contains(&new))
    }

    /// Whether the file's ending is an input word or an answer word.
    pub fn ends_as_a_test(&self) -> bool {
        self.text.rsplit_once('.').is_some_and(|(_, ending)| is_word(without_last_digits(ending)))
    }

    /// What the files of a numbered series have in common.
    pub fn without_digits(&self) -> String {
        self.text.replace(|character: char| character.is_ascii_digit(), "")
    }
}

fn is_word(stem: &str) -> bool {
    INPUT_WORDS.contains(&stem) || ANSWER_WORDS.contains(&stem)
}

fn without_last_digits(piece: &str) -> &str {
    piece.trim_end_matches(|character: char| character.is_ascii_digit())
}

/// Each `input` and `output` in `piece`, in order.
fn words_inside(piece: &str) -> Vec<String> {
    let mut found: Vec<_> = ANYWHERE.iter().flat_map(|word| piece.match_indices(word)).collect();
    found.sort();
    found.into_iter().map(|(_, word)| word.into()).collect()
}
