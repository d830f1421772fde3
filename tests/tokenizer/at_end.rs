//! Solvers that read until the input ends.

use crate::brief::input_start;
use crate::code_pages::{is_only_0xa0, refusal};
use crate::forms;
use crate::random::Random;
use crate::readers::{Broken, Pieces, Recorder};
use common::Input;
use std::io::{self, Read};

/// The solver of a problem whose input has no count.
pub fn numbers_to_the_end(input: &mut Input) -> common::Result<Vec<u64>> {
    let mut numbers = Vec::new();
    while !input.at_end()? {
        numbers.push(input.number("a value")?);
    }
    Ok(numbers)
}

/// Asserts the warning that `solve` gives for `bytes`, wherever the reads end.
fn assert_warning<T>(
    bytes: &[u8],
    solve: impl Fn(&mut Input) -> common::Result<T>,
    expected: Option<&str>,
) {
    for largest in 1..=bytes.len() + 1 {
        let reader = Pieces { rest: Some(bytes), largest, random: Random(5) };
        let warning = common::read(reader, &solve).unwrap().warning.map(|it| it.to_string());
        let start = input_start(bytes);
        assert_eq!(warning.as_deref(), expected, "`{start}` in pieces of up to {largest}");
    }
}

#[test]
fn a_loop_until_at_end_takes_every_value_and_stops_at_a_bad_word() {
    let bad_word = r#"4: expected a value (digits only), found "-3""#;
    for (text, expected) in [
        ("", Ok(vec![])),
        (" \n\n", Ok(vec![])),
        ("1 2\n\n3 \n\n", Ok(vec![1, 2, 3])),
        ("1 2\n\n \n-3\n4\n", Err(bad_word.to_string())),
    ] {
        for form in forms::all(text) {
            let expected = if is_only_0xa0(&form) { Err(refusal(&form)) } else { expected.clone() };
            for largest in 1..=form.len() + 1 {
                let reader = Pieces { rest: Some(&form), largest, random: Random(3) };
                let outcome = common::read(reader, numbers_to_the_end);
                let got = outcome.map(|answer| answer.output).map_err(|error| error.to_string());
                assert_eq!(got, expected, "`{}` in pieces of up to {largest}", input_start(&form));
            }
        }
    }
}

#[test]
fn at_end_fails_on_a_failed_read_and_at_the_limit_of_the_input() {
    fn assert_fails(reader: impl Read, expected: &str) {
        let outcome = common::read(reader, |input| {
            let numbers = numbers_to_the_end(input);
            // The check for a leftover would meet the same fault, and so hide a wrong success.
            assert!(numbers.is_err(), "the loop ended without {expected:?}");
            numbers
        });
        assert_eq!(outcome.unwrap_err().to_string(), expected);
    }
    for (text, line) in [("", 1), ("1 ", 1), ("1\r2\r", 2), ("1\n\x1A", 1)] {
        for bytes in forms::encodings(text) {
            assert_fails(bytes.chain(Broken), &format!("{line}: cannot read: bad sector"));
        }
    }
    let too_large = "2: expected an input within the limit of 64 MiB, found more";
    assert_fails(b"1\n2".chain(io::repeat(b' ')), too_large);
}

#[test]
fn at_end_keeps_neither_the_blanks_nor_the_word_before_them() {
    for length in [1, 50_000, 200_000] {
        let text = "7".repeat(length) + &" \r\n".repeat(1 << 20);
        let pieces = Pieces { rest: Some(text.as_bytes()), largest: 5000, random: Random(4) };
        let mut recorder = Recorder { pieces, addresses: Vec::new() };
        let answer = common::read(&mut recorder, |input| {
            input.long_word("a string")?;
            input.at_end()
        });
        assert!(answer.unwrap().output);
        // If any text piled up, each read would land further on than the one before.
        let later_reads = &recorder.addresses[recorder.addresses.len() / 2..];
        assert!(later_reads.iter().all(|&at| at == later_reads[0]), "after {length} bytes");
    }
}

#[test]
fn only_an_input_without_words_draws_a_warning() {
    let empty = Some("1: expected a value, found the end of the input");
    for (text, warning) in [("", empty), (" \n\n", empty), ("0", None), ("\n 1 2\n\n", None)] {
        // A text that is only 0xA0 gets an error instead, which the test of the loop checks.
        for form in forms::all(text).iter().filter(|form| !is_only_0xa0(form)) {
            assert_warning(form, numbers_to_the_end, warning);
        }
    }
}

#[test]
fn a_solver_that_reads_nothing_draws_no_warning() {
    for form in forms::all(" \n") {
        assert_warning(&form, |_| Ok(()), None);
    }
}

#[test]
fn an_input_whose_words_were_all_skipped_is_not_empty() {
    let answer = common::read(&b"1 2\n"[..], |input| {
        input.skip("1 2".len());
        input.at_end()
    });
    let common::Answer { output, warning } = answer.unwrap();
    assert!(output && warning.is_none(), "{warning:?}");
}

#[test]
fn a_limit_at_the_top_of_the_loop_names_the_line_of_the_next_word() {
    let at_most_three = |input: &mut Input| {
        let mut count = 0;
        while !input.at_end()? {
            if count == 3 {
                input.warn("at most 3 values");
                assert_eq!(input.line(), 3);
            }
            input.numeral("a value")?;
            count += 1;
        }
        Ok(())
    };
    // The last two words start as a no-break space and an end mark do.
    for word in ["4", "£", "\x1A4"] {
        for form in forms::all(&format!("1\n2\n3\n\n{word}\n")) {
            assert_warning(&form, at_most_three, Some("5: expected at most 3 values, found more"));
        }
    }
}

#[test]
fn a_message_tells_of_the_latest_word_again_once_one_is_read() {
    for form in forms::all("1\n\n2\n\n") {
        let answer = common::read(&form[..], |input| {
            input.numeral("a word")?;
            input.at_end()?;
            let second = input.number_up_to("a bit", 1, "(0 or 1)").unwrap_err();
            let third = input.number("a bit").unwrap_err();
            Ok([second, third].map(|error| error.to_string()))
        });
        let [second, third] = answer.unwrap().output;
        assert_eq!(second, r#"3: expected a bit (0 or 1), found "2""#);
        assert_eq!(third, "3: expected a bit, found the end of the input");
    }
}
