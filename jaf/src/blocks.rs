//! The fast path, for bits that stand exactly one space apart.
//!
//! Two bits are one digit in base 4. Since 4 = 1 (mod 3), appending such digits to a code adds
//! their sum to its remainder, and a sum can be taken in any order, many digits at once.

/// The text of the digit 0. Another digit's differs from it only in `DIGIT_BITS`.
const ZERO: u32 = u32::from_le_bytes(*b"0 0 ");
const DIGIT_BITS: u32 = ZERO ^ u32::from_le_bytes(*b"1 1 ");
const DIGIT_BYTES: usize = 4;

/// Each block is this many times the size of the one before.
const GROWTH: usize = 16;
/// With more digits in a block, a 16-bit counter in `digit_sum` could overflow.
const LARGEST_BLOCK: usize = u16::MAX as usize * DIGIT_BYTES;

/// An even number of bits, each with one space before it.
#[derive(Debug, Default, PartialEq)]
pub struct Run {
    pub bits: usize,
    /// The sum of their digits in base 4.
    pub digit_sum: u32,
}

/// Takes up to `most_bits` from the start of `text`, and stops short of anything unusual.
pub fn take(text: &[u8], most_bits: usize) -> Run {
    let mut run = Run::default();
    let text = text.strip_prefix(b" ").unwrap_or_default();
    let mut rest = &text[..text.len().min(2 * most_bits) / DIGIT_BYTES * DIGIT_BYTES];
    // Blocks start small and grow. One that fails wastes at most `GROWTH` times the work done
    // before it, so no spacing makes this quadratic.
    let mut size = DIGIT_BYTES;
    while !rest.is_empty() {
        let (block, after) = rest.split_at(size.min(rest.len()));
        match digit_sum(block) {
            Some(sum) => run.digit_sum += sum,
            None => break,
        }
        run.bits += block.len() / 2;
        rest = after;
        size = LARGEST_BLOCK.min(GROWTH * size);
    }
    run
}

/// `None` unless the block is all bits, each followed by a space.
fn digit_sum(block: &[u8]) -> Option<u32> {
    let (mut differences, mut counters) = (0, 0u32);
    // No branch in here, so the compiler turns the loop into vector instructions.
    for digit in block.chunks_exact(DIGIT_BYTES) {
        let difference = ZERO ^ u32::from_le_bytes([digit[0], digit[1], digit[2], digit[3]]);
        differences |= difference;
        counters = counters.wrapping_add(difference);
    }
    // The low half has counted the digits' first bits, and the high half their second bits.
    let (twos, ones) = (counters & 0xFFFF, counters >> 16);
    (differences & !DIGIT_BITS == 0).then_some(2 * twos + ones)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_every_whole_digit_but_no_bit_past_the_code() {
        let text = " 1 0".repeat(3000) + " ";
        for most_bits in 0..=6000 {
            let digits = most_bits / 2;
            let expected = Run { bits: 2 * digits, digit_sum: 2 * digits as u32 };
            assert_eq!(take(text.as_bytes(), most_bits), expected);
        }
    }

    #[test]
    fn leaves_a_bit_that_may_be_the_start_of_a_longer_word() {
        assert_eq!(take(b" 0 1 1 1", 4), Run { bits: 2, digit_sum: 1 });
    }

    #[test]
    fn counters_do_not_overflow() {
        let text = " 1".repeat(1_000_000) + " ";
        assert_eq!(take(text.as_bytes(), 1_000_000), Run { bits: 1_000_000, digit_sum: 1_500_000 });
    }

    #[test]
    fn stops_before_any_stray_byte_in_any_place() {
        let clean = (" 1".repeat(600) + " ").into_bytes();
        for place in 0..clean.len() {
            let allowed: &[u8] = if place % 2 == 0 { b" " } else { b"01" };
            for stray in (0..=u8::MAX).filter(|byte| !allowed.contains(byte)) {
                let mut text = clean.clone();
                text[place] = stray;
                let bits = take(&text, 600).bits;
                assert!(bits == 0 || 2 * bits < place, "took {bits} bits with {stray} at {place}");
            }
        }
    }
}
