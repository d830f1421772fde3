//! jaf, against long division.

mod contract;
mod support;

use contract::*;
use support::*;

const SUBJECT: Subject = Subject {
    files: &[("jaf.in", "jaf.out")],
    input: "2\n6 1 0 0 1 0 0 4 1 0 1 0\n",
    output: "DA\nNU\n",
    count_name: "the number of codes",
    reference,
    random_input,
};

const FIRST_CODE: &str = "in code 1 (starting on line 2)";

fn reference(input: &mut Model) -> Option<String> {
    let mut output = String::new();
    for _ in 0..input.count(1..=100)? {
        let length = input.count(1..=10_000)?;
        let mut code = String::new();
        while code.len() < length {
            let word = input.digits().filter(|word| word.chars().all(|digit| digit <= '1'))?;
            if word.len() > 1 && !(code.is_empty() && word.len() == length) {
                return None;
            }
            code += &word;
        }
        output += if long_division_leaves_nothing(&code) { "DA\n" } else { "NU\n" };
    }
    Some(output)
}

/// Divides by binary 11 as on paper: subtracts it under the leading 1, until no more fits.
fn long_division_leaves_nothing(code: &str) -> bool {
    let mut rest: Vec<u8> = format!("00{code}").into();
    for place in 0..code.len() {
        let difference = match &rest[place..place + 3] {
            b"011" => b"000",
            b"100" => b"001",
            b"101" => b"010",
            _ => continue,
        };
        rest[place..place + 3].copy_from_slice(difference);
    }
    !rest.contains(&b'1')
}

fn random_input(random: &mut Random) -> String {
    let lengths: Vec<usize> = (0..=random.index(3)).map(|_| 1 + random.index(90)).collect();
    file(lengths.into_iter().map(|length| random_code(random, length)))
}

fn random_code(random: &mut Random, length: usize) -> String {
    (0..length).map(|_| ["0", "1"][random.index(2)]).collect()
}

/// Lays codes out as the statement does.
fn file(codes: impl IntoIterator<Item = String>) -> String {
    let line =
        |code: String| code.len().to_string() + &code.replace('0', " 0").replace('1', " 1") + "\n";
    let lines: Vec<String> = codes.into_iter().map(line).collect();
    format!("{}\n{}", lines.len(), lines.concat())
}

/// One code for each remainder, so that any miscount changes an answer.
fn with_each_remainder(prefix: &str) -> [String; 3] {
    ["00", "01", "10"].map(|ending| format!("{prefix}{ending}"))
}

fn largest_input() -> String {
    let mut random = Random(3);
    file((0..100).map(|_| random_code(&mut random, 10_000)))
}

#[test]
fn traps() {
    assert_answer("3\n1 0\n1 1\n5 0 0 0 0 0\n", "DA\nNU\nDA\n");
    assert_answer("2\n2 1 1\n10 0 0 0 0 0 0 0 0 1 0\n", "DA\nNU\n");
    assert_error(
        "2\n3 1 1\n10 0 0 0 0 0 0 0 0 1 0\n",
        "3: expected bit 3 of 3 (0 or 1) in code 1 (starting on line 2), found \"10\"",
    );
    // A power of two is never divisible, but wraps to 0 in an integer that is too narrow.
    assert_answer(
        file([31, 32, 63, 64, 128, 129].map(|zeros| format!("1{}", "0".repeat(zeros)))),
        &"NU\n".repeat(6),
    );
}

#[test]
fn every_code_of_up_to_16_bits() {
    for length in 1..=16 {
        let values: Vec<u32> = (0..1 << length).collect();
        for batch in values.chunks(100) {
            let verdicts: String =
                batch.iter().map(|value| if value % 3 == 0 { "DA\n" } else { "NU\n" }).collect();
            assert_answer(file(batch.iter().map(|value| format!("{value:0length$b}"))), &verdicts);
        }
    }
}

#[test]
fn every_length_around_the_block_edges() {
    // Blocks of 4, 64 and 1024 bits follow the first bit.
    let mut random = Random(4);
    let lengths: Vec<usize> = (0..1200).chain(9980..=9998).collect();
    for batch in lengths.chunks(16) {
        let prefixes =
            batch.iter().flat_map(|&len| [random_code(&mut random, len), "1".repeat(len)]);
        let codes = prefixes.flat_map(|prefix| with_each_remainder(&prefix));
        assert_eq!(assert_agrees(file(codes)), Outcome::Answer);
    }
}

#[test]
fn the_buffer_edge_may_fall_anywhere() {
    let mut random = Random(5);
    let text = file(with_each_remainder(&random_code(&mut random, 40))).replace('\n', " \r\n");
    for before_edge in 0..=text.len() {
        assert_eq!(assert_agrees(" ".repeat(read_size() - before_edge) + &text), Outcome::Answer);
    }
    for length in read_size() / 2 - 16..read_size() / 2 + 16 {
        let codes = with_each_remainder(&random_code(&mut random, length));
        assert_eq!(assert_agrees(file(codes)), Outcome::Warning);
    }
}

