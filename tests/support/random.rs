//! Seeded random numbers, the same on every machine.

/// A linear congruential generator with Knuth's 64-bit constants.
pub struct Random(pub u64);

impl Random {
    /// A number in `0..bound`.
    pub fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        // Scaling uses the state's high bits. Its low bits repeat quickly.
        ((u128::from(self.0) * u128::from(bound)) >> 64) as u64
    }

    /// An index into something of length `len`.
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }
}
