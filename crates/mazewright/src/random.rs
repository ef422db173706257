//! Random numbers that are the same on every platform and in every release.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::{Side, Sides};

/// A seeded stream of random numbers: xoshiro256++, with ranges and shuffles of our own.
#[derive(Clone, Debug)]
pub struct Random {
    source: Xoshiro256PlusPlus,
    /// What is left of a word that `bits` is handing out from its low end.
    spare: u64,
    spare_bits: u32,
}

/// For each set of the first four sides, twelve fair picks among them: twelve divides by 1, 2, 3
/// and 4. It gives the same side as counting does, without waiting for the count.
const PICKS: [[u8; 16]; 16] = {
    let mut picks = [[0; 16]; 16];
    let mut set = 1;
    while set < 16 {
        let sides = Sides::from_bits(set as u16);
        let mut roll = 0;
        while roll < 12 {
            picks[set][roll] = sides.nth(roll * sides.len() / 12).index() as u8;
            roll += 1;
        }
        set += 1;
    }
    picks
};

impl Random {
    /// The stream that `seed` gives to the stage called `stage`. Stages draw from streams of their
    /// own, so that a change to one leaves the others as they were.
    pub fn new(seed: u64, stage: &str) -> Self {
        let seed = stage.bytes().fold(seed, |seed, byte| Self::derive(seed, byte.into()));
        Self { source: Xoshiro256PlusPlus::seed_from_u64(seed), spare: 0, spare_bits: 0 }
    }

    /// The seed of item `index` in a series, such as a batch. The series of neighbouring seeds
    /// are unrelated, but two seeds may still give the same small maze.
    pub fn derive(seed: u64, index: u64) -> u64 {
        mix(mix(seed).wrapping_add(index))
    }

    /// 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.source.next_u64()
    }

    /// A number from 0 to `bound - 1`, each equally likely; 0 if `bound` is.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method: multiply, and redraw the few products that would favour some results.
        loop {
            let product = (self.word() >> 32) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// An index into a list of this length, which must fit in 32 bits.
    #[inline]
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// A fair coin. One word pays for 64.
    #[inline]
    pub fn coin(&mut self) -> bool {
        self.bits(1) == 1
    }

    /// Drops what is left of the current word, so that the next coin is the lowest bit of a new one.
    pub(crate) fn align(&mut self) {
        self.spare_bits = 0;
    }

    #[inline]
    pub(crate) fn bits(&mut self, count: u32) -> u32 {
        if self.spare_bits < count {
            (self.spare, self.spare_bits) = (self.word(), 64);
        }
        let bits = self.spare & ((1 << count) - 1);
        self.spare >>= count;
        self.spare_bits -= count;
        bits as u32
    }

    /// One of `sides`, each equally likely. There must be one at least.
    #[inline]
    pub fn side(&mut self, sides: Sides) -> Side {
        let roll = self.word() >> 32;
        match PICKS.get(usize::from(sides.bits())) {
            Some(picks) => Side::new(picks[((roll * 12) >> 32) as usize] & 3),
            None => sides.nth(((roll * sides.len() as u64) >> 32) as usize),
        }
    }

    /// Puts `items` in random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

/// One round of Vigna's `SplitMix64`: a one-to-one scramble.
fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}
