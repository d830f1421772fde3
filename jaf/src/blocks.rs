//! The fast path, for bits that stand exactly one space apart.
//!
//! Two bits are one digit in base 4. Since 4 = 1 (mod 3), appending such digits to a code adds
//! their sum to its remainder, and a sum can be taken in any order, many digits at once.

use super::Input;

/// The text of the digit 0. Another digit's differs from it only in `DIGIT_BITS`.
const ZERO: u32 = u32::from_le_bytes(*b"0 0 ");
const DIGIT_BITS: u32 = ZERO ^ u32::from_le_bytes(*b"1 1 ");
const DIGIT_BYTES: usize = 4;

/// Every block is a multiple of this, so that its halves hold whole digits.
const SMALLEST_BLOCK: usize = 2 * DIGIT_BYTES;
/// Each block is this many times the size of the one before.
const GROWTH: usize = 16;
/// Fewer than 2^16 digits, so that the counters in `digit_sum` cannot overflow.
const LARGEST_BLOCK: usize = (1 << 15) * DIGIT_BYTES;

/// An even number of bits, each with one space before it.
#[derive(Debug, Default, PartialEq)]
pub struct Run {
    pub bits: usize,
    /// The sum of their digits in base 4.
    pub digit_sum: u32,
}

/// Reads as many of a code's `bits_left` as blocks can, which may be none.
pub fn read(input: &mut Input, bits_left: usize) -> Run {
    // Not the last bit: the line break after it would spoil a whole block.
    let run = take(input.unread(), bits_left.saturating_sub(1));
    input.skip(2 * run.bits);
    run
}

/// Takes up to `most_bits` from the start of `text`, and stops short of anything unusual.
fn take(text: &[u8], most_bits: usize) -> Run {
    let mut run = Run::default();
    let text = text.strip_prefix(b" ").unwrap_or_default();
    let mut rest = &text[..text.len().min(2 * most_bits) / SMALLEST_BLOCK * SMALLEST_BLOCK];
    // Blocks start small and grow. One that fails wastes at most `GROWTH` times the work done
    // before it, so no spacing makes this quadratic.
    let mut size = SMALLEST_BLOCK;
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

/// `None` unless the block is all bits, each followed by a space. XOR with `ZERO` leaves only the
/// two bits of such a digit, so anything else that is left marks the block as unusual.
fn digit_sum(block: &[u8]) -> Option<u32> {
    let (mut differences, mut counters) = (0, 0u32);
    let mut add = |digit: &[u8]| {
        let mut bytes = [0; DIGIT_BYTES];
        bytes.copy_from_slice(digit);
        let difference = ZERO ^ u32::from_le_bytes(bytes);
        differences |= difference;
        counters = counters.wrapping_add(difference);
    };
    // With no branch, this loop becomes vector instructions. Walking both halves at once gives
    // each turn more work, and a shape that Rust 1.63 vectorises too.
    let (front, back) = block.split_at(block.len() / 2);
    for (one, other) in front.chunks_exact(DIGIT_BYTES).zip(back.chunks_exact(DIGIT_BYTES)) {
        add(one);
        add(other);
    }
    // The low half has counted the digits' first bits, and the high half their second bits.
    let (twos, ones) = (counters & 0xFFFF, counters >> 16);
    (differences & !DIGIT_BITS == 0).then_some(2 * twos + ones)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_whole_blocks_but_no_bit_past_the_code() {
        let text = " 1 0".repeat(3000) + " ";
        for most_bits in 0..=6000 {
            let digits = most_bits / 4 * 2;
            let expected = Run { bits: 2 * digits, digit_sum: 2 * digits as u32 };
            assert_eq!(take(text.as_bytes(), most_bits), expected);
        }
    }

    #[test]
    fn leaves_a_bit_that_may_be_the_start_of_a_longer_word() {
        assert_eq!(take(b" 0 1 0 0 1 1 1 1", 8), Run { bits: 4, digit_sum: 1 });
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