#[test]
fn the_largest_input_in_every_encoding() {
    for bytes in forms::encodings(&largest_input()) {
        assert_eq!(assert_agrees(bytes), Outcome::Answer);
    }
}

#[test]
fn line_numbers_stay_right_after_long_codes_in_every_form() {
    let text = file(vec!["10".repeat(5000); 4]).replacen('4', "5", 1) + "8 1 0 1 0 2\n";
    for form in forms::all(&text) {
        assert_error(
            form,
            "6: expected bit 5 of 8 (0 or 1) in code 5 (starting on line 6), found \"2\"",
        );
    }
}

#[test]
fn one_stray_byte_in_the_largest_input_is_caught_at_its_bit() {
    let (clean, mut random) = (largest_input().into_bytes(), Random(6));
    let (header, length, line) = ("100\n".len(), "10000 ".len(), "10000\n".len() + 20_000);
    for stray in (0..=u8::MAX).filter(|byte| !b"01 \t\r\n\x0B\x0C\xA0".contains(byte)) {
        let (code, offset) = (random.index(100), random.index(19_999));
        let mut bytes = clean.clone();
        bytes[header + code * line + length + offset] = stray;
        let (bit, code, line) = (offset / 2 + 1, code + 1, code + 2);
        let place = format!("in code {code} (starting on line {line})");
        fails(
            run(bytes),
            &format!("in:{line}: expected bit {bit} of 10000 (0 or 1) {place}, found"),
        );
    }
}

#[test]
fn a_packed_code_has_exactly_its_length() {
    assert_answer("2\n6 100100\n2 10\n", "DA\nNU\n");
    assert_answer(format!("1\n10000 {}", "1".repeat(10_000)), "DA\n");
    for (before, word, expected) in [
        ("9", "1001010", format!("9 bits {FIRST_CODE}, not 7 digits")),
        ("6", "1001000", format!("6 bits {FIRST_CODE}, not 7 digits")),
        ("6", "1,0,0", format!("bit 1 of 6 (0 or 1) {FIRST_CODE}")),
        ("1", "10", format!("bit 1 of 1 (0 or 1) {FIRST_CODE}")),
        ("3 1", "100", format!("bit 2 of 3 (0 or 1) {FIRST_CODE}")),
        ("6", "100200", format!("bit 4 of 6 (0 or 1) {FIRST_CODE}")),
    ] {
        assert_error(
            format!("1\n{before} {word}\n"),
            &format!("2: expected {expected}, found \"{word}\""),
        );
    }
    assert_eq!(assert_agrees(format!("1\n50000 {}", "1".repeat(50_000))), Outcome::Warning);
    let error =
        format!("2: expected bit 1 of 50001 {FIRST_CODE} within the limit of 50,000 bytes, found");
    assert_error(
        format!("1\n50001 {}", "1".repeat(50_001)),
        &format!("{error} \"{}\"...", "1".repeat(24)),
    );
}

#[test]
fn counts_outside_the_statement_warn() {
    for count in [0, 101, 1_000_000] {
        let warning = format!("1: expected the number of codes (1 to 100), found \"{count}\"");
        assert_warning(counted(vec!["1 1"; count]), &"NU\n".repeat(count), &warning);
    }
    for (length, verdict) in [(0, "DA\n"), (10_001, "NU\n"), (999_999, "NU\n"), (1_000_000, "DA\n")]
    {
        let warning =
            format!("2: expected the length of code 1 of 1 (1 to 10000), found \"{length}\"");
        assert_warning(file(["1".repeat(length)]), verdict, &warning);
    }
}

#[test]
fn errors_name_the_code_or_the_bit() {
    assert_error("2\n1 1\n", "2: expected the length of code 2 of 2, found the end of the input");
    assert_error(
        "1\n8 1 0 1 0 \n",
        &format!("2: expected bit 5 of 8 {FIRST_CODE}, found the end of the input"),
    );
    let limit = "2: expected the length of code 1 of 1 within the limit of 1,000,000";
    assert_error("1\n1000001 1", &format!("{limit}, found \"1000001\""));
}

#[test]
fn a_missing_or_extra_bit_names_the_line_it_belongs_to() {
    let missing = format!("3: expected bit 3 of 3 (0 or 1) {FIRST_CODE}, found \"4\"");
    assert_error("2\n3 1 1\n4 1 0 0 1\n", &missing);
    // An extra bit is taken for the next code's length.
    let extra_one = "3: expected bit 1 of 1 (0 or 1) in code 2 (starting on line 2), found \"3\"";
    assert_error("2\n2 1 1 1\n3 1 0 1\n", extra_one);
    let extra_zero = "2: expected the length of code 2 of 2 (1 to 10000), found \"0\"; \
                      line 3: expected the end of the input, found \"3\"";
    assert_warning("2\n2 1 1 0\n3 1 0 1\n", "DA\nDA\n", extra_zero);
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_an_error() {
    fails(memory::run_in_least(counted(vec!["1 1"; 1_000_000])), "in:2: out of memory\n");
}
