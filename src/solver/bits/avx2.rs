//! A plane in one AVX2 register. This is the project's only `unsafe` code.
//!
//! The intrinsics are unsafe for one reason: the processor must have them. `Avx2` is private to
//! this file and is used only by the two `with_avx2` functions, which take a `Detected` to reach.
//!
//! `Portable` does the same in safe code, but `wide` chooses its instructions when it is compiled.
//! Even under `multiversion`, a search with it takes a tenth to a fifth longer.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr};

use super::bitboard::Stored;
use super::moves;
use super::network::Vector;
use super::plane::{Columns, Plane};
use super::setup::{Cache, Setup};
use crate::solver::puzzle::{Child, Choice, Move};

/// Proof that this processor has the instructions.
#[derive(Clone, Copy)]
pub struct Detected(());

impl Detected {
    pub fn on_this_machine() -> Option<Detected> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2");
        has_all.then_some(Detected(()))
    }

    pub fn choices(self, setup: &Setup, position: &Stored, choices: &mut Vec<Choice>) {
        // SAFETY: `self` exists only if the processor has the features that this enables.
        unsafe { choices_with_avx2(setup, position, choices) }
    }

    pub fn play(
        self,
        setup: &Setup,
        position: &Stored,
        touched: Move,
        cache: &mut Cache,
    ) -> Child<Stored> {
        // SAFETY: `self` exists only if the processor has the features that this enables.
        unsafe { play_with_avx2(setup, position, touched, cache) }
    }
}

#[target_feature(enable = "avx2,popcnt,lzcnt,bmi1,bmi2")]
fn choices_with_avx2(setup: &Setup, position: &Stored, choices: &mut Vec<Choice>) {
    moves::choices::<Avx2>(setup, position, choices);
}

#[target_feature(enable = "avx2,popcnt,lzcnt,bmi1,bmi2")]
fn play_with_avx2(
    setup: &Setup,
    position: &Stored,
    touched: Move,
    cache: &mut Cache,
) -> Child<Stored> {
    moves::play::<Avx2>(setup, position, touched, cache)
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: AVX2 was detected.
        Avx2(unsafe { _mm256_and_si256(self.0, other.0) })
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: AVX2 was detected.
        Avx2(unsafe { _mm256_or_si256(self.0, other.0) })
    }
}

impl Vector for Avx2 {
    #[inline(always)]
    fn add_products<const OUT: usize>(
        mut sums: [i32; OUT],
        inputs: &[[i16; 2]],
        weights: &[[[i16; 2]; OUT]],
    ) -> [i32; OUT] {
        for (&pair, weights) in inputs.iter().zip(weights) {
            for (sums, &weights) in sums.as_chunks_mut().0.iter_mut().zip(weights.as_chunks().0) {
                // SAFETY: AVX2 was detected, and each transmute is between integer types of one size.
                *sums = unsafe {
                    let products = _mm256_madd_epi16(
                        _mm256_set1_epi32(transmute::<[i16; 2], i32>(pair)),
                        transmute::<[[i16; 2]; 8], __m256i>(weights),
                    );
                    let added = _mm256_add_epi32(transmute::<[i32; 8], __m256i>(*sums), products);
                    transmute::<__m256i, [i32; 8]>(added)
                };
            }
        }
        sums
    }
}

impl Plane for Avx2 {
    #[inline(always)]
    fn load(columns: Columns) -> Self {
        // SAFETY: both types are 32 bytes, and any bits are valid in either.
        Avx2(unsafe { transmute::<Columns, __m256i>(columns) })
    }

    #[inline(always)]
    fn store(self) -> Columns {
        // SAFETY: both types are 32 bytes, and any bits are valid in either.
        unsafe { transmute::<__m256i, Columns>(self.0) }
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: both types are 32 bytes, and any bits are valid in either.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: AVX2 was detected.
        Avx2(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn unlike(self, other: Self) -> Self {
        // SAFETY: AVX2 was detected.
        Avx2(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // SAFETY: AVX2 was detected.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn up<const N: i32>(self) -> Self {
        // SAFETY: AVX2 was detected.
        Avx2(unsafe { _mm256_slli_epi16::<N>(self.0) })
    }

    #[inline(always)]
    fn down<const N: i32>(self) -> Self {
        // SAFETY: AVX2 was detected.
        Avx2(unsafe { _mm256_srli_epi16::<N>(self.0) })
    }

    // AVX2 shifts bytes only within each half of a register, so the bytes that
    // cross the middle come from a copy in which one half has moved over.

    #[inline(always)]
    fn left<const N: i32>(self) -> Self {
        // SAFETY: AVX2 was detected.
        Avx2(unsafe {
            let moved_over = _mm256_permute2x128_si256::<0x81>(self.0, self.0);
            match N {
                1 => _mm256_alignr_epi8::<2>(moved_over, self.0),
                2 => _mm256_alignr_epi8::<4>(moved_over, self.0),
                4 => _mm256_alignr_epi8::<8>(moved_over, self.0),
                _ => moved_over,
            }
        })
    }

    #[inline(always)]
    fn right<const N: i32>(self) -> Self {
        // SAFETY: AVX2 was detected.
        Avx2(unsafe {
            let moved_over = _mm256_permute2x128_si256::<0x08>(self.0, self.0);
            match N {
                1 => _mm256_alignr_epi8::<14>(self.0, moved_over),
                2 => _mm256_alignr_epi8::<12>(self.0, moved_over),
                4 => _mm256_alignr_epi8::<8>(self.0, moved_over),
                _ => moved_over,
            }
        })
    }

    #[inline(always)]
    fn under_lowest(self) -> Self {
        // SAFETY: AVX2 was detected.
        Avx2(unsafe { _mm256_andnot_si256(self.0, _mm256_sub_epi16(self.0, _mm256_set1_epi16(1))) })
    }

    #[inline(always)]
    fn column_bits(self) -> u32 {
        // SAFETY: AVX2 was detected.
        unsafe {
            let empty = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            let byte_each = _mm_packs_epi16(
                _mm256_castsi256_si128(empty),
                _mm256_extracti128_si256::<1>(empty),
            );
            !_mm_movemask_epi8(byte_each) as u32 & 0xFFFF
        }
    }
}
