//! Seeded random inputs, whole and damaged, against the model.

use super::{assert_agrees, Outcome};
use crate::support::{forms, Random};
use crate::SUBJECT;

const SPLINTERS: &[&[u8]] = &[
    b"",
    b"0",
    b"1",
    b"2",
    b"9",
    b" ",
    b" 1 ",
    b"\t",
    b"\n",
    b"\r",
    b"\r\n",
    b"-",
    b"\0",
    b"\x0B",
    b"\x0C",
    b"\x1A",
    b"\xC2",
    b"\xA0",
    b"\xC2\xA0",
    b"\xC3\xA0",
    b"\xEF\xBB\xBF",
    b"\xFF\xFE",
    b"\xD8",
];

#[test]
fn valid_inputs_get_the_reference_answer() {
    let mut random = Random(1);
    for _ in 0..500 {
        assert_eq!(assert_agrees((SUBJECT.random_input)(&mut random)), Outcome::Answer);
    }
}

#[test]
fn damaged_inputs_get_the_predicted_outcome() {
    let mut random = Random(2);
    let outcomes: Vec<Outcome> = (0..1500).map(|_| assert_agrees(damaged(&mut random))).collect();
    for outcome in [Outcome::Answer, Outcome::Warning, Outcome::Error] {
        assert!(outcomes.contains(&outcome), "no damage led to {outcome:?}");
    }
}

fn damaged(random: &mut Random) -> Vec<u8> {
    let text = (SUBJECT.random_input)(random);
    let mut forms = forms::all(&text);
    // Half stay plain, since that is the form the fast paths take.
    let choice = random.index(2) * random.index(forms.len());
    let mut bytes = forms.swap_remove(choice);
    for _ in 0..=random.index(3) {
        let start = random.index(bytes.len() + 1);
        let end = bytes.len().min(start + random.index(3));
        bytes.splice(start..end, SPLINTERS[random.index(SPLINTERS.len())].iter().copied());
    }
    bytes
}
