//! Boards of up to 16 × 16 as planes of bits, so that one operation works on every cell.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod bit_puzzle;
mod bitboard;
mod features;
mod groups;
mod guide;
mod judge;
mod moves;
mod network;
mod patterns;
mod plane;
mod setup;
#[cfg(feature = "training")]
pub mod training;

pub use bit_puzzle::BitPuzzle;
