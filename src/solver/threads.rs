//! The search's threads. Without the feature `threads` there is just the caller's.

#[cfg(feature = "threads")]
pub use several::*;
#[cfg(not(feature = "threads"))]
pub use single::*;

#[cfg(feature = "threads")]
mod several {
    use rayon::prelude::*;

    /// Runs `work` with this many threads, or one for each core.
    pub fn run_on<T: Send>(
        count: Option<usize>,
        work: impl FnOnce() -> T + Send,
    ) -> Result<T, String> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count.unwrap_or(0)).build();
        Ok(pool.map_err(|error| error.to_string())?.install(work))
    }

    pub fn count() -> usize {
        rayon::current_num_threads()
    }

    pub fn index() -> usize {
        rayon::current_thread_index().unwrap_or(0)
    }

    /// Gives `work` each chunk with its number, and returns the results in order.
    pub fn map_chunks<I: Sync, T: Send>(
        items: &[I],
        size: usize,
        work: impl Fn((usize, &[I])) -> T + Send + Sync,
    ) -> Vec<T> {
        items.par_chunks(size).enumerate().map(work).collect()
    }
}

#[cfg(not(feature = "threads"))]
mod single {
    pub fn run_on<T>(_count: Option<usize>, work: impl FnOnce() -> T) -> Result<T, String> {
        Ok(work())
    }

    pub fn count() -> usize {
        1
    }

    pub fn index() -> usize {
        0
    }

    pub fn map_chunks<I, T>(items: &[I], size: usize, work: impl Fn((usize, &[I])) -> T) -> Vec<T> {
        items.chunks(size).enumerate().map(work).collect()
    }
}
