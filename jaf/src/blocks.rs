//! The fast path for bits that stand exactly one space apart.
//!
//! Two bits are one digit in base 4. Since 4 = 1 (mod 3), appending such digits to a code adds
//! their sum to its remainder, and a sum can be taken in any order, many digits at once.

/// The text of the digit 0. Another digit's differs from it only in `DIGIT_BITS`.
const ZERO: u32 = u32::from_le_bytes(*b"0 0 ");
const DIGIT_BITS: u32 = ZERO ^ u32::from_le_bytes(*b"1 1 ");

const BLOCK_SIZES: [usize; 3] = [1024, 64, 4];

/// An even number of bits, each with one space before it.
#[derive(Default)]
pub struct Run {
    pub bits: usize,
    /// The sum of their digits in base 4.
    pub digit_sum: u32,
}

/// Takes up to `most_bits` from the start of `text`, and stops short of anything unusual.
pub fn take(text: &[u8], most_bits: usize) -> Run {
    let mut run = Run::default();
    let text = match text.strip_prefix(b" ") {
        Some(text) => &text[..text.len().min(2 * most_bits)],
        None => return run,
    };
    for size in BLOCK_SIZES {
        for sum in text[2 * run.bits..].chunks_exact(size).map_while(digit_sum) {
            run.bits += size / 2;
            run.digit_sum += sum;
        }
    }
    run
}

/// `None` unless the block is all bits, each followed by a space.
fn digit_sum(block: &[u8]) -> Option<u32> {
    let (mut differences, mut counters) = (0, 0u32);
    // No branch in here, so the compiler turns the loop into vector instructions.
    for digit in block.chunks_exact(4) {
        let difference = ZERO ^ u32::from_le_bytes([digit[0], digit[1], digit[2], digit[3]]);
        differences |= difference;
        counters = counters.wrapping_add(difference);
    }
    let (twos, ones) = (counters & 0xFFFF, counters >> 16);
    (differences & !DIGIT_BITS == 0).then_some(2 * twos + ones)
}
